"""The settings as a whole, and what makes them valid together."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from weatherreporter.config.alerts import AlertsConfig
from weatherreporter.config.distributor import DestinationConfig
from weatherreporter.config.document import Address
from weatherreporter.config.faults import fault_at
from weatherreporter.config.fields import (
    AnyCase,
    Concurrency,
    ConfigPath,
    Country,
    Many,
    Name,
    Section,
    Selections,
    Timezone,
    Url,
    Variable,
)
from weatherreporter.config.reader import Reader, ReaderConfig
from weatherreporter.config.sources import SourcesConfig
from weatherreporter.facts import TRIGGERS
from weatherreporter.report.selection import BUILT_IN_BATCHES
from weatherreporter.suggestions import suggestion
from weatherreporter.weather import SourceName
from weatherreporter.weather.coordinates import parse_degrees

Format = Literal["markdown", "html", "text", "atom", "json"]


def _degrees(axis: Literal["latitude", "longitude"]) -> BeforeValidator:
    return BeforeValidator(lambda value: parse_degrees(value, axis) if isinstance(value, str) else value)


class _Whereabouts(Section):
    name: Name
    latitude: Annotated[float, Field(ge=-90, le=90), _degrees("latitude")] | None = None
    longitude: Annotated[float, Field(ge=-180, le=180), _degrees("longitude")] | None = None
    source: Annotated[SourceName, AnyCase] = "auto"
    timezone: Timezone | None = None
    country: Country | None = None
    alerts: AlertsConfig = Field(default={}, validate_default=True)


class LocationConfig(ReaderConfig, _Whereabouts):
    """A place, and its own reader's settings. Without coordinates, the name is geocoded."""

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _both_coordinates(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both latitude and longitude, or neither")
        return self

    def __hash__(self) -> int:
        return hash((self.name, self.latitude, self.longitude))


def _base_url(url: str) -> str:
    if "?" in url or "#" in url or "@" in url.split("/")[2]:
        raise ValueError("must be the folder's public address, with no query, fragment or user name")
    return url.rstrip("/")


class OutputConfig(Section):
    """`output`: where reports are written, in which formats, and for how long they are kept."""

    directory: ConfigPath = Field(default=Path("reports"), validate_default=True)
    formats: Many[Annotated[Format, AnyCase]] = ("markdown", "html", "json")
    base_url: Annotated[Url, AfterValidator(_base_url)] | None = None
    """Where readers find the folder, for links in feeds and messages."""
    keep_days: Annotated[int, Field(ge=1, le=36_500)] | None = None


class SiteConfig(Section):
    """`site`: the operator's own title and footer."""

    title: Name | None = None
    footer: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)] | None = None


class LocalBackendConfig(Section):
    """`promptkit.local`: a model server of the user's own."""

    endpoint: Url = Field(repr=False)
    max_concurrency: Concurrency = 1
    api_key_env: Variable | None = None


class PromptkitConfig(Section):
    """`promptkit`: the user's own profiles and local server."""

    profile_file: ConfigPath | None = None
    profile_dir: ConfigPath | None = None
    local: LocalBackendConfig | None = None

    @model_validator(mode="after")
    def _one_profile_source(self) -> Self:
        if self.profile_file and self.profile_dir:
            raise ValueError("give profile_file or profile_dir, not both")
        return self


class Config(ReaderConfig):
    """Every setting. Read one with `load_config`, or build one with the file's keys as arguments."""

    locations: Many[LocationConfig] = ()
    profile: Name | None = None
    # A factory would build its section's validator a second time.
    output: OutputConfig = Field(default={}, validate_default=True)
    site: SiteConfig = Field(default={}, validate_default=True)
    batches: dict[Name, Selections] = Field(default_factory=dict)
    sources: SourcesConfig = Field(default={}, validate_default=True)
    promptkit: PromptkitConfig = Field(default={}, validate_default=True)
    distributor: Many[DestinationConfig] = ()

    @property
    def all_batches(self) -> dict[str, tuple[str, ...]]:
        """The built-in batches, with the config's own over them."""
        return {**BUILT_IN_BATCHES, **self.batches}

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        shared = _window_names(self, ())
        anywhere = set(shared)
        _check_prose_mode(self, self, ())
        for index, location in enumerate(self.locations):
            own = _window_names(location, ("locations", index))
            anywhere |= own
            _check_advice(location, ("locations", index), shared | own)
            if location.prose or location.language:
                _check_prose_mode(self, location, ("locations", index))
        _check_advice(self, (), anywhere)
        for index, destination in enumerate(self.distributor):
            _check_triggers(destination.when, ("distributor", index, "when"), anywhere)
        return self


def _window_names(level: ReaderConfig, address: Address) -> set[str]:
    names: set[str] = set()
    for name in level.windows or ():
        if name.casefold() in names or name.casefold() in TRIGGERS:
            message = "has the name of a trigger or of another window; give it its own"
            raise fault_at((*address, "windows", name), message)
        names.add(name.casefold())
    return names


def _check_advice(level: ReaderConfig, address: Address, windows: Collection[str]) -> None:
    for index, advice in enumerate(level.advice):
        _check_triggers(advice.when, (*address, "advice", index, "when"), windows)


def _check_triggers(names: Sequence[str], address: Address, windows: Collection[str]) -> None:
    for index, name in enumerate(names):
        if name.casefold() not in windows and name.casefold() not in TRIGGERS:
            advice = suggestion(name, (*sorted(windows), *TRIGGERS))
            raise fault_at((*address, index), f"is not a trigger or a window; {advice}")


def _check_prose_mode(top: ReaderConfig, own: ReaderConfig, address: Address) -> None:
    if not Reader.of(top, own).has_checkable_prose:
        message = "`prose: free` needs English, since no claim could be read otherwise; use `prose: strict`"
        raise fault_at((*address, "prose" if own.prose else "language"), message)
