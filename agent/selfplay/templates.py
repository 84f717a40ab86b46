"""Checks and keeps role templates: TOML files that give each side a part. The app's own lie in assets/templates."""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from agent.language.quoting import one_line
from agent.settings.files import write_private
from assets import FOLDER
from ingest.common import vault
from ingest.common.encoding import decode_text, storable
from ingest.common.errors import UserError, unusable
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded

_BUNDLED = FOLDER / "templates"
_LARGEST = 50_000  # bytes
_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_PLACEHOLDERS = ("topic", "name", "other")
_Role = Annotated[str, Meta(min_length=1, max_length=40)]
_Instructions = Annotated[str, Meta(min_length=1, max_length=600)]


class TemplateError(UserError):
    """A template can't be found or used."""


class Template(msgspec.Struct, frozen=True, rename=lambda name: name.replace("_", ".")):
    """The parts of both sides. Its texts go into a prompt that must stay small, so each has a greatest length."""

    name: str = ""  # its file's
    own: bool = False  # the user's, not the app's
    title: Annotated[str, Meta(min_length=1, max_length=60)] = ""
    about: Annotated[str, Meta(max_length=200)] = ""
    scene: Annotated[str, Meta(max_length=600)] = ""
    opening: Annotated[str, Meta(max_length=300)] = ""
    first_role: _Role = ""
    first_instructions: _Instructions = ""
    second_role: _Role = ""
    second_instructions: _Instructions = ""

    @property
    def fields(self) -> dict[str, str]:
        """Returns the texts by the names that a user sees, such as "title" and "first.role"."""
        return {field: text for field, text in msgspec.to_builtins(self).items() if field in _FIELDS}

    def to_json(self) -> dict[str, object]:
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


# The limits of each text field. They are checked one by one, so that a failure can name its field and its cause.
_FIELDS: dict[str, Meta] = {
    field.encode_name: field.type.__metadata__[0] for field in msgspec.structs.fields(Template)[2:]
}


def checked(values: Mapping[str, object], name: str = "", source: str = "") -> Template:
    """Makes a template from its fields. `source` is what a failure calls it. Without `name`, the title gives one."""
    source = source or Phrase("the template")
    for field in values.keys() - _FIELDS.keys():
        raise TemplateError(
            "In {source}, the field “{field}” is unknown; use only {fields}.",
            source=source,
            field=field,
            fields=", ".join(_FIELDS),
        )
    fields = {field: _checked_field(field, values.get(field, ""), source) for field in _FIELDS}
    return msgspec.convert(fields | {"name": name or _file_name(fields["title"])}, Template)


def read_template(path: Path) -> Template:
    named = Path(vault.name_of(path))
    if not path.is_file() or path.stat().st_size > _LARGEST:
        raise TemplateError("{source} is not a role template; choose a small .toml file.", source=named.name)
    try:
        table = tomllib.loads(decode_text(vault.read_bytes(path) if vault.is_encrypted(path) else path.read_bytes()))
    except OSError as error:
        problem = unusable(path, error).phrase
        raise TemplateError(problem.template, **problem.values) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise TemplateError(
            "{source} is not valid TOML ({reason}); mend that line.", source=named.name, reason=str(error)
        ) from None
    values: dict[str, object] = {}
    for key, value in table.items():
        values |= {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
    return checked(values, named.stem, named.name)


def filled(text: str, /, **values: str) -> str:
    return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


class Templates:
    """Finds and saves templates. One of the user's own hides the app's of the same name, until it is deleted."""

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
        """Finds a template by name, by title, or by the path of a file."""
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
        """Writes it in place of the user's own of that name, if there is one."""
        write_private(self.path_of(template), template.to_toml())
        return replace(template, own=True)

    def add(self, template: Template) -> Template:
        """Saves it under a free name, so that nothing is overwritten."""
        name = wanted = _file_name(template.name)
        paths, number = self._paths(), 1
        while name in paths:
            name = f"{wanted}-{(number := number + 1)}"
        return self.save(replace(template, name=name))

    def path_of(self, template: Template) -> Path:
        return vault.stored(self.folder / f"{template.name}.toml")

    def _paths(self) -> dict[str, Path]:
        paths = (
            path for folder in (_BUNDLED, self.folder) for path in sorted(folder.glob("*.toml"), key=vault.name_of)
        )
        return {Path(vault.name_of(path)).stem.casefold(): path for path in paths}

    def _read(self, path: Path) -> Template:
        return replace(read_template(path), own=path.parent == self.folder)


def _checked_field(field: str, value: object, source: str) -> str:
    if not isinstance(value, str):
        raise TemplateError(
            "In {source}, the field “{field}” must be text; put it in quotation marks.", source=source, field=field
        )
    text = one_line(storable(value))
    if not text and _FIELDS[field].min_length:
        raise TemplateError("In {source}, the field “{field}” is missing; fill it in.", source=source, field=field)
    if (limit := _FIELDS[field].max_length) and len(text) > limit:
        raise TemplateError(
            "In {source}, the field “{field}” is too long; keep it to {limit} characters.",
            source=source,
            field=field,
            limit=limit,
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
