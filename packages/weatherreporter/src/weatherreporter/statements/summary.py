"""The statements of a report that sums up several days in one paragraph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast

from weatherreporter.facts import Facts, Highlight, PeriodFacts
from weatherreporter.facts.ranking import is_alike
from weatherreporter.statements.conditions import range_of, sky_and_temperature
from weatherreporter.statements.extent import highlight_statement
from weatherreporter.statements.highlights import LASTING, run_statement, time_of_peak, worst_of
from weatherreporter.statements.joining import Dated, as_one, joined
from weatherreporter.statements.ranks import Rank, Ranked, may_reassure
from weatherreporter.statements.timing import Through, by_periods, frost_time, whole
from weatherreporter.statements.types import (
    FROST_LEVELS,
    Dry,
    Frost,
    Precipitation,
    SkyAndTemperature,
    Statement,
    Timed,
)
from weatherreporter.statements.wet_spells import (
    precipitation_statements,
    snowfall_statements,
)

# With more days than this, a sentence for each would be a table.
_DAYS_TOLD_SINGLY = 3
_PERIODS_IN_A_DRY_SPELL = 4
_TOLD_APART = (*LASTING, *FROST_LEVELS)


def summary_statements(facts: Facts) -> list[Ranked]:
    """The weather in time order, and then the range of the temperatures."""
    days = [period for period in facts.periods if period.role == "day"]
    is_short = len(days) <= _DAYS_TOLD_SINGLY
    skies = [(replace(sky_and_temperature(day), when=(whole(day),)), day) for day in days]
    # A high without a sky makes a poor sentence, so the range tells of it.
    alone = [is_short and (sky.sky is not None or sky.hot or len(days) == 1) for sky, _ in skies]
    story = [
        # A high that comes at an odd hour would otherwise pass for the afternoon's.
        Dated(sky, Rank.ESSENTIAL if is_told or day.high_at else Rank.SPARE, [day])
        for (sky, day), is_told in zip(skies, alone, strict=True)
    ]
    story += [
        *precipitation_statements(facts),
        *snowfall_statements(facts),
        *_lasting(facts),
    ]
    story += [*_frost(facts), *_events(facts), *_dry_spell(facts)]
    nights = [period for period in facts.periods if period.role == "night"]
    ranges = [*_range([] if all(alone) else days), *_range(nights)]
    return joined(story) + (as_one(ranges) if ranges else [])


def _range(periods: Sequence[PeriodFacts]) -> Iterator[Ranked]:
    """The highs of days, or the lows of nights."""
    values = [
        (value, each) for each in periods if (value := each.low if each.is_night else each.high) is not None
    ]
    if len(values) == 1:
        yield Ranked(SkyAndTemperature(low=values[0][0], when=(whole(values[0][1]),)), Rank.ESSENTIAL)
    elif values:
        statement = range_of("lows" if periods[0].is_night else "highs", [value for value, _ in values])
        peak = statement.least if statement.of == "lows" else statement.most
        extremes = [period for value, period in values if value == peak]
        if len(extremes) == 1 and len(values) > _DAYS_TOLD_SINGLY and statement.least < statement.most:
            statement = replace(statement, extreme=whole(extremes[0]))
        yield Ranked(statement, Rank.ESSENTIAL)


def _lasting(facts: Facts) -> Iterator[Dated]:
    """Each unbroken run of periods that has a hazard, the worst first. Those alike share a statement."""
    for chief in (each for each in facts.highlights if each.topic in LASTING):
        found: dict[Timed, list[tuple[Sequence[Highlight], Timed]]] = {}
        for run in _runs(facts, chief):
            part = _with_its_peak(facts, run)
            found.setdefault(replace(part, when=()), []).append((run, part))
        for place, (part, alike) in enumerate(found.items()):
            alike.sort(key=lambda each: each[0][0].start)
            told = replace(part, when=tuple(time for _, each in alike for time in each.when))
            rank = (Rank.REQUIRED, Rank.ESSENTIAL, Rank.USEFUL)[min(place, 2)]
            yield Dated(cast("Statement", told), rank, [each.period for each in alike[0][0]])


def _with_its_peak(facts: Facts, run: Sequence[Highlight]) -> Timed:
    """The hazard through all of *run*, with the time of its figure where that holds only in a part."""
    worst = worst_of(run)
    alike = [place for place, each in enumerate(run) if is_alike(each, worst)]
    peak = run[alike[0] : alike[-1] + 1]
    told = cast("Timed", run_statement(facts, worst, run).parts[0])
    if len(peak) < len(run):
        return replace(told, mainly=time_of_peak(peak))
    match told.when:
        case (Through() as stretch,) if len(facts.run_of(worst)) < len(run):
            return replace(told, when=(replace(stretch, at_times=True),))
    return told


def _runs(facts: Facts, chief: Highlight) -> list[Sequence[Highlight]]:
    """Each unbroken run of the topic of *chief*: its own, and then the worst first."""
    by_start = {each.period.start: each for each in facts.occurrences(chief)}
    found = [by_start.get(each.start) for each in facts.periods]
    runs: list[Sequence[Highlight]] = []
    for _, group in groupby(found, lambda each: each and (each.measure,)):
        if run := list(filter(None, group)):
            runs += [[each] for each in run] if run[0].measure == "high" else [run]
    sign = 1 if chief.topic == "wind_chill" else -1
    return sorted(
        runs,
        key=lambda run: (
            all(each.period is not chief.period for each in run),
            sign * (worst_of(run).value or 0),
        ),
    )


def _frost(facts: Facts) -> Iterator[Dated]:
    topics = {each.topic for each in facts.highlights}
    first = next((each for each in facts.periods if set(FROST_LEVELS) & set(each.standouts)), None)
    for level in FROST_LEVELS:
        if nights := [period for period in facts.periods if level in period.standouts]:
            frost = Frost(level=level, when=tuple(time for each in nights for time in frost_time(each)))
            rank = Rank.ESSENTIAL if nights[0] is first else Rank.USEFUL
            yield Dated(frost, Rank.REQUIRED if level in topics else rank, nights[:1])


def _events(facts: Facts) -> Iterator[Dated]:
    """The other highlights: sharp changes, and every threat and large amount."""
    ranked = {(each.topic, each.period.start): each for each in facts.highlights}
    for period in facts.periods:
        for highlight in (each for each in facts.highlights_in(period) if each.topic not in _TOLD_APART):
            chief = ranked.get((highlight.topic, period.start))
            rank = Rank.ESSENTIAL if highlight.dangerous or (chief and chief.leads) else Rank.SPARE
            is_whole = chief and chief.topic == "threat"
            for part in (highlight_statement if is_whole else run_statement)(facts, chief or highlight).parts:
                if not isinstance(part, Precipitation):
                    yield Dated(part, Rank.REQUIRED if chief and chief.required else rank, [period])


def _dry_spell(facts: Facts) -> Iterator[Dated]:
    spells = [list(run) for is_dry, run in groupby(facts.periods, lambda period: period.is_dry) if is_dry]
    longest = max(spells, key=len, default=[])
    if may_reassure(facts) and len(longest) >= min(_PERIODS_IN_A_DRY_SPELL, len(facts.periods)):
        dry = Dry(when=by_periods(longest, facts.periods))
        is_all = len(longest) == len(facts.periods)
        yield Dated(dry, Rank.ESSENTIAL, longest[-1:]) if is_all else Dated(dry, Rank.USEFUL, longest)
