"""JSON in and out with exact numbers: a float only where it spells the same number, else a Decimal."""

import json
import math
import sys
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from typing import Any, NoReturn, TypeAlias, cast

JsonValue: TypeAlias = "bool | int | float | Decimal | str | list[JsonValue] | dict[str, JsonValue] | None"
JsonObject: TypeAlias = dict[str, JsonValue]

MAX_DEPTH = 64
MAX_VALUES = 1_000_000
MAX_NUMBER_DIGITS = 1000

_INTEGER_BOUND = 10**MAX_NUMBER_DIGITS
_CONTAINERS = (dict, list)
_JSON_TYPES = (str, int, float, dict, list, tuple, type(None), Decimal)


class JsonError(ValueError):
    """A text or value is not JSON within our bounds. The message never quotes the content."""

    def __init__(self, message: str, *, line: int | None = None, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.line = line
        self.path = path


def exact_number(text: str) -> float | Decimal:
    """The number that the decimal literal *text* spells."""
    if len(text) > MAX_NUMBER_DIGITS:
        raise JsonError(f"a number has more than {MAX_NUMBER_DIGITS} digits")
    nearest = float(text)
    if repr(nearest) == text:
        return nearest
    try:
        exact = _bounded(Decimal(text))
    except ArithmeticError:
        raise JsonError("a number's exponent is out of range") from None
    return nearest if Decimal(repr(nearest)) == exact else exact


def exact_integer(text: str) -> int:
    """The whole number that *text* spells, within the limit on digits."""
    if len(text) > MAX_NUMBER_DIGITS:
        raise JsonError(f"a number has more than {MAX_NUMBER_DIGITS} digits")
    return int(text)


def loads(text: str | bytes, *, max_depth: int = MAX_DEPTH, unique_keys: bool = True) -> Any:
    """Parse exactly one JSON value. Bytes are UTF-8. NaN and infinities are refused."""
    try:
        if isinstance(text, bytes):
            text = text.decode("utf-8-sig")
        # Counted first, because parsed values take many times the memory of their text.
        if len(text) > MAX_VALUES and sum(map(text.count, ",[{")) > MAX_VALUES:
            raise JsonError(f"holds more than {MAX_VALUES:,} commas and brackets")
        value = (_UNIQUE_DECODER if unique_keys else _DECODER).decode(text)
    except json.JSONDecodeError as error:
        problem = JsonError(
            f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}", line=error.lineno
        )
    except UnicodeDecodeError:
        problem = JsonError("the text is not UTF-8")
    except RecursionError:
        problem = _too_deep(max_depth)
    else:
        if text.count("[") + text.count("{") > max_depth:
            _check_depth(value, max_depth)
        return value
    # Raised out here because the decoder's own errors hold the whole document.
    raise problem


def dumps(value: object, *, indent: int | None = None) -> str:
    """Serialise a JSON value, compactly unless *indent* is given."""
    try:
        if indent is None:
            return _COMPACT.encode(value)
        return json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)
    except TypeError:  # The standard encoder cannot write a Decimal as a number.
        return _dumps_exact(value, indent, 0)


def checked_copy(
    value: object, *, max_depth: int = MAX_DEPTH, convert: Callable[[object], object] | None = None
) -> JsonValue:
    """A private copy of *value* made of JSON types alone. Tuples become lists, and mappings dicts.

    *convert* is given each value of any other type, and may return something to stand in its place.
    """
    return _Copier(max_depth, convert).copy(value, 0)


class _Copier:
    """A class, because closures that call each other would leave a cycle to collect after every copy."""

    def __init__(self, max_depth: int, convert: Callable[[object], object] | None) -> None:
        self._max_depth, self._convert, self._remaining = max_depth, convert, MAX_VALUES

    def copy(self, item: object, depth: int) -> JsonValue:
        self._remaining -= 1
        if self._remaining < 0:
            raise JsonError(f"holds more than {MAX_VALUES:,} values")
        if self._convert and not isinstance(item, _JSON_TYPES):
            item = self._convert(item)
        if isinstance(item, str) or not isinstance(item, Mapping | list | tuple):
            return _checked_scalar(item)
        if depth >= self._max_depth:
            raise _too_deep(self._max_depth)
        if isinstance(item, Mapping):
            return {_checked_key(key): self._member(key, child, depth) for key, child in item.items()}
        return [self._member(index, child, depth) for index, child in enumerate(item)]

    def _member(self, key: str | int, item: object, depth: int) -> JsonValue:
        try:
            return self.copy(item, depth + 1)
        except JsonError as error:
            error.path = (key, *error.path)
            raise


