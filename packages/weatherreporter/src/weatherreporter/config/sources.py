"""The settings of the weather services."""

from typing import Annotated, Literal

from pydantic import Field

from weatherreporter.config.fields import Concurrency, Header, Section, Timeout, Url, Variable

OpenMeteoUrl = Literal["base_url", "geocoding_url", "air_quality_url"]


class SourceConfig(Section):
    """The limits on requests to one service."""

    max_concurrency: Concurrency | None = None
    """None leaves this, and the rate, to the source: polite to the public hosts, free with others."""
    requests_per_second: Annotated[float, Field(gt=0)] | None = None
    timeout_seconds: Timeout = 20
    """For each attempt, in total."""

    def is_default(self, setting: str) -> bool:
        """Whether the address in *setting*, such as `base_url`, is the public service's."""
        return bool(getattr(self, setting).rstrip("/") == type(self).model_fields[setting].default)


class NwsConfig(SourceConfig):
    """`sources.nws`: the US National Weather Service, for forecasts and alerts."""

    base_url: Url = "https://api.weather.gov"
    contact: Header | None = None


class OpenMeteoConfig(SourceConfig):
    """`sources.open_meteo`: forecasts, air quality and place names."""

    base_url: Url = "https://api.open-meteo.com"
    geocoding_url: Url = "https://geocoding-api.open-meteo.com"
    air_quality_url: Url = "https://air-quality-api.open-meteo.com"
    api_key_env: Variable | None = None


class EcccConfig(SourceConfig):
    """`sources.eccc`: Environment Canada's alerts."""

    base_url: Url = "https://api.weather.gc.ca"


class BrightSkyConfig(SourceConfig):
    """`sources.brightsky`: Germany's alerts."""

    base_url: Url = "https://api.brightsky.dev"


class MeteoAlarmConfig(SourceConfig):
    """`sources.meteoalarm`: the alerts of other European countries."""

    base_url: Url = "https://feeds.meteoalarm.org"


class SourcesConfig(Section):
    """`sources`: the settings of each weather service."""

    nws: NwsConfig = Field(default={}, validate_default=True)
    open_meteo: OpenMeteoConfig = Field(default={}, validate_default=True)
    eccc: EcccConfig = Field(default={}, validate_default=True)
    brightsky: BrightSkyConfig = Field(default={}, validate_default=True)
    meteoalarm: MeteoAlarmConfig = Field(default={}, validate_default=True)

    def may_use(self, setting: OpenMeteoUrl, forecast_source: str) -> bool:
        """Whether Open-Meteo's host in *setting* may add to a forecast from *forecast_source*.

        A private set-up or a replay never calls out: beside one, a default host must be configured too.
        """
        is_public = self.open_meteo.is_default("base_url") and (
            forecast_source != "nws" or self.nws.is_default("base_url")
        )
        return is_public or setting in self.open_meteo.model_fields_set
