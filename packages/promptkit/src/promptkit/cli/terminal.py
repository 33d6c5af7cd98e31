"""Writing to the standard streams. Text from a model, a provider or a file cannot drive a terminal."""

import re
import sys
from collections.abc import Sequence
from typing import Any

from promptkit import json_values

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def answer(text: str) -> None:
    """A pipe or a file gets the text exactly, in UTF-8 whatever the locale."""
    _write(_escaped(text.replace("\r\n", "\n")) if sys.stdout.isatty() else text)


def line(text: str) -> None:
    _write(_escaped(text))


def json(value: Any) -> None:
    line(json_values.dumps(value, indent=2))


def table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        line("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def note(text: str) -> None:
    print(f"promptkit: {_escaped(' '.join(text.splitlines()))}", file=sys.stderr)


def _write(text: str) -> None:
    ending = "" if text.endswith("\n") else "\n"
    sys.stdout.buffer.write((text + ending).encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()


def _escaped(text: str) -> str:
    """In JSON's spelling, so that JSON keeps its meaning."""
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
