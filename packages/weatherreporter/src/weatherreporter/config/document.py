"""YAML as text, lists and maps, with the line of every value.

Scalars stay text, so `02134`, `1.10` and `No` mean what they say; each setting converts its own.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from weatherreporter.weather.regions import is_region

MAX_DEPTH = 16
MAX_VALUES = 100_000
MAX_TEXT_CHARS = 4096
_CHARS_PER_VALUE = 100  # A long text counts as many values, or aliases could multiply it freely.

Address = tuple[str | int, ...]

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SYNTAX_ADVICE = {
    "\t": "indent with spaces, not tabs",
    "```": "remove the ``` lines",
    "\\": "put a path with backslashes in single quotes",
    "": "check the indentation, colons and quotes",
}
_SPLIT_AT_A_COMMA = (
    'in brackets, a comma starts another place; put each place in quotes, as in ["Paris, TX", "Lyon"]'
)
_COORDINATE = re.compile(r"[-+]?[0-9]+\.[0-9]+")
_ABSENT = ("", "~", "null")
# YAML takes a no-break space for a letter, which would turn `name: x` into the name of a place.
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f]")


class DocumentError(Exception):
    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Document:
    value: Any = None
    lines: dict[Address, int] = field(default_factory=dict)

    def line_of(self, address: Address) -> int | None:
        """That of the nearest enclosing value, where *address* itself was not written."""
        enclosing = (address[:length] for length in range(len(address), -1, -1))
        return next((self.lines[each] for each in enclosing if each in self.lines), None)


def parse_document(text: str) -> Document:
    """Raises DocumentError."""
    text = _ODD_SPACES.sub(" ", text)
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        written = "".join(text.split("\n")[line : line + 1])
        advice = next(advice for sign, advice in _SYNTAX_ADVICE.items() if sign in written)
        raise DocumentError(f"not valid YAML ({error.problem}); {advice}", line + 1) from None
    except yaml.YAMLError:
        raise DocumentError("holds control characters; save it as plain UTF-8 text", None) from None


class _Builder:
    """Works from the parser's events, so that nesting and aliases are bounded before they cost anything."""

    def __init__(self, text: str) -> None:
        self._events = yaml.parse(text, Loader=_Loader)
        self._document = Document()
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def document(self) -> Document:
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = self._value(event, ())
            if value is not None and self._document.value is not None:
                raise DocumentError("a second YAML document starts here; remove the --- above", _line(event))
            self._document.value = self._document.value if value is None else value
        return self._document

    def _value(self, event: Any, address: Address) -> Any:
        if len(address) > MAX_DEPTH:
            raise DocumentError(f"nested more than {MAX_DEPTH} deep; flatten it", _line(event))
        self._document.lines.setdefault(address, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise DocumentError("this * names no earlier anchor; put the value in quotes", _line(event))
            value, size = self._anchors[event.anchor]
            self._grow(size, event)
            return value
        size_before = self._size
        self._grow(1, event)
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _ABSENT else self._text(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value, previous = [], None
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                if event.flow_style and address[-1:] == ("locations",) and _one_place(previous, item):
                    raise DocumentError(_SPLIT_AT_A_COMMA, _line(item))
                value.append(self._value(previous := item, (*address, len(value))))
        else:
            value = self._mapping(address)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _mapping(self, address: Address) -> dict[str, Any]:
        values: dict[str, Any] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise DocumentError("a key must be a plain name; put the value in quotes", _line(key))
            if self._text(key) in values:
                raise DocumentError(f"{key.value[:40]!r} is set twice; keep one", _line(key))
            self._document.lines[(*address, key.value)] = _line(key)
            values[key.value] = self._value(next(self._events), (*address, key.value))
        return {**values.pop("<<"), **values} if isinstance(values.get("<<"), dict) else values

    def _text(self, event: Any) -> str:
        text: str = event.value
        if len(text) > MAX_TEXT_CHARS:
            message = f"this text is over {MAX_TEXT_CHARS:,} characters; shorten it, or close its quote"
            raise DocumentError(message, _line(event))
        self._grow(len(text) // _CHARS_PER_VALUE, event)
        return text

    def _grow(self, size: int, event: Any) -> None:
        self._size += size
        if self._size > MAX_VALUES:
            raise DocumentError(f"holds over {MAX_VALUES:,} values; split it into several", _line(event))


def _one_place(*events: Any) -> bool:
    """Whether two neighbours in brackets may be `Paris, TX` or `45.75, 4.85`, which YAML has split."""
    if not all(isinstance(each, yaml.ScalarEvent) and not each.style for each in events):
        return False
    return is_region(events[1].value) or all(_COORDINATE.fullmatch(each.value) for each in events)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
