"""A page as a column of simple elements, for the formats that have no layout of their own."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from weatherreporter.language.pages import Pages
from weatherreporter.rendering.alerts import Banner, Paragraphs
from weatherreporter.rendering.frame import SOURCE_LANGUAGE, Note
from weatherreporter.rendering.page import Page, dates_of
from weatherreporter.rendering.periods import LabelledText
from weatherreporter.rendering.tables import DayRow, Row, Timetable, filled


class Heading(NamedTuple):
    """A title: level 1 is the page's, and level 2 a section's."""

    text: str
    level: int = 2


class Paragraph(NamedTuple):
    """Running text."""

    text: str
    weight: Literal["strong", "normal", "quiet"] = "normal"


class Line(NamedTuple):
    """A paragraph that opens with its label, which ends in its colon."""

    label: str
    text: str


class LabelledList(NamedTuple):
    """A list. Each label ends in its colon."""

    rows: Sequence[LabelledText]
    language: str | None = None
    """That of the texts, where it may not be the page's."""


class Quote(NamedTuple):
    """Words that are not our own."""

    paragraphs: Paragraphs
    language: str | None = None


class Column(NamedTuple):
    """A table's column. Its text is all our own, and needs no escaping."""

    title: str
    cells: Sequence[str]
    numeric: bool = True
    notes: Sequence[str] | None = None
    """Where room is short, these may stand in for the column, under the previous one's cells."""

    @property
    def width(self) -> int:
        """In characters."""
        return max(map(len, (self.title, *self.cells)))


class Table(NamedTuple):
    """Columns of equal length."""

    columns: Sequence[Column]

    @property
    def rows(self) -> Iterator[tuple[str, ...]]:
        """The titles first."""
        return zip(*((column.title, *column.cells) for column in self.columns), strict=True)


class Footnotes(NamedTuple):
    """The credits and notes at the end."""

    notes: Sequence[Note]


Element = Heading | Paragraph | Line | Banner | LabelledList | Quote | Table | Footnotes


def outline(page: Page) -> Iterator[Element]:
    """The elements of *page*, in reading order."""
    words, labels = page.words, page.words.labels
    colon = labels.colon.rstrip(" ")
    yield Heading(words.labelled(page.place, dates_of(page.facts, words)), level=1)
    yield Paragraph(f"{page.kind}. {page.issued}", "quiet")
    yield from page.alerts.banners
    if page.alerts.others:
        others = (
            f"{each.graded_title} ({'. '.join(filter(None, (each.when, each.last_seen)))})"
            for each in page.alerts.others
        )
        yield Line(labels.other_alerts + colon, "; ".join(others))
    texts = (Paragraph(page.alerts.status), Paragraph(page.headline, "strong"), Paragraph(page.summary))
    yield from (each for each in texts if each.text)
    yield from (Line(label + colon, text) for label, text in page.lines)
    for period in page.periods:
        yield Heading(f"{period.label} ({period.when})")
        yield Paragraph(" · ".join(map(" ".join, period.temperatures)), "strong")
        yield from map(Paragraph, filter(None, (period.prose, period.more)))
    for section in page.sections:
        yield Heading(section.title)
        if section.details:
            yield LabelledList(
                [LabelledText(label + colon, text) for label, text in section.details], section.language
            )
        yield from map(Paragraph, section.paragraphs)
    if page.table:
        yield from (
            Heading(page.table.title),
            _timetable(page.table, words),
            Paragraph(page.table.note, "quiet"),
        )
    if page.week:
        yield from (Heading(labels.week_ahead), _week(page.week, words))
    if page.sun:
        yield Line(page.sun.label + colon, page.sun.text)
    if quoted := page.key_messages:
        yield from (Heading(quoted.title), Paragraph(quoted.source, "quiet"))
        yield Quote(tuple((each,) for each in quoted.paragraphs), SOURCE_LANGUAGE)
    for banner in (*page.alerts.banners, *page.alerts.others):
        # Down here, so that a list of counties does not push the forecast off the screen.
        said = banner.instruction if banner in page.alerts.others else ()
        if text := banner.full_text + said:
            yield from (Heading(words.labelled(labels.full_text, banner.title)), Quote(text, banner.language))
    yield Heading(labels.about)
    own = (page.frame.site_title, page.frame.site_footer)
    yield Footnotes([*map(Note, filter(None, own)), *page.frame.notes])


def _timetable(table: Timetable, words: Pages) -> Table:
    labels = words.labels
    cells: dict[str, Sequence[str]] = dict(zip(Row._fields, zip(*table.rows, strict=True), strict=True))
    times = [f"{row.day} {row.time}".lstrip() for row in table.rows]

    def with_notes(column: str, note: str, fuller: str) -> Sequence[str]:
        """Where the notes have no column of their own, they follow their figures."""
        if any(cells[fuller]):
            return cells[column]
        return [
            f"{cell} ({text})" if text else cell
            for cell, text in zip(cells[column], cells[note], strict=True)
        ]

    return _table(
        Column(table.first_column, times, numeric=table.rows[0].date is None),
        Column(labels.temperature, with_notes("temperature", "feels_note", "feels_like")),
        Column(labels.feels, cells["feels_like"], notes=cells["feels_note"]),
        Column(labels.precipitation, with_notes("chance", "amount_note", "amount")),
        Column(labels.amount, cells["amount"], notes=cells["amount_note"] if table.rows[0].chance else None),
        Column(labels.wind, with_notes("wind", "gust_note", "gust")),
        Column(labels.gusts, cells["gust"], notes=cells["gust_note"]),
        Column(labels.weather, cells["weather"], numeric=False),
    )


def _week(rows: Sequence[DayRow], words: Pages) -> Table:
    labels = words.labels
    halves = [
        (name, half)
        for row in rows
        for name, half in ((f"{row.weekday} {row.month_day}", row.day), (labels.night, row.night))
        if half.temperature
    ]
    if rows[0].night.temperature and not rows[0].day.temperature:
        halves[0] = f"{rows[0].weekday} {labels.night}", rows[0].night
    weather = [". ".join(filter(None, (half.weather, half.standouts))) for _, half in halves]
    return _table(
        Column(labels.date, [name for name, _ in halves]),
        Column(labels.temperature, [half.temperature for _, half in halves]),
        Column(labels.precipitation, filled([half.chance for _, half in halves], words)),
        Column(labels.weather, filled(weather, words), numeric=False),
    )


def _table(*columns: Column) -> Table:
    return Table([column for column in columns if any(column.cells)])
