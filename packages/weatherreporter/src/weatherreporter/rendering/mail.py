"""HTML for mail clients, which drop style sheets and SVG.

Apprise makes the mail's plain part from this HTML, with a line for each `p`, `div`, `td` and `br`.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from weatherreporter.rendering.addresses import escape_addresses
from weatherreporter.rendering.alerts import Banner, Tone
from weatherreporter.rendering.frame import NO_BRANDING, Branding
from weatherreporter.rendering.outline import (
    Column,
    Element,
    Footnotes,
    Heading,
    LabelledList,
    Line,
    Paragraph,
    Quote,
    Table,
    outline,
)
from weatherreporter.rendering.page import page_of
from weatherreporter.report import Report

_FRAME = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="format-detection" content="telephone=no, date=no, address=no, email=no">
<title>{title}</title>
</head>
<body style="margin:0;background:#ffffff">
<table role="presentation" width="100%" align="center" cellpadding="0" cellspacing="0" \
style="max-width:640px;table-layout:fixed">
<tr><td style="padding:12px;font:16px/1.45 Helvetica,Arial,sans-serif;color:#17212e;word-wrap:break-word">
{body}
</td></tr>
</table>
</body>
</html>
"""
_HEADINGS = {1: "font-size:22px;margin:0", 2: "font-size:17px;margin:24px 0 6px;color:#1558a8"}
_WEIGHTS = {
    "strong": "font-size:20px;font-weight:bold",
    "normal": "",
    "quiet": "font-size:14px;color:#556274",
}
_QUIET_BOX = "border-left:3px solid #d9dfe7"
_TABLE = "display:table;width:100%;font-size:13px;line-height:1.25"
_CELL = "display:table-cell;vertical-align:middle;padding:4px 3px"
_BETWEEN_CELLS = ' <span style="display:none">| </span>'
_TONES: dict[Tone, str] = {
    "emergency": "background:#f8e9f5;border-left:6px solid #7a0f62",
    "warning": "background:#fdecea;border-left:6px solid #b3261e",
    "watch": "background:#fff0e0;border-left:6px solid #f7a144",
    "advisory": "background:#fff8e1;border-left:6px solid #f6cf4b",
    "unknown": "background:#fff8e1;border:2px dashed #b07d00",
    "note": "background:#e6f0fc;border-left:6px solid #1558a8",
}


class PlainLink(NamedTuple):
    """An address that is shown as itself, so that the plain part has it too."""

    url: str


class PlaceEntry(NamedTuple):
    """One row of a digest."""

    title: str
    lines: Sequence[str]
    tone: Tone | None = None
    url: str | None = None


MailBlock = Element | PlainLink | PlaceEntry


def render_mail(report: Report, *, url: str | None = None, branding: Branding = NO_BRANDING) -> str:
    """The whole report, with a link under its title to its page at *url*."""
    page = page_of(report, branding=branding)
    title, issued, *rest = outline(page)
    blocks = [title, issued, *([PlainLink(url)] if url else []), *rest]
    return mail_of(page.frame.title, report.facts.language, blocks)


def mail_of(title: str, language: str, blocks: Iterable[MailBlock]) -> str:
    """A mail of *blocks*. The line break between two of them is a blank line in the plain part."""
    return _FRAME.format(language=escape(language), title=escape(title), body="\n".join(map(_block, blocks)))


