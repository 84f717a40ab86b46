"""Small words that tell search how to read a sentence, in English, Russian, Persian and Chinese."""

import re

from agent.language.words import index_text, words


class Cue:
    """Words and phrases, given with commas between them."""

    def __init__(self, listed: str) -> None:
        phrases = sorted((" ".join(words(phrase)) for phrase in listed.split(",")), key=len, reverse=True)
        self.stems = sorted({index_text(phrase) for phrase in phrases})  # as the keyword index holds them
        self.pattern = "|".join(phrases)
        self._whole = re.compile(rf"(?<!\S)(?:{self.pattern})(?!\S)")

    def within(self, tokens: list[str]) -> bool:
        return self._whole.search(" ".join(tokens)) is not None

    def removed(self, tokens: list[str]) -> list[str]:
        return self._whole.sub("", " ".join(tokens)).split()


ME = Cue("i, i'm, i've, my, me, я, меня, мне, мой, моя, моё, мои, мою, моего, моей, من, 我")
YOU = Cue(
    "you, you're, you've, your, u, ur, ты, тебя, тебе, твой, твоя, твоё, твои, твою, твоего, твоей, تو, شما, 你, 您"
)
WE = Cue("we, our, мы, нас, наш, наша, наше, наши, нашу, ما, 我们, 咱们")

# People who tell their own news say when it happened.
NEWS = Cue(
    """today, yesterday, tonight, tomorrow, recently, lately, currently, ago, last, just, week, weekend,
    сегодня, вчера, завтра, недавно, сейчас, назад, неделя, выходные,
    امروز, دیروز, امشب, دیشب, فردا, تازه, الان, هفته,
    今天, 昨天, 今晚, 明天, 最近, 刚, 周末"""
)

# They ask for a memory, and say nothing of what it is about.
ASKING = Cue(
    """do you remember, you remember, remember, do you recall, recall, remind me, tell me, told me, did i tell you,
    did i say, i told you, tell, told, say, said, mention, mentioned, talk about, talked about, happen, happened,
    ты помнишь, а помнишь, помнишь, помните, напомни мне, напомни, расскажи мне, расскажи, скажи, говорил, говорила,
    говорили, рассказывал, рассказывала, случилось, произошло,
    یادته, یادت هست, یادت میاد, یادت می‌آید, یادت, بگو, گفتی, گفتم, گفته, گفت,
    你还记得, 你记得, 记得, 记不记得, 告诉我, 说过, 时候"""
)

# They point back to something said earlier. "That" is left out: "that trip" names its own subject.
POINTING = Cue(
    """he, she, him, her, his, it, its, they, them, their, there, then,
    он, она, оно, они, его, её, ему, ей, им, их, него, неё, ним, ней, там, туда, тогда, потом,
    او, اونجا, آنجا, اونا, اسمش, بعدش, 他, 她, 它, 那里, 那儿, 然后, 后来"""
)
SEQUEL = Cue("then, next, after that, afterwards, потом, дальше, после этого, بعدش, بعد, 然后, 后来")

GREETING = Cue(
    """hi, hey, hello, morning, night, goodnight, thanks, thank you, bye, привет, здравствуй, утро, ночи, спасибо,
    سلام, مرسی, بخیر"""
)
