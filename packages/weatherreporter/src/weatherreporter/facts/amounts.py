"""How much falls in a stretch of time, and how exactly that can be told."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from operator import attrgetter

from weatherreporter.facts.spans import HOUR, Span
from weatherreporter.facts.values import Accumulation
from weatherreporter.weather import Amount
from weatherreporter.weather.units import Units, half_up

_START, _END = attrgetter("start"), attrgetter("end")

# By unit: the amounts under which a total is only "less than", and the step to round to from each amount up.
_Rounding = tuple[tuple[float, ...], dict[int, float]]
_RAIN: dict[str, _Rounding] = {"in": ((0.1,), {0: 0.1, 1: 0.25}), "mm": ((1,), {0: 1, 20: 5})}
_SNOW: dict[str, _Rounding] = {"in": ((0.5, 1), {0: 1}), "cm": ((1,), {0: 1, 20: 5})}

Wetness = Callable[[datetime], float]
"""An hour's weight in the sharing out of a longer block, by the hour's start."""


@dataclass(frozen=True)
class Total:
    """A span's share of the source's blocks, and the sum of every block that touches it."""

    prorated_mm: float
    ceiling_mm: float


def touching(amounts: Sequence[Amount], span: Span) -> Sequence[Amount]:
    """The blocks that overlap *span*."""
    return amounts[bisect_right(amounts, span.start, key=_END) : bisect_left(amounts, span.end, key=_START)]


def total(amounts: Sequence[Amount], span: Span, wetness: Wetness = lambda _: 0) -> Total | None:
    """None unless the blocks cover the whole span. A block that it cuts is shared among the wet hours."""
    blocks = touching(amounts, span)
    if not blocks or blocks[0].start > span.start or blocks[-1].end < span.end:
        return None
    if any(earlier.end < later.start for earlier, later in pairwise(blocks)):
        return None
    wet = [block for block in blocks if block.mm]
    return Total(
        sum(block.mm * _share(block, span, wetness) for block in wet), sum(block.mm for block in wet)
    )


def rounded_rain(amount: float, units: Units) -> tuple[float, bool]:
    """Rain or ice as a forecaster gives it, and whether the total is less than that."""
    return _rounded(amount, *_RAIN[units.rain_unit])


def rounded_snow(amount: float, units: Units) -> Accumulation:
    """New snow as a forecaster gives it."""
    return Accumulation("snow", *_rounded(amount, *_SNOW[units.snow_unit]))


def _rounded(amount: float, bounds: Sequence[float], steps: dict[int, float]) -> tuple[float, bool]:
    if bound := next((each for each in bounds if amount < each), None):
        return bound, True
    step = steps[max(least for least in steps if amount >= least)]
    return round(half_up(amount / step) * step, 2), False


def _share(block: Amount, span: Span, wetness: Wetness) -> float:
    even = span.overlap(block) / (block.end - block.start)
    if even == 1:
        return even
    starts = [block.start + n * HOUR for n in range((block.end - block.start) // HOUR)]
    weights = [wetness(start) for start in starts]
    if not any(weights):
        return even
    within = (max(span.overlap(Span(start, start + HOUR)) / HOUR, 0) for start in starts)
    return sum(weight * part for weight, part in zip(weights, within, strict=True)) / sum(weights)
