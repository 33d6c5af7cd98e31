"""What falls, when, how surely and how much."""

from collections.abc import Sequence
from itertools import groupby

from weatherreporter.facts import HourFacts, PeriodFacts, Spell
from weatherreporter.facts.measures import in_order
from weatherreporter.facts.spells import WORTH_MENTIONING
from weatherreporter.prose.scene import Scene, joined
from weatherreporter.weather import FROZEN, PRECIPITATION, Condition
from weatherreporter.wording import listed, precipitation_name

# Forecasters' tables go in tens: these round to "likely" (60) and to the bare noun (80).
LIKELY = 55
CERTAIN = 75
_CHANCE = 25
_STORMY: frozenset[Condition] = frozenset({"thunder", "hail"})


def spells_of(period: PeriodFacts) -> tuple[Spell, ...]:
    """Without hourly timing, whatever the forecasters name lasts the whole period."""
    conditions = tuple(each for each in period.conditions if each in PRECIPITATION)
    if period.spells or not (conditions or (period.precip_chance or 0) >= WORTH_MENTIONING):
        return period.spells
    start, end, chance = period.start, period.end, period.precip_chance
    return (
        Spell(start=start, end=end, conditions=conditions, chance=chance, peak_start=start, peak_end=end),
    )


def likelihood(conditions: Sequence[Condition], chance: int | None, when: str) -> str:
    """`a chance of snow tonight`, `rain likely after 3 pm`."""
    name = precipitation_name(conditions)
    if chance is None:
        return joined(name, "possible", when)
    if chance < LIKELY:
        return joined("a chance of" if chance >= _CHANCE else "a slight chance of", name, when)
    # The chance is of anything falling, and thunder is seldom as sure as the rain it comes with.
    steady = [each for each in conditions if each not in _STORMY]
    if steady and (stormy := [each for each in conditions if each in _STORMY]):
        return f"{likelihood(steady, chance, when)}, with {precipitation_name(stormy)} possible"
    return joined(name, "likely" if chance < CERTAIN else None, when)


def precipitation(scene: Scene) -> list[str]:
    spells = spells_of(scene.period)
    if not spells:
        return []
    main = max(spells, key=lambda spell: spell.chance or 0)
    sentences = [_spell(scene, spell) for spell in spells]
    if main.chance is not None:
        peak = scene.between((main.peak_start, main.peak_end))
        narrower = (main.end - main.start) >= (main.peak_end - main.peak_start) * 3 / 2
        chance = f"{main.chance}%"
        sentences.insert(
            spells.index(main) + 1,
            f"the chance peaks at {chance} {peak}" if narrower and peak else f"the chance is {chance}",
        )
    return sentences


def amounts(scene: Scene) -> str | None:
    period, units = scene.period, scene.units
    if not spells_of(period):
        return None
    frozen = [
        f"{text(amount)} of {name}"
        for name, amount, text in (
            ("new snow", period.snow_amount, units.snow_text),
            ("ice", period.ice_amount, units.rain_text),
        )
        if amount
    ]
    if frozen:
        return f"around {listed(frozen)}"
    rain, noticeable = period.precip_amount or 0, units.rain(2.5)
    if rain < noticeable or FROZEN.intersection(period.conditions):
        return None
    if period.precip_chance is not None and period.precip_chance < LIKELY:
        return f"rainfall near {units.rain_text(rain)} possible"
    return f"rainfall around {units.rain_text(rain)}"


def _spell(scene: Scene, spell: Spell) -> str:
    when = scene.between((spell.start, spell.end))
    hours = [hour for hour in scene.hours if spell.start <= hour.start < spell.end and _phase(hour)]
    phases = [list(run) for _, run in groupby(hours, _phase)]
    if len(phases) < 2 or _phase(phases[0][0]) == _phase(phases[-1][0]) or _STORMY & set(spell.conditions):
        return likelihood(spell.conditions, spell.chance, when)
    last = phases[-1]
    before = in_order(each for run in phases[:-1] for hour in run for each in _falling(hour))
    after = in_order(each for hour in last for each in _falling(hour))
    chance = max((hour.precip_chance or 0 for run in phases[:-1] for hour in run), default=0)
    begins = scene.between((spell.start, scene.period.end))
    ending = "" if spell.end >= scene.period.end else f" and ending by {scene.units.clock(spell.end)}"
    return (
        f"{likelihood(before, spell.chance and chance, begins)}, changing to {precipitation_name(after)} "
        f"around {scene.units.clock(last[0].start)}{ending}"
    )


def _falling(hour: HourFacts) -> frozenset[Condition]:
    return PRECIPITATION.intersection(hour.conditions)


def _phase(hour: HourFacts) -> frozenset[str]:
    """Rain, snow and ice, the kinds between which a change is worth telling."""
    return frozenset(
        "snow" if "snow" in each else "ice" if each in FROZEN else "rain" for each in _falling(hour)
    )
