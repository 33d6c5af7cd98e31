"""From what an issuer's feed holds for a place to the look-up's status. Every source ends here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from weatherreporter.http.failures import Unavailable
from weatherreporter.sources.alerts.ranks import rank_of
from weatherreporter.sources.alerts.text import LONGEST_AREAS, text
from weatherreporter.sources.replies import line
from weatherreporter.weather import Alert, AlertCredit, Alerts, Level
from weatherreporter.weather.alerts import MOST_ALERTS, urgency

# At four bytes a character, a report that holds them all is still under its own limit.
_MOST_TEXT = 500_000
UNREADABLE = "part of its answer is unreadable; try again later"
_PEER_EVENTS = {
    Level.EMERGENCY: "extreme wind warning",
    Level.WARNING: "flood warning",
    Level.WATCH: "tornado watch",
    Level.ADVISORY: "wind advisory",
}


@dataclass(kw_only=True)
class Findings:
    """What was read for one place. Any `problems` make the status `unknown`."""

    items: list[Alert] = field(default_factory=list)
    unplaced: list[Alert] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Each is a cause and a next step, in our own words."""
    read_at: datetime | None = None
    """When the feed was fetched, where that was for an earlier place."""

    def conclude(self, issuer: str, credit: AlertCredit | None, now: datetime) -> Alerts:
        """The look-up, with ended alerts dropped, repeats merged and the most urgent first."""
        items = _merge_repeats([each for each in self.items if not each.has_ended(now)], now)
        unplaced = _by_event([each for each in self.unplaced if not each.has_ended(now)])
        problems = list(self.problems)
        if unplaced:
            problems.append(
                "some live warnings cannot be placed; where they have region codes, "
                "run `wr alerts --regions` and list the place's under alerts.regions"
            )
        if len(items) > MOST_ALERTS:
            problems.append(f"it lists over {MOST_ALERTS} alerts here, and only the most urgent are shown")
        return Alerts(
            status="unknown" if problems else "active" if items else "none",
            as_of=(self.read_at or now).astimezone(UTC),
            items=_within_bounds(items[:MOST_ALERTS]),
            unplaced=tuple(unplaced[:MOST_ALERTS]),
            credits=(credit,) if credit else (),
            problem=f"{issuer}: {problems[0]}" if problems else None,
        )


def explain(failure: Unavailable) -> str:
    """A failed request as one of `Findings.problems`."""
    return f"{failure.reason}; {failure.advice}"


def rank_of_level(level: Level) -> int:
    """A rank for an issuer that has no order of its own: that of an ordinary NWS event of the level."""
    return rank_of(_PEER_EVENTS[level])


def _within_bounds(alerts: Sequence[Alert]) -> tuple[Alert, ...]:
    if sum(len(each.description or "") + len(each.instruction or "") for each in alerts) <= _MOST_TEXT:
        return tuple(alerts)
    share = _MOST_TEXT // (2 * len(alerts))
    return tuple(
        replace(
            each,
            description=text(each.description, longest=share),
            instruction=text(each.instruction, longest=share),
        )
        for each in alerts
    )


def _merge_repeats(alerts: Sequence[Alert], now: datetime) -> list[Alert]:
    """One alert for each event, level and remaining window, with every distinct paragraph of its repeats."""
    groups: dict[object, list[Alert]] = {}
    for alert in sorted(alerts, key=lambda each: each.issued or now, reverse=True):
        groups.setdefault(
            (alert.event, alert.key, alert.level, max(alert.starts, now), alert.ends), []
        ).append(alert)
    return sorted(map(_merged, groups.values()), key=urgency)


def _merged(repeats: Sequence[Alert]) -> Alert:
    if len(repeats) == 1:
        return repeats[0]
    return replace(
        repeats[0],
        starts=min(alert.starts for alert in repeats),
        rank=min(alert.rank for alert in repeats),
        headline=_headlines(repeats) if repeats[0].ends_is_expiry else repeats[0].headline,
        description=_each_paragraph_once(alert.description for alert in repeats),
        instruction=_each_paragraph_once(alert.instruction for alert in repeats),
        area=_areas(repeats),
    )


def _headlines(repeats: Sequence[Alert]) -> str | None:
    """Where the hazard's end is not among the data, each headline may give another."""
    return line("; ".join(dict.fromkeys(each.headline for each in repeats if each.headline)))


def _each_paragraph_once(texts: Iterable[str | None]) -> str | None:
    parts = dict.fromkeys(part for each in texts if each for part in each.split("\n\n"))
    return text("\n\n".join(parts))


def _by_event(unplaced: Sequence[Alert]) -> list[Alert]:
    """One line for each event and level: a country's feed may hold a message for every district."""
    groups: dict[object, list[Alert]] = {}
    for alert in unplaced:
        groups.setdefault((alert.event, alert.level), []).append(alert)
    return sorted(map(_spanning, groups.values()), key=urgency)


def _spanning(group: Sequence[Alert]) -> Alert:
    ends = [alert.ends for alert in group if alert.ends]
    return replace(
        group[0],
        starts=min(alert.starts for alert in group),
        ends=max(ends) if len(ends) == len(group) else None,
        area=_areas(group),
        headline=None,
        description=None,
        instruction=None,
    )


def _areas(alerts: Iterable[Alert]) -> str | None:
    names = (name for alert in alerts if alert.area for name in alert.area.split("; "))
    return line("; ".join(dict.fromkeys(names)), LONGEST_AREAS)
