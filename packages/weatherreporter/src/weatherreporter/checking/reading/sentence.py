"""A sentence's claims, each with the hours that it speaks of, and the words that were not read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from weatherreporter.checking.reading.calendar import Calendar
from weatherreporter.checking.reading.clauses import SILENT, Clause, clauses_of
from weatherreporter.checking.reading.gist import gist_of
from weatherreporter.checking.reading.lexicon import IMPERATIVES
from weatherreporter.checking.reading.placing import (
    LONGEST_STEP,
    ReadClause,
    Reading,
    hours_after,
    is_of_a_period,
    placed_readings,
)
from weatherreporter.checking.reading.times import TimePhrase
from weatherreporter.checking.reading.tokens import Token, tokens_of
from weatherreporter.checking.reading.topics.context import Context
from weatherreporter.checking.reading.topics.readers import claims_in
from weatherreporter.facts.spans import HOUR
from weatherreporter.statements.claims import (
    Absent,
    Claim,
    Figure,
    Not,
    Occurs,
    Sky,
    When,
    Wind,
    WindFrom,
    atoms_of,
)
from weatherreporter.weather.units import Units

_NO_ENDING = frozenset({"a", "an", "the", "of", "is", "are", "be", "will", "to be"})


@dataclass(frozen=True)
class Sentence:
    """All that a sentence says."""

    readings: tuple[Reading, ...]
    unread: tuple[str, ...]
    """Runs of words that are part of no claim."""
    misplaced: tuple[str, ...]
    """Clauses whose time is not in the report."""


def read_sentence(
    text: str, calendar: Calendar, units: Units, names: Mapping[str, tuple[str, Any]]
) -> Sentence:
    """*text* is one sentence, without its full stop. *names* holds the report's own phrases."""
    steps: list[list[ReadClause]] = []
    subject, within, doubted = None, calendar.field, False
    for clause in clauses_of(tokens_of(text, names)):
        if not steps or clause.joiner in ("then", "change"):
            within = hours_after(steps[-1], within, calendar) if steps else within
            steps.append([])
        context = Context(units, calendar, _hours_in_hand(steps[-1], clause, within, calendar), subject)
        read, following = _read_clause(text, clause, context, is_after_gist=doubted)
        steps[-1].append(read)
        subject, doubted = following, read.is_gist
    every = [read for step in steps for read in step]
    return Sentence(
        tuple(placed_readings(steps, calendar)),
        tuple(_runs(text, [token for read in every for token in read.unread])),
        tuple(read.quote for read in every if read.is_misplaced),
    )


def _hours_in_hand(step: Sequence[ReadClause], clause: Clause, within: When, calendar: Calendar) -> When:
    """Where a clause's time is looked for: in "rain Friday, mainly early", on Friday."""
    timed = (
        [read for read in step[-LONGEST_STEP:] if read.when] if clause.joiner not in ("but", "after") else []
    )
    if not timed or not timed[-1].when:
        return within
    periods = timed[-1].when if clause.joiner == "mainly" else calendar.periods_of(timed[-1].when)
    start, end = max(periods.start, within.start), min(periods.end, within.end)
    return When(start, end) if start < end else within


