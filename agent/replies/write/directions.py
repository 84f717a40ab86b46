"""Removes stage directions, such as "(smiles warmly)", and leaves ordinary brackets and smileys."""

import re

import regex

from agent.language.words import normalise

# Between asterisks in the middle of a sentence stands emphasis, not an action.
_STARS = r"\*\p{L}[\p{L}\p{M}\u200c ,،，']*\*"
_STARRED = regex.compile(rf"(?<=(?:^|[.!?…؟。！？]) *){_STARS}(?![\w*])|(?<= ){_STARS} *$")
_BRACKETED = re.compile(
    r"[*_]*(?:[(（]([^()（）\n]{1,90})(?:[)）]|\Z)|\[([^\[\]\n]{1,90})\])[*_]*|(?<!\w)_([^_\n]{2,60})_(?!\w)"
)

# These are matched against normalised text, from the start of the bracket.
_MANNER = r"(?:soft|warm|gent|quiet|sad|tender|playful|fond|loving|tearful|cheerful|nervous|dry|wistful|teasing|slow)ly"
_BODY = r"(?:hand|head|eye|tear|arm|shoulder|cheek|hair|breath|sip|throat|brow|eyebrow|lip|face|glasses|hug|kiss|smile)"
_ACTION = re.compile(
    rf"(?:s?he |\w+ly )?(?:(?:smil|chuckl|giggl|paus|hesitat|sniffl|grimac|gaz|star|trembl|embrac|mumbl)(?:es|ing)"
    r"|(?:laugh|sigh|wink|whisper|frown|beam|smirk|gasp|groan|murmur|sniff|yawn|blush|blink|cough|snort|hum)(?:e?s|ing)"
    r"|(?:grin|nod|shrug|hug|sob)(?:s|[ndgb]ing)|cries|tears up|tearing up|trails off|thinks for|blows a kiss"
    r"|(?:looks|looking|leans|leaning|reaches|reaching|sits|glances)"
    r" (?:up|down|away|in|out|back|over|closer|forward|at you)"
    rf"|\w+(?:s|ing) (?:her|his|my|your|a|an|away a|back)? ?(?:\w+ )?{_BODY}s?)\b"
    r"(?! (?:all round|are|is|were|and kisses|to|from)\b)"
    rf"|{_MANNER}(?:$|,)|(?:a )?(?:\w+ )?(?:pause|sigh|chuckle|laugh|laughter|smile|grin|silence)$"
    r"|(?:with|in) an? (?:\w+,? ){0,2}(?:smile|sigh|laugh|grin|wink|chuckle|whisper|voice|tone)\b"
    r"|(?:her |his )?(?:voice|eyes) \w+(?:s|ing)\b"
    r"|(?:она? |\w+[оe] |слегка |чуть )?(?:улыба(?:ется|юсь|ясь)|улыбнул\w+|сме(?:ется|юсь|ясь)|(?:за|рас)смеял\w+"
    r"|усмех\w+|вздыха(?:ет|ю|я)|вздохну\w+|обнимает|целует|кива(?:ет|ю|я)|подмигива\w+|шепчет|плачет|хихика\w+"
    r"|хмурится|гладит|всхлип\w+|задум(?:ывается|чиво|ал\w+)|пожимает|качает головой"
    r"|вытирает (?:слез|глаз)\w+|смотрит (?:с|на тебя)|молчит)\b"
    r"|(?:с|со) (?:\w+ )?(?:улыбкой|грустью|нежностью|вздохом|смехом|теплотой|слезами)\b"
    r"|(?:\w+ )?(?:пауза|смех|вздох|улыбка|шепотом|ласково|нежно)$"
    r"|(?:\w+ ){0,3}(?:لبخند\w*|می ?خند[دهم]|اهی? می ?کش[دهم]|مکث\w*|زمزمه|چشمک"
    r"|(?:بغل\w*|نوازش\w*|گریه) می ?کن[ده]|در اغوش)\b"
    r"|(?:با )?(?:خنده|مهربانی|مهربونی|بغض|اه)$|با (?:لحن|صدای|خنده|مهربانی|مهربونی|بغض)\w*\b"
    r"|\w{0,5}(?:微笑|笑着|笑了笑|叹了?口?气|点点?头|摇摇?头|轻声|停顿|沉默|抱住|摸摸|眨眨?眼)\w{0,8}$|[轻苦大]?笑$"
)
# Before the first word of a line, any verb in the third person sets a scene.
_OPENING = re.compile(
    r"(?!(?:is|was|its|this|thats|yes|as|his|ps|plus|unless|always|sometimes|perhaps|thanks|oops|\w+thing|\w+days"
    r"|kidding|joking|looks like|sounds|seems|нет|привет|может|значит|кажется|будет|хватит)\b)"
    r"(?:(?:s?he |\w+ly )?[a-z]{2,}(?:[^s\W]s|ing)\b(?! (?:are|is|were|was|have)\b)"
    r"|(?:\w+о )?[а-я]{3,}(?:[еи]т|[еи]тся|ясь)\b|.*\bمی ?\w+د$)"
)


def without_directions(line: str, name: str) -> str:
    """`name` is the speaker's, with which a direction may begin."""

    def unless_direction(found: re.Match[str]) -> str:
        inside = normalise(found[1] or found[2] or found[3]).strip(" .*_").removeprefix(f"{normalise(name)} ")
        opens = not line[: found.start()].strip() and any(map(str.isalpha, line[found.end() :]))
        return "" if _ACTION.match(inside) or (opens and _OPENING.match(inside)) else found[0]

    return _STARRED.sub("", _BRACKETED.sub(unless_direction, line))
