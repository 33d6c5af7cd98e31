"""One module for each kind of claim. Of those that share a term, the first to find a fault speaks."""

from weatherreporter.prose.checking.kinds import (
    alerts,
    amount,
    chance,
    days,
    difference,
    dryness,
    feels_like,
    figures,
    hazards,
    precipitation,
    sky,
    temperature,
    timing,
    wind,
)

KINDS = (
    days.NAMED_DAY,
    days.DATE,
    alerts.NAMED,
    alerts.DANGER,
    difference.KIND,
    temperature.KIND,
    feels_like.KIND,
    precipitation.KIND,
    timing.KIND,
    dryness.KIND,
    chance.KIND,
    amount.KIND,
    wind.SPEED,
    wind.DIRECTION,
    wind.STRENGTH,
    sky.KIND,
    hazards.KIND,
    figures.KIND,
)
