"""Giving hours to claims whose own clause names none, from the clauses around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from weatherreporter.checking.reading.calendar import Calendar
from weatherreporter.checking.reading.clauses import Clause
from weatherreporter.checking.reading.tokens import Token
from weatherreporter.facts.spans import HOUR
from weatherreporter.statements.claims import (
    Absent,
    Claim,
    Either,
    Figure,
    InOrder,
    Occurs,
    When,
    atoms_of,
)
from weatherreporter.weather import LIQUID, SNOW

_OF_A_WHOLE_PERIOD = ("high", "low", "rain", "snow", "ice", "change")
LONGEST_STEP = 12
"""How many clauses or claims are weighed together, which keeps the time linear."""


@dataclass(frozen=True)
class Reading:
    """One claim, and the words that make it."""

    claim: Claim
    quote: str
    is_gist: bool = False
    """Its clause has unread words, so the claim is only what the other words must at least mean."""


@dataclass
class ReadClause:
    """A clause that has been read, on its way to having hours."""

    quote: str
    clause: Clause
    claims: list[Claim]
    when: When | None
    """Its own time, with no edges."""
    spell: When | None
    """The same, with the edges that it has for weather that comes and goes."""
    is_gist: bool
    becomes: bool
    has_own_verb: bool
    unread: list[Token] = field(default_factory=list)
    is_misplaced: bool = False


def hours_after(step: Sequence[ReadClause], within: When, calendar: Calendar) -> When:
    """The hours that are left for what follows "then"."""
    last = next((read.when for read in reversed(step) if read.when), None)
    if not last:
        return within
    is_a_moment = last.end - last.start <= 2 * HOUR and not any(read.spell for read in step)
    start = last.end if last.end < calendar.field.end and not is_a_moment else last.start + is_a_moment * HOUR
    return When(min(max(start, within.start), calendar.field.end - HOUR), calendar.field.end)


def placed_readings(steps: Sequence[Sequence[ReadClause]], calendar: Calendar) -> Iterator[Reading]:
    """Steps are what "then" separates. A clause with no time lies between its neighbours' times."""
    for step, following in pairwise(steps):
        _join_spells(step, following)
    within = calendar.field
    waiting: list[Reading] = []
    for index, step in enumerate(steps):
        following = steps[index + 1] if index + 1 < len(steps) else ()
        until = next((read.when.start for read in following if read.when), within.end)
        bounds = When(within.start, until if within.start < until < within.end else within.end)
        loose: list[Reading] = []
        for reading, is_loose in _in_step(step, None if bounds == calendar.field else bounds, calendar):
            if is_loose and len(steps) > 1:
                loose.append(reading)
            else:
                yield reading
        is_timed = any(read.when for read in step)
        if waiting and loose:
            first, then = (tuple(each.claim for each in part[:LONGEST_STEP]) for part in (waiting, loose))
            yield Reading(InOrder(first, then), f"{waiting[0].quote}, then {loose[0].quote}")
            yield from (*waiting[LONGEST_STEP:], *loose[LONGEST_STEP:])
            waiting = loose if following and not is_timed else []
        else:
            yield from waiting
            waiting = loose
        within = hours_after(step, within, calendar)
    yield from waiting


def _in_step(
    step: Sequence[ReadClause], bounds: When | None, calendar: Calendar
) -> Iterator[tuple[Reading, bool]]:
    """Each reading, and whether nothing but the order of the steps gives it a time."""
    earlier: ReadClause | None = None
    for read, following in zip_longest(step, step[1:]):
        for claim in read.claims:
            options = _hours_for(claim, read, earlier, bounds, calendar)
            if following and following.when and following.clause.joiner == "mainly" and not read.when:
                options = [*options, calendar.periods_of(following.when)]  # "Rain likely, mainly tonight"
            placed = [replace(claim, when=claim.when or when) for when in dict.fromkeys(options)]
            reading = Reading(
                placed[0] if len(placed) == 1 else Either(tuple(placed)), read.quote, read.is_gist
            )
            yield (
                reading,
                reading.claim.when is None
                and len(placed) == 1
                and not (is_of_a_period(claim) or read.is_gist),
            )
        if not read.when or read.clause.joiner == "mainly":
            continue
        if earlier and earlier.when and read.clause.joiner == "and" and earlier.when.end == read.when.start:
            # What follows "today and tonight" is said of both.
            earlier = replace(earlier, when=When(earlier.when.start, read.when.end))
        elif read.clause.is_fronted or not (earlier and earlier.clause.is_fronted):
            earlier = read


