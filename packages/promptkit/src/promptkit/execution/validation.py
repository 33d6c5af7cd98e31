"""Holding one answer to its contract."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from promptkit import json_values
from promptkit.catalog.contracts import Contract
from promptkit.client import CUT_OFF, ModelReply
from promptkit.errors import ConfigError
from promptkit.preparation import Plan
from promptkit.requests import Check

MAX_ISSUES = 20
MAX_ISSUE_CHARS = 500

_FENCE_OPENING = re.compile(r"(`{3,}|~{3,})[ \t]*([A-Za-z][A-Za-z0-9]*)?")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class Verdict(NamedTuple):
    text: str
    value: Any = None
    issues: tuple[str, ...] = ()
    repairable: bool = True


def judge(reply: ModelReply, plan: Plan, checks: Mapping[str, Check]) -> Verdict:
    limit, output = plan.max_output_bytes, plan.contract.output
    if limit is not None and len(reply.text.encode(errors="replace")) > limit:
        return Verdict(reply.text, issues=(f"the answer is longer than {limit:,} bytes",), repairable=False)
    is_json = output.validation_mode in ("json", "json_schema")
    text = _without_thinking(reply.text)
    if is_json or output.format == "json":
        text = _unfenced(text.strip(), languages=None)
    elif output.format == "markdown":
        text = _unfenced(text, languages=("markdown", "md"))
    if output.validation_mode != "none":
        if reply.finish_reason in CUT_OFF:
            return Verdict(text, issues=("the answer was cut off at the output limit, and must be shorter",))
        if not text or text.isspace():
            return Verdict(text, issues=("the answer is empty",))
    value, issues = _parsed(text, plan.contract) if is_json else (text, [])
    if not issues:
        for name in output.checks:
            issues += _faults(name, checks[name](value, plan.check_context))
    return Verdict(text, value, tuple(map(_clipped, issues[:MAX_ISSUES])))


def _without_thinking(text: str) -> str:
    """An unclosed think block leaves no answer. Some chat templates open the block in the prompt."""
    thinking, _, answer = text.partition("</think>")
    was_opened_for_it = answer.startswith(("\n", "\r\n")) and "<think>" not in thinking
    return answer.lstrip() if was_opened_for_it or thinking.lstrip().startswith("<think>") else text


def _unfenced(text: str, languages: tuple[str, ...] | None) -> str:
    """What one outer fence holds. No JSON value starts with a fence, so this never alters a valid one."""
    trimmed = text.strip()
    opening = _FENCE_OPENING.match(trimmed)
    if not opening or not trimmed.endswith(opening[1], opening.end()):
        return text
    inside = trimmed[opening.end() : -len(opening[1])].strip()
    if languages and ((opening[2] or "").lower() not in languages or opening[1] in inside):
        return text
    return inside


def _parsed(text: str, contract: Contract) -> tuple[Any, list[str]]:
    try:
        value = json_values.loads(text)
        if _ESCAPED_SURROGATE.search(text):
            json_values.checked_copy(value)
    except json_values.JsonError as error:
        is_bare = text.startswith(("{", "[")) and text.endswith(("}", "]"))
        hint = "" if is_bare else "; give the JSON alone, with no words before or after it"
        return None, [f"the answer is not one valid JSON value: {error}{hint}"]
    if contract.model is not None:
        if contract.model_has_decimal:
            # pydantic reads a number through a float, but reads a Decimal exactly from text.
            text = json.dumps(value, default=str)
        return _as_model(text, contract.model)
    return value, list(contract.schema.faults(value, limit=MAX_ISSUES)) if contract.schema else []


def _as_model(text: str, model: Any) -> tuple[Any, list[str]]:
    from pydantic import ValidationError

    try:
        return model.model_validate_json(text), []
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False, include_context=False)[:MAX_ISSUES]
        return None, [
            f"{'.'.join(map(str, fault['loc'])) or 'the answer'}: {fault['msg']}" for fault in faults
        ]


def _faults(name: str, returned: Iterable[object] | None) -> list[str]:
    if not isinstance(returned, Iterable | None):
        raise ConfigError(f"check {name!r} must return a list of faults, not {type(returned).__name__}")
    if isinstance(returned, str):
        return [returned] if returned else []
    return [] if returned is None else [str(fault) for fault in islice(returned, MAX_ISSUES)]


def _clipped(issue: str) -> str:
    issue = issue if len(issue) <= MAX_ISSUE_CHARS else issue[: MAX_ISSUE_CHARS - 3] + "..."
    return issue.encode(errors="replace").decode()
