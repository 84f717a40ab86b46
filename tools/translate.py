"""Brings each assets/languages/<code>/window.ts up to date with the source: `python -m tools.translate`.

Sentences are found in the syntax tree, since Qt's lupdate knows nothing of `Phrase` and `UserError`.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from PySide6.QtCore import QLocale, Qt

import assets
from agent.persona.look import OPTIONS
from agent.persona.mood import EMOTIONS, NEUTRAL
from ingest.common.languages import LANGUAGES
from ui.window.avatar.names import english_name
from ui.window.look.plain import right_to_left

ROOT = assets.FOLDER.parent
FILE = "window.ts"
CORE = "core"
_PLACEHOLDER = re.compile(r"\u2068(\{\w+\})\u2069|(\{\w+\})")
_MARKS = {mark: f"&#x{ord(mark):x};" for mark in "\u200f\u2066\u2068\u2069"}  # invisible, so spelled out in the files

Key = tuple[str, str]  # the context and the English text


def sources(root: Path = ROOT) -> set[Key]:
    """Finds every text that the window can show. The command line's own sentences stay English."""
    paths = [path for folder in ("agent", "ingest", "ui/window") for path in (root / folder).rglob("*.py")]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_bytes(), path))]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    makers = {"Phrase"} | _family("UserError", classes)
    found: set[Key] = set()
    for call in _calls(nodes):
        name = _name(call.func)
        if name in makers:
            found.update((CORE, text) for text in _literals(call.args[0]))
        elif name == "translate" and len(call.args) > 1:
            found.update((context, text) for context in _literals(call.args[0]) for text in _literals(call.args[1]))
    # PySide tries the name of each class an object inherits from, so a subclass finds its parent's words.
    for owner in classes:
        for call in _calls(list(ast.walk(owner))):
            if _name(call.func) == "tr":
                found.update((owner.name, text) for text in _literals(call.args[0]))
    for path in (root / "assets" / "templates").glob("*.toml"):
        template = tomllib.loads(path.read_text(encoding="utf-8"))
        shown = template["title"], template["about"], template["first"]["role"], template["second"]["role"]
        found.update((CORE, text) for text in shown)
    if (path := root / "assets" / "export_steps.toml").exists():
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        for source in table["source"]:
            texts = filter(None, [source.get("title"), *source["steps"], source["remark"]])
            found.update(("GuideSheet", table["shared"].get(text, text)) for text in texts)
    keys = [NEUTRAL, *EMOTIONS, *OPTIONS, *(value for values in OPTIONS.values() for value in values)]
    found.update(("Avatar", english_name(key)) for key in keys)
    return found


def _calls(nodes: list[ast.AST]) -> Iterator[ast.Call]:
    return (node for node in nodes if isinstance(node, ast.Call) and node.args)


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _family(name: str, classes: list[ast.ClassDef]) -> set[str]:
    children = {child.name for child in classes if name in map(_name, child.bases)} - {name}
    return {name}.union(*(_family(child, classes) for child in children))


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def translations() -> dict[str, Path]:
    """Returns the .ts file of each language that has one, by the language's code."""
    return {path.parent.name: path for path in sorted(LANGUAGES.glob(f"*/{FILE}"))}


def read(path: Path) -> dict[Key, str]:
    """Returns the finished translations of a .ts file."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): translation.text
        for context in ElementTree.parse(path).iterfind("context")
        for message in context.iterfind("message")
        for translation in message.iterfind("translation")
        if translation.text and not translation.get("type")
    }


def update(path: Path, keys: set[Key], added: Mapping[str, str]) -> list[str]:
    """Rewrites a .ts file to hold just `keys`, and returns the English texts that lack a translation.

    `added` goes by the English text, or by "Context|text" for one context alone.
    """
    code = path.parent.name
    mirrored = QLocale(code).textDirection() == Qt.LayoutDirection.RightToLeft
    known = read(path) if path.exists() else {}
    elsewhere = {text: translation for (_, text), translation in known.items()}
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", f'<TS version="2.1" language="{code}">']
    missing = []
    for context in sorted({context for context, _ in keys}):
        lines.append(f"<context><name>{context}</name>")
        for text in sorted(text for owner, text in keys if owner == context):
            given = added.get(f"{context}|{text}") or added.get(text)
            translation = given or known.get((context, text)) or elsewhere.get(text, "")
            if not translation:
                missing.append(text)
            elif mirrored:
                translation = isolated(translation)
            state = "" if translation else ' type="unfinished"'
            lines.append(
                f"<message><source>{escape(text)}</source>"
                f"<translation{state}>{escape(translation, _MARKS)}</translation></message>"
            )
        lines.append("</context>")
    path.write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8", newline="\n")
    return missing


def isolated(text: str) -> str:
    """Keeps a Latin name or path from scrambling a right-to-left sentence, or turning it round by coming first."""
    text = _PLACEHOLDER.sub("\u2068\\1\\2\u2069", text)
    return "\u200f" + text if any(map(right_to_left, text)) and not right_to_left(text) else text


def release(path: Path) -> None:
    """Compiles a .ts file into the .qm beside it, which is what the window loads."""
    subprocess.run([Path(sysconfig.get_path("scripts")) / "pyside6-lrelease", "-silent", path], check=True)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Update the translations, and print as JSON what they lack.")
    parser.add_argument("added", nargs="?", type=Path, help="the JSON of an earlier run, with translations filled in")
    parser.add_argument("--new", metavar="CODE", help="begin the translation into a language, such as de")
    options = parser.parse_args(arguments)
    added: dict[str, dict[str, str]] = json.loads(options.added.read_bytes()) if options.added else {}
    paths = translations()
    if code := options.new:
        if code == "en" or not QLocale(code).name().startswith(f"{code}_"):
            parser.error(f"{code} is not the code of a language to translate into")
        paths[code] = LANGUAGES / code / FILE
        paths[code].parent.mkdir(exist_ok=True)
    keys = sources()
    missing: dict[str, dict[str, str]] = {}
    for code, path in paths.items():
        for text in update(path, keys, {text: words.get(code, "") for text, words in added.items()}):
            missing.setdefault(text, {})[code] = ""
        release(path)
    print(json.dumps(missing, indent=1))
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
