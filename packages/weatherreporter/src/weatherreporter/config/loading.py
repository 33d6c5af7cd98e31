"""Finding the config file and reading it."""

import os
from pathlib import Path

from pydantic import ValidationError

from weatherreporter.config.document import Document, DocumentError
from weatherreporter.config.faults import describe_fault
from weatherreporter.config.model import Config
from weatherreporter.errors import ConfigError
from weatherreporter.files import StrPath, read_text

MAX_CONFIG_BYTES = 4 * 1024 * 1024
_VARIABLE = "WEATHERREPORTER_CONFIG"


def user_config_file() -> Path:
    """The config's path in the user's config folder, whether or not it exists."""
    from platformdirs import user_config_path  # A run whose config is named has no use for it.

    return user_config_path("weatherreporter", appauthor=False) / "config.yml"


def config_search_paths() -> tuple[Path, ...]:
    """Where a config is looked for when none is named."""
    return Path("weatherreporter.yml").absolute(), user_config_file()


def find_config(path: StrPath | None = None) -> Path | None:
    """*path*, else the file that WEATHERREPORTER_CONFIG names, else the first search path that exists."""
    named = os.environ.get(_VARIABLE, "").strip() or None if path is None else path
    if named is not None:
        return Path(os.path.expanduser(named))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    # A dangling link is a config that went missing, not a reason to fall back on another.
    return next((each for each in config_search_paths() if os.path.lexists(each)), None)


def load_config(path: StrPath | None = None) -> Config:
    """Read the file that `find_config` picks. Raises ConfigError, with the line of the first fault."""
    file = find_config(path)
    if file is None:
        tried = " or ".join(map(str, config_search_paths()))
        raise ConfigError(
            f"no config in ${_VARIABLE}, {tried}; "
            "run `wr init PLACE`, or give --config, --location or --sample"
        )
    text = read_text(file, limit=MAX_CONFIG_BYTES, advice="name your config file, or run `wr init PLACE`")
    try:
        document = Document.read(text)
    except DocumentError as error:
        raise _located(file, error.line, str(error)) from None
    try:
        value = {} if document.value is None else document.value
        return Config.model_validate(value, context={"folder": file.absolute().parent})
    except ValidationError as error:
        address, message = describe_fault(error)
        raise _located(file, document.line_of(address), message) from None


def _located(file: Path, line: int | None, message: str) -> ConfigError:
    return ConfigError(f"{file}:{line}: {message}" if line else f"{file}: {message}")
