"""Validates a value against linked definitions, with jsonschema's keyword functions.

`_Validation` stands in for jsonschema's validator, which builds a new validator and resolver for each
subschema; linked definitions need neither. A keyword is replaced here only where jsonschema's own is
inexact, can take more than linear time, or uses Python's regular expressions.
"""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator

from promptkit.json_values import dumps
from promptkit.schema.faults import Fault
from promptkit.schema.keywords import is_integer, is_number
from promptkit.schema.linking import ROOT, Definitions
from promptkit.schema.patterns import MAX_BACKTRACKING_STEPS, compile_pattern

MAX_STEPS = 2_000_000

_STEPS_WORTH_REMEMBERING = 16

_Keyword: TypeAlias = Callable[["_Validation", Any, Any, Any], Iterable[Any] | None]
_LIBRARY: dict[str, _Keyword] = dict(Draft202012Validator.VALIDATORS)
_CLASSES = {"object": dict, "array": list, "string": str, "boolean": bool, "null": type(None)}
# The classes whose every value has the type, which settles most values in one look-up.
_SURELY = {*_CLASSES.items(), ("integer", int), ("number", int), ("number", float)}


class _TooCostly(Exception):
    """Ends the whole validation, so that `not` cannot turn an unfinished check into a pass."""


def find_faults(definitions: Definitions, value: Any, limit: int) -> list[str]:
    validation = _Validation(definitions, max(limit, 1))
    try:
        faults = validation.first_faults(value, definitions[ROOT])
        return list(dict.fromkeys(fault.line() for fault in faults))
    except _TooCostly as error:
        return [f"$: {error}"]
    except RecursionError:
        return ["$: is nested too deeply to check; use fewer levels"]


class _Validation:
    def __init__(self, definitions: Definitions, limit: int) -> None:
        self.definitions = definitions
        self.limit = limit
        # By the ids of objects that outlive the validation. Without these, nested alternatives
        # that share a definition take exponential time.
        self._faults: dict[tuple[int, int], list[Fault]] = {}
        self._evaluated: dict[tuple[int, int], set[Any]] = {}
        self._enums: dict[int, set[Hashable]] = {}
        self._steps = 0
        self._backtracking_steps = 0.0

    def descend(
        self, instance: Any, schema: Any, path: Any = None, schema_path: Any = None
    ) -> Iterator[Fault]:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise _TooCostly("is too large to check; give a shorter answer")
        if schema is False:
            yield Fault("false", "is not allowed; remove it", instance, () if path is None else (path,))
        elif schema is not True:
            if type(instance) is dict:
                self._steps += (len(instance) + len(schema.get("properties", ()))) // 20
            for keyword, rule in schema.items():
                if keyword == "type" and type(rule) is str and (rule, type(instance)) in _SURELY:
                    continue
                if keyword in _KEYWORDS:
                    for error in _KEYWORDS[keyword](self, rule, instance, schema) or ():
                        fault = error if type(error) is Fault else _fault(error, keyword, schema, instance)
                        yield fault if path is None else fault.under(path)

    def is_type(self, instance: Any, name: str) -> bool:
        if name in _CLASSES:
            return isinstance(instance, _CLASSES[name])
        return is_integer(instance) if name == "integer" else is_number(instance)

    def evolve(self, *, schema: Any) -> "_Test":
        return _Test(self, schema)

    def accepts(self, instance: Any, schema: Any) -> bool:
        return next(self.descend(instance, schema), None) is None

    def first_faults(self, instance: Any, schema: Any) -> list[Fault]:
        return list(islice(self.descend(instance, schema), self.limit))

    def remembered_faults(self, instance: Any, schema: Any) -> list[Fault]:
        key = id(instance), id(schema)
        if key in self._faults:
            return self._faults[key]
        steps_before = self._steps
        faults = list(islice(self.descend(instance, schema), self.limit))
        if self._steps - steps_before > _STEPS_WORTH_REMEMBERING:
            self._faults[key] = faults
        return faults

    def is_among(self, instance: Any, values: list[Any]) -> bool:
        if isinstance(instance, str) and len(values) < 100:
            return instance in values
        if id(values) not in self._enums:
            self._enums[id(values)] = set(map(_identity, values))
        return _identity(instance) in self._enums[id(values)]

    def matches(self, source: str, text: str) -> bool:
        search, _, worst_steps = compile_pattern(source)
        if worst_steps:
            self._backtracking_steps += worst_steps(len(text))
            if self._backtracking_steps > MAX_BACKTRACKING_STEPS:
                raise _TooCostly(f"has too much text to check against {dumps(source[:100])}; shorten it")
        return bool(search(text))

    def listed_names(self, instance: dict[str, Any], schema: dict[str, Any]) -> set[str]:
        names: set[str] = instance.keys() & schema.get("properties", {}).keys()
        for source in schema.get("patternProperties", ()):
            names.update(name for name in instance if self.matches(source, name))
        return names

    def evaluated(self, instance: Any, schema: Any) -> set[Any]:
        """The names or positions that *schema* has covered, its own unevaluated keyword aside."""
        key = id(instance), id(schema)
        if key in self._evaluated:
            return self._evaluated[key]
        covered: set[Any]
        if isinstance(instance, dict):
            rest = "unevaluatedProperties"
            covered = (
                set(instance) if "additionalProperties" in schema else self.listed_names(instance, schema)
            )
        else:
            rest = "unevaluatedItems"
            covered = set(range(len(instance) if "items" in schema else len(schema.get("prefixItems", ()))))
            if "contains" in schema:
                covered.update(
                    at for at, item in enumerate(instance) if self.accepts(item, schema["contains"])
                )
        for part in self._applied_in_place(instance, schema):
            if isinstance(part, dict):
                covered.update(_places(instance) if rest in part else self.evaluated(instance, part))
        self._evaluated[key] = covered
        return covered

    def _applied_in_place(self, instance: Any, schema: dict[str, Any]) -> Iterator[Any]:
        # Parts that must pass are not tested: if one fails, so does the schema, with a better fault.
        yield self.definitions.get(schema.get("$ref", ""))
        yield from schema.get("allOf", ())
        for branch in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
            yield None if self.remembered_faults(instance, branch) else branch
        if "if" in schema:
            passed = not self.remembered_faults(instance, schema["if"])
            yield from (schema["if"], schema.get("then")) if passed else (schema.get("else"),)
        if isinstance(instance, dict):
            yield from (part for name, part in schema.get("dependentSchemas", {}).items() if name in instance)


