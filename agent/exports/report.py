"""Writes an analysis as one HTML page."""

import sys
from collections.abc import Iterator
from datetime import date
from typing import TextIO
from xml.etree import ElementTree

import pygal
from markupsafe import Markup

from agent.exports.charts import Analysis, Chart, Favourite, Point, Series, favourites, figures
from agent.exports.pictures import Picture, Pictures
from agent.exports.quoting import Quotations
from agent.exports.rendering import Row, render
from agent.exports.selection import Selection
from agent.language.prompt_dates import MONTHS
from agent.storage.messages import Stored

_QUOTED = 3  # messages behind each point
_MOST_LABELS = 7

# pygal adds an import hook for its maps, of a kind that makes Python warn at every later import that fails.
sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, pygal.PluginImportFixer)]


def write_report(selection: Selection, analysis: Analysis, out: TextIO) -> None:
    helpers = {"captioned": _captioned, "figures": figures, "favourites": favourites}
    render("report.html", selection.store, out, analysis=analysis, report=_Report(selection), **helpers)


class _Report:
    """Feeds report.html, and gathers the quotations that its links lead to."""

    def __init__(self, selection: Selection) -> None:
        self._quotations = Quotations(selection)
        self._pictures = Pictures(selection.store.folder)
        self.excerpts: list[tuple[str, list[Row]]] = []  # each with its caption

    def link(self, caption: str, point: Point) -> str:
        """Adds the point's first messages to `excerpts`, and returns the link to them."""
        rows, day = [], ""
        for message in self._quoted(point):
            is_new = message.timestamp and day != (day := message.timestamp[:10])
            rows.append(Row(message, self._pictures.of(message), day if is_new else ""))
        self.excerpts.append((caption, rows))
        return f"#q{len(self.excerpts) - 1}"

    def may_show(self, favourite: Favourite) -> bool:
        """Tells whether it outlasts the masking, unlike a word that is a secret or belongs to an avoided topic."""
        quoted = self._quoted(favourite.point)
        return not favourite.text.isalpha() or any(favourite.text in message.text.lower() for message in quoted)

    def sticker(self, favourite: Favourite) -> Picture | None:
        quoted = self._quoted(favourite.point)
        return self._pictures.of(quoted[0]) if favourite.picture and quoted else None

    def bars(self, chart: Chart) -> Markup:
        """Draws a bar chart as SVG. No text of the chat goes to the library."""
        shown = chart.ticks(_MOST_LABELS)
        plot = (pygal.StackedBar if chart.kind == "stacked" else pygal.Bar)(
            width=720,
            height=240,
            margin=12,
            margin_right=40,
            js=[],
            css=[],
            show_legend=False,
            max_scale=5,
            min_scale=2,
            order_min=0,
            truncate_label=-1,
            x_labels=[_label(label) if n in shown else "" for n, label in enumerate(chart.labels)],
            value_formatter=lambda value: _value(chart, value),
            style=pygal.style.Style(label_font_size=12, major_label_font_size=12),
        )
        captions = {}
        for series in chart.series:
            bars: list[object] = []
            for point, caption in _captioned(chart, series):
                if link := self.link(caption, point) if point.value else "":
                    captions[link] = caption
                bars.append({"value": point.value, "xlink": {"href": link, "target": "_self"}} if link else None)
            plot.add("", bars)
        return _inline(plot.render(is_unicode=True), chart.title, captions)

    def _quoted(self, point: Point) -> list[Stored]:
        return [*filter(None, map(self._quotations.get, point.messages[:_QUOTED]))]


def _inline(svg: str, title: str, captions: dict[str, str]) -> Markup:
    """Returns the drawing without the library's scripts and styles, and with each link's caption as its tooltip."""
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items() if name != "style"}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("defs", "desc", "title", "script", "style")]
    for link in list(root.iter("a")):
        ElementTree.SubElement(link, "title").text = captions[link.attrib["href"]]
    root.attrib = {"viewBox": root.attrib["viewBox"], "aria-label": str(title)}
    return Markup(ElementTree.tostring(root, encoding="unicode"))  # ElementTree has escaped the captions


def _label(label: str | date) -> str:
    return f"{label.day} {MONTHS[label.month - 1][:3]} {label.year}" if isinstance(label, date) else str(label)


def _value(chart: Chart, value: float) -> str:
    return f"{value:,.0f}{'%' * chart.shares}"


def _captioned(chart: Chart, series: Series) -> Iterator[tuple[Point, str]]:
    for label, point in zip(chart.labels, series.points, strict=True):
        yield point, f"{series.name}, {_label(label)}: {_value(chart, point.value)}"
