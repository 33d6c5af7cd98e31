"""The ranked statements for each prose field of a report."""

from collections.abc import Iterator, Mapping, Sequence

from weatherreporter.facts import Facts, PeriodFacts
from weatherreporter.statements.extent import highlight_statement
from weatherreporter.statements.headline import headline_of
from weatherreporter.statements.notes import air_statements, review_statements, window_statements
from weatherreporter.statements.paragraph import PeriodStatements
from weatherreporter.statements.ranks import Rank, Ranked, best, may_reassure
from weatherreporter.statements.summary import summary_statements
from weatherreporter.statements.timing import Between
from weatherreporter.statements.types import (
    AirQualityLevel,
    DayComparison,
    PrecautionTopic,
    RankedDay,
    Statement,
    Timed,
    WindowMet,
)

SENTENCES_IN_A_PARAGRAPH = 5
SENTENCES_IN_A_SUMMARY = 6
# A window with more spans than this is a list, which the page has.
_SPANS_IN_A_SENTENCE = 3


def statements_of(facts: Facts) -> Mapping[str, Sequence[Ranked]]:
    """Every true statement for each prose field, in reading order. The first of `headline` is the best."""
    return facts.once("statements", lambda: _statements(facts))


def _statements(facts: Facts) -> dict[str, list[Ranked]]:
    headline = headline_of(facts)
    others = (highlight_statement(facts, highlight) for highlight in facts.leading)
    fields = {
        "headline": [
            Ranked(headline, Rank.ESSENTIAL),
            *(Ranked(each, Rank.SPARE) for each in others if each != headline),
        ]
    }
    if facts.review:
        # The page gives the best and the worst day where the paragraph has no room for them.
        review = [
            Ranked(each, Rank.USEFUL if isinstance(each, RankedDay) else Rank.ESSENTIAL)
            for each in review_statements(facts)
        ]
        windows = [
            each for each in _notes(facts) if not isinstance(each.statement, AirQualityLevel | DayComparison)
        ]
        return fields | {"summary": [*summary_statements(facts), *windows, *review]}
    notes, advised = list(_notes(facts)), set[PrecautionTopic]()
    for field, period in facts.written_periods.items():
        own = [each for each in notes if _home(facts, each.statement) == field]
        fields[field] = [
            *_paragraph(facts, period),
            *own,
            *PeriodStatements(facts, period).precautions(advised),
        ]
    return fields


def chosen(field: str, ranked: Sequence[Ranked], *, down_to: Rank, extra: int = 0) -> list[Ranked]:
    """As many of a field's statements as make a paragraph, and *extra* more."""
    room = SENTENCES_IN_A_SUMMARY if field == "summary" else SENTENCES_IN_A_PARAGRAPH
    return best(ranked, room=room + extra, down_to=down_to)


def paragraph_of(facts: Facts, period: PeriodFacts) -> list[Statement]:
    """The essentials of any period, such as one that has no prose field."""
    return [each.statement for each in _paragraph(facts, period) if each.rank <= Rank.ESSENTIAL]


def _paragraph(facts: Facts, period: PeriodFacts) -> Sequence[Ranked]:
    return facts.once(("paragraph", period.start), lambda: PeriodStatements(facts, period).statements())


def _notes(facts: Facts) -> Iterator[Ranked]:
    for each in air_statements(facts):
        yield Ranked(
            each, Rank.USEFUL if isinstance(each, AirQualityLevel | DayComparison) else Rank.OPTIONAL
        )
    for each in window_statements(facts):
        if not isinstance(each, WindowMet):
            yield Ranked(each, Rank.SPARE if facts.review and isinstance(each, Timed) else Rank.OPTIONAL)
        elif may_reassure(facts):
            yield Ranked(each, Rank.OPTIONAL if len(each.when) <= _SPANS_IN_A_SENTENCE else Rank.SPARE)


def _home(facts: Facts, statement: Statement) -> str:
    """The field of the period in which a note begins, or else the first."""
    time = statement.when[0] if isinstance(statement, Timed) and statement.when else None
    start = time.start if isinstance(time, Between) and time.start else facts.start
    periods = facts.written_periods
    return next((field for field, period in periods.items() if start < period.end), next(iter(periods)))
