"""Role templates: small TOML files that give each side a part. The app's own lie in assets/templates."""

import json
import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agent.settings.files import write_private
from assets import FOLDER
from ingest.common.encoding import decode_text
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded

_SHIPPED = FOLDER / "templates"
_LARGEST = 50_000  # bytes
_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_PLACEHOLDERS = ("topic", "name", "other")
_SIDES = ("first", "second")
# Each field's greatest length in characters; all of them go into a prompt that must stay small.
_FIELDS = {"title": 60, "about": 200, "scene": 600, "opening": 300} | {
    f"{side}.{name}": longest for side in _SIDES for name, longest in (("role", 40), ("instructions", 600))
}
_OPTIONAL = ("about", "scene", "opening")


class TemplateError(UserError):
    """A template can't be found or used."""


@dataclass(frozen=True)
class Template:
    name: str  # its file's
    fields: dict[str, str]  # such as "title" and "first.role"; one that is left out is empty
    own: bool = False  # the user's, not the app's

    @property
    def title(self) -> str:
        return self.fields["title"]

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "own": self.own, **self.fields}

    def to_toml(self) -> str:
        lines = []
        for field, text in self.fields.items():
            table, _, key = field.rpartition(".")
            if key == "role":
                lines += ["", f"[{table}]"]
            if text:
                lines.append(f"{key} = {json.dumps(text, ensure_ascii=False)}".replace("\x7f", "\\u007f"))
        return "\n".join(lines) + "\n"


def checked(values: dict[str, Any], name: str = "", source: str = "") -> Template:
    """`source` is what a failure calls it. Without `name`, the title gives one."""
    source = source or Phrase("the template")
    for field in values.keys() - _FIELDS.keys():
        raise TemplateError(
            "In {source}, the field “{field}” is unknown; use only {fields}.",
            source=source,
            field=field,
            fields=", ".join(_FIELDS),
        )
    fields = {field: _checked_field(field, values.get(field, ""), source) for field in _FIELDS}
    return Template(name or _file_name(fields["title"]), fields)


def read_template(path: Path) -> Template:
    if not path.is_file() or path.stat().st_size > _LARGEST:
        raise TemplateError("{source} is not a role template; choose a small .toml file.", source=path.name)
    try:
        table = tomllib.loads(decode_text(path.read_bytes()))
    except OSError as error:
        raise TemplateError(
            "{path} can't be used ({reason}); check that it is there and that you may open it.",
            path=path,
            reason=error.strerror,
        ) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise TemplateError(
            "{source} is not valid TOML ({reason}); mend that line.", source=path.name, reason=str(error)
        ) from None
    values: dict[str, Any] = {}
    for key, value in table.items():
        values |= {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
    return checked(values, path.stem, path.name)


def filled(text: str, **values: str) -> str:
    return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


class Templates:
    """One of the user's own hides the app's of the same name, until it is deleted."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "templates"

    def all(self, problems: list[Phrase] | None = None) -> list[Template]:
        found = []
        for path in self._paths().values():
            try:
                found.append(self._read(path))
            except TemplateError as error:
                if problems is not None:
                    problems.append(error.phrase)
        return sorted(found, key=lambda template: template.title.casefold())

    def find(self, wanted: str) -> Template:
        """By name, by title, or by the path of a file."""
        paths = self._paths()
        if path := paths.get(wanted.casefold()):
            return self._read(path)
        if wanted.lower().endswith(".toml") or Path(wanted).is_file():
            return read_template(expanded(wanted))
        for template in self.all():
            if template.title.casefold() == wanted.strip().casefold():
                return template
        raise TemplateError(
            "There is no template “{name}”; use a .toml file or one of {names}.", name=wanted, names=", ".join(paths)
        )

    def save(self, template: Template) -> Template:
        """In place of the user's own of that name, if there is one."""
        write_private(self.path_of(template), template.to_toml())
        return replace(template, own=True)

    def add(self, template: Template) -> Template:
        """Under a free name, so that nothing is overwritten."""
        name = wanted = _file_name(template.name)
        paths, number = self._paths(), 1
        while name in paths:
            name = f"{wanted}-{(number := number + 1)}"
        return self.save(replace(template, name=name))

    def path_of(self, template: Template) -> Path:
        return self.folder / f"{template.name}.toml"

    def _paths(self) -> dict[str, Path]:
        return {p.stem.casefold(): p for folder in (_SHIPPED, self.folder) for p in sorted(folder.glob("*.toml"))}

    def _read(self, path: Path) -> Template:
        return replace(read_template(path), own=path.parent == self.folder)


def _checked_field(field: str, value: object, source: str) -> str:
    if not isinstance(value, str):
        raise TemplateError(
            "In {source}, the field “{field}” must be text; put it in quotation marks.", source=source, field=field
        )
    text = " ".join(value.encode("utf-8", "replace").decode().split())
    if not text and field not in _OPTIONAL:
        raise TemplateError("In {source}, the field “{field}” is missing; fill it in.", source=source, field=field)
    if len(text) > _FIELDS[field]:
        raise TemplateError(
            "In {source}, the field “{field}” is too long; keep it to {limit} characters.",
            source=source,
            field=field,
            limit=_FIELDS[field],
        )
    for found in _PLACEHOLDER.finditer(text):
        if found[1] not in _PLACEHOLDERS:
            raise TemplateError(
                "In {source}, the field “{field}” holds the unknown {placeholder}; use only {known}.",
                source=source,
                field=field,
                placeholder=found[0],
                known=", ".join(f"{{{name}}}" for name in _PLACEHOLDERS),
            )
    return text


def _file_name(title: str) -> str:
    name = re.sub(r"\W+", "-", title.casefold()).strip("-")[:60]
    reserved = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d|", name)  # on Windows
    return f"{name}-template".strip("-") if reserved else name
