"""What a section found, as Markdown."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Target(NamedTuple):
    name: str
    value: float
    limit: float
    unit: str = "×"
    at_least: bool = False

    @property
    def is_met(self) -> bool:
        return self.value >= self.limit if self.at_least else self.value <= self.limit


class Section(NamedTuple):
    targets: list[Target]
    figures: str = ""


def targets_table(targets: Iterable[Target]) -> str:
    rows = [
        (
            each.name,
            f"{figure(each.value)}{each.unit}",
            f"{'≥' if each.at_least else '≤'} {each.limit:g}{each.unit}",
            "yes" if each.is_met else "**no**",
        )
        for each in targets
    ]
    return table(("Target", "Measured", "Limit", "Met"), rows)


def table(titles: Sequence[str], rows: Iterable[Sequence[str | float | None]]) -> str:
    lines = [titles, ("---", *["---:"] * (len(titles) - 1)), *rows]
    return "\n".join(f"| {' | '.join(map(figure, line))} |" for line in lines)


def figure(value: str | float | None) -> str:
    if value is None or isinstance(value, str):
        return value or "–"
    return f"{value:,.{0 if value >= 100 or value == 0 else 1 if value >= 10 else 2}f}"
