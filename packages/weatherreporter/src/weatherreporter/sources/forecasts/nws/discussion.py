"""The key messages of the Area Forecast Discussion, or the synopsis of an office that writes none."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from itertools import islice
from typing import NamedTuple

from weatherreporter.http.failures import Unavailable
from weatherreporter.http.service import Service, json_object
from weatherreporter.sources.forecasts.nws.freshness import check_age
from weatherreporter.sources.forecasts.nws.listed_alerts import alert_list, alerts_for
from weatherreporter.sources.forecasts.nws.point import GridPoint
from weatherreporter.sources.replies import instant, line, objects, paragraphs
from weatherreporter.weather import KeyMessages

_MOST_MESSAGES = 6
_LONGEST_MESSAGE = 1500
_OFFICE_ID = re.compile(r"[A-Z]{3}")
_PRODUCT_PATH = re.compile(r"/products/[\w-]+$", re.ASCII)
_OFFICE_NAME = re.compile(r"^National Weather Service .+", re.MULTILINE | re.IGNORECASE)
_HEADINGS = [
    re.compile(rf"^\.{name} ?(?:/[^/\n]*/)? ?\.\.\.", re.MULTILINE | re.IGNORECASE)
    for name in ("KEY (?:MESSAGES|POINTS)", "SYNOPSIS")
]
_NEAR_TERM = re.compile(r"^\.(?:UPDATE|NEAR TERM|DISCUSSION) ?(?:/[^/\n]*/)? ?\.\.\.", re.MULTILINE | re.I)
_SEVERE = re.compile(r"damaging wind|tornado|large hail|flash flood", re.IGNORECASE)
_DENIAL = re.compile(
    r"(?:\b(?:no|not)|n't)\b(?! (?:be ruled|rule) out)"
    r"|\b(?:unlikely|minimal|zero|little|ended|expired|cancell?ed|produced|yesterday)\b",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[,;] (?:though|although|but|however|while)\b|;")
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")
_SECTION_END = re.compile(r"^(?:&&|\$\$|\.[A-Z].{0,80}\.\.\.)", re.MULTILINE)
_TIME_STAMP = re.compile(r"^ ?(?:Issued|Updated|As of)(?: at)? \d{3,4} [AP]M[\w ]*\.*", re.MULTILINE | re.I)
_BULLET = re.compile(r"^[ \t]{0,4}(?:[-*]|\d\.?\))[ \t]+", re.MULTILINE)
# A wrapped line may begin with a number and a full stop, so these count only in a list that opens with one.
_NUMBER = re.compile(r"^[ \t]{0,4}[1-9]\.[ \t]+", re.MULTILINE)


class Discussion(NamedTuple):
    """What is kept of an office's discussion, for all of its places."""

    key_messages: KeyMessages
    """With no messages where the discussion has neither section."""
    alert_list: str


async def fetch_key_messages(
    service: Service, point: GridPoint, zone: tzinfo, now: datetime
) -> KeyMessages | None:
    """None where it says nothing that we keep. Raises Unavailable where the discussion is missing or old."""
    if not (point.office and _OFFICE_ID.fullmatch(point.office)):
        raise Unavailable("the point has no forecast office")
    if not (path := await service.read(f"/products/types/AFD/locations/{point.office}", _newest_path)):
        raise Unavailable("the office lists no discussion")
    found, listed = await service.read(path, read_discussion)
    check_age(found.issued, now)
    alerts = tuple(alerts_for(listed, point.zone_id, found.issued, zone)) if point.zone_id else ()
    return replace(found, alerts=alerts) if found.messages or alerts else None


def _newest_path(listing: bytes) -> str | None:
    newest = objects(json_object(listing).get("@graph"))[:1]
    return path[0] if newest and (path := _PRODUCT_PATH.search(line(newest[0].get("@id")) or "")) else None


def read_discussion(body: bytes) -> Discussion:
    """Raises Unavailable where *body* has no text or no time."""
    product = json_object(body)
    issued, text = instant(product.get("issuanceTime")), product.get("productText")
    if not (issued and isinstance(text, str)):
        raise Unavailable("the discussion has no text or no time of issue", status=200)
    office = _OFFICE_NAME.search(text)
    sections = (_messages(text[found.end() :]) for heading in _HEADINGS if (found := heading.search(text)))
    name = line(office and office[0]) or "National Weather Service"
    messages = next(filter(None, sections), ())
    if not any(map(_SEVERE.search, messages)):
        messages += _on_severe_weather(text)
    return Discussion(
        KeyMessages(office=name, issued=issued, messages=messages, severe=_warning_in(messages)),
        alert_list(text),
    )


def _warning_in(messages: Sequence[str]) -> str | None:
    """The first sentence that tells of severe weather to come, and the one that leads to it."""
    for sentences in map(_SENTENCE_END.split, messages):
        for place, sentence in enumerate(sentences):
            if any(_SEVERE.search(each) and not _DENIAL.search(each) for each in _CLAUSE_END.split(sentence)):
                return " ".join(sentences[max(place - 1, 0) : place + 1])
    return None


def _on_severe_weather(text: str) -> tuple[str, ...]:
    """The first paragraph on the coming hours that speaks of it, whole, since it may be to rule it out."""
    sections = (
        _SECTION_END.split(text[each.end() :], maxsplit=1)[0] for each in islice(_NEAR_TERM.finditer(text), 3)
    )
    found = (
        line(each, _LONGEST_MESSAGE)
        for section in sections
        for each in paragraphs(_TIME_STAMP.sub("", section))
    )
    return tuple(islice((each for each in found if each and _SEVERE.search(each)), 1))


def _messages(onward: str) -> tuple[str, ...]:
    section = _TIME_STAMP.sub("", _SECTION_END.split(onward, maxsplit=1)[0]).strip()
    marker = _NUMBER if _NUMBER.match(section) else _BULLET
    messages = paragraphs(marker.sub("\n\n", section))[:_MOST_MESSAGES]
    return tuple(filter(None, (line(message, _LONGEST_MESSAGE) for message in messages)))