def _hours_for(
    claim: Claim, read: ReadClause, earlier: ReadClause | None, bounds: When | None, calendar: Calendar
) -> Sequence[When | None]:
    """The hours that the claim may mean. It holds if it holds in one of them."""
    atom = next(atoms_of(claim), None)
    if read.is_gist:
        named = read.when or (earlier and earlier.when) or bounds
        return [calendar.periods_of(named), When(named.start, named.end)] if named else [None]
    if isinstance(atom, Occurs) and read.spell:
        return [read.spell]
    if read.when:
        return [read.spell if _is_chance(atom) and read.spell else read.when]
    if earlier and earlier.when:
        narrow, whole = When(earlier.when.start, earlier.when.end), calendar.periods_of(earlier.when)
        if earlier.when.each:
            return [whole] if any(map(is_of_a_period, read.claims)) else [earlier.when, whole]
        is_fresh = read.clause.joiner == "but" or (read.has_own_verb and read.clause.joiner != "with")
        if any(map(is_of_a_period, read.claims)):
            # In a week, "rain Friday, with highs of 50° to 60°" may give the week's highs.
            # After a semicolon, as in "rain tonight; high near 50°", the time is over too.
            is_a_range = (
                isinstance(atom, Figure) and atom.quantity in ("high", "low") and atom.least != atom.most
            )
            return [whole, None] if is_a_range or read.clause.joiner == "but" else [whole]
        if earlier.clause.is_fronted:
            return [narrow]
        if is_fresh or isinstance(atom, Absent):
            return [whole]
        falls_too = (
            isinstance(atom, Occurs) and earlier.spell and atom.what in ("thunder", "hail", *LIQUID, *SNOW)
        )
        return [narrow] if falls_too else [narrow, whole]
    if bounds:
        first = calendar.periods_of(When(bounds.start, bounds.start + HOUR))
        if is_of_a_period(claim):
            return [calendar.periods_of(bounds)]
        return [bounds, When(bounds.start, min(bounds.end, first.end))]
    if read.becomes and read.clause.joiner != "then":
        return [
            When(calendar.field.end - (calendar.field.end - calendar.field.start) / 3, calendar.field.end)
        ]
    return [None]


def is_of_a_period(claim: Claim) -> bool:
    """Whether the claim is of a figure that only a whole period has, such as its high."""
    return any(isinstance(atom, Figure) and atom.quantity in _OF_A_WHOLE_PERIOD for atom in atoms_of(claim))


def _is_chance(atom: Claim | None) -> bool:
    return isinstance(atom, Figure) and atom.quantity == "chance"


def _join_spells(step: Sequence[ReadClause], following: Sequence[ReadClause]) -> None:
    """In "a chance of rain before 1 pm, then rain likely", nothing ends or begins at 1 pm."""
    shared = _families(step) & _families(following)
    for read in step:
        if read.spell and _families([read]) & shared:
            read.spell = replace(read.spell, ends=False)
    for read in following:
        if read.spell and _families([read]) & shared:
            read.spell = replace(read.spell, begins=False)


def _families(step: Sequence[ReadClause]) -> set[str]:
    atoms = (atom for read in step for claim in read.claims for atom in atoms_of(claim))
    named = {atom.what for atom in atoms if isinstance(atom, Occurs)}
    return {"rain" if what in LIQUID else "snow" if what in SNOW else what for what in named}
