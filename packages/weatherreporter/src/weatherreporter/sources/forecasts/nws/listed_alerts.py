"""The alerts that an Area Forecast Discussion lists at its foot, as a check on an empty look-up."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo

from weatherreporter.weather import Alert

_HEADING = re.compile(r"^\.\w+ WATCHES/WARNINGS/ADVISORIES\.\.\.", re.MULTILINE)
_LONGEST_LIST = 10_000
_ENTRY = re.compile(
    r"(?P<event>(?:[A-Z][a-z]+ ){1,5}(?:Warning|Watch|Advisory)) (?P<when>(?:until|from|through) .{1,120}?) "
    r"for (?P<zones>[A-Z]{2}Z\d{3}(?:[->] ?(?:[A-Z]{2}Z)?\d{3})*)"
)
_END = re.compile(
    r"(?:(?P<hour>noon|midnight|\d{1,2} [AP]M) [A-Za-z]{3,4} |through (?:late )?)"
    r"(?P<day>today|tonight|this|[A-Z][a-z]+day)(?: (?P<part>\w+))?$"
)
_ENDS_OF_PARTS = {"morning": 12, "evening": 24, "night": 30, "tonight": 30}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def alert_list(discussion: str) -> str:
    """The list, as one line; empty where the *discussion* has none."""
    found = _HEADING.search(discussion)
    return " ".join(discussion[found.end() :][:_LONGEST_LIST].partition("&&")[0].split()) if found else ""


def alerts_for(listed: str, zone_id: str, issued: datetime, zone: tzinfo) -> Iterator[Alert]:
    """Those in an `alert_list` that name the forecast zone, such as NJZ019, and whose end can be read."""
    for entry in _ENTRY.finditer(listed):
        if _names(entry["zones"], zone_id) and (ends := _end(entry["when"], issued.astimezone(zone))):
            yield Alert(event=entry["event"], starts=issued, ends=ends)


def _names(zones: str, zone_id: str) -> bool:
    """`NJZ001-007>010` is zone 1, and zones 7 to 10."""
    state = ""
    for prefix, first, last in re.findall(r"([A-Z]{2}Z)?(\d{3})(?:> ?(\d{3}))?", zones):
        state = prefix or state
        if state + first <= zone_id <= state + (last or first):
            return True
    return False


def _end(when: str, issued: datetime) -> datetime | None:
    """From the end of `until 7 PM CDT this evening` or `through Friday morning`."""
    if not (found := _END.search(when)):
        return None
    days = (_WEEKDAYS.index(found["day"]) - issued.weekday()) % 7 if found["day"] in _WEEKDAYS else 0
    if not (hour := found["hour"]):
        hours = _ENDS_OF_PARTS.get(found["part"] or found["day"], 18)
    else:
        hours = {"noon": 12, "midnight": 24}.get(hour) or int(hour[:-3]) % 12 + 12 * hour.endswith("PM")
    return issued.replace(hour=0, minute=0, second=0) + timedelta(days=days, hours=hours)