class _Test:
    """What `evolve` gives jsonschema's `not`, `if` and `contains`."""

    def __init__(self, validation: _Validation, schema: Any) -> None:
        self._validation = validation
        self._schema = schema

    def is_valid(self, instance: Any) -> bool:
        return self._validation.accepts(instance, self._schema)


def _fault(error: Any, keyword: str, schema: dict[str, Any], instance: Any) -> Fault:
    if keyword in ("required", "dependentRequired"):
        return Fault(keyword, error.message, instance)
    if keyword == "items":
        return Fault("maxItems", len(schema.get("prefixItems", ())), instance)
    if error.validator in ("minContains", "maxContains"):
        keyword = error.validator
    return Fault(keyword, schema.get(keyword, 1), instance)


def _places(instance: Any) -> Iterable[Any]:
    return instance if isinstance(instance, dict) else range(len(instance))


def _exact(number: Any) -> Any:
    """A float stands for its shortest spelling, so 0.3 is three times 0.1."""
    return Decimal(repr(number)) if isinstance(number, float) else number


def _identity(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((name, _identity(member)) for name, member in value.items())
    if isinstance(value, list):
        return tuple(map(_identity, value))
    # A number as text, since a list of numbers can be chosen so that their hashes collide.
    return (Fraction, str(Fraction(_exact(value)))) if is_number(value) else value


def _bound(keyword: str, holds: Callable[[Any, Any], bool]) -> _Keyword:
    def check(_: _Validation, bound: Any, instance: Any, __: Any) -> list[Fault] | None:
        if type(instance) is type(bound):
            passes = holds(instance, bound)
        else:
            passes = not is_number(instance) or holds(_exact(instance), _exact(bound))
        return None if passes else [Fault(keyword, bound, instance)]

    return check


def _type(validation: _Validation, types: Any, instance: Any, _: Any) -> list[Fault] | None:
    # jsonschema's message spells out the whole value, for each alternative at each level.
    for name in (types,) if isinstance(types, str) else types:
        if validation.is_type(instance, name):
            return None
    return [Fault("type", types, instance)]


def _enum(validation: _Validation, values: Any, instance: Any, _: Any) -> list[Fault] | None:
    return None if validation.is_among(instance, values) else [Fault("enum", values, instance)]


def _const(_: _Validation, only: Any, instance: Any, __: Any) -> list[Fault] | None:
    same_kind = isinstance(instance, dict | list) == isinstance(only, dict | list)
    return None if same_kind and _identity(instance) == _identity(only) else [Fault("const", only, instance)]


def _multiple_of(_: _Validation, unit: Any, instance: Any, __: Any) -> Iterator[Fault]:
    if is_number(instance) and Fraction(_exact(instance)) % Fraction(_exact(unit)):
        yield Fault("multipleOf", unit, instance)


def _unique_items(_: _Validation, wanted: bool, instance: Any, __: Any) -> Iterator[Fault]:
    if wanted and isinstance(instance, list):
        first_at: dict[Hashable, int] = {}
        for position, item in enumerate(instance):
            first = first_at.setdefault(_identity(item), position)
            if first != position:
                yield Fault("uniqueItems", f"repeats item {first}; items must differ", item, (position,))


def _pattern(validation: _Validation, source: str, instance: Any, _: Any) -> Iterator[Fault]:
    if isinstance(instance, str) and not validation.matches(source, instance):
        yield Fault("pattern", source, instance)


def _pattern_properties(validation: _Validation, rules: Any, instance: Any, _: Any) -> Iterator[Fault]:
    for name in instance if isinstance(instance, dict) else ():
        for source, rule in rules.items():
            if validation.matches(source, name):
                yield from validation.descend(instance[name], rule, name)


def _property_names(validation: _Validation, rule: Any, instance: Any, _: Any) -> Iterator[Fault]:
    for name in instance if isinstance(instance, dict) else ():
        yield from (Fault("propertyNames", fault, name) for fault in validation.descend(name, rule))


def _remaining(kind: type, covered_by: Callable[[_Validation, Any, Any], set[Any]]) -> _Keyword:
    def check(validation: _Validation, rule: Any, instance: Any, schema: Any) -> Iterator[Fault]:
        if type(instance) is kind:
            covered = covered_by(validation, instance, schema)
            for place in _places(instance):
                if place not in covered:
                    yield from validation.descend(instance[place], rule, place)  # type: ignore[index]

    return check


def _any_of(validation: _Validation, branches: Any, instance: Any, _: Any) -> list[Fault]:
    failures = []
    for branch in branches:
        failures.append(validation.first_faults(instance, branch))
        if not failures[-1]:
            return []
    return _closest(failures, instance)


def _one_of(validation: _Validation, branches: Any, instance: Any, _: Any) -> list[Fault]:
    outcomes = [validation.first_faults(instance, branch) for branch in branches]
    passes = outcomes.count([])
    if passes > 1:
        return [Fault("oneOf", f"fits {passes} of the alternatives, and must fit exactly one", instance)]
    return [] if passes else _closest(outcomes, instance)


def _closest(failures: list[list[Fault]], instance: Any) -> list[Fault]:
    """The faults of the one alternative that was clearly meant, or else one reason from each."""

    def rules_out(fault: Fault) -> bool:
        wrong_tag = len(fault.path) <= 1 and fault.keyword == "const"
        return wrong_tag or (not fault.path and fault.keyword in ("type", "false"))

    meant = [faults for faults in failures if not any(map(rules_out, faults))]
    if len(meant) == 1:
        return meant[0]
    reasons = [max(faults, key=rules_out) for faults in meant or failures]
    flattened = [each for fault in reasons for each in _reasons(fault)]
    return [Fault("alternatives", flattened[:8], instance)]


def _reasons(fault: Fault) -> list[Fault]:
    if fault.keyword != "alternatives":
        return [fault]
    return [inner._replace(path=fault.path + inner.path) for inner in fault.rule]


_KEYWORDS: dict[str, _Keyword] = {
    **{keyword: check for keyword, check in _LIBRARY.items() if keyword != "format"},
    "minimum": _bound("minimum", operator.ge),
    "maximum": _bound("maximum", operator.le),
    "exclusiveMinimum": _bound("exclusiveMinimum", operator.gt),
    "exclusiveMaximum": _bound("exclusiveMaximum", operator.lt),
    "$ref": lambda run, name, instance, _: run.remembered_faults(instance, run.definitions[name]),
    "type": _type,
    "enum": _enum,
    "const": _const,
    "multipleOf": _multiple_of,
    "uniqueItems": _unique_items,
    "pattern": _pattern,
    "patternProperties": _pattern_properties,
    "propertyNames": _property_names,
    "additionalProperties": _remaining(dict, _Validation.listed_names),
    "unevaluatedProperties": _remaining(dict, _Validation.evaluated),
    "unevaluatedItems": _remaining(list, _Validation.evaluated),
    "anyOf": _any_of,
    "oneOf": _one_of,
}
