"""A report's statements in its language: what the rules write, a model is offered and the checker knows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from weatherreporter.facts import Facts
from weatherreporter.language.registry import language_of
from weatherreporter.statements import Rank, Ranked, Statement, chosen, statements_of

if TYPE_CHECKING:
    from weatherreporter.statements.claims import Claim

# A small model copies nearly all that it is offered, so it gets little more than a paragraph.
_EXTRA_OFFERS = 2


@dataclass(frozen=True)
class WordedStatement:
    """A true statement, worded for one field of a report."""

    text: str
    statement: Statement
    rank: Rank
    field: str
    facts: Facts

    @property
    def required(self) -> bool:
        """True for a hazard that its field must tell of."""
        return self.rank == Rank.REQUIRED

    @property
    def claims(self) -> tuple["Claim", ...]:
        """What the sentence asserts; the first is its topic."""
        # Imported here, since prose that only copies statements needs no claims.
        from weatherreporter.statements.meaning import claims_of

        return claims_of(self.statement, self.facts, self.facts.written_periods.get(self.field))


def sentences_of(facts: Facts) -> dict[str, tuple[WordedStatement, ...]]:
    """Every true sentence for each field, in reading order. Headlines have no full stop."""
    return _worded(facts, statements_of(facts))


def offered(facts: Facts) -> dict[str, tuple[WordedStatement, ...]]:
    """The few sentences for each field that a model is shown."""
    return _worded(facts, _choice(facts, Rank.OPTIONAL, _EXTRA_OFFERS))


def foremost(facts: Facts) -> dict[str, tuple[WordedStatement, ...]]:
    """The sentences that matter most in each field, as many as make a paragraph."""
    return _worded(facts, _choice(facts, Rank.USEFUL, 0))


def _choice(facts: Facts, down_to: Rank, extra: int) -> dict[str, list[Ranked]]:
    return {
        field: chosen(field, ranked, down_to=down_to, extra=extra)
        for field, ranked in statements_of(facts).items()
    }


def _worded(facts: Facts, fields: Mapping[str, Sequence[Ranked]]) -> dict[str, tuple[WordedStatement, ...]]:
    prose = language_of(facts.language, facts.units).prose
    # The offer and the check need the same words. The facts keep their statements, so the ids stay valid.
    texts: dict[int, str] = facts.once("texts", dict)

    def text(field: str, statement: Statement) -> str:
        if id(statement) not in texts:
            texts[id(statement)] = (
                prose.title(statement) if field == "headline" else prose.sentence(statement)
            )
        return texts[id(statement)]

    return {
        field: tuple(
            WordedStatement(text(field, each.statement), each.statement, each.rank, field, facts)
            for each in ranked
        )
        for field, ranked in fields.items()
    }
