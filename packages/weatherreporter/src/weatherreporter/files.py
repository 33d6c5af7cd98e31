"""Reading the files that people name."""

import os
from pathlib import Path

from weatherreporter.errors import ConfigError

StrPath = str | os.PathLike[str]


def read_text(path: StrPath, *, limit: int, advice: str) -> str:
    """UTF-8 text of at most *limit* bytes. Raises ConfigError; *advice* is for the wrong file."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}; {advice}") from None
    if len(data) > limit:
        raise ConfigError(f"{path} is over the limit of {limit >> 20} MiB; {advice}")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8 text; save it as UTF-8") from None
