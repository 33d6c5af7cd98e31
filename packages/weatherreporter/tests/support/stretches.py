"""Invented weeks, given as stretches of hours counted from Tuesday's start."""

from made_weather import HOUR, NOW, make_facts, make_forecast
from weatherreporter import Amount

MIDNIGHT = NOW.replace(hour=0, minute=0)


def forecast_of(*stretches, **fields):
    """Each stretch is its first hour, its end and its weather."""

    def hour(at):
        held = (each for first, end, each in stretches if first <= (at - MIDNIGHT) / HOUR < end)
        return {name: value for each in held for name, value in each.items()}

    return make_forecast(hour=hour, length=170, **fields)


def facts_of(*stretches, kind="today", **fields):
    return make_facts(kind, forecast_of(*stretches, **fields))


def falling(chance, *conditions):
    return {"precip_chance": chance, "conditions": frozenset(conditions or {"rain"})}


def amounts(first, end, mm):
    starts = (MIDNIGHT + n * HOUR for n in range(180))
    return tuple(Amount(at, at + HOUR, mm * (first <= n < end)) for n, at in enumerate(starts))