def _read_clause(
    text: str, clause: Clause, context: Context, *, is_after_gist: bool
) -> tuple[ReadClause, Token | None]:
    written = sorted(clause.tokens, key=lambda token: token.start)
    quote = text[written[0].start : written[-1].end] if written else ""
    times = [token.value for token in written if token.kind == "time"]
    calendar, within = context.calendar, context.hours
    when = calendar.place(times, within, None) if times else None
    claims, subject = claims_in(clause, replace(context, hours=when or within))
    becomes = bool(claims and clause.take("becomes"))
    spell = None
    if any(isinstance(atom, Occurs) for claim in claims for atom in atoms_of(claim)):
        is_mainly = clause.joiner == "mainly" or bool(times and clause.take("reaches", "peak"))
        phase = token.value.replace("start", "begin") if (token := clause.take("phase")) else None
        phase = phase or ("begin" if becomes or (clause.joiner == "change" and times) else None)
        spell = calendar.place(times, within, phase or "spell") if times else _sometime(within, phase)
        if is_mainly and (hours := spell or when) and not hours.each:
            spell = When(hours.start, hours.end, mainly=True)
        when = when or spell if times else None
    elif claims and (edge := _edge_of(clause, claims, when or within, calendar)):
        when = edge if when or not times else None
    if when and [each.relation for each in times] == ["by"] and any(map(_is_a_total, claims)):
        when = spell = When(within.start, when.end)  # "2 inches by noon" is all that falls until then.
    if when:
        claims += [*_implied_changes(claims, times, when, calendar.field)]
    if claims:
        clause.take_all("time")
    unread = [token for token in clause.tokens if token.kind not in SILENT] if claims else written
    opening = written[:1] if clause.joiner == "start" else []
    unread += [token for token in opening if text[token.start : token.end].lower() in IMPERATIVES]
    # "Mainly" and "after" need a time to point to, and a clause needs its ending.
    if (clause.joiner in ("mainly", "after") and not (times or when)) or (
        written and _dangles(text, written[-1])
    ):
        unread += written[-1:]
    is_gist = bool(unread) or (is_after_gist and subject is context.subject)
    if is_gist:
        claims, spell = gist_of(claims, written, unread, context), None
    has_own_verb = any(token.kind in ("will", "copula") for token in written)
    is_misplaced = bool(times and claims and not when)
    claims = [] if is_misplaced else claims
    return ReadClause(
        quote, clause, claims, when, spell, is_gist, becomes, has_own_verb, unread, is_misplaced
    ), subject


def _edge_of(clause: Clause, claims: Sequence[Claim], hours: When, calendar: Calendar) -> When | None:
    """The hours of "a cold start", "Monday ends cloudy" or "wind develops in the afternoon"."""
    first = calendar.periods_of(hours)
    start, end = max(hours.start, first.start), min(hours.end, first.end)
    is_wind = any(isinstance(each, Wind | WindFrom) for each in claims)
    time = clause.find("time")
    if time and is_wind and clause.take("phase", "begin"):
        return hours
    if is_wind or any(map(is_of_a_period, claims)) or (time and time.value.anchor.is_point):
        return None
    if clause.take("phase", "start"):
        return When(start, start + 2 * HOUR)
    is_named_first = time and (verb := clause.find("phase", "end")) and time.start < verb.start
    return When(end - 2 * HOUR, end) if is_named_first and clause.take("phase") else None


def _implied_changes(
    claims: Sequence[Claim], times: Sequence[TimePhrase], when: When, field: When
) -> Iterator[Claim]:
    """ "Dry until noon" promises rain after it, and "below freezing after 3 am" milder air before."""
    relations = {each.relation for each in times if each.anchor.is_point}
    for atom in (atom for claim in claims for atom in atoms_of(claim)):
        is_a_limit = (
            isinstance(atom, Figure) and atom.quantity == "temperature" and None in (atom.least, atom.most)
        )
        state = replace(atom, form="band", moving=None) if isinstance(atom, Figure) else atom
        if "until" in relations and when.end < field.end and (is_a_limit or isinstance(atom, Absent | Sky)):
            yield Not(state, when=When(when.end, field.end))
        if "after" in relations and is_a_limit and when.start - 3 * HOUR >= field.start:
            yield Not(state, when=When(when.start - 3 * HOUR, when.start))


def _is_a_total(claim: Claim) -> bool:
    return any(
        isinstance(atom, Figure) and atom.quantity in ("rain", "snow", "ice") for atom in atoms_of(claim)
    )


def _dangles(text: str, last: Token) -> bool:
    return last.end == len(text) and text[last.start :].lower() in _NO_ENDING


def _sometime(within: When, phase: str | None) -> When | None:
    """ "Rain developing" and "rain ending" have an edge somewhere inside the hours."""
    slack = within.end - within.start
    if phase == "begin":
        return When(within.start + HOUR, within.end, begins=True, slack=slack)
    return When(within.start, within.end - 2 * HOUR, ends=True, slack=slack) if phase else None


def _runs(text: str, tokens: Sequence[Token]) -> Iterator[str]:
    runs: list[list[int]] = []
    for start, end in sorted({(token.start, token.end) for token in tokens}):
        if runs and start - runs[-1][1] <= len(" of the "):
            runs[-1][1] = max(end, runs[-1][1])
        else:
            runs.append([start, end])
    return (text[start:end] for start, end in runs)
