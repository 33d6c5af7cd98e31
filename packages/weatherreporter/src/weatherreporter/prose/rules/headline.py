"""The one or two things that matter most, in the order in which they happen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from weatherreporter.facts import Spell
from weatherreporter.prose.rules.air import sky
from weatherreporter.prose.rules.precipitation import CERTAIN, LIKELY, likelihood, spells_of
from weatherreporter.prose.rules.temperature import frost_name
from weatherreporter.prose.scene import Scene, joined
from weatherreporter.weather import FROZEN
from weatherreporter.wording import condition_names

_MINOR = 30
_ROOM_FOR_TEMPERATURE = 60


@dataclass(frozen=True)
class _Story:
    subject: str
    weight: int
    start: datetime
    text: str


def headline(scenes: Sequence[Scene]) -> str:
    """Alerts are left to the page, which prints them above the headline."""
    candidates = [*_precipitation(scenes), *(story for scene in scenes for story in _hazards(scene))]
    by_subject: dict[str, _Story] = {}
    for story in sorted(candidates, key=lambda story: -story.weight):
        by_subject.setdefault(story.subject, story)
    stories = list(by_subject.values())[:2]
    stories = stories[:1] + [story for story in stories[1:] if story.weight > _MINOR]
    first = scenes[0]
    texts = [story.text for story in sorted(stories, key=lambda story: story.start)]
    temperature = _temperature(first)
    if not any(story.start < first.period.end for story in stories):
        cover = sky(first)
        opening = joined(cover, first.part_of_day())
        return "; ".join((f"{opening} with {temperature}" if cover else temperature, *texts))
    text = "; ".join(texts)
    said = any(story.subject in ("heat", "cold") for story in stories)
    if said or len(text) > _ROOM_FOR_TEMPERATURE:
        return text
    return f"{text}; {temperature.removeprefix('a ')}"


def _temperature(scene: Scene) -> str:
    period = scene.period
    if scene.field == "outlook":
        steady = period.low == period.high
        return f"temperatures {'near' if steady else f'between {period.low}° and'} {period.high}°"
    return f"a low around {period.low}°" if period.high is None else f"a high near {period.high}°"


def _precipitation(scenes: Sequence[Scene]) -> Iterator[_Story]:
    """The weightiest spell; a day's and a night's are told as one where they read alike."""
    worst = [(scene, max(spells, key=_weight)) for scene in scenes if (spells := spells_of(scene.period))]
    times = [scene.part_of_day((spell.peak_start, spell.peak_end)) for scene, spell in worst]
    if len(worst) == 2 and len({likelihood(spell.conditions, spell.chance, "") for _, spell in worst}) == 1:
        worst, times = worst[:1], [" and ".join(times)]
    for (_, spell), when in zip(worst, times, strict=True):
        subject = "frozen" if FROZEN.intersection(spell.conditions) else "rain"
        text = likelihood(spell.conditions, spell.chance, when)
        yield _Story(subject, _weight(spell), spell.peak_start, text)


def _weight(spell: Spell) -> int:
    chance = LIKELY if spell.chance is None else spell.chance
    conditions = set(spell.conditions)
    if conditions & {"freezing_rain", "sleet"}:
        danger = 50
    else:
        danger = 20 if conditions & (FROZEN | {"thunder", "hail"}) else 0
    # Likely precipitation always outranks the other hazards.
    return min(chance, CERTAIN) + danger + (30 if chance >= LIKELY else 0)


def _hazards(scene: Scene) -> Iterator[_Story]:
    period, when = scene.period, scene.part_of_day()
    standouts, start = period.standouts, period.start
    if "wind" in standouts:
        gusts = (period.gust_max or 0) > (period.wind_max or 0)
        speed = scene.units.speed_text((period.gust_max if gusts else period.wind_max) or 0)
        yield _Story("wind", 70, start, joined("gusts to" if gusts else "wind up to", speed, when))
    if "heat" in standouts and period.high is not None:
        yield _Story("heat", 75, start, f"{joined('hot', when)}, with a high near {period.high}°")
    if "wind_chill" in standouts:
        text = f"{joined('bitterly cold', when)}, feeling like {period.feels_like_min}°"
        yield _Story("cold", 80 if period.low is None else 81, start, text)
    if name := frost_name(scene):
        text = joined(name, "possible" if name == "frost" else None, when)
        yield _Story("frost", 65, start, text)
    murk = [each for each in period.conditions if each in ("freezing_fog", "fog", "smoke")][:1]
    if murk:
        span = scene.span_of(murk)
        text = joined("areas of", *condition_names(murk), scene.part_of_day(span))
        yield _Story("murk", _MINOR if murk == ["fog"] else 60, span[0] if span else start, text)
