"""Alerts: that one is in effect, when it runs, or that there is none."""

from typing import NamedTuple

from weatherreporter.prose.checking.kind import Fault, kind
from weatherreporter.prose.checking.language.alert_names import AlertName, name_of
from weatherreporter.prose.checking.language.sentences import Mention
from weatherreporter.prose.checking.language.times import When
from weatherreporter.prose.checking.scope import Scope
from weatherreporter.weather import Alert
from weatherreporter.wording import listed, weekday

_TOLERANCE = 1
"""Hours."""
_MOST_NAMED = 4


class AlertClaim(NamedTuple):
    name: AlertName
    affirmed: bool
    others: bool
    """As in `no other alerts`."""
    times: list[When]
    expires: bool


def read(mention: Mention) -> AlertClaim | None:
    name: AlertName = mention.token.value
    clause = mention.clause
    denied = (
        mention.is_denied
        or clause.has("LAPSED")
        or mention.preceding(("DEGREE_COUNT", "BARE"), 1).text == "zero"
    )
    denied = denied or any(each.opener == ":" and each.tokens[0].text == "none" for each in clause.later[:1])
    if not denied and clause.opener in (",", "AND") and clause.earlier:
        denied = clause.earlier[0].has("NO") and clause.earlier[0].tokens[-1].term == "ALERT"
    if not name.hazards and clause.sentence.terms & {"UNCHECKED"} and (not denied or clause.has("UNCHECKED")):
        return None
    # "Heed any warnings" and "warnings may follow" assert nothing.
    asserted = name.hazards or clause.has("IN_FORCE", "are", "is")
    if not denied and (not asserted or clause.has("any") or (clause.has("MAYBE") and not name.hazards)):
        return None
    times = [token.value for token in clause.tokens[mention.position :] if token.term == "WHEN"]
    times = [] if mention.following(("ALERT",)).term else times
    return AlertClaim(
        name,
        not denied,
        clause.has("other", "further", "additional"),
        times,
        clause.has("END", "expires", "expire"),
    )


def judge(claim: AlertClaim, mention: Mention, scope: Scope) -> Fault | None:
    alerts = scope.facts.alerts
    if alerts.status in ("unknown", "not_covered"):
        why = "could not be checked" if alerts.status == "unknown" else "are not available for this place"
        return Fault("alert", f"alerts {why}, so say nothing of them")
    groups = [
        _matching(claim.name.level, hazard, alerts.items) for hazard in claim.name.hazards or [frozenset()]
    ]
    if claim.affirmed:
        right = all(groups) and all(
            any(_runs(claim, when, each, scope) for each in groups[-1]) for when in claim.times
        )
    elif claim.name.hazards or claim.others or mention.clause.has("LAPSED"):
        right = claim.others or not any(
            _is_during(alert, mention, scope) for group in groups for alert in group
        )
    else:
        # "No warnings" is an all-clear, unless the sentence goes on to name what there is.
        beside = any(
            token.term == "ALERT" and token.value.hazards for token in mention.clause.sentence.tokens
        )
        right = not any(
            _is_during(alert, mention, scope) for alert in (groups[0] if beside else alerts.items)
        )
    return None if right else Fault("alert", _truth(alerts.items, scope))


def _matching(level: str, hazard: frozenset[str], alerts: tuple[Alert, ...]) -> list[Alert]:
    names = ((alert, name_of(alert.event)) for alert in alerts)
    return [
        alert
        for alert, name in names
        if level in ("alert", name.level)
        and hazard <= name.hazards[0] | ({"storm"} if "thunderstorm" in name.hazards[0] else set())
    ]


def _is_during(alert: Alert, mention: Mention, scope: Scope) -> bool:
    """A denial that names no time speaks of the whole report."""
    when = mention.when
    if not when or when.relation not in ("after", "before", "until"):
        return True
    span = scope.spans(when)[0]
    return scope.position(alert.starts) < span.end and (
        not alert.ends or scope.position(alert.ends) > span.start
    )


def _runs(claim: AlertClaim, when: When, alert: Alert, scope: Scope) -> bool:
    start = scope.position(alert.starts)
    end = scope.position(alert.ends) if alert.ends else None
    if when.relation in ("now", "than"):
        return True
    first, last = when.first, when.last

    def is_at(moment_index: int, position: float | None) -> bool:
        moment = (first, last or first)[moment_index]
        if position is None:
            return False
        places = scope.candidates(moment)
        places += [] if moment.day else [(a + 24 * days, b + 24 * days) for a, b in places for days in (3, 6)]
        places += [(a - 6, b) for a, b in places if moment.clock is None and not moment.part]
        return any(a - _TOLERANCE <= position <= b + _TOLERANCE for a, b in places)

    begun = alert.starts <= scope.facts.start
    if when.relation == "between":
        return (is_at(0, start) or begun) and is_at(1, end)
    if when.relation == "until" or claim.expires or (when.relation == "through" and first.clock is not None):
        return is_at(0, end) or (end is None and first.clock is None)
    if when.relation in ("after", "at") and first.clock is not None:
        return is_at(0, start) or begun
    return any(start < b and (end is None or a < end) for a, b in scope.candidates(first))


def _truth(alerts: tuple[Alert, ...], scope: Scope) -> str:
    if not alerts:
        return "there are no alerts"
    clock, told = scope.units.clock, []
    for alert in alerts:
        begins = f" from {weekday(alert.starts)} {clock(alert.starts)}" * (alert.starts > scope.facts.issued)
        ends = f" until {weekday(alert.ends)} {clock(alert.ends)}" if alert.ends else ""
        told.append(alert.event[:80] + begins + ends)
    names = list(dict.fromkeys(told))[:_MOST_NAMED]
    return f"the {'alerts are' if len(names) > 1 else 'one alert is'} {listed(names)}"


KIND = kind(["ALERT"], read, judge)
