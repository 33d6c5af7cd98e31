"""What NWS knows of a point: its time zone, its office, and where its cell's forecasts are."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from weatherreporter.http.failures import Unavailable
from weatherreporter.http.service import json_object
from weatherreporter.sources.replies import line, zone_name

_LINKS = ("forecast", "forecastGridData", "forecastHourly", "observationStations")
_ZONE_ID = re.compile(r"[A-Z]{2}Z\d{3}$", re.ASCII)
_GRID_PATH = re.compile(r"/gridpoints/\w+/\d+,\d+(?:/[a-z]+)*(?=$|\?)", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class GridPoint:
    """The reply to `/points`."""

    timezone: str | None
    office: str | None
    """Its `cwa`, which in Alaska is not its `gridId`."""
    zone_id: str | None
    """Its public forecast zone, such as NJZ019."""
    paths: Mapping[str, str]
    """Only the path of each link is kept, so that every request goes to the configured host."""
    has_no_grid: bool
    """NWS says so, as it does in American Samoa and just over a border."""

    def path(self, link: str) -> str:
        """Where the product that *link* names is. Raises Unavailable where the point has none."""
        if link not in self.paths:
            raise Unavailable(
                "it has no forecast for the point", advice="try again, or set source: open-meteo"
            )
        return self.paths[link]


def read_point(body: bytes) -> GridPoint:
    """Raises Unavailable unless *body* describes a point."""
    if not isinstance(point := json_object(body).get("properties"), dict):
        raise Unavailable("its answer does not describe the point")
    paths = {link: path[0] for link in _LINKS if (path := _GRID_PATH.search(line(point.get(link)) or ""))}
    return GridPoint(
        timezone=zone_name(point.get("timeZone")),
        office=line(point.get("cwa")),
        zone_id=zone[0] if (zone := _ZONE_ID.search(line(point.get("forecastZone")) or "")) else None,
        paths=paths,
        has_no_grid=point.get("forecastGridData", "") is None and not paths.keys() & _LINKS[:3],
    )
