"""A message as lines of plain text, for chat, push and SMS services, cut to their limits."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from weatherreporter.language.pages import Pages
from weatherreporter.rendering.alerts import AlertsView, Banner, alert_banner, live_alerts
from weatherreporter.rendering.page import Page, page_of
from weatherreporter.rendering.subject_line import most_urgent_first
from weatherreporter.report import Report

_CUT = "…"
_OPENING_CHARS = 300
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?![a-z\d])")
_WORD_END = re.compile(" ")


class Need(IntEnum):
    """The order in which lines are given room."""

    FIRST_INSTRUCTION = auto()
    """The opening of the instruction of the alert that the subject names."""
    ALERT = auto()
    LINK = auto()
    INSTRUCTION = auto()
    """The opening of each other instruction."""
    ADVICE = auto()
    WEATHER = auto()
    NOTE = auto()


class PushLine(NamedTuple):
    """One line, with its claim on a short message's room."""

    text: str
    need: Need


def report_lines(report: Report, url: str | None = None) -> list[PushLine]:
    """In reading order. The headline and what stands out are the subject's, and are not said again."""
    page, facts = page_of(report), report.facts
    words, by = page.words, report.provenance
    alerts = most_urgent_first(live_alerts(facts.alerts, facts.issued, ZoneInfo(facts.location.timezone)))
    has_own_headline = "headline" in by.edited_fields or by.prose_mode == "free"
    now = page.lines[:1] if facts.current else ()
    forecast = [
        page.headline if has_own_headline else "",
        page.summary,
        *(words.labelled(*each) for each in page.lines[len(now) :]),
        *(words.labelled(each.label, f"{each.prose} {each.more}".strip()) for each in page.periods),
    ]
    said = " ".join(forecast)
    return [
        *alert_lines([alert_banner(each, facts.issued, words) for each in alerts], words),
        *doubt_lines(page.alerts, words),
        *lines_of(Need.WEATHER, page.frame.title),
        *lines_of(Need.ADVICE, *_section(page, "advice", said)),
        *lines_of(Need.WEATHER, *_section(page, "windows", said), *forecast),
        *lines_of(Need.NOTE, *_section(page, "notes", said), *_section(page, "quoted", said)),
        *lines_of(Need.NOTE, *(words.labelled(*each) for each in now), *page.caveats),
        *lines_of(Need.NOTE, page.alerts.status, page.issued),
        *lines_of(Need.NOTE, *(note.text for note in page.frame.notes if note.language)),
        *lines_of(Need.LINK, url),
    ]


def lines_of(need: Need, *texts: str | None) -> list[PushLine]:
    """A line for each of the *texts* that is not empty."""
    return [PushLine(text, need) for text in texts if text]


def alert_line(banner: Banner, words: Pages) -> str:
    """`Tornado Warning: Until Tue Jun 10, 9 pm`."""
    title, times = banner.graded_title, ". ".join(filter(None, (banner.when, banner.last_seen)))
    return f"{title}. {times}" if words.labels.colon in title else words.labelled(title, times)


def alert_lines(banners: Iterable[Banner], words: Pages) -> Iterator[PushLine]:
    """Each alert with its times, and under it what to do. An instruction that alerts share is given once."""
    given: set[tuple[str, ...]] = set()
    for number, banner in enumerate(banners):
        yield PushLine(alert_line(banner, words), Need.ALERT)
        yield from lines_of(Need.INSTRUCTION, banner.headline)
        if (
            instruction := (*(each for lines in banner.instruction for each in lines), *banner.advice)
        ) in given:
            continue
        given.add(instruction)
        need, room = Need.INSTRUCTION if number else Need.FIRST_INSTRUCTION, _OPENING_CHARS
        for text in instruction:
            opening = _opening(text, room, len, _SENTENCE_END) or (text if room == _OPENING_CHARS else "")
            yield from lines_of(need, opening)
            yield from lines_of(Need.ADVICE, text[len(opening) :].lstrip())
            room -= len(text)
        if link := banner.safety_page:
            yield PushLine(words.labelled(link.text, link.url or ""), Need.NOTE)


def doubt_lines(alerts: AlertsView, words: Pages) -> Iterator[PushLine]:
    """Why the alerts may not be all that there are."""
    for banner in alerts.banners:
        if banner.tone == "unknown":
            # A place without a source has this line in every message, so it yields to the weather.
            is_news = banner.title != words.labels.alerts_not_covered
            first, *rest = banner.advice or [each for lines in banner.instruction for each in lines]
            yield PushLine(words.labelled(banner.title, first), Need.ALERT if is_news else Need.NOTE)
            yield from lines_of(Need.ADVICE, *rest)


def fitted(lines: Sequence[PushLine], room: int, size: Callable[[str], int] = len) -> str:
    """The most needed *lines* that fit in *room*, in their own order, with a mark where any are left out.

    A line is cut only between sentences, since a part of one may say something else. The first instruction is
    the exception: half of it is better than none.
    """
    gap = size("\n")
    if sum(size(each.text) + gap for each in lines) - gap <= room:
        return "\n".join(each.text for each in lines)
    room -= size(_CUT)
    kept: dict[int, str] = {}
    for index, (text, need) in sorted(enumerate(lines), key=lambda each: each[1].need):
        if opening := _opening(text, room - gap, size, _SENTENCE_END):
            kept[index] = opening
            room -= size(opening) + gap
        elif need == Need.FIRST_INSTRUCTION and not kept:
            return shortened(text, room + size(_CUT), size)
        if opening != text and need != Need.LINK:
            break
    return "\n".join([*(kept[index] for index in sorted(kept)), _CUT])


def shortened(text: str, room: int, size: Callable[[str], int] = len) -> str:
    """*text*, or as many of its words as fit in *room* with a mark."""
    return text if size(text) <= room else _opening(text, room - size(_CUT), size, _WORD_END) + _CUT


def _opening(text: str, room: int, size: Callable[[str], int], breaks: re.Pattern[str]) -> str:
    """All of *text* if it fits; else the most that does, up to one of the *breaks*."""
    if size(text) <= room:
        return text
    openings = [text[: found.start()] for found in breaks.finditer(text, 0, max(room, 0) + 2)]
    return next((each for each in reversed(openings) if size(each) <= room), "")


def _section(page: Page, name: str, said: str) -> list[str]:
    sections = [each for each in page.sections if each.name == name]
    details = (page.words.labelled(*detail) for each in sections for detail in each.details)
    return [*details, *(text for each in sections for text in each.paragraphs if text not in said)]
