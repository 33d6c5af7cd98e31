"""What falls and how surely, where a source's chance, types and amounts may disagree."""

from collections.abc import Collection, Iterable

from weatherreporter.facts.scales import ISOLATED, Likelihood
from weatherreporter.facts.values import STORMS, Falling, HourFacts
from weatherreporter.weather import CONDITIONS, ICE, LIQUID, PRECIPITATION, SNOW, Condition, Detail, Intensity

HAZARDOUS = STORMS | ICE

# Between these it may be rain, snow or ice.
_ONLY_RAIN_C, _ONLY_SNOW_C = 3, -5
_ROUNDING = 5
_FAMILIES: dict[Condition | None, Condition] = {
    **dict.fromkeys(LIQUID, "rain"),
    **dict.fromkeys(SNOW, "snow"),
    "freezing_drizzle": "freezing_rain",
}


def find_falling(
    conditions: Collection[Condition],
    detail: Detail,
    chance: int | None,
    settled: Condition | None,
    *,
    accumulates: bool = False,
    is_ample: bool = True,
) -> tuple[Falling, ...]:
    """The types worth naming in one hour or period.

    *settled* is the type where the source names none, and *accumulates* whether it gives a real amount.
    Where it gives no chance, only an amount that *is_ample* is likely to fall.
    A low chance never hides a hazard or a real amount, and a high one is never lent to a less likely type.
    """
    named = [each for each in conditions if each in PRECIPITATION]
    if chance is None:
        overall = Likelihood.CHANCE if named or accumulates else Likelihood.UNLIKELY
        if accumulates and is_ample:
            overall = Likelihood.LIKELY
    else:
        overall = Likelihood.of(chance)
        if accumulates or (named and chance >= ISOLATED):
            overall = max(overall, Likelihood.SLIGHT)
    if not (named or overall):
        return ()
    surest = {each: _likelihood(each, detail.chance_up_to(each), overall, chance) for each in named}
    found = [
        Falling(condition=each, likelihood=likelihood, intensity=_intensity(each, detail))
        for each, likelihood in surest.items()
        if likelihood
    ]
    # The source's word for a type stands against a chance that is only just in the next band.
    is_near = chance is not None and any(
        0 < chance - (detail.chance_up_to(each) or 100) <= _ROUNDING
        for each in named
        if each not in HAZARDOUS
    )
    if (chance is not None and not is_near) or not named:
        found += _rest_of_the_chance(found, overall, settled)
    return merged(found)


def settled_type(temp_c: float) -> Condition | None:
    """The type of precipitation that a temperature leaves no doubt of."""
    return "rain" if temp_c >= _ONLY_RAIN_C else "snow" if temp_c <= _ONLY_SNOW_C else None


def merged(types: Iterable[Falling]) -> tuple[Falling, ...]:
    """One of each family, at its likeliest. An unknown type stays only if it is the likeliest of all."""
    families: dict[Condition | None, list[Falling]] = {}
    for each in {id(each): each for each in types}.values():  # Hours that are alike share their objects.
        families.setdefault(family_of(each.condition), []).append(each)
    found = sorted(map(_likeliest, families.values()), key=_naming_order)
    return tuple(each for place, each in enumerate(found) if each.condition or not place)


def falling_in(hours: Iterable[HourFacts]) -> tuple[Falling, ...]:
    """All that falls in the *hours*, `merged`."""
    return merged(each for hour in hours for each in hour.falling)


def sureness(types: Iterable[Falling], family: Condition | None) -> Likelihood:
    """The likelihood of one *family* among *types*."""
    surest = Likelihood.UNLIKELY
    for each in types:
        if each.likelihood > surest and _FAMILIES.get(each.condition, each.condition) == family:
            surest = each.likelihood
    return surest


def family_of(condition: Condition | None) -> Condition | None:
    """The plain type of showers and of drizzle: `rain`, `snow` or `freezing_rain`. Any other is its own."""
    return _FAMILIES.get(condition, condition)


def _likelihood(
    condition: Condition, ceiling: float | None, overall: Likelihood, chance: int | None
) -> Likelihood:
    likelihood = overall
    if ceiling is not None:
        likelihood = Likelihood.of(ceiling) if chance is None else min(Likelihood.of(ceiling), overall)
    if condition in STORMS:
        likelihood = min(
            likelihood, Likelihood.LIKELY
        )  # A storm is too small to be sure of at any one place.
    return max(likelihood, Likelihood.SLIGHT) if ceiling is not None or condition in HAZARDOUS else likelihood


def _intensity(condition: Condition, detail: Detail) -> Intensity | None:
    """NWS marks most showers light, and its forecasters do not say so."""
    intensity = detail.intensity(condition)
    return None if intensity == "light" and condition not in ("rain", "snow") else intensity


def _rest_of_the_chance(
    found: list[Falling], overall: Likelihood, settled: Condition | None
) -> list[Falling]:
    """Where no named type is as likely as the chance says, an ordinary type has that chance."""
    if overall <= max((each.likelihood for each in found), default=Likelihood.UNLIKELY):
        return []
    if ordinary := merged(each for each in found if each.condition not in HAZARDOUS):
        return [Falling(condition=ordinary[0].condition, likelihood=overall, intensity=ordinary[0].intensity)]
    return [Falling(condition=settled, likelihood=overall)]


def _likeliest(family: list[Falling]) -> Falling:
    """The name and intensity come from its surest hours: a slight chance of a downpour is not heavy rain."""
    if len(family) == 1 and type(family[0]) is Falling:
        return family[0]
    likelihood = max(each.likelihood for each in family)
    surest = [each for each in family if each.likelihood >= min(likelihood, Likelihood.LIKELY)]
    widest, intensities = (
        min(surest, key=lambda each: _naming_order(each)[1]),
        {each.intensity for each in surest},
    )
    intensity = "heavy" if "heavy" in intensities else widest.intensity if len(intensities) == 1 else None
    return Falling(condition=widest.condition, likelihood=likelihood, intensity=intensity)


def _naming_order(falling: Falling) -> tuple[int, int]:
    return -falling.likelihood, CONDITIONS.index(falling.condition) if falling.condition else len(CONDITIONS)
