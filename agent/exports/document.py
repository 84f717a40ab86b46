"""What the chat's page and the report share: a head whose policy allows no script and no request."""

import base64
import hashlib
import html
import re

import assets
from ingest.common.resources import text_in
from ingest.readers.records.transcript import PAGE_MARK

END = "</body></html>\n"
_FOLDER = assets.FOLDER / "reports"
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def escaped(text: object) -> str:
    return html.escape(_CONTROL.sub("\ufffd", str(text)))


def opening(title: str, subtitle: str, sheet: str, more_style: str = "", avatar: str = "") -> str:
    """Up to the end of the top bar. `sheet` names a file in assets/reports/."""
    style = "".join(text_in(_FOLDER / name) for name in ("common.css", sheet)) + more_style
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; img-src data:; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">{PAGE_MARK}\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escaped(title)}</title>\n<style>{style}</style></head><body>\n"
        f"<header>{avatar}<div><h1><bdi>{escaped(title)}</bdi></h1><p>{escaped(subtitle)}</p></div>"
        '<label><input type="checkbox" id="flip">Day / night</label></header>\n'
    )
