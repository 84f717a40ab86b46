"""An analysis as one HTML page. A click on a chart opens a few of the messages behind it, with no script."""

from datetime import date
from xml.etree import ElementTree

import pygal

from agent.exports.charts import Analysis, Chart, Favourite, Point, Series, Speaker, favourites, figures
from agent.exports.document import END, escaped, opening
from agent.exports.page import bubble
from agent.exports.pictures import Pictures, avatar_html
from agent.exports.quoting import Quotations
from agent.exports.selection import Selection
from agent.language.prompt_dates import long_date
from agent.storage.messages import Stored

_QUOTED = 3  # messages behind each point
_SHADES = 8  # of the heat map, as in report.css
_MOST_LABELS = 7
_QUOTES = (
    "This report quotes messages from the chat. Passwords, codes, private numbers and avoided topics are masked where "
    "they were recognised; names, addresses and all else are as written."
)


def report_page(selection: Selection, analysis: Analysis) -> str:
    store = selection.store
    tints = {series.tint for chart in analysis.charts for series in chart.series}
    tints |= {speaker.tint for speaker in analysis.speakers}
    style = "".join(f".{_tinted(tint)}{{--tint:{tint}}}" for tint in sorted(tints))
    for chart in analysis.charts:
        style += "".join(f".{chart.key} .color-{n}{{--tint:{each.tint}}}" for n, each in enumerate(chart.series))
    page = _Page(selection)
    parts = [f'<p class="pill">{escaped(note)}</p>' for note in analysis.notes]
    if analysis.speakers:
        parts += [_table(analysis.speakers), *map(page.chart, analysis.charts), *page.favourites(analysis.speakers)]
        parts.insert(0, f'<p class="pill">{_QUOTES}</p>')
    subtitle = "Analysis. Click a chart to read the messages behind it."
    head = opening(store.name, subtitle, "report.css", style, avatar_html(store))
    return head + "\n".join(["<main>", *parts, "</main>", *page.excerpts, END])


