"""Finds the message in a model's answer, leaving out JSON, tags, labels, stage directions and thinking."""

import json
import re
from collections.abc import Iterator

import regex

from agent.language.sentences import whole_sentences
from agent.language.words import normalise
from agent.llm.thinking import without_thinking
from agent.persona.mood import EMOTIONS, NEUTRAL
from agent.replies.phrases import PHRASES, phrase
from agent.replies.write.labels import first_name, own_lines

_MESSAGE_KEYS = ("messages", "message", "utt", "utterance", "reply", "response", "text", "content", "answer")
_THINKING = "think(?:ing)?|thoughts?|reasoning|analysis|scratchpad|reflection|inner[_ ]\\w+"
_FEELINGS = "|".join((*EMOTIONS, NEUTRAL, "happy", "sad", "angry", "end"))
_KEY = "|".join(_MESSAGE_KEYS)

_FENCE = re.compile(r"```\w*")
_STRUCTURE = re.compile(r"""\[?\s*\{\s*(?:["']\w*(?:["']\s*:|["']?$)|\w+\s*:|$)|^\s*\[\s*\"""", re.MULTILINE)
_LOOSE_MESSAGE = re.compile(rf"""["']?\b(?:{_KEY})["']?\s*:\s*\[?\s*(?=["'])""", re.IGNORECASE)
_STRING = re.compile(r"""\s*,?\s*(["'])((?:\\.|(?!\1\s*(?:[,\]}]|$)).)*)(\1?)(?!\s*:)""", re.DOTALL)
_TURN_END = re.compile(
    r"<\|(?:im_end|im_start|endoftext|eot_id|end)\|>|<end_of_turn>|<turn\|>|<seed:eos>|</s>|\[INST\]"
)
_TAG = re.compile(r"<\|[^<>]*\|?>?|</?[A-Za-z][\w-]*(?:\s+[\w-]+=[^<>]*)?\s*/?>|</?[A-Za-z][\w:-]*$")
_HIDDEN = PHRASES.pattern(rf"(?is)<(<field>|{_THINKING}|meta\w*|state)\b[^<>]*(?<!/)>.*?(?:</\1>|$)")
_NOTE = PHRASES.pattern(
    rf"(?im)[\[(]\s*(?:<field>\s*[:=][^\])\n]*(?:[\])]|$)|(?:{_FEELINGS})\s*[\])])|\[[a-z_]*$|\[/INST\]"
)
_FIELD_LINE = PHRASES.pattern(r"(?im)(?:^[ *_-]*| *\| *)<field>[*_]* *[:=].*$")
_ASIDE_LINE = re.compile(
    rf"^[ *_(]*(?:(?:{_THINKING})[*_]* *:.*"
    r"|(?:\w+[!,] )?here(?:['’]s| is| are)\b.*\b(?:reply|respon|message|say|write).*:) *$",
    re.IGNORECASE | re.MULTILINE,
)
_ONLY_FIELDS = re.compile(rf"(?:emotion|trust)\w* *[:=]|[:=] *(?:{_FEELINGS})\b", re.IGNORECASE)

# Between asterisks in the middle of a sentence stands emphasis, not an action.
_STARS = r"\*\p{L}[\p{L}\p{M}\u200c ,،，']*\*"
_STARRED = regex.compile(rf"(?<=(?:^|[.!?…؟。！？]) *){_STARS}(?![\w*])|(?<= ){_STARS} *$")
_BRACKETED = re.compile(
    r"[*_]*(?:[(（]([^()（）\n]{1,90})(?:[)）]|\Z)|\[([^\[\]\n]{1,90})\])[*_]*|(?<!\w)_([^_\n]{2,60})_(?!\w)"
)
_SCENE_SETTING = PHRASES.pattern(r"(?!<not_scene_setting>\b)<scene_setting>")


def unwrap(answer: str, name: str, other: str) -> list[str]:
    """Returns the lines that `name` says, up to where the model starts to speak for `other`."""
    text = _FENCE.sub("", without_thinking(answer))
    text = next((part for part in _TURN_END.split(text) if part.strip()), "")
    prose, inside = _split_structures(_HIDDEN().sub("", text))
    # JSON may end inside an emoji, and half of one can't be stored.
    text = ("\n".join(inside) or prose).encode(errors="ignore").decode()
    for noise in (_TAG, _NOTE(), _ASIDE_LINE):
        text = noise.sub("", text)
    # A lone "mood: sleepy" is the message.
    if (spoken := _FIELD_LINE().sub("", text)).strip() or _ONLY_FIELDS.search(text):
        text = spoken
    lines: list[str] = []
    for line in own_lines(text, name, other, ("assistant", "ai", *_MESSAGE_KEYS)):
        line = _without_directions(line.replace("**", ""), first_name(name))
        line = re.sub(r"^\s*(?:[-•]|#+)\s+", "", line).strip()
        line = re.sub(r'^["“«]([^"“”«»]*)["”»]?$', r"\1", line)  # a token limit can cut off the closing mark
        if line.strip("{}[],\"'` ") and not re.fullmatch(r"([-_=*])\1*", line):
            lines.append(re.sub(" {2,}", " ", line))
    return lines


def _without_directions(line: str, name: str) -> str:
    """Removes stage directions such as "(smiles warmly)", which may begin with the speaker's `name`.

    Ordinary brackets and smileys stay.
    """

    def unless_direction(found: re.Match[str]) -> str:
        inside = normalise(found[1] or found[2] or found[3]).strip(" .*_").removeprefix(f"{normalise(name)} ")
        opens = not line[: found.start()].strip() and any(map(str.isalpha, line[found.end() :]))
        sets_scene = opens and _SCENE_SETTING().match(inside)
        return "" if sets_scene or re.match(phrase("stage_direction"), inside) else found[0]

    return _STARRED.sub("", _BRACKETED.sub(unless_direction, line))


def _split_structures(text: str) -> tuple[str, list[str]]:
    """Returns the text outside any JSON, and the messages inside it."""
    prose, inside = "", list[str]()
    while found := _STRUCTURE.search(text):
        prose += text[: found.start()]
        text = text[found.start() :].lstrip()
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text)
            inside += _messages(value)
        except (ValueError, RecursionError):
            end = text.rfind("}") + 1 or len(text)
            inside += _salvage(text[:end])
        text = text[end:]
    return prose + text, inside


def _messages(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _messages(item)
    elif isinstance(value, dict):
        by_key = {str(key).lower(): item for key, item in value.items()}
        yield from _messages(next((by_key[key] for key in _MESSAGE_KEYS if key in by_key), None))


def _salvage(broken: str) -> Iterator[str]:
    """Yields the message strings of JSON that is cut off or loosely written."""
    starts = [found.end() for found in _LOOSE_MESSAGE.finditer(broken)]
    for at in starts or ([1] if re.match(r'\[\s*"', broken) else []):
        in_list = broken[:at].rstrip().endswith("[")
        while found := _STRING.match(broken, at):
            try:
                text = json.loads(f'"{found[2]}"', strict=False)
            except ValueError:
                text = found[2].replace("\\'", "'").rstrip("\\")
            yield text if found[3] else whole_sentences(text)
            if not in_list:
                break
            at = found.end()
