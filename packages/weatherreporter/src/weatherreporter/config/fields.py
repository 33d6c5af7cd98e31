"""The kinds of value that settings share."""

import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, StringConstraints, ValidationInfo

from weatherreporter.weather.regions import is_zone


def one_or_many(value: Any) -> Any:
    """`when: frost` means `when: [frost]`."""
    return [value] if isinstance(value, str | dict) else value


def lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"[\s\x00-\x1f\x7f]", text):
        raise ValueError("must be an http:// or https:// address")
    return text


def _variable(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text):
        raise ValueError("must be the name of an environment variable, without $, and not the secret itself")
    return text


def _header(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise ValueError("must be one line of ASCII text, since it is sent in a header")
    return text


def _timezone(text: str) -> str:
    if not is_zone(text):
        raise ValueError("must be an IANA time zone, such as America/Chicago")
    return text


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = info.context["folder"] if info.context else Path()
    if re.match(r"\$[{A-Za-z_]|%\w+%", str(path)):
        raise ValueError("starts with a variable, which is not expanded; use ~ or write the path in full")
    try:
        return folder / path.expanduser()
    except RuntimeError:
        raise ValueError("starts with ~ but names no home folder; write the path in full") from None


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
_Trimmed = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Url = Annotated[_Trimmed, AfterValidator(_url)]
Variable = Annotated[_Trimmed, AfterValidator(_variable)]
Header = Annotated[Name, AfterValidator(_header)]
Timezone = Annotated[Name, AfterValidator(_timezone)]
ConfigPath = Annotated[Path, AfterValidator(_beside_config)]
