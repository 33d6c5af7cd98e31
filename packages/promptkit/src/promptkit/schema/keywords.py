"""What each keyword holds in the two supported drafts, and how draft 7 reads in 2020-12."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, Literal, TypeAlias

Draft = Literal["7", "2020-12"]
Pointer: TypeAlias = tuple[str, ...]

LATEST_DIALECT = "https://json-schema.org/draft/2020-12/schema"
TYPES = ("array", "boolean", "integer", "null", "number", "object", "string")
ANNOTATIONS = frozenset(
    ("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "$comment")
)
# These apply their subschemas to the value itself, not to a part of it.
IN_PLACE = frozenset(("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"))

_ONE = (
    *("additionalProperties", "unevaluatedProperties", "propertyNames", "contentSchema"),
    *("items", "additionalItems", "unevaluatedItems", "contains", "not", "if", "then", "else"),
)
_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_MAPS = ("properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions")
_UNKNOWN_IN = {
    "7": frozenset(
        (
            *("prefixItems", "unevaluatedItems", "unevaluatedProperties", "minContains", "maxContains"),
            *("dependentRequired", "dependentSchemas", "contentSchema"),
            *("$anchor", "$dynamicAnchor", "$dynamicRef"),
        )
    ),
    "2020-12": frozenset(("additionalItems", "dependencies")),
}


def draft_named(dialect: str) -> Draft | None:
    name = re.sub(r"^https?://json-schema\.org/(.*)/schema#?$", r"\1", dialect)
    # Draft 7 only added keywords to draft 6.
    return "2020-12" if name == "draft/2020-12" else "7" if name in ("draft-07", "draft-06") else None


def effective(schema: dict[str, Any], draft: Draft) -> dict[str, Any]:
    """*schema* without the keywords that its draft ignores but the other would not."""
    if draft == "7" and "$ref" in schema:
        kept = ("$ref", "$defs", "definitions", *ANNOTATIONS)
        return {keyword: value for keyword, value in schema.items() if keyword in kept}
    return {keyword: value for keyword, value in schema.items() if keyword not in _UNKNOWN_IN[draft]}


def upgraded(schema: dict[str, Any]) -> dict[str, Any]:
    """One draft 7 schema object, in 2020-12's keywords."""
    result = {key: value for key, value in schema.items() if key not in _UNKNOWN_IN["2020-12"]}
    if isinstance(schema.get("items"), list):
        result["prefixItems"] = result.pop("items")
        if "additionalItems" in schema:
            result["items"] = schema["additionalItems"]
    for name, needs in schema.get("dependencies", {}).items():
        result.setdefault("dependentRequired" if isinstance(needs, list) else "dependentSchemas", {})[
            name
        ] = needs
    return result


def map_subschemas(schema: dict[str, Any], change: Callable[[Any, Pointer], Any]) -> dict[str, Any]:
    """A copy of *schema* with *change* applied to each direct subschema and its place."""
    result = dict(schema)
    for keyword, value in schema.items():
        if keyword in _MAPS:
            result[keyword] = {
                name: child
                if keyword == "dependencies" and isinstance(child, list)
                else change(child, (keyword, name))
                for name, child in value.items()
            }
        elif keyword in _LISTS or (keyword == "items" and isinstance(value, list)):
            result[keyword] = [change(child, (keyword, str(index))) for index, child in enumerate(value)]
        elif keyword in _ONE:
            result[keyword] = change(value, (keyword,))
    return result


def walk(schema: Any, *, only: frozenset[str] | None = None) -> Iterator[tuple[dict[str, Any], int]]:
    """Every schema object in *schema*, through all keywords or *only* some, with its depth in JSON."""
    pending = [(schema, 1)]
    for current, depth in pending:
        if isinstance(current, dict):
            yield current, depth

            def visit(child: Any, place: Pointer, depth: int = depth) -> None:
                if only is None or place[0] in only:
                    pending.append((child, depth + len(place)))

            map_subschemas(current, visit)


def shape_fault(keyword: str, value: Any, draft: Draft) -> str | None:
    """What *keyword* should hold, if *value* is not that.

    This stands in for the metaschema: it costs microseconds, and needs no validator to be imported.
    """
    if keyword == "items" and isinstance(value, list):
        if draft != "7":
            return "must be one schema; for a schema per position use prefixItems, or set $schema to draft 7"
        keyword = "prefixItems"
    fits, expected = _SHAPES.get(keyword, (None, ""))
    return None if fits is None or fits(value) else f"must be {expected}"


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def is_integer(value: Any) -> bool:
    return is_number(value) and value == int(value)


def _is_names(value: Any) -> bool:
    return (
        isinstance(value, list)
        and all(isinstance(name, str) for name in value)
        and len(set(value)) == len(value)
    )


def _is_types(value: Any) -> bool:
    return value in TYPES or (_is_names(value) and bool(value) and set(value) <= set(TYPES))


def _shape(keywords: str, fits: Callable[[Any], bool], expected: str) -> dict[str, Any]:
    return dict.fromkeys(keywords.split(), (fits, expected))


_SHAPES: dict[str, tuple[Callable[[Any], bool], str]] = {
    **_shape(" ".join(_MAPS), lambda value: isinstance(value, dict), "an object of schemas"),
    **_shape(" ".join(_LISTS), lambda value: isinstance(value, list) and bool(value), "a list of schemas"),
    **_shape(
        "$id $schema $ref $dynamicRef $anchor $dynamicAnchor $comment title description format pattern",
        lambda value: isinstance(value, str),
        "a string",
    ),
    **_shape("minimum maximum exclusiveMinimum exclusiveMaximum", is_number, "a number"),
    **_shape("multipleOf", lambda value: is_number(value) and value > 0, "a number above 0"),
    **_shape(
        "minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties",
        lambda value: is_integer(value) and value >= 0,
        "a whole number, 0 or more",
    ),
    **_shape("uniqueItems deprecated readOnly writeOnly", lambda value: isinstance(value, bool), "a boolean"),
    **_shape("enum examples", lambda value: isinstance(value, list), "a list"),
    **_shape("type", _is_types, f"one of {', '.join(TYPES)}, or a list of these"),
    **_shape("required", _is_names, "a list of property names, each given once"),
    **_shape(
        "dependentRequired",
        lambda value: isinstance(value, dict) and all(map(_is_names, value.values())),
        "an object of lists of property names",
    ),
    **_shape(
        "dependencies",
        lambda value: (
            isinstance(value, dict) and all(_is_names(v) for v in value.values() if isinstance(v, list))
        ),
        "an object of schemas, or of lists of property names",
    ),
}
