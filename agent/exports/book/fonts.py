"""Chooses a font for each letter, shapes words with HarfBuzz, and embeds the glyphs that were used."""

import io
import os
import struct
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import regex
import uharfbuzz as hb
from PIL import Image as Pillow

import assets
from agent.exports.book.pdf import Image, Pdf, utf16
from ingest.common.resources import damaged_asset

Style = Literal["regular", "bold", "italic"]

EMOJI_WIDTH = 1.3  # in ems, as are all widths here
_BUNDLED = {
    "regular": ("OpenSans-Regular.ttf", "Vazirmatn-Regular.ttf", "WenQuanYiMicroHei.ttc"),
    "bold": ("OpenSans-SemiBold.ttf", "Vazirmatn-SemiBold.ttf", "WenQuanYiMicroHei.ttc"),
    "italic": ("OpenSans-Italic.ttf", "Vazirmatn-Regular.ttf", "WenQuanYiMicroHei.ttc"),
}
_SYSTEM_FOLDERS = ("$WINDIR/Fonts", "/System/Library/Fonts", "/Library/Fonts", "/usr/share/fonts")
_UNUSUAL = regex.compile("(?i)bold|italic|oblique|mono|light|thin|black|condensed")
_EMOJI = regex.compile(r"\p{Regional_Indicator}|\p{Emoji_Modifier}|.\ufe0f?\u20e3|[©®™]\ufe0f|[^©®™](?<=\p{ExtPict})")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_MOST_CODES = 0xFFFF


class Run(NamedTuple):
    """Shaped text in one font and one direction."""

    width: float
    drawing: str  # PDF operators for a text size of one
    shapes: str  # likewise, for the marks
    emoji: Image | None = None


class Font:
    """A code stands for a glyph together with its text, so that every form of a letter is copied as that letter."""

    def __init__(self, path: Path, name: str) -> None:
        self.name = name
        self.face = hb.Face(hb.Blob.from_file_path(str(path)))
        self.font = hb.Font(self.face)
        self.codes: dict[tuple[int, str, int], int] = {}  # by glyph, text, and width in thousandths

    def has(self, letter: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(each)) for each in _INVISIBLE.sub("", letter))

    def shaped(self, text: str, backwards: bool) -> hb.Buffer:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.guess_segment_properties()
        buffer.not_found_glyph = self.font.get_nominal_glyph(0xFFFD) or 0  # some readers draw nothing for glyph 0
        hb.shape(self.font, buffer)
        return buffer

    def run(self, text: str, backwards: bool) -> Run:
        buffer, scale = self.shaped(text, backwards), 1000 / self.face.upem
        glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
        starts = sorted({info.cluster for info, _ in glyphs})
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
        parts, shapes, total = [], [], 0
        for start, cluster in groupby(glyphs, lambda glyph: glyph[0].cluster):
            letters, members = text[start : ends[start]][:: -1 if backwards else 1], list(cluster)
            # The widest glyph holds all the text. The others, such as vowel marks, are drawn as shapes, since
            # readers would copy them out of their word.
            bearer = max(members, key=lambda glyph: glyph[1].x_advance)[0]
            for info, position in members:
                advance, shift = round(position.x_advance * scale), round(position.x_offset * scale)
                rise = position.y_offset / self.face.upem
                if info is bearer:
                    width = round(self.font.get_glyph_h_advance(info.codepoint) * scale) if advance else 0
                    codes = self.spelled(info.codepoint, letters, width)
                    shown = f"{-shift or ''}{codes}{shift + width - advance or ''} "
                    parts.append(f"]TJ {rise:.3f} Ts[{shown}]TJ 0 Ts[" if rise else shown)
                else:
                    parts.append(f"{-advance} " if advance else "")
                    shapes.append(self._shape(info.codepoint, (total + shift) / 1000, rise))
                total += advance
        return Run(total / 1000, f"/{self.name} 1 Tf[{''.join(parts).replace('> <', '')}]TJ", "".join(shapes))

    def _shape(self, glyph: int, left: float, rise: float) -> str:
        steps: list[str] = []

        def step(verb: str) -> Callable[..., None]:
            return lambda *values: steps.append(" ".join([*(f"{value:.0f}" for value in values[:-1]), verb]))

        pen, scale = hb.DrawFuncs(), 1 / self.face.upem
        pen.set_move_to_func(step("m"))
        pen.set_line_to_func(step("l"))
        pen.set_cubic_to_func(step("c"))  # HarfBuzz converts TrueType's quadratic curves
        self.font.draw_glyph(glyph, pen, None)
        return f"q {scale:.6f} 0 0 {scale:.6f} {left:.3f} {rise:.3f} cm {' '.join(steps)} f Q " if steps else ""

    def spelled(self, glyph: int, letters: str, width: int) -> str:
        """Returns a code for each letter, all but the first of them blank.

        Readers turn right-to-left text round letter by letter, and would so misspell a ligature that had one code.
        """
        count, blank = len(letters), self.font.get_nominal_glyph(32) or 0
        first = (glyph, letters[:1], width - width // count * (count - 1))
        keys = [first, *((blank, letter, width // count) for letter in letters[1:])]
        return f"<{''.join(f'{self._code(key):04x}' for key in keys)}>"

    def _code(self, key: tuple[int, str, int]) -> int:
        if key not in self.codes and len(self.codes) < _MOST_CODES:
            self.codes[key] = len(self.codes) + 1
        return self.codes.get(key, 0)

    def embed(self, pdf: Pdf) -> int:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update({0, *(glyph for glyph, _, _ in self.codes)})
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_HINTING
        plan = hb.SubsetPlan(self.face, wanted)
        program, renumbered = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        glyphs = struct.pack(f">{len(self.codes) + 1}H", 0, *(renumbered[glyph] for glyph, _, _ in self.codes))
        name = f"/IMISSU+{self.name}"
        descriptor = pdf.add(
            f"/Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[-600 -500 2000 1200]/ItalicAngle 0/Ascent 950"
            f"/Descent -280/CapHeight 710/StemV 80/FontFile2 {pdf.packed(program, f'/Length1 {len(program)}')} 0 R"
        )
        inner = pdf.add(
            f"/Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor} 0 R"
            f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/CIDToGIDMap {pdf.packed(glyphs)} 0 R"
            f"/W[1[{' '.join(str(width) for _, _, width in self.codes)}]]"
        )
        return pdf.add(
            f"/Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H/DescendantFonts[{inner} 0 R]"
            f"/ToUnicode {pdf.packed(self._meanings().encode())} 0 R"
        )

    def _meanings(self) -> str:
        pairs = [f"<{code:04x}> <{utf16(text)}>\n" for (_, text, _), code in self.codes.items()]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        return (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <ffff> endcodespacerange\n"
            + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
            + "endcmap CMapName currentdict /CMap defineresource pop end end"
        )


class Fonts:
    """The fonts of one book. A script that the bundled ones lack is looked for among the computer's."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._loaded: dict[Path, Font] = {}
        self._pictures: dict[int, Image] = {}
        self.missing: set[str] = set()
        self.runs = lru_cache(50_000)(self._runs)
        self._font_for = lru_cache(None)(self._find_font)

    def embed(self) -> str:
        """Writes the fonts, and returns their entries for the pages' resources."""
        return "".join(f"/{font.name} {font.embed(self._pdf)} 0 R" for font in self._loaded.values() if font.codes)

    def _runs(self, word: str, style: Style, backwards: bool) -> list[Run]:
        """Returns a word's runs in the order of reading."""
        runs: list[Run] = []
        for font, letters in groupby(regex.findall(r"\X", word), lambda letter: self._font_for(letter, style)):
            if font is self._emoji:
                runs += [self._emoji_run(letter, backwards) for letter in letters]
            else:
                runs.append(font.run("".join(letters), backwards))
        return runs

    def _emoji_run(self, letter: str, backwards: bool) -> Run:
        """Sets an emoji as a picture over unseen text, whose glyph needs an outline, or some readers skip it."""
        glyph, font = self._emoji.shaped(letter, False).glyph_infos[0].codepoint, self._bundled(_BUNDLED["regular"][0])
        if glyph not in self._pictures and (png := self._emoji.font.get_glyph_color_png(glyph).data):
            with Pillow.open(io.BytesIO(png)) as opened:
                image = opened.convert("RGBA")
            colours, alpha = image.convert("RGB").tobytes(), image.getchannel("A").tobytes()
            self._pictures[glyph] = self._pdf.translucent(colours, alpha, image.size)
        outline = font.font.get_nominal_glyph(ord("M"))
        codes = font.spelled(outline, letter[:: -1 if backwards else 1], round(EMOJI_WIDTH * 1000))
        return Run(EMOJI_WIDTH, f"/{font.name} 1 Tf 3 Tr{codes}Tj 0 Tr", "", self._pictures.get(glyph))

    def _find_font(self, letter: str, style: Style) -> Font:
        if _EMOJI.match(letter) and self._emoji.has(letter[0]):
            return self._emoji
        bundled = [self._bundled(name) for name in _BUNDLED[style]]
        for wanted in (letter, letter[0]):
            if font := next((font for font in bundled if font.has(wanted)), None):
                return font
        if path := next((path for path, known in self._installed if ord(letter[0]) in known), None):
            return self._font(path)
        self.missing.add(letter[0])
        return bundled[0]

    @cached_property
    def _emoji(self) -> Font:
        return self._bundled("NotoColorEmoji.ttf")

    @cached_property
    def _installed(self) -> list[tuple[Path, hb.Set]]:
        return sorted(_installed_fonts(), key=lambda font: (bool(_UNUSUAL.search(font[0].name)), font[0].name))

    def _bundled(self, name: str) -> Font:
        path = assets.FOLDER / "fonts" / name
        if path not in self._loaded and not (path.is_file() and self._font(path).face.glyph_count):
            raise damaged_asset(path)
        return self._loaded[path]

    def _font(self, path: Path) -> Font:
        if path not in self._loaded:
            self._loaded[path] = Font(path, f"F{len(self._loaded)}")
        return self._loaded[path]


def _installed_fonts() -> Iterator[tuple[Path, hb.Set]]:
    """Yields each font that has plain TrueType outlines and allows a subset to be embedded, with its characters."""
    for folder in _SYSTEM_FOLDERS:
        for path in Path(os.path.expandvars(folder)).rglob("*.[tT][tT][fFcC]"):
            if os.access(path, os.R_OK) and path.is_file() and "LastResort" not in path.name:
                face = hb.Face(hb.Blob.from_file_path(str(path)))
                tables, rights = set(face.table_tags), int.from_bytes(face.reference_table("OS/2").data[8:10])
                if "glyf" in tables and not tables & {"sbix", "COLR"} and not rights & 0x302:
                    yield path, face.unicodes
