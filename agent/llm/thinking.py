"""Removes the thoughts that reasoning models write before their answer, and recognises those that have no marks."""

import re

_TAG = r"(?:\w+:)?(?:think|thinking|thought|reasoning)"
_OPEN = (
    rf"<\|?{_TAG}\|?>|(?-i:\[THINK\])|◁think▷|<\|(?:begin_of_thought|start_thinking)\|>"
    r"|<\|channel>|<\|channel\|>(?!final)"  # Gemma's, and gpt-oss's
)
_CLOSE = (
    rf"<\|?/{_TAG}\|?>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|end_thinking)\|>"
    r"|<channel\|>|<\|channel\|>final\s*<\|message\|>"
)
_WHOLE = re.compile(rf"(?:{_OPEN}).*?(?:{_CLOSE}|\Z)", re.DOTALL | re.IGNORECASE)
# Some templates put the opening mark in the prompt, so the output has only the closing one.
_UNOPENED = re.compile(rf"\A.*(?:{_CLOSE})", re.DOTALL | re.IGNORECASE)
_CHANNEL_NAME = re.compile(r"\A\s*thought\n")  # left by a server that hides Gemma's marks

_DELIBERATES = re.compile(
    r"\W*(?:(?:okay|ok|alright|all right|hm+|so|well|first|wait|right|хорошо|итак|так|ладно|хм+|خب|خوب|باشه)\b"
    r"|let me\b|let['’]s\b|we (?:are|need|have|must)\b|i need to\b|the user\b|thinking process|好的|嗯|首先|用户)",
    re.IGNORECASE,
)
_OF_THE_USER = re.compile(
    r"\bthe user(?:['’]s\b| (?:is|was|has|just|said|says|asks|asked|wants|wrote|sent|seems|mention\w+)\b)"
    r"|\bпользователь (?:спрашивает|просит|пишет|хочет|написал|говорит)|用户(?:说|问|想|发|让|现在|的消息)"
    r"|کاربر (?:می|گفته|پرسیده|نوشته)|\bthinking process:",
    re.IGNORECASE,
)
_OF_THE_TASK = re.compile(
    r"\b(?:in character|role-?play\w*|persona|system prompt|(?:the|my|a) (?:response|reply) (?:should|must|needs)"
    r"|(?:respond|reply|answer|write|writing|speak|act|acting) as|the (?:instructions?|prompt|guidelines|examples)"
    r"|(?:need to|should|must|have to|let me) (?:respond|craft|draft|generate|figure out|keep it|stay in|match)"
    r"|(?:last|latest) message|let me think|let['’]s (?:see|think|tackle)|possible (?:responses?|repl(?:y|ies))"
    r"|(?:нужно|надо|должна|должен) ответить|в роли|от лица|باید (?:جواب|پاسخ)|در نقش)\b|我需要|扮演|角色|回复",
    re.IGNORECASE,
)


def without_thinking(text: str) -> str:
    return _CHANNEL_NAME.sub("", _UNOPENED.sub("", _WHOLE.sub("", text))).strip()


def lacks_opening_mark(text: str) -> bool:
    """Its thoughts begin with the first word, so if they are cut off nothing will mark them."""
    return bool(_UNOPENED.match(_WHOLE.sub("", text)))


def reads_as_thoughts(text: str, cut_off: bool) -> bool:
    """Whether unmarked text deliberates about the answer. A finished text must show that beyond doubt."""
    opens = bool(_DELIBERATES.match(text))
    if not cut_off:
        return opens and not text.lower().startswith("the user") and bool(_OF_THE_USER.search(text[:120]))
    signs = {sign.lower() for sign in _OF_THE_TASK.findall(text)}
    return opens + bool(_OF_THE_USER.search(text)) + len(signs) >= 2
