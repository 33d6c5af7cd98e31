"""Providers' many shapes of error as one GenerationError, whose own text is ours alone."""

import math
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from promptkit import json_values
from promptkit.client import ModelCall
from promptkit.errors import GenerationError
from promptkit.results import Usage

MAX_LABEL_CHARS = 128
MAX_MESSAGE_CHARS = 2000

_TRANSIENT = (408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529)
_HINTS = {
    400: "it refused the request; check the model's settings and context size, or try another schema_mode",
    402: "the account is out of credit",
    403: "the key may not use this model, or the request was flagged",
    404: "check the model's name, and that the endpoint is the base URL, usually ending in /v1",
    413: "the request is too large",
    429: "a rate limit or quota was reached; try again later",
}


def as_object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def provider_error(
    http_status: int, headers: Mapping[str, str], reported: Any, call: ModelCall, usage: Usage | None = None
) -> GenerationError:
    """*reported* is the error object, or the text or bytes that stood in its place."""
    details = reported if isinstance(reported, dict) else {"message": reported}
    metadata, availability = as_object(details.get("metadata")), as_object(details.get("availability"))
    embedded = _status(details.get("code")) or _status(details.get("http_status"))
    status = embedded if embedded and http_status < 300 else http_status
    code = _safe(details.get("code") or availability.get("code"), call, MAX_LABEL_CHARS)
    kind = (
        details.get("type")
        or details.get("error_type")
        or metadata.get("error_type")
        or details.get("status")
    )
    kind = _safe(kind, call, MAX_LABEL_CHARS)
    texts = (details.get("message") or details.get("detail"), metadata.get("raw"))
    message = ": ".join(filter(None, (_safe(text, call, MAX_MESSAGE_CHARS) for text in texts)))

    is_out_of_credit = "insufficient_quota" in (code, kind)
    retryable = (embedded or status) in _TRANSIENT and not is_out_of_credit
    retryable = {"true": True, "false": False}.get(headers.get("x-should-retry", ""), retryable)
    if isinstance(availability.get("retryable"), bool):
        retryable = availability["retryable"]
    lead = f"answered HTTP {status}" if http_status >= 300 else f"reported an error (status {status})"
    error = GenerationError(
        f"the provider {lead}: {_hint(402 if is_out_of_credit else status, call)}",
        status=status,
        provider_code=code,
        provider_type=kind,
        provider_message=message[:MAX_MESSAGE_CHARS] or None,
        retryable=retryable,
        retry_after_seconds=_retry_after(headers, availability, metadata),
    )
    error.usage = usage
    return error


def refusal(kind: str, text: Any, call: ModelCall, usage: Usage) -> GenerationError:
    message = (
        "the model refused to answer" if kind == "refusal" else "the provider's filter withheld the answer"
    )
    error = GenerationError(
        message, provider_type=kind, provider_message=_safe(text, call, MAX_MESSAGE_CHARS)
    )
    error.usage = usage
    return error


def _hint(status: int, call: ModelCall) -> str:
    if status == 401:
        variable = call.target.api_key_env
        if call.api_key:
            is_from_variable = variable and os.environ.get(variable, "").strip() == call.api_key
            return f"the key was refused; check {variable if is_from_variable else 'the api_key'}"
        return f"no key was sent; set {variable or 'api_key_env in the profile'}"
    if status < 300:
        return "check that the endpoint is the base URL, usually ending in /v1, or try again"
    if status < 400:
        return "redirects are not followed; set the endpoint to the final address"
    return _HINTS.get(status, "try again later" if status >= 500 else "it refused the request")


def _status(code: Any) -> int | None:
    if isinstance(code, str) and len(code) == 3 and code.isdecimal():
        code = int(code)
    return code if type(code) is int and 400 <= code <= 599 else None


def _safe(value: Any, call: ModelCall, limit: int) -> str | None:
    """Provider text on one printable line, without the key: scrubbed first, so that no cut splits it."""
    if value is None:
        return None
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    text = value if isinstance(value, str) else json_values.dumps(value)
    if call.api_key:
        for spelling in (
            call.api_key,
            json_values.dumps(call.api_key)[1:-1],
            call.api_key.replace("/", "\\/"),
        ):
            text = text.replace(spelling, "[key]")
    if call.target.endpoint:
        text = text.replace(call.target.endpoint, "[endpoint]")
    printable = "".join(character if character.isprintable() else " " for character in text.lstrip()[:limit])
    return " ".join(printable.split()) or None


def _retry_after(
    headers: Mapping[str, str], availability: dict[str, Any], metadata: dict[str, Any]
) -> float | None:
    """The first positive wait that the provider states, in any of its ways."""
    header = headers.get("retry-after", "")
    until_date = math.nan
    with suppress(ValueError, OverflowError, IndexError):
        if date := parsedate_tz(header):
            until_date = mktime_tz(date) - time.time()
    reset_ms = _number(as_object(metadata.get("headers")).get("X-RateLimit-Reset"))
    waits = (
        _number(headers.get("retry-after-ms")) / 1000,
        _number(header),
        until_date,
        _number(availability.get("retry_after")),
        reset_ms / 1000 - time.time(),
    )
    return next((wait for wait in waits if 0 < wait < math.inf), None)


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan
