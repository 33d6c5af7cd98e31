"""The config file: where it is, how it is read, and what it may say."""

from weatherreporter.config.loading import find_config, load_config
from weatherreporter.config.model import (
    Config,
    DestinationConfig,
    Format,
    LocationConfig,
    NwsConfig,
    OpenMeteoConfig,
    OutputConfig,
    PromptkitConfig,
    SourceConfig,
    SourcesConfig,
    Trigger,
)

__all__ = [
    "Config",
    "DestinationConfig",
    "Format",
    "LocationConfig",
    "NwsConfig",
    "OpenMeteoConfig",
    "OutputConfig",
    "PromptkitConfig",
    "SourceConfig",
    "SourcesConfig",
    "Trigger",
    "find_config",
    "load_config",
]
