"""NWS's feed of active alerts. A message is left out only on a plain sign that it no longer stands."""

import re
from datetime import datetime
from typing import Any

from weatherreporter.http.failures import Unavailable
from weatherreporter.http.service import Service
from weatherreporter.sources.alerts.findings import UNREADABLE, Findings, explain
from weatherreporter.sources.alerts.ranks import rank_of
from weatherreporter.sources.alerts.text import issuers_tag, moment, text
from weatherreporter.sources.forecasts.nws.freshness import OLDEST, Stale
from weatherreporter.sources.nws import log_failure, point_text, problem_type
from weatherreporter.sources.replies import elements, instant, line, member, objects
from weatherreporter.weather import Alert, AlertCredit, Alerts, Hazard, Level, Place
from weatherreporter.weather.hazards import (
    DRILL_STATUSES,
    NO_HAZARD_TYPES,
    SEVERITIES,
    hazard_of_name,
    level_of_name,
)

_CREDIT = AlertCredit(text="US National Weather Service", url="https://www.weather.gov/")
# The top tag of each scale. The event stays "Tornado Warning" when it becomes a Tornado Emergency.
_EMERGENCY_TAGS = {
    "tornadoDamageThreat": "CATASTROPHIC",
    "flashFloodDamageThreat": "CATASTROPHIC",
    "thunderstormDamageThreat": "DESTRUCTIVE",
}
_SAFETY_PAGES: dict[Hazard, str] = {
    "tornado": "tornado",
    "cyclone": "hurricane",
    "thunderstorm": "thunderstorm",
    "flood": "flood",
    "snow": "winter",
    "ice": "winter",
    "cold": "cold",
    "heat": "heat",
    "fire": "wildfire",
}
# A VTEC code reads /class.action.office.phenomenon.significance.number.start-end/, and class T is a test.
_WITHDRAWN_CODE = re.compile(r"/(?:T\.|\w\.(?:CAN|UPG)\.)")
_OPEN_ENDED_CODE = re.compile(r"/\w\.(?!CAN|UPG|EXP).*-000000T0000Z/")
_WITHDRAWN_HEADLINE = re.compile(r"The [\w ]+ has been (?:cancell?ed|replaced)\b")


class NwsAlerts:
    """The alerts that NWS has in force at a point."""

    def __init__(self, service: Service) -> None:
        self._service = service

    async def look_up(self, place: Place, *, now: datetime) -> Alerts:
        """A failure is the status `unknown`. Just over a border, the answer is empty and says nothing."""
        try:
            feed = await self._service.get("/alerts/active", {"point": point_text(place), "status": "actual"})
            found = read_alerts(feed, now)
        except Unavailable as failure:
            log_failure(failure)
            found = Findings(problems=[explain(failure)])
        return found.conclude("NWS", _CREDIT, now)

    async def covers(self, place: Place) -> bool | None:
        """Whether NWS says that *place* is its own; None where it does not answer."""
        try:
            point = (await self._service.get(f"/points/{point_text(place)}")).get("properties")
        except Unavailable as failure:
            return False if problem_type(failure) == "InvalidPoint" else None
        if not isinstance(point, dict):
            return None
        return any(point.get(key, "") is not None for key in ("forecastGridData", "forecastZone"))


def read_alerts(feed: Any, now: datetime) -> Findings:
    """Where part of the feed is unreadable, the rest is still listed."""
    features = member(feed, "features")
    if not isinstance(features, list):
        raise Unavailable("its answer has no list of alerts")
    messages = objects([member(feature, "properties") for feature in features])
    actual = [message for message in messages if message.get("status") not in DRILL_STATUSES]
    standing = [message for message in _not_superseded(actual) if not _is_withdrawn(message)]
    whole = len(messages) == len(features) and all(_is_readable(message, now) for message in standing)
    items = list(filter(None, (_alert(message, now) for message in standing)))
    if items and all(alert.ends and now - alert.ends > OLDEST for alert in items):
        raise Stale("its active alerts ended long ago, so the feed is an old copy")
    return Findings(items=items, problems=[] if whole else [UNREADABLE])


def _not_superseded(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Only a later message supersedes, so that two can never remove each other."""
    referred_at: dict[str | None, datetime] = {}
    for message in messages:
        if sent := instant(message.get("sent")):
            for reference in objects(message.get("references")):
                if identifier := line(reference.get("identifier")):
                    referred_at[identifier] = max(sent, referred_at.get(identifier, sent))

    def stands(message: dict[str, Any]) -> bool:
        sent, referred = instant(message.get("sent")), referred_at.get(line(message.get("id")))
        return not (sent and referred and referred > sent)

    return list(filter(stands, messages))


def _codes(message: dict[str, Any]) -> list[str]:
    return list(filter(None, map(line, elements(member(message, "parameters", "VTEC")))))


def _is_withdrawn(message: dict[str, Any]) -> bool:
    """Such a message often keeps its event, its end and the type `Alert`."""
    if message.get("messageType") in NO_HAZARD_TYPES:
        return True
    if codes := _codes(message):
        return all(map(_WITHDRAWN_CODE.match, codes))
    return bool(_WITHDRAWN_HEADLINE.match(line(message.get("headline")) or ""))


def _is_readable(message: dict[str, Any], now: datetime) -> bool:
    """A null `onset` or `ends` is usual, but an `ends` that is absent may have outlasted `expires`."""
    if "ends" not in message and (instant(message.get("expires")) or now) <= now:
        return False
    times = (message.get("onset"), message.get("ends"))
    return bool(line(message.get("event"))) and all(time is None or instant(time) for time in times)


def _alert(message: dict[str, Any], now: datetime) -> Alert | None:
    if not (event := line(message.get("event"))):
        return None
    starts = moment(message.get("onset")) or moment(message.get("effective")) or now
    ends, hazard = _end(message), hazard_of_name(event)
    ends = ends if ends and ends >= starts else None
    severity = message["severity"] if message.get("severity") in SEVERITIES else None
    return Alert(
        event=event,
        starts=starts,
        ends=ends,
        ends_is_expiry=bool(ends) and message.get("ends") is None,
        level=Level.EMERGENCY if _is_emergency(message) else level_of_name(event, severity),
        rank=rank_of(event),
        severity=severity,
        headline=_stated_end(message, event) or line(message.get("headline")),
        description=text(message.get("description"), wrapped=True),
        instruction=text(message.get("instruction"), wrapped=True),
        sender=line(message.get("senderName")),
        issued=moment(message.get("sent")),
        area=line(message.get("areaDesc")),
        language=issuers_tag(message.get("language")) or "en-US",
        safety_url=f"https://www.weather.gov/safety/{_SAFETY_PAGES.get(hazard, '')}",
    )


def _stated_end(message: dict[str, Any], event: str) -> str | None:
    """`IN EFFECT UNTIL NOON EDT THURSDAY`, where only the forecasters' own headline gives the end."""
    own = map(
        line, elements(member(message, "parameters", "NWSheadline")) if message.get("ends") is None else ()
    )
    return next((each.removeprefix(f"{event.upper()} ") for each in own if each and " UNTIL " in each), None)


def _is_emergency(message: dict[str, Any]) -> bool:
    return any(
        (line(value) or "").upper() == tag
        for name, tag in _EMERGENCY_TAGS.items()
        for value in elements(member(message, "parameters", name))
    )


def _end(message: dict[str, Any]) -> datetime | None:
    """`expires` dates the message and not the hazard, so it is the last resort."""
    if message.get("ends") is not None:
        return moment(message["ends"])
    return None if any(map(_OPEN_ENDED_CODE.match, _codes(message))) else moment(message.get("expires"))
