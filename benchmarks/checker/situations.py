"""The names that a corpus entry's `when` can hold. README.md defines each."""

from weatherreporter.weather import FROZEN

PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (18, 24), "late_night": (24, 30)}
RAIN = {"rain", "showers", "drizzle", "thunder"}


def periods_of(facts, field):
    written = facts.written_periods
    return list(written.values()) if field == "headline" else [written[field]]


def situations(facts, field):
    periods = periods_of(facts, field)
    chances = [period.precip_chance for period in periods]
    named = {condition for period in periods for condition in period.conditions}
    frozen = named & FROZEN or any(period.snow_amount or period.ice_amount for period in periods)
    typed = bool(named & (RAIN | FROZEN))
    dry = None not in chances and max(chances) < 10 and not typed and not frozen
    wet = any((chance or 0) >= 60 for chance in chances)
    covers = [period.sky_cover for period in periods]
    winds = [period.wind_max for period in periods]
    speed = 1.6 if facts.units == "metric" else 1
    holds = {
        "dry": dry,
        "wet": wet,
        "rain": wet and named & RAIN and not frozen,
        "snow": wet and named & {"snow", "snow_showers"} and not named & RAIN,
        "storms": "thunder" in named,
        "no_rain": dry or (typed and not named & (RAIN | {"freezing_rain"})),
        "no_snow": dry or (typed and not frozen),
        "no_storms": dry or (typed and not named & {"thunder", "hail"}),
        "clear": None not in covers and max(covers) <= 25,
        "overcast": None not in covers and min(covers) >= 88,
        "calm": None not in winds and max(winds) <= 6 * speed,
        "windy": any((period.wind_min or 0) >= 15 * speed for period in periods),
        "alert": any(
            each.starts < periods[0].end and (not each.ends or each.ends > periods[0].start)
            for each in facts.alerts.items
        ),
        "no_alerts": facts.alerts.status == "none",
        "alerts_unknown": facts.alerts.status in ("unknown", "not_covered"),
    }
    for part, (start, end) in PARTS.items():
        within = _chances(facts, start, end)
        holds[f"wet_{part}"] = sum(chance >= 60 for chance in within) >= 3
        holds[f"dry_{part}"] = len(within) >= 3 and max(_chances(facts, start - 1, end + 1)) < 10
    holds["some"] = any(period.spells for period in periods)
    return {name: bool(value) for name, value in holds.items()}


def _chances(facts, start, end):
    return [
        hour.precip_chance
        for hour in facts.hours
        if hour.precip_chance is not None
        and start <= (hour.start.date() - facts.date).days * 24 + hour.start.hour < end
    ]
