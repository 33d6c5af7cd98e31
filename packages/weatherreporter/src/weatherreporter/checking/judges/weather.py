"""What falls, forms or hangs in the air: whether, how surely, how hard and when."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from weatherreporter.checking.judges.figures import CHANCE_TOLERANCE
from weatherreporter.checking.judges.stretch import (
    MOST_OF_THE_HOURS,
    Fault,
    Scope,
    Stretch,
    unsupported,
)
from weatherreporter.facts import Falling, HourFacts, Likelihood, PeriodFacts, runs
from weatherreporter.facts.spans import HOUR
from weatherreporter.statements.claims import Absent, Alerted, Claim, Occurs, Phenomenon, When
from weatherreporter.weather import FROZEN, ICE, LIQUID, PRECIPITATION, SNOW

_Part = HourFacts | PeriodFacts

# The conditions that bear a word out. Any other word needs its very own.
_BORNE_OUT_BY: dict[Phenomenon, frozenset[str]] = {
    "rain": LIQUID,
    "showers": LIQUID,
    "drizzle": LIQUID,
    "snow": SNOW,
    "snow_showers": SNOW,
    "ice": ICE,
    "freezing_rain": ICE - {"sleet"},
    "fog": frozenset({"fog", "freezing_fog"}),
}
_FALLS = PRECIPITATION | {"precipitation", "ice"}
_COLD = ("frost", "freeze", "hard_freeze")
# The least and the most likelihood that each wording allows. To understate misleads too.
_ALLOWED = {
    None: (Likelihood.SLIGHT, Likelihood.CERTAIN),
    "unlikely": (Likelihood.UNLIKELY, Likelihood.SLIGHT),
    "slight": (Likelihood.SLIGHT, Likelihood.SLIGHT),
    "possible": (Likelihood.SLIGHT, Likelihood.CHANCE),
    "likely": (Likelihood.LIKELY, Likelihood.CERTAIN),
    "expected": (Likelihood.LIKELY, Likelihood.CERTAIN),
    "certain": (Likelihood.CERTAIN, Likelihood.CERTAIN),
}
_SAID = {
    Likelihood.SLIGHT: "only a slight chance",
    Likelihood.CHANCE: "only a chance",
    Likelihood.LIKELY: "likely",
    Likelihood.CERTAIN: "all but certain",
}
# Under an alert for one of these, "dry" reassures nobody.
_DRY_HAZARDS = frozenset({"heat", "cold", "frost", "wind", "fire", "air", "fog", "dust", "marine"})


def occurs(claim: Occurs, stretches: Sequence[Stretch], scope: Scope) -> Fault | None:
    """The phenomenon must be forecast in those hours, as surely and as hard as the words say."""
    what, name = claim.what, _name(claim.what)
    level = _level_in(what, stretches, scope)
    if claim.certainty == "unlikely":
        return _denied(what, stretches, scope, most=Likelihood.SLIGHT)
    if not level:
        elsewhere = _hours_with(what, scope, Likelihood.SLIGHT)
        if elsewhere:
            return _mistimed(what, scope, Likelihood.SLIGHT)
        return Fault("precipitation" if what in _FALLS else "hazard", f"the forecast has no {name} then")
    if what in _FALLS:
        least, most = _ALLOWED[claim.certainty]
        if claim.chance is not None:
            # The figure is that of anything falling, and must not be lent to a less likely type.
            implied = min(Likelihood.of(claim.chance - CHANCE_TOLERANCE), Likelihood.LIKELY)
            least = max(least, implied) if implied == Likelihood.LIKELY or not claim.listed else least
        if not scope.strict:
            # Forecasters give a list of types the likelihood of its likeliest.
            if claim.listed and _level_in("precipitation", stretches, scope) >= min(least, Likelihood.LIKELY):
                least = Likelihood.SLIGHT
            least = min(least, Likelihood.LIKELY)
            most = Likelihood.CERTAIN if claim.certainty == "possible" else max(most, Likelihood.CHANCE)
        if not least <= level <= most:
            return Fault("chance", f"{name} is {_SAID[level]} then")
    return _intensity(claim, stretches, scope) or _timing(claim, level, stretches, scope)


def absent(claim: Absent, stretches: Sequence[Stretch], scope: Scope) -> Fault | None:
    """A denial needs data for each of its hours."""
    most = Likelihood.SLIGHT if claim.mostly or not scope.strict else Likelihood.UNLIKELY
    return _denied(claim.what, stretches, scope, most=most)


def alerted(claim: Alerted, _: Sequence[Stretch], scope: Scope) -> Fault | None:
    """An alert may be named only if it was issued, and denied only after a look-up that found none."""
    alerts = scope.facts.alerts
    if claim.denied:
        return None if alerts.status == "none" else Fault("alert", "there is no all-clear for alerts")
    if any(claim.word in alert.event.lower() for alert in alerts.items):
        return None
    return Fault("alert", "the report has no such alert")


def beyond_the_report(claim: Claim, when: When, scope: Scope) -> Fault | None:
    """Past the last period, only the true end of a spell that goes on is known."""
    if isinstance(claim, Occurs) and not claim.certainty and _goes_on(claim.what, when.start, scope):
        return None
    return Fault("day", "that time is not in this report")


def untold_hours(told: Sequence[Occurs], scope: Scope) -> Fault | None:
    """ "Rain this morning" must not leave out an afternoon in which the same rain is as sure."""
    told = [claim for claim in told if claim.what not in _COLD and claim.certainty != "unlikely"]
    for what in sorted({claim.what for claim in told}):
        times = {each.when for each in told if each.what == what or {each.what, what} <= _FALLS}
        spans = {(scope.whole.start if each.throughout else each.start, each.end) for each in times if each}
        for period in scope.periods if None not in times else ():
            level = max(min(_level(what, period, scope), Likelihood.LIKELY), Likelihood.CHANCE)
            for run in runs(hour for hour in period.hours if _level(what, hour, scope) >= level):
                untold = [h for h in run if not any(start - HOUR <= h.start <= end for start, end in spans)]
                if len(untold) > 2 and any(
                    start < run[-1].end and run[0].start < end for start, end in spans
                ):
                    return _mistimed(what, scope, level)
    return None


def _name(what: Phenomenon) -> str:
    return what.replace("_", " ")


def _falling(what: Phenomenon, part: _Part) -> Iterator[Falling]:
    conditions = _BORNE_OUT_BY.get(what, frozenset({what}))
    # A thunderstorm brings rain, unless what falls is frozen.
    if what in ("rain", "showers") and FROZEN.isdisjoint(part.conditions):
        conditions |= {"thunder"}
    return (each for each in part.falling if what == "precipitation" or each.condition in conditions)


def _level(what: Phenomenon, part: _Part, scope: Scope) -> Likelihood:
    """How surely *what* is there. Anything but precipitation either is or is not."""
    if what in _FALLS:
        level = max((each.likelihood for each in _falling(what, part)), default=Likelihood.UNLIKELY)
        return level if level or scope.strict else _by_its_spell(what, part, scope)
    is_there = not _BORNE_OUT_BY.get(what, frozenset({what})).isdisjoint(part.conditions)
    coldest = part.temperature if isinstance(part, HourFacts) else part.low
    if what in _COLD and coldest is not None:
        limit = scope.units.temperature(getattr(scope.facts.thresholds, f"{what}_c"))
        is_washed_off = what == "frost" and _level("precipitation", part, scope) >= Likelihood.LIKELY
        is_there |= coldest <= limit and not is_washed_off
        is_there |= isinstance(part, PeriodFacts) and what in part.standouts
    return Likelihood.CERTAIN if is_there else Likelihood.UNLIKELY


def _by_its_spell(what: Phenomenon, part: _Part, scope: Scope) -> Likelihood:
    """An hour of no known type has those of its spell. Older stored reports have such hours."""
    is_untyped = part.falling[0].condition is None if part.falling else part.precip_chance is None
    spells = (spell for period in scope.known for spell in period.spells) if is_untyped else ()
    for spell in spells:
        is_of_the_type = what == "precipitation" or _BORNE_OUT_BY.get(what, {what}) & set(spell.conditions)
        if is_of_the_type and spell.start <= part.start and part.end <= spell.end:
            return part.likelihood or spell.likelihood
    return Likelihood.UNLIKELY


def _parts(what: Phenomenon, stretch: Stretch) -> Sequence[_Part]:
    """The period speaks for itself when all of it is meant. Its low comes at its end."""
    period = stretch.period
    if stretch.hours == period.hours or (what in _COLD and stretch.hours[-1:] == period.hours[-1:]):
        return (*stretch.hours, period)
    return stretch.parts


def _level_in(what: Phenomenon, stretches: Sequence[Stretch], scope: Scope) -> Likelihood:
    return max(_level(what, part, scope) for stretch in stretches for part in _parts(what, stretch))


def _hours_with(what: Phenomenon, scope: Scope, least: Likelihood) -> list[HourFacts]:
    hours = (hour for period in scope.periods for hour in period.hours)
    return [hour for hour in hours if _level(what, hour, scope) >= least]


def _mistimed(what: Phenomenon, scope: Scope, least: Likelihood) -> Fault:
    hours = _hours_with(what, scope, least) or _hours_with(what, scope, Likelihood.SLIGHT)
    if not hours:
        return unsupported(f"the hours of {_name(what)}")
    start, end = scope.clock(hours[0].start), scope.clock(hours[-1].start + HOUR)
    further = ", and may go on" if hours[-1].start + HOUR == scope.whole.end else ""
    return Fault("timing", f"the forecast has {_name(what)} from {start} to {end}{further}")


def _denied(
    what: Phenomenon, stretches: Sequence[Stretch], scope: Scope, *, most: Likelihood
) -> Fault | None:
    parts = [part for stretch in stretches for part in _parts(what, stretch)]
    level = _level_in(what, stretches, scope)
    # Precipitation of no known type may be of the type that is denied.
    is_untyped = any(
        each.condition is None and each.likelihood > most for part in parts for each in part.falling
    )
    if level > most or (what in _FALLS and is_untyped):
        return Fault("dry" if what in _FALLS else "hazard", f"the forecast has {_name(what)} then")
    if what not in _COLD and not all(_is_known(stretch) for stretch in stretches):
        return unsupported("the chance of precipitation")
    if scope.strict and _is_under_an_alert(what, stretches, scope):
        return Fault("alert", "nothing may be ruled out while an alert is, or may be, in force")
    return None


def _is_known(stretch: Stretch) -> bool:
    """Whether the source would have said so, if there were anything."""
    return all(
        part.is_dry or (part.falling and not part.threats and not part.has_unknown) for part in stretch.parts
    )


def _is_under_an_alert(what: Phenomenon, stretches: Sequence[Stretch], scope: Scope) -> bool:
    alerts, start, end = scope.facts.alerts, stretches[0].parts[0].start, stretches[-1].parts[-1].end
    in_force = [each for each in alerts.items if each.starts < end and (not each.ends or each.ends > start)]
    if what in ("precipitation", "rain"):
        return any(each.hazard not in _DRY_HAZARDS for each in in_force)
    return bool(in_force) or alerts.status == "unknown"


def _intensity(claim: Occurs, stretches: Sequence[Stretch], scope: Scope) -> Fault | None:
    is_drizzle = claim.what == "drizzle"
    if not (intensity := claim.intensity or ("light" if is_drizzle else None)):
        return None
    falling = [each for stretch in stretches for part in stretch.parts for each in _falling(claim.what, part)]
    standout = "heavy_snow" if claim.what in SNOW else "heavy_rain"
    is_heavy = any(each.intensity == "heavy" for each in falling) or any(
        standout in (*stretch.period.standouts, *stretch.period.threats) for stretch in stretches
    )
    is_light = not is_heavy and (
        all(each.intensity == "light" or each.condition == "drizzle" for each in falling)
        or (is_drizzle and any(each.condition == "drizzle" for each in falling))
        or all(_is_little(stretch.period, scope) for stretch in stretches)
    )
    if falling and (is_heavy if intensity == "heavy" else is_light):
        return None
    return Fault("intensity", f"the forecast does not call the {_name(claim.what)} {intensity}")


def _is_little(period: PeriodFacts, scope: Scope) -> bool:
    """A tenth of the amount that counts as heavy."""
    most = scope.units.rain(scope.facts.thresholds.heavy_rain_mm / 10)
    return period.precip_amount is not None and period.precip_amount <= most


def _timing(claim: Occurs, level: Likelihood, stretches: Sequence[Stretch], scope: Scope) -> Fault | None:
    when, what = claim.when or scope.whole, claim.what
    least_daily = min(_ALLOWED[claim.certainty][0], Likelihood.LIKELY)
    hours = [hour for stretch in stretches for hour in stretch.hours]
    if not (when.begins or when.ends or when.throughout or when.mainly):
        return None
    if when.throughout and len(stretches) > 2:
        # Over several days, it is enough that each date has some.
        dates = {each.period.date: False for each in stretches}
        dates |= {
            each.period.date: True for each in stretches if _level_in(what, [each], scope) >= least_daily
        }
        return None if all(dates.values()) else Fault("timing", f"not each of those days has {_name(what)}")
    if not hours and len(stretches) > 2 and not when.mainly:
        # Without hours, an edge can only be placed on its date.
        edges = [stretches[:2]] * when.begins + [stretches[-2:]] * when.ends
        return None if all(_level_in(what, each, scope) for each in edges) else _mistimed(what, scope, level)
    if not hours:
        is_whole = not (when.begins or when.ends or when.mainly)
        return None if is_whole or not scope.strict else unsupported("hourly figures")
    # "Likely until 4 pm" leaves room for a chance after it.
    is_hedged = max(_ALLOWED[claim.certainty][0], claim.chance or 0) >= Likelihood.LIKELY or not scope.strict
    edge = min(level, Likelihood.LIKELY if is_hedged else Likelihood.CHANCE)
    tolerance = HOUR if scope.strict else 2 * HOUR

    # No type in a list may run past its hours, but together they are enough to fill them.
    filling = "precipitation" if claim.listed and what in _FALLS else what

    def is_there(start: datetime, end: datetime) -> bool:
        return any(_level(filling, hour, scope) for hour in scope.hours if start <= hour.start < end)

    def overruns(start: datetime) -> bool:
        span = [hour for hour in scope.hours if start <= hour.start <= start + tolerance]
        return sum(_level(what, hour, scope) >= edge for hour in span) > tolerance / HOUR

    def borders_on_likely(start: datetime) -> bool:
        """A chance may end where it turns likely. `untold_hours` wants those hours told too."""
        beside = (hour for hour in _hours_with(what, scope, Likelihood.LIKELY) if hour.start == start)
        return scope.strict and level < Likelihood.LIKELY and any(beside)

    holds = True
    if when.begins:
        before = when.start - tolerance
        is_early = overruns(before - HOUR) or _was_under_way(what, when, scope, edge)
        holds &= not is_early or borders_on_likely(when.start - HOUR)
        holds &= is_there(before, when.start + when.slack + tolerance + HOUR)
    if when.ends:
        after, last = when.end + tolerance, when.end - when.slack - tolerance - HOUR
        is_late = overruns(when.end) or _goes_on(what, after, scope, edge)
        holds &= not is_late or borders_on_likely(when.end) or _turns_less_sure(what, when.end, scope)
        holds &= is_there(last, after) or _goes_on(what, last, scope)
    if when.throughout:
        least = edge if claim.certainty else Likelihood.SLIGHT
        holds &= (
            sum(_level(filling, hour, scope) >= least for hour in hours) >= len(hours) * MOST_OF_THE_HOURS
        )
        holds &= when.end <= scope.known[-1].end or _goes_on(what, scope.known[-1].end, scope)
    if when.mainly:
        holds &= _peaks_in(filling, when, hours, scope)
    return None if holds else _mistimed(what, scope, edge)


def _was_under_way(what: Phenomenon, when: When, scope: Scope, least: Likelihood) -> bool:
    first = scope.known[0]
    is_falling = bool(first.hours and _level(what, first.hours[0], scope) >= least)
    return when.start <= first.start and is_falling and any(spell.under_way for spell in first.spells)


def _goes_on(what: Phenomenon, moment: datetime, scope: Scope, least: Likelihood = Likelihood.SLIGHT) -> bool:
    """Whether it is still there at a *moment* past the report's last hour."""
    last = scope.known[-1]
    if moment < last.end or not (last.hours and _level(what, last.hours[-1], scope) >= least):
        return False
    if what not in _FALLS:
        return moment <= last.end + HOUR
    return any(spell.continues and (spell.until is None or spell.until > moment) for spell in last.spells)


