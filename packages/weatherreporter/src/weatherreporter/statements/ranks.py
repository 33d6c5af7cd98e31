"""How much a statement matters, and choosing among statements by that."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from weatherreporter.facts import Facts
from weatherreporter.statements.types import Statement


class Rank(IntEnum):
    """The lower, the more a statement matters."""

    REQUIRED = 0
    """A hazard: a field without it is refused."""
    ESSENTIAL = 1
    """What any forecast says."""
    USEFUL = 2
    """Said where the paragraph has room."""
    OPTIONAL = 3
    """Offered to a model, which may have readers who need it."""
    SPARE = 4
    """True, and accepted from a model or an editor, but not put forward."""


@dataclass(frozen=True)
class Ranked:
    """A true statement, and how much it matters in its field."""

    statement: Statement
    rank: Rank


def best(ranked: Sequence[Ranked], *, room: int, down_to: Rank) -> list[Ranked]:
    """All that are essential, and lesser ones *down_to* a rank while they number under *room*; in order."""
    by_rank = sorted(range(len(ranked)), key=lambda index: ranked[index].rank)
    kept = {
        index
        for place, index in enumerate(by_rank)
        if ranked[index].rank <= (down_to if place < room else Rank.ESSENTIAL)
    }
    return [each for index, each in enumerate(ranked) if index in kept]


def may_reassure(facts: Facts) -> bool:
    """False under an alert, and where a failed look-up may hide one."""
    return not facts.alerts.items and facts.shown_alerts.status != "unknown"