class _Page:
    def __init__(self, selection: Selection) -> None:
        self._quotations = Quotations(selection)
        self._pictures = Pictures(selection.store.folder)
        self.excerpts: list[str] = []

    def chart(self, chart: Chart) -> str:
        if chart.kind == "heat":
            drawing = self._heat(chart)
        else:
            drawing = f'{self._bars(chart)}<p class="legend">{" ".join(map(_key, chart.series))}</p>'
        return f'<section class="{chart.key}"><h2>{chart.title}</h2><p class="note">{chart.note}</p>{drawing}</section>'

    def favourites(self, speakers: list[Speaker]) -> list[str]:
        sections = []
        for kind in zip(*map(favourites, speakers), strict=True):
            rows = [
                f'<h3>{_key(speaker)}</h3><div class="chips">{"".join(map(self._chip, found))}</div>'
                for speaker, (_, found) in zip(speakers, kind, strict=True)
                if found
            ]
            sections += [f"<section><h2>{kind[0][0]}</h2>{''.join(rows)}</section>"] * bool(rows)
        return sections

    def _chip(self, favourite: Favourite) -> str:
        quoted = self._quoted(favourite.point)
        if favourite.text.isalpha() and not any(favourite.text in message.text.lower() for message in quoted):
            return ""  # the word is a secret, or belongs to an avoided topic
        sent = quoted[0] if favourite.picture and quoted else None
        face = (sent and self._pictures.html(sent)) or f"<bdi>{escaped(favourite.text)}</bdi>"
        link = self._excerpt(f"{favourite.text}: {favourite.point.value:,.0f}", favourite.point)
        return f'<a href="{link}">{face} <span>{favourite.point.value:,.0f}</span></a>'

    def _heat(self, chart: Chart) -> str:
        most = max(point.value for series in chart.series for point in series.points)
        rows = ["<tr><td>" + "".join(f'<th colspan="3">{label}' for label in chart.labels[::3])]
        for series in chart.series:
            cells = []
            for label, point in zip(chart.labels, series.points, strict=True):
                caption, link = _caption(chart, series, label, point), ""
                if point.value:
                    link = f'<a href="{self._excerpt(caption, point)}" title="{escaped(caption)}"></a>'
                cells.append(f'<td class="h{-int(-_SHADES * point.value // most)}">{link}')
            rows.append(f"<tr><th>{series.name}{''.join(cells)}")
        return f'<table class="heat">{"".join(rows)}</table>'

    def _bars(self, chart: Chart) -> str:
        """No text of the chat goes to the library."""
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
        for series in chart.series:
            bars = []
            for label, point in zip(chart.labels, series.points, strict=True):
                link = {"href": self._excerpt(_caption(chart, series, label, point), point), "target": "_self"}
                bars.append({"value": point.value, "xlink": link} if point.value else None)
            plot.add("", bars)
        return _inline(plot.render(is_unicode=True), chart)

    def _quoted(self, point: Point) -> list[Stored]:
        return [*filter(None, map(self._quotations.get, point.messages[:_QUOTED]))]

    def _excerpt(self, caption: str, point: Point) -> str:
        """Adds a panel that shows while it is the page's target, and returns the link to it."""
        if not point.messages:
            return ""
        name = f"q{len(self.excerpts)}"
        parts, day = [], ""
        for message in self._quoted(point):
            if message.timestamp and day != (day := message.timestamp[:10]):
                parts.append(f'<p class="pill">{long_date(date.fromisoformat(day))}</p>')
            parts.append(bubble(message, self._pictures, named=True))
        # A target that does not exist closes the panel without scrolling.
        heading = f'<h3><bdi>{escaped(caption)}</bdi><a href="#closed">Close</a></h3>'
        self.excerpts.append(f'<aside id="{name}">{heading}{"".join(parts)}</aside>')
        return f"#{name}"


def _inline(svg: str, chart: Chart) -> str:
    """The drawing without the library's scripts and styles, and with a tooltip on each bar."""
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items() if name != "style"}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("defs", "desc", "title", "script", "style")]
    captions = (
        _caption(chart, series, label, point)
        for series in chart.series
        for label, point in zip(chart.labels, series.points, strict=True)
        if point.value
    )
    links = sorted(root.iter("a"), key=lambda link: int(link.attrib["href"][2:]))
    for link, caption in zip(links, captions, strict=True):
        ElementTree.SubElement(link, "title").text = caption
    root.attrib = {"viewBox": root.attrib["viewBox"], "aria-label": str(chart.title)}
    return ElementTree.tostring(root, encoding="unicode")


def _table(speakers: list[Speaker]) -> str:
    rows = ["<tr><td>" + "".join(f"<th>{_key(speaker)}" for speaker in speakers)]
    for row in zip(*map(figures, speakers), strict=True):
        values = (f"{value:,}" if isinstance(value, int) else value or "–" for _, value in row)
        rows.append(f"<tr><th>{row[0][0]}" + "".join(f"<td>{value}" for value in values))
    return f'<section><h2>Side by side</h2><table class="figures">{"".join(rows)}</table></section>'


def _key(named: Series | Speaker) -> str:
    return f'<span class="key {_tinted(named.tint)}"><bdi>{escaped(named.name)}</bdi></span>'


def _tinted(tint: str) -> str:
    return "t" + tint.removeprefix("#")


def _label(label: str | date) -> str:
    return f"{label.day} {long_date(label).split()[1][:3]} {label.year}" if isinstance(label, date) else str(label)


def _value(chart: Chart, value: float) -> str:
    return f"{value:,.0f}{'%' * chart.shares}"


def _caption(chart: Chart, series: Series, label: str | date, point: Point) -> str:
    return f"{series.name}, {_label(label)}: {_value(chart, point.value)}"