def _turns_less_sure(what: Phenomenon, moment: datetime, scope: Scope) -> bool:
    """Whether, past the report's last hour, it stops being as sure at *moment*."""
    last = scope.known[-1]
    conditions = {each.condition for each in _falling(what, last)}
    ends = (each.until for spell in last.spells for each in spell.falling if each.condition in conditions)
    return moment > last.end and moment in ends


def _peaks_in(what: Phenomenon, when: When, inside: Sequence[HourFacts], scope: Scope) -> bool:
    """No hour of the same spell or period is clearly likelier, and these are not the lesser part of a tie."""

    def weight(hour: HourFacts) -> float:
        level = _level(what, hour, scope)
        return (hour.precip_chance or level) if level and what in _FALLS else level

    periods = [stretch.period for stretch in scope.stretches(when)]
    spells = [
        each
        for period in periods
        for each in period.spells
        if each.start < when.end and when.start < each.end
    ]
    if any(
        each.has_peak and abs(each.peak_start - when.start) <= HOUR and abs(each.peak_end - when.end) <= HOUR
        for each in spells
    ):
        return True
    outside = [
        weight(h) for period in periods for h in period.hours if not when.start - HOUR <= h.start <= when.end
    ]
    peak = max(map(weight, inside))
    rivals = sum(each >= peak for each in outside)
    return max(outside, default=0) <= peak + CHANCE_TOLERANCE and rivals < sum(
        weight(h) >= peak for h in inside
    )
