"""The alerts that an Area Forecast Discussion lists at its foot, as a check on an empty look-up."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo

from weatherreporter.weather import Alert

_HEADING = re.compile(r"^\.\w+ WATCHES/WARNINGS/ADVISORIES\.\.\.", re.MULTILINE)
_LONGEST_LIST = 10_000
_ENTRY = re.compile(
    r"(?P<event>(?:[A-Z][a-z]+ ){1,5}(?:Warning|Watch|Advisory)) "
    r"(?P<when>(?:until|from|through) [^.]{1,120}?) "
    r"for (?P<zones>[A-Z]{2}Z\d{3}(?:[->] ?(?:[A-Z]{2}Z)?\d{3})*)"
)
_HOUR = r"(?P<hour>noon|midnight|\d{1,2} [AP]M)(?: [A-Z][A-Za-z]{0,2}T)?"
_DAY = r"(?:late )?(?P<day>today|tonight|this|[A-Z][a-z]+day)(?: (?P<part>morning|afternoon|evening|night))?"
_START = re.compile(rf"from (?:{_HOUR} )?(?:{_DAY} )?(?:to|through|until) ")
_END = re.compile(rf"(?:{_HOUR} |through ){_DAY}$")
# An office that spans two zones writes "6 PM CST /7 PM EST/".
_TWO_ZONES = re.compile(r"((?:noon|midnight|\d{1,2} [AP]M) [A-Z]{3}) /([^/]{1,20} ([A-Z]{3}))/")
_PARTS = {
    "morning": (6, 12),
    "afternoon": (12, 18),
    "evening": (18, 24),
    "night": (18, 30),
    "tonight": (18, 30),
}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def alert_list(discussion: str) -> str:
    """The list, as one line; empty where the *discussion* has none."""
    found = _HEADING.search(discussion)
    return " ".join(discussion[found.end() :][:_LONGEST_LIST].partition("&&")[0].split()) if found else ""


def alerts_for(listed: str, zone_id: str, issued: datetime, zone: tzinfo) -> Iterator[Alert]:
    """Those in an `alert_list` that name the forecast zone, such as NJZ019, and whose end can be read."""
    issued = issued.astimezone(zone)
    for entry in _ENTRY.finditer(listed):
        when = _TWO_ZONES.sub(lambda both: both[2] if both[3] == issued.tzname() else both[1], entry["when"])
        if _names(entry["zones"], zone_id) and (end := _END.search(when)):
            start = _START.match(when)
            starts = _moment(start, start["day"] or end["day"], issued, is_end=False) if start else issued
            yield Alert(
                event=entry["event"], starts=starts, ends=_moment(end, end["day"], issued, is_end=True)
            )


def _names(zones: str, zone_id: str) -> bool:
    """`NJZ001-007>010` is zone 1, and zones 7 to 10."""
    state = ""
    for prefix, first, last in re.findall(r"([A-Z]{2}Z)?(\d{3})(?:> ?(\d{3}))?", zones):
        state = prefix or state
        if state + first <= zone_id <= state + (last or first):
            return True
    return False


def _moment(found: re.Match[str], day: str, issued: datetime, *, is_end: bool) -> datetime:
    """The time in `7 PM CDT this evening`, or one edge of `Friday morning`."""
    days = (_WEEKDAYS.index(day) - issued.weekday()) % 7 if day in _WEEKDAYS else 0
    if hour := found["hour"]:
        hours = {"noon": 12, "midnight": 24}.get(hour) or int(hour[:-3]) % 12 + 12 * hour.endswith("PM")
    else:
        hours = _PARTS.get(found["part"] or day, (6, 18))[is_end]
    return issued.replace(hour=0, minute=0, second=0) + timedelta(days=days, hours=hours)