def checked_object(value: Mapping[str, object]) -> JsonObject:
    """`checked_copy` for a mapping."""
    return cast("JsonObject", checked_copy(value))


def as_object(value: object) -> JsonObject:
    """*value* where it is a JSON object, and else an empty one."""
    return value if isinstance(value, dict) else {}


def as_json(value: object) -> object:
    """The usual JSON form of a date, time, UUID, enum, dataclass or pydantic model; else *value* itself."""
    if isinstance(value, type):
        return value
    if isinstance(value, Enum):
        return as_json(value.value)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if hasattr(value, "isoformat"):
        return value.isoformat()
    uuid = sys.modules.get("uuid")  # Slow to import, and loaded already if a caller has a UUID.
    return str(value) if uuid and isinstance(value, uuid.UUID) else value


def is_unicode(text: str) -> bool:
    """False where *text* holds a lone surrogate, which UTF-8 cannot carry."""
    try:
        if not text.isascii():
            text.encode("utf-16")  # The quickest codec that refuses one, and many times quicker than `re`.
    except UnicodeEncodeError:
        return False
    return True


def _checked_key(key: object) -> str:
    if not isinstance(key, str):
        raise JsonError(f"keys must be text, not {type(key).__name__}")
    return str(_checked_scalar(key))


def _checked_scalar(value: object) -> JsonValue:
    if isinstance(value, str):
        if not is_unicode(value):
            raise JsonError("holds a lone surrogate, which is not valid Unicode")
        return str.__str__(value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        if abs(value) >= _INTEGER_BOUND:
            raise JsonError(f"a number has more than {MAX_NUMBER_DIGITS} digits")
        return int(value)
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    if isinstance(value, Decimal) and value.is_finite():
        return _bounded(value)
    if isinstance(value, float | Decimal):
        _refuse_constant("")
    raise JsonError(f"{type(value).__name__} is not a JSON value; use text, numbers, lists or mappings")


def _bounded(number: Decimal) -> Decimal:
    if len(number.as_tuple().digits) > MAX_NUMBER_DIGITS or abs(number.adjusted()) > MAX_NUMBER_DIGITS:
        raise JsonError(f"a number has more than {MAX_NUMBER_DIGITS} digits")
    return number


def _dumps_exact(value: object, indent: int | None, level: int) -> str:
    def child(item: object) -> str:
        return _dumps_exact(item, indent, level + 1)

    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, Mapping):
        colon = ":" if indent is None else ": "
        brackets, members = "{}", [child(key) + colon + child(item) for key, item in value.items()]
    elif isinstance(value, list | tuple):
        brackets, members = "[]", [child(item) for item in value]
    else:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)
    if indent is None or not members:
        return brackets[0] + ",".join(members) + brackets[1]
    outer, inner = "\n" + " " * indent * level, "\n" + " " * indent * (level + 1)
    return brackets[0] + inner + ("," + inner).join(members) + outer + brackets[1]


def _check_depth(value: Any, max_depth: int) -> None:
    level = [value]
    for _ in range(max_depth):
        level = [
            child
            for item in level
            if type(item) in _CONTAINERS
            for child in (item.values() if type(item) is dict else item)
            if type(child) in _CONTAINERS
        ]
        if not level:
            return
    raise _too_deep(max_depth)


def _too_deep(max_depth: int) -> JsonError:
    return JsonError(f"nested more than {max_depth} levels deep")


def _refuse_constant(_: str) -> NoReturn:
    raise JsonError("NaN and infinity are not JSON numbers")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) != len(pairs):
        raise JsonError("an object has the same key twice")
    return mapping


_COMPACT = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))
_DECODER = json.JSONDecoder(
    parse_float=exact_number, parse_int=exact_integer, parse_constant=_refuse_constant
)
_UNIQUE_DECODER = json.JSONDecoder(
    parse_float=exact_number,
    parse_int=exact_integer,
    parse_constant=_refuse_constant,
    object_pairs_hook=_unique_keys,
)
