"""What is wrong with an answer, in one short line that a model can act on."""

from typing import Any, NamedTuple

from promptkit.json_values import dumps

_MAX_QUOTED_CHARS = 60
_MAX_RULE_CHARS = 300
_MAX_LINE_CHARS = 600

_RULES = {
    "enum": "must be one of {}",
    "const": "must be {}",
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be above {}",
    "exclusiveMaximum": "must be below {}",
    "multipleOf": "must be a multiple of {}",
    "pattern": "must match the pattern {}",
    "minLength": "must have at least {} characters",
    "maxLength": "must have at most {} characters",
    "minItems": "must have at least {} items",
    "maxItems": "must have at most {} items",
    "minProperties": "must have at least {} properties",
    "maxProperties": "must have at most {} properties",
    "contains": "must hold an item that matches {}",
    "minContains": "must hold at least {} items that match its contains schema",
    "maxContains": "must hold at most {} items that match its contains schema",
    "not": "must not match {}",
}


class Fault(NamedTuple):
    """The line is written only if it is shown: most faults belong to alternatives that lose."""

    keyword: str
    rule: Any
    value: Any
    path: tuple[str | int, ...] = ()

    def under(self, step: str | int) -> "Fault":
        return Fault(self.keyword, self.rule, self.value, (step, *self.path))

    def line(self) -> str:
        line = f"${_path(self.path)}: {self._problem()}"
        printable = "".join(
            each if each.isprintable() else ascii(each)[1:-1] for each in line[:_MAX_LINE_CHARS]
        )
        return _clip(printable + line[_MAX_LINE_CHARS:], _MAX_LINE_CHARS)

    def _problem(self) -> str:
        keyword, rule, value = self.keyword, self.rule, self.value
        if keyword == "type":
            return (
                f"must be of type {rule if isinstance(rule, str) else ' or '.join(rule)}, not {_quote(value)}"
            )
        if keyword == "propertyNames":
            return f"the property name {_quote(value)} {rule._problem()}"
        if keyword == "alternatives":
            reasons = (f"{_path(each.path)} {each._problem()}".lstrip() for each in rule)
            return "fits none of the alternatives: " + "; or ".join(reasons)
        if keyword not in _RULES:
            return str(rule)
        text = _RULES[keyword].format(_clip(dumps(rule), _MAX_RULE_CHARS))
        if keyword.endswith(("Length", "Items", "Properties")):
            return f"{text}, not {len(value)}"
        return text if isinstance(value, list | dict) or keyword == "not" else f"{text}, not {_quote(value)}"


def _path(path: tuple[str | int, ...]) -> str:
    return "".join(
        f".{step}"
        if isinstance(step, str) and len(step) <= _MAX_QUOTED_CHARS and step.isidentifier()
        else f"[{_quote(step)}]"
        for step in path
    )


def _quote(value: Any) -> str:
    if isinstance(value, list | dict):
        return "an array" if isinstance(value, list) else "an object"
    return _clip(dumps(value[:_MAX_QUOTED_CHARS] if isinstance(value, str) else value), _MAX_QUOTED_CHARS)


def _clip(text: str, max_chars: int) -> str:
    return text if len(text) <= max_chars else text[: max_chars - 1] + "…"
