"""Joining the statements about several days into a few sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from weatherreporter.facts import PeriodFacts, family_of
from weatherreporter.statements.ranks import Rank, Ranked
from weatherreporter.statements.types import (
    Dry,
    ExpectedAmount,
    FeelsLike,
    Frost,
    Gusts,
    Headline,
    Precipitation,
    SkyAndTemperature,
    Statement,
    StormThreats,
    is_a_figure,
)
from weatherreporter.weather import ICE

_MOST_PARTS = 3
_TOLD_TOGETHER = (FeelsLike, Frost, Gusts)


@dataclass(frozen=True)
class Dated:
    """A statement, with the first run of periods that it is about."""

    statement: Statement
    rank: Rank
    periods: Sequence[PeriodFacts]


def joined(story: Iterable[Dated]) -> list[Ranked]:
    """In time order, with essentials that belong together in one sentence. Each part is also a spare."""
    sentences: list[list[Dated]] = []
    for each in sorted(story, key=_telling_order):
        open_ones = [sentence for sentence in sentences if sentence[0].rank <= Rank.ESSENTIAL]
        homes = [one for one in open_ones if _is_alike(one[-1], each)]
        homes += (one for one in open_ones[-1:] if _goes_on(one, each))
        if home := next((one for one in homes if _has_room(one, each)), None):
            home.append(each)
        elif homes and len(homes[-1]) > 1 and _fall_together(homes[-1][-1], each):
            sentences.append([homes[-1].pop(), each])
        else:
            sentences.append([each])
    return [ranked for sentence in sentences for ranked in as_one(sentence)]


def as_one(parts: Sequence[Dated | Ranked]) -> list[Ranked]:
    """The sentence that joins *parts*, and then each of several as a spare."""
    rank, statements = min(each.rank for each in parts), tuple(each.statement for each in parts)
    if len(parts) == 1:
        return [Ranked(statements[0], rank)]
    return [Ranked(Headline(statements), rank), *(Ranked(each, Rank.SPARE) for each in statements)]


def _telling_order(it: Dated) -> tuple[object, ...]:
    """By period; and in one, the sky, then what is likely to fall, what may, how much, and the rest."""
    statement = it.statement
    likelihood = statement.likelihood if isinstance(statement, Precipitation) else 0
    is_sky, is_amount = isinstance(statement, SkyAndTemperature), isinstance(statement, ExpectedAmount)
    return it.periods[0].start, not is_sky, -likelihood, not is_amount, is_a_figure(statement)


def _has_room(sentence: Sequence[Dated], it: Dated) -> bool:
    """No hazard may hide behind another: a threat is checked word for word, and a figure as the topic."""
    parts = [*sentence, it]
    required = [each.statement for each in parts if each.rank == Rank.REQUIRED]
    figures = {type(each.statement) for each in parts if is_a_figure(each.statement)}
    return (
        len(parts) <= _MOST_PARTS
        and all(each.rank <= Rank.ESSENTIAL for each in parts)
        and not any(isinstance(each, StormThreats) for each in required)
        and not any(_could_stand_in(each, it) for each in sentence)
        and (len(figures) <= 1 or not any(map(is_a_figure, required)))
    )


def _could_stand_in(earlier: Dated, later: Dated) -> bool:
    """Whether prose that told only of one would pass for telling of the other, which is required."""
    first, second = earlier.statement, later.statement
    if Rank.REQUIRED not in (earlier.rank, later.rank):
        return False
    if isinstance(first, Precipitation) and isinstance(second, Precipitation):
        return not _kinds(first).isdisjoint(_kinds(second))
    return type(first) is type(second) and (later.rank == Rank.REQUIRED or not is_a_figure(first))


def _kinds(statement: Precipitation) -> set[str | None]:
    return {"ice" if each in ICE else family_of(each) for each in statement.types or (None,)}


def _is_alike(one: Dated, other: Dated) -> bool:
    return type(one.statement) is type(other.statement) and isinstance(one.statement, _TOLD_TOGETHER)


def _fall_together(one: Dated, other: Dated) -> bool:
    first, second = one.statement, other.statement
    return (
        isinstance(first, Precipitation) and isinstance(second, Precipitation) and first.when == second.when
    )


def _goes_on(sentence: Sequence[Dated], it: Dated) -> bool:
    """Whether *it* shares the sentence's time, or is what falls next. A day's sky opens a new one."""
    start, end = it.periods[0].start, max(each.periods[-1].end for each in sentence)
    if isinstance(it.statement, SkyAndTemperature | Dry):
        return False
    return start < end or (start == end and isinstance(it.statement, Precipitation | Frost))
