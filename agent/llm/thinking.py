"""Removes the thoughts that reasoning models write before their answer, and recognises those that have no marks."""

import re

from agent.language.lexicon import Lexicon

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

_SIGNS = Lexicon("reasoning.toml", as_typed=True)
_OPENER = _SIGNS.pattern(r"(?i)\W*<openers>")
_WEAK_OPENER = _SIGNS.pattern("(?i)<weak_openers>")
_ABOUT_THE_USER = _SIGNS.pattern("(?i)<about_the_user>")
_ABOUT_THE_TASK = _SIGNS.pattern("(?i)<about_the_task>")


def without_thinking(text: str) -> str:
    return _CHANNEL_NAME.sub("", _UNOPENED.sub("", _WHOLE.sub("", text))).strip()


def lacks_opening_mark(text: str) -> bool:
    """Returns whether the thoughts begin with the first word, so that nothing will mark them if they are cut off."""
    return bool(_UNOPENED.match(_WHOLE.sub("", text)))


def reads_as_thoughts(text: str, cut_off: bool) -> bool:
    """Returns whether unmarked text deliberates about the answer. A finished text must show that beyond doubt."""
    opens = bool(_OPENER().match(text))
    if not cut_off:
        return opens and not _WEAK_OPENER().match(text) and bool(_ABOUT_THE_USER().search(text[:120]))
    signs = {sign.lower() for sign in _ABOUT_THE_TASK().findall(text)}
    return opens + bool(_ABOUT_THE_USER().search(text)) + len(signs) >= 2
