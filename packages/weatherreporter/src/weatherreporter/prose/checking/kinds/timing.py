"""When precipitation starts, peaks and stops."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from weatherreporter.facts import HourFacts
from weatherreporter.facts.spells import WORTH_MENTIONING
from weatherreporter.prose.checking import wetness
from weatherreporter.prose.checking.kind import Fault, kind
from weatherreporter.prose.checking.kinds.precipitation import stance
from weatherreporter.prose.checking.language.sentences import Clause, Mention
from weatherreporter.prose.checking.language.times import When
from weatherreporter.prose.checking.language.vocabulary import PRECIPITATION, terms
from weatherreporter.prose.checking.scope import Scope

TOLERANCE = 2
"""Hours."""

_CUES = {
    "START": "starts",
    "END": "ends",
    "EASE": "eases",
    "CLEARING": "ends",
    "CLEAR": "ends",
    "out": "ends",
}
_CUES |= {"LAST": "lasts", "MAINLY": "peaks", "MOSTLY": "peaks", "PEAK": "peaks", "HIGH": "peaks"}
_CUES |= {"HEAVY": "lasts", "INCREASE": "lasts", "RISE": "lasts", "FALL": "eases"}
# A clause made only of these goes on speaking of the precipitation before it.
_FOLLOW_ON = terms("WHEN SHARE CHANCE LIKELY MAYBE ABOUT LATER will should be is are to it they the a off")
_FOLLOW_ON |= terms("expected again of") | _CUES.keys() - {"CLEARING", "CLEAR", "HIGH", "RISE", "FALL"}
# Chances at which forecasters' words change: to "chance", to "likely" and to the bare noun.
_STEPS = (25, 55, 75)


class Timing(NamedTuple):
    when: When
    cue: str
    """`starts`, `ends`, `eases`, `lasts`, `peaks`, or empty."""
    follows: bool
    """Other precipitation in the sentence comes before it, so that it need not be the onset."""
    is_followed: bool


def read(mention: Mention) -> list[Timing] | None:
    clause = mention.clause
    if stance(mention) != "falls" or clause.has("EARLIER") or clause.opener == "after":
        return None
    if mention.preceding(("WHEN",), 2).text == "after" and mention.preceding(("WHEN",), 2).value.adjective:
        return None
    follows = any(each.has(*PRECIPITATION) for each in clause.earlier) or clause.has(
        "more", "another", "again"
    )
    is_followed = any(each.has(*PRECIPITATION) for each in clause.later)
    timings = [Timing(when, cue, follows, is_followed) for when, cue in _cued_times(clause, mention.position)]
    if (when := mention.when) and all(when != each.when for each in timings):
        cue = _CUES.get(mention.following(_CUES, 4).term, "") if not when.adjective else ""
        timings.append(Timing(when, cue, follows, is_followed))
    for each in clause.later:
        if not each.terms <= _FOLLOW_ON:
            break
        timings += [
            Timing(when, cue, follows or (bool(timings) and not cue), is_followed)
            for when, cue in _cued_times(each, -1)
        ]
    if len(timings) > 1:
        # "Showers before noon, then likely after 3" tells of two stretches.
        timings = [
            each._replace(is_followed=True) if not each.cue and each.when.relation == "before" else each
            for each in timings
        ]
    return timings or None


def _cued_times(clause: Clause, position: int) -> Iterator[tuple[When, str]]:
    cue = ""
    for token in clause.tokens[max(0, position - 3) : max(0, position)]:
        if token.term in ("MAINLY", "PEAK", "HIGH", "HEAVY") and token.text not in (
            "heavy",
            "steady",
            "strong",
        ):
            cue = _CUES[token.term]
    for token in clause.tokens[position + 1 :]:
        cue = _CUES.get(token.term, cue)
        if token.term == "WHEN" and token.value.relation != "than" and not token.value.adjective:
            yield token.value, cue


def judge(timings: list[Timing], mention: Mention, scope: Scope) -> Fault | None:
    track = _Track(scope, mention.token.term)
    for timing in timings:
        when = timing.when
        if when.relation == "now" or not scope.facts.hours:
            continue
        if not any(track.bears_out(timing, *interval) for interval in scope.intervals(when)):
            span = scope.spans(when)[0]
            both = scope.span(min(span.start, scope.home.start), max(span.end, scope.home.end))
            return Fault("timing", wetness.outlook(scope, both) + track.own_hours())
    return None


class _Track:
    """The hours in which one type of precipitation may fall."""

    def __init__(self, scope: Scope, term: str) -> None:
        self._scope = scope
        self._start, self._end = scope.window.start, scope.window.end
        wet = [hour for hour in scope.facts.hours if wetness.is_wet(scope, hour)]
        self._named = [hour for hour in wet if wetness.names(hour, term)]
        # Storms come with showers, and sources seldom time the two apart.
        self._wet = self._named if self._named and term in ("SNOW", "RAIN", "ICE") else wet
        self._differs = bool(self._named) and len(self._wet) < len(wet)
        self._chances = {scope.position(hour.start): hour.precip_chance or 100 for hour in self._wet}

    def own_hours(self) -> str:
        if not self._differs:
            return ""
        start, end = min(self._chances), max(self._chances) + 1
        return f", and this type only from {self._scope.clock(start)} to {self._scope.clock(end)}"

    def bears_out(self, timing: Timing, start: float, end: float) -> bool:
        relation, cue, scope = timing.when.relation, timing.cue, self._scope
        if start >= self._end + 1 or (end <= self._start and scope.facts.tonight and relation != "after"):
            return bool(scope.span(start, end + 0.1).periods) or bool(self._near(self._end, self._end))
        if not self._chances or (
            len(scope.span(start, end + 0.1).hours) < 1 and self._start <= start < self._end
        ):
            return True
        exact = timing.when.first.clock is not None
        if relation == "between" or (
            relation in ("in", "through") and cue not in ("starts", "ends", "eases")
        ):
            return self._throughout(timing, start, end, exact)
        if cue == "peaks":
            bounds = {"after": (start, self._end), "before": (self._start, end), "until": (self._start, end)}
            return self._peaks(*bounds.get(relation, (start - 1, end + 1)))
        if cue in ("lasts", "eases") and relation not in ("until", "through", "before"):
            ahead = self._end if relation == "after" and not exact else end
            return bool(self._near(start - 3 * (cue == "eases"), ahead)) or (cue == "eases" and not exact)
        if cue in ("ends", "eases") or (relation in ("before", "until", "through") and cue != "starts"):
            if relation == "through" or (timing.is_followed and cue != "ends"):
                return bool(self._near(start if exact else scope.home.start, end))
            sooner = not exact and relation in ("before", "by")
            later = not exact and relation == "after"
            return self._has_edge(scope.home.start + 2 if sooner else start, end + 4 * later, rising=False)
        if relation == "at" and not cue:
            return bool(self._near(start, end))
        if timing.follows and cue != "starts":
            return bool(self._near(start, end if exact else self._end))
        if not exact and relation == "after":
            return self._throughout(timing, start, max(scope.home.end, end + 6), exact)
        if not exact and relation in ("by", "before"):
            return bool(self._near(start - 3, end))
        return self._has_edge(start, end, rising=True)

    def _throughout(self, timing: Timing, start: float, end: float, exact: bool) -> bool:
        inside = self._within(start, end) or (exact and self._near(start, end))
        if timing.cue == "peaks":
            return self._peaks(start, end) and (
                not exact or self._throughout(timing._replace(cue="lasts"), start, end, exact)
            )
        if not inside:
            return False
        if not exact:
            around = self._within(self._scope.home.start, self._scope.home.end)
            faint = (
                max(self._near(start + 1, end - 1) or inside) * 3 <= max(around, default=0) >= wetness.LIKELY
            )
            return not faint or timing.follows or timing.is_followed or bool(timing.cue)
        if timing.cue in ("starts", "ends", "eases"):
            return self._has_edge(start, end, rising=timing.cue == "starts") or (
                self._has_edge(start, start, rising=True) and self._has_edge(end, end, rising=False)
            )
        loose = timing.cue == "lasts"
        begins = (
            self._near(start, start) if loose or timing.follows else self._has_edge(start, start, rising=True)
        )
        ends = self._near(end, end) if loose or timing.is_followed else self._has_edge(end, end, rising=False)
        return bool(begins and ends)

    def _peaks(self, start: float, end: float) -> bool:
        home = self._scope.home
        around = self._within(min(start, home.start), max(end, home.end))
        periods = self._scope.span(start, end).periods
        if periods:
            around = self._within(self._scope.interval(periods[0])[0], self._scope.interval(periods[-1])[1])
        return max(self._within(start, end), default=0) >= 0.7 * max(around, default=100)

    def _within(self, start: float, end: float) -> list[int]:
        return [
            chance for position, chance in self._chances.items() if start < position + 1 and position < end
        ]

    def _near(self, start: float, end: float) -> list[int]:
        start, end = min(start, self._end), max(end, self._start)
        return self._within(start - TOLERANCE - 0.01, end + TOLERANCE + 0.01)

    def _has_edge(self, start: float, end: float, *, rising: bool) -> bool:
        """Whether it starts (or stops) near the interval. A change in its chance must be nearer still."""
        scope = self._scope
        start, end = (max(min(each, self._end), self._start) for each in (start, end))
        spells = [spell for period in scope.facts.periods for spell in period.spells]
        firm = [
            self._edges(self._wet, rising),
            self._edges(self._named, rising),
            self._edges(
                [hour for hour in self._wet if (hour.precip_chance or 100) >= WORTH_MENTIONING], rising
            ),
        ]
        faint = [
            self._edges([h for h in self._wet if (h.precip_chance or 0) >= step], rising) for step in _STEPS
        ]
        faint.append([scope.position(spell.peak_start if rising else spell.peak_end) for spell in spells])
        # A field may well stop at the bounds of its own period.
        faint.append([scope.position(spell.start if rising else spell.end) for spell in spells])
        return any(
            start - slack <= edge <= end + slack
            for groups, slack in ((firm, TOLERANCE), (faint, 1))
            for edges in groups
            for edge in edges
        )

    def _edges(self, hours: Sequence[HourFacts], rising: bool) -> list[float]:
        """Where runs of the hours begin or end. A single hour's gap does not end one."""
        positions = [-1e9, *(self._scope.position(hour.start) for hour in hours), 1e9]
        gaps = [(before, after) for before, after in pairwise(positions) if after - before > 2]
        return [after if rising else before + 1 for before, after in gaps]


KIND = kind(PRECIPITATION, read, judge)
