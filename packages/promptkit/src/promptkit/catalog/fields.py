"""Readers that give a value its field's type, or say where it is wrong. They never quote a value."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from promptkit import json_values
from promptkit.catalog.nodes import Fault, Scalar, Table
from promptkit.errors import ConfigError, PromptKitError

# Names are quoted in errors, so a URL is never one. A stray quote, comma or invisible character would make
# an override miss the name that it was meant for.
NAME = re.compile(
    r"(?!.*://)[^\s\x00-\x1f\x7f-\x9f\ud800-\udfff,'\"`‘-‟\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]{1,200}"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Without a space after its colon, a key runs on into its value, which may be a secret.
_NOT_KEY = re.compile(r"[^\w$<.-].*", re.DOTALL)
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]*)")
_DECIMAL = re.compile(r"[-+]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_OTHER_NUMBER = re.compile(
    r"[-+]?(0x[0-9a-f_]+|0o[0-7_]+|0b[01_]+|[0-9][0-9_]*(\.[0-9_]*)?|\.inf|\.nan)", re.I
)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Place(NamedTuple):
    """Where a value stands, and the error that a fault in it raises."""

    file: str | None = None
    line: int | None = None
    field: str | None = None
    error_type: type[PromptKitError] = ConfigError

    def error(self, message: str) -> PromptKitError:
        return self.error_type(message, file=self.file, line=self.line, field=self.field)

    def at(self, key: str | int, node: Any = None) -> "Place":
        """The place of a member. Its line comes from *node*, or else from the key, where YAML gave one."""
        if isinstance(key, int):
            field = f"{self.field or ''}[{key}]"
        else:
            shown = _NOT_KEY.sub("...", key[:60])
            field = ".".join(filter(None, (self.field, shown)))
        return Place(
            self.file, getattr(node, "line", getattr(key, "line", self.line)), field, self.error_type
        )


Reader: TypeAlias = Callable[[Any, Place], Any]


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """The nearest of *names* as the end of a message, or else the first few of them."""
    import difflib

    choices = {name.lower(): name for name in names}
    if nearest := difflib.get_close_matches(wrong[:200].lower(), choices, n=1):
        return f"; did you mean {choices[nearest[0]]!r}?"
    listed = sorted(choices.values())
    return f"; choose from {', '.join(listed[:20])}{', ...' if listed[20:] else ''}" if listed else ""


def record(readers: Mapping[str, Reader], *, required: tuple[str, ...] = ()) -> Reader:
    """Reads a mapping or a dataclass into a dict of the fields that are set."""

    def read(value: Any, place: Place) -> dict[str, Any]:
        if is_dataclass(value) and not isinstance(value, Fault | type):
            value = {name: getattr(value, name) for name in value.__dataclass_fields__}
        _require(value, Mapping, "a mapping of fields", place)
        fields = {}
        for key, member in value.items():
            if key not in readers:
                _refuse_fault(member, place)
                name = key if isinstance(key, str) else str(key)
                raise place.at(name).error("unknown field" + suggestion(name, readers))
            if member is not None:
                fields[str(key)] = readers[key](member, place.at(key))
        for name in required:
            if name not in fields:
                raise place.at(name).error("is required")
        return fields

    return read


def list_of(reader: Reader) -> Reader:
    def read(value: Any, place: Place) -> tuple[Any, ...]:
        if _is_null(value):
            return ()
        _require(value, (list, tuple), "a list", place)
        return tuple(reader(item, place.at(index, item)) for index, item in enumerate(value))

    return read


def text(value: Any, place: Place) -> str:
    _require(value, str, "text", place)
    if not json_values.is_unicode(value):
        raise place.error("is not valid Unicode")
    return str.__str__(value)


def word(value: Any, place: Place) -> str:
    """Text on one line, trimmed, and not blank."""
    trimmed = text(value, place).strip()
    if not trimmed or _CONTROL.search(trimmed):
        raise place.error("must be text on one line, and not blank")
    return trimmed


def name(value: Any, place: Place) -> str:
    trimmed = word(value, place)
    if not NAME.fullmatch(trimmed):
        raise place.error(
            "must be a name of at most 200 characters, without spaces, commas or quotes, and not a URL"
        )
    return trimmed


def one_of(*choices: str) -> Reader:
    def read(value: Any, place: Place) -> str:
        chosen = text(value, place).strip().lower()
        if chosen not in choices:
            raise place.error("unknown value" + suggestion(chosen, choices))
        return chosen

    return read


def flag(value: Any, place: Place) -> bool:
    if isinstance(value, Scalar):
        value = _FLAGS.get(value.strip().lower(), value)
    _require(value, bool, "true or false", place)
    return bool(value)


def number(low: float, high: float, *, whole: bool = False) -> Reader:
    def read(value: Any, place: Place) -> Any:
        _refuse_fault(value, place)
        if isinstance(value, Scalar) and _DECIMAL.fullmatch(value.strip()):
            value = _spelt_number(value.strip(), place)
        if isinstance(value, Decimal) and value.is_finite():
            value = float(value)
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        if not is_number or not low <= value <= high or (whole and value != int(value)):
            raise place.error(f"must be a {'whole ' * whole}number from {low} to {high}, in plain digits")
        return int(value) if whole else value

    return read


def json_object(value: Any, place: Place) -> dict[str, Any]:
    """A mapping of JSON values, with every number exact."""
    if _is_null(value):
        return {}
    _require(value, Mapping, "a mapping", place)
    try:
        return dict(json_values.checked_copy(_typed(value, place) if isinstance(value, Table) else value))
    except json_values.JsonError as error:
        for step in error.path[:8]:
            place = place.at(step)
        raise place.error(str(error)) from None


def _typed(node: Any, place: Place, depth: int = 0) -> Any:
    """The JSON value that a YAML node spells. Only JSON's own words are booleans, so `No` stays text."""
    _refuse_fault(node, place)
    if depth > json_values.MAX_DEPTH:
        raise place.error(f"nested more than {json_values.MAX_DEPTH} levels deep")
    if isinstance(node, dict):
        return {key: _typed(member, place.at(key), depth + 1) for key, member in node.items()}
    if isinstance(node, list):
        return [_typed(item, place.at(index, item), depth + 1) for index, item in enumerate(node)]
    if node.style:
        return node
    if node.is_null:
        return None
    if node.lower() in ("true", "false"):
        return _FLAGS[node.lower()]
    if _DECIMAL.fullmatch(node):
        return _spelt_number(node, place)
    if _OTHER_NUMBER.fullmatch(node):
        raise place.error("could be a number or text; write it in plain decimal digits, or quote it")
    return node


def _spelt_number(spelling: str, place: Place) -> int | float | Decimal:
    try:
        read = json_values.exact_integer if _INTEGER.fullmatch(spelling) else json_values.exact_number
        return read(spelling)
    except json_values.JsonError as error:
        raise place.error(str(error)) from None


def _require(value: Any, kind: type | tuple[type, ...], expected: str, place: Place) -> None:
    _refuse_fault(value, place)
    if _is_null(value):
        raise place.error("has no value; give it one, or leave it out")
    if not isinstance(value, kind):
        if isinstance(value, dict):
            _refuse_fault(value.get(""), place)
        hint = "; put it in quotes" if kind is str and place.file else ""
        raise place.error(f"must be {expected}{hint}")


def _refuse_fault(value: Any, place: Place) -> None:
    if isinstance(value, Fault):
        raise place._replace(line=value.line).error(value.message)


def _is_null(value: Any) -> bool:
    return isinstance(value, Scalar) and value.is_null