def _block(block: MailBlock) -> str:
    match block:
        case Heading(text, level):
            return f'<h{level} style="{_HEADINGS[level]}">{_text(text)}</h{level}>'
        case Paragraph(text, weight):
            return _paragraph(_text(text), _WEIGHTS[weight])
        case Line(label, text):
            return _paragraph(f"<b>{_text(label)}</b> {_text(text)}")
        case PlainLink(url):
            return _paragraph(_link(url, url), _WEIGHTS["quiet"])
        case Banner():
            return _banner(block)
        case PlaceEntry(title, lines, tone, url):
            name = f'<b style="font-size:17px">{_link(title, url) if url else _text(title)}</b>'
            rows = "".join(
                f'<span style="display:block;margin-top:5px">{_text(each)}<br></span>' for each in lines
            )
            return _box([f"{name}<br>{rows}"], _TONES[tone] if tone else _QUIET_BOX)
        case LabelledList(details, language):
            lines = [f"<b>{_text(label)}</b> {_marked(_text(text), language)}" for label, text in details]
            return _paragraph("<br>".join(lines))
        case Quote(paragraphs, language):
            return _box(
                (_marked(_lines(each), language) for each in paragraphs), f"{_QUIET_BOX};font-size:15px"
            )
        case Table():
            return _table(block)
        case Footnotes(notes):
            shown = (_marked(_link(text, url) if url else _text(text), tag) for text, url, tag in notes)
            return _paragraph("<br>".join(shown), _WEIGHTS["quiet"])


def _banner(banner: Banner) -> str:
    link, issuers_own = banner.safety_page, {(banner.headline,), *banner.instruction}
    title = _marked(f'<b style="font-size:18px">{_text(banner.graded_title)}</b>', banner.language)
    language = banner.quote_language or banner.language
    body = (_marked(_lines(each), language if each in issuers_own else None) for each in banner.body)
    safety = [f"{_text(link.text)}<br>{_link(link.url, link.url)}"] if link and link.url else []
    return _box(["<br>".join(filter(None, (title, _text(banner.when)))), *body, *safety], _TONES[banner.tone])


def _marked(html: str, language: str | None) -> str:
    """Tells a screen reader the *language* of words that are not our own."""
    return f'<span lang="{escape(language)}">{html}</span>' if language else html


def _paragraph(html: str, style: str = "") -> str:
    return f'<p style="margin:10px 0;{style}">{html}</p>'


def _box(paragraphs: Iterable[str], style: str) -> str:
    return (
        '<table role="presentation" width="100%" cellpadding="0" cellspacing="0" '
        f'style="margin:10px 0;table-layout:fixed"><tr><td style="padding:0 12px;{style}">'
        f"{''.join(map(_paragraph, paragraphs))}</td></tr></table>"
    )


def _table(table: Table) -> str:
    """Made of spans, since each `td` would be a line of its own in the plain part.

    A client that cannot lay them out shows a line for each row, as the plain part does.
    """
    columns: list[Column] = []
    for column in table.columns:
        if column.notes is None:
            columns.append(column)
            continue
        notes = (note and f' <small style="display:block">{note}</small>' for note in column.notes)
        cells = [cell + note for cell, note in zip(columns[-1].cells, notes, strict=True)]
        columns[-1] = columns[-1]._replace(cells=cells)
    styles = [_CELL + ";text-align:right" * column.numeric for column in columns]
    rows = []
    for number, row in enumerate(Table(columns).rows):
        role = "cell" if number else "columnheader"
        shade = ";background:#f3f5f8" if number % 2 else "" if number else ";font-weight:bold"
        spans = (
            f'<span role="{role}" style="{style}">{cell}</span>'
            for style, cell in zip(styles, row, strict=True)
        )
        rows.append(f'<div role="row" style="display:table-row{shade}">{_BETWEEN_CELLS.join(spans)}</div>')
    return f'<div role="table" style="{_TABLE}">{"".join(rows)}</div>'


def _link(text: str, url: str) -> str:
    return f'<a href="{escape(url)}" style="color:#1558a8">{escape(text)}</a>'


def _lines(lines: Iterable[str]) -> str:
    return "<br>".join(map(_text, lines))


def _text(text: str) -> str:
    return escape_addresses(text, plain=escape, address=_split_up)


def _split_up(address: str) -> str:
    """Mail clients link the addresses they find within a run of text; this reads and copies the same."""
    return re.sub(r"[.:@]", r"<span>\g<0></span>", escape(address))
