"""Sunrise, sunset and daylight, computed rather than fetched."""

from collections.abc import Callable
from datetime import date, datetime, time

from astral import Observer, sun

from weatherreporter.facts.timeline import Timeline
from weatherreporter.facts.values import SunTimes
from weatherreporter.weather import Place

# The sun's centre is this far below the horizon when its upper edge, refracted, touches it.
_HORIZON_DEG = -0.833


def is_daylight(place: Place, instant: datetime) -> bool:
    observer = Observer(place.latitude, place.longitude)
    return sun.elevation(observer, instant, with_refraction=False) > _HORIZON_DEG


def sun_times(timeline: Timeline, day: date) -> SunTimes:
    place = timeline.forecast.place

    def moment(event: Callable[..., datetime]) -> datetime | None:
        try:
            found = event(Observer(place.latitude, place.longitude), day, timeline.zone)
        except ValueError:  # astral's word for "not on this date"
            return None
        return timeline.local(found.replace(microsecond=0))

    sunrise, sunset = moment(sun.sunrise), moment(sun.sunset)
    if sunrise or sunset:
        return SunTimes(sunrise=sunrise, sunset=sunset)
    noon = datetime.combine(day, time(12), timeline.zone)
    return SunTimes(polar="day" if is_daylight(place, noon) else "night")
