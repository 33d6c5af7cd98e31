"""What falls over several days: each wet spell, by how sure it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import groupby

from weatherreporter.facts import Facts, Falling, Likelihood, PeriodFacts, family_of, storm_total
from weatherreporter.facts.falling import HAZARDOUS, sureness
from weatherreporter.facts.scales import NEARLY_A_CHANCE
from weatherreporter.statements.highlights import in_all, over_periods, time_in, with_its_tail
from weatherreporter.statements.joining import Dated
from weatherreporter.statements.precipitation import together
from weatherreporter.statements.ranks import Rank
from weatherreporter.statements.timing import MOST_TIMES, Between, wall_clock_span
from weatherreporter.statements.types import ExpectedAmount, Precipitation, Statement
from weatherreporter.weather import Condition

_PART_OF_A_DAY = timedelta(hours=6)


@dataclass(frozen=True)
class _WetRun:
    """Periods in a row in which a family of types is about as sure."""

    family: Condition | None
    level: Likelihood
    """At most LIKELY."""
    first: int
    end: int
    chance: int


def precipitation_statements(facts: Facts) -> Iterator[Dated]:
    """A statement for each stretch. Types that share periods are named together, as are like chances."""
    stretches = list(_stretches(facts))
    # Of each type that a highlight requires, the likeliest mention must be there.
    required = {family_of(each.condition) for h in facts.highlights if h.required for each in h.falling}
    groups: dict[tuple[Likelihood, int, int], list[_WetRun]] = {}
    for each in sorted(stretches, key=lambda each: (-each.level, each.first)):
        groups.setdefault((each.level, each.first, each.end), []).append(each)
    told: list[Dated] = []
    for (_, first, end), alike in groups.items():
        families = {each.family for each in alike}
        ranks = (_rank(each, stretches) for each in alike)
        rank = Rank.REQUIRED if required & families else min(ranks)
        required -= families
        periods = facts.periods[first:end]
        statement = _statement(facts, periods, alike)
        is_told = rank != Rank.REQUIRED and any(
            _is_the_tail_of(each.statement, statement, facts) for each in told
        )
        _add(told, Dated(statement, Rank.SPARE if is_told else rank, periods))
    yield from told


def snowfall_statements(facts: Facts) -> Iterator[Dated]:
    """The total of each run of snowy periods, if it can be measured. Heavy snow has its own highlight."""
    for is_snowy, run in groupby(facts.periods, lambda each: any(it.of == "snow" for it in each.amounts)):
        periods = list(run)
        if is_snowy and not any("heavy_snow" in each.standouts for each in periods):
            total = storm_total(periods, "snow")
            if total and not total.under:
                possible = max(sureness(each.falling, "snow") for each in periods) < Likelihood.LIKELY
                amount = ExpectedAmount(total=total, possible=possible, when=in_all(periods))
                yield Dated(amount, Rank.ESSENTIAL, periods)


def _stretches(facts: Facts) -> Iterator[_WetRun]:
    periods = facts.periods
    for family in dict.fromkeys(family_of(each.condition) for p in periods for each in p.falling):
        end = 0
        for level, run in groupby(
            min(sureness(period.falling, family), Likelihood.LIKELY) for period in periods
        ):
            first, end = end, end + len(list(run))
            if level:
                chance = max(each.precip_chance or 0 for each in periods[first:end])
                yield _WetRun(family, level, first, end, chance)


def _rank(it: _WetRun, every: Sequence[_WetRun]) -> Rank:
    """A list of times reads as complete, so only slight rain or snow, beside more, may go untold."""
    surer = [each.level for each in every if each.level > it.level]
    is_close = it.chance >= NEARLY_A_CHANCE and Likelihood.LIKELY not in surer
    is_slight = it.level == Likelihood.SLIGHT and it.family not in HAZARDOUS
    return Rank.SPARE if is_slight and surer and not is_close else Rank.ESSENTIAL


def _statement(facts: Facts, periods: Sequence[PeriodFacts], alike: Sequence[_WetRun]) -> Precipitation:
    def named(family: Condition | None) -> Falling:
        condition = next(each.condition for each in periods[0].falling if family_of(each.condition) == family)
        return Falling(
            condition=condition, likelihood=min(sureness(each.falling, family) for each in periods)
        )

    statement = together([named(each.family) for each in alike])
    if statement.types == ("snow",) and all(_is_a_mix(each, statement.likelihood) for each in periods):
        statement = together([named("rain"), named("snow")])
    if len(periods) == 1:
        return with_its_tail(facts, replace(statement, when=time_in(facts, periods[0], statement)))
    return with_its_tail(facts, over_periods(facts, periods, statement))


def _is_a_mix(period: PeriodFacts, level: Likelihood) -> bool:
    """Whether its snow comes with rain, and no hours set the two apart."""
    return not period.hours and sureness(period.falling, "rain") >= level


def _is_the_tail_of(earlier: Statement, it: Precipitation, facts: Facts) -> bool:
    """Whether *earlier* already says that its types possibly go on for as long as *it* does."""
    if not (isinstance(earlier, Precipitation) and earlier.types == it.types):
        return False
    tail = earlier.possibly_until or (earlier.continues if earlier.onward == "less_sure" else None)
    if not tail:
        return False
    times = (earlier.when[0], it.when[0], it.when[-1], tail)
    (began, _), (start, _), (_, end), (_, until) = (wall_clock_span(each, facts.periods) for each in times)
    return began <= start < until and end - until < _PART_OF_A_DAY


def _add(told: list[Dated], it: Dated) -> None:
    """A chance of what has already been told at another time only adds its time."""
    new = it.statement
    for place, each in enumerate(told):
        old = each.statement
        if (
            isinstance(old, Precipitation)
            and isinstance(new, Precipitation)
            and max(each.rank, it.rank) <= Rank.ESSENTIAL
            and (old.types, old.likelihood) == (new.types, new.likelihood)
            and new.likelihood < Likelihood.LIKELY
            and not (old.continues or new.continues)
            and len(old.when) + len(new.when) <= MOST_TIMES
            and not any(isinstance(time, Between) for time in old.when)
        ):
            told[place] = replace(each, statement=replace(old, when=old.when + new.when))
            return
    told.append(it)
