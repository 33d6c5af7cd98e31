"""The fields of each kind of definition. YAML, mappings and the public dataclasses all pass through here."""

import re
from typing import Any, get_args, get_origin
from urllib.parse import urlsplit

from promptkit.catalog import fields
from promptkit.catalog.fields import Place, Reader, flag, list_of, name, number, one_of, record, text, word
from promptkit.definitions import (
    Format,
    Input,
    MaxTokensField,
    Message,
    MessageTemplate,
    OutputContract,
    ReasoningField,
    Role,
    SchemaMode,
    SessionPlace,
    ValidationMode,
)

MAX_REPAIR_ATTEMPTS = 3

_OWN_SETTINGS = ("model", "temperature", "top_p", "max_tokens", "reasoning_effort", "service_tier")
_OWN_FIELDS = ("messages", "response_format", "session_id", "stream", "stream_options")
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,127}")
_PASTED_KEY = re.compile(r"(?=.*[a-z])(?=.*[A-Z0-9]).*[A-Za-z0-9]{20}")


def endpoint(value: Any, place: Place) -> str:
    """A base URL, without the trailing slash or `/chat/completions` that people paste with it."""
    url = word(value, place)
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url or "\\" in url:
        raise place.error("must be an http:// or https:// base URL with a host, usually ending in /v1")
    if "@" in parts.netloc or "?" in url or "#" in url:
        raise place.error("must hold no user name, password, query or fragment; put a key in api_key_env")
    return url.rstrip("/").removesuffix("/chat/completions")


def _variable(value: Any, place: Place) -> str:
    variable = word(value, place)
    if not _VARIABLE.fullmatch(variable) or _PASTED_KEY.match(variable):
        raise place.error("must be the name of an environment variable, such as MY_API_KEY, not its value")
    return variable


def _extra_params(value: Any, place: Place) -> dict[str, Any]:
    params = fields.json_object(value, place)
    for key in value:
        if key in _OWN_SETTINGS:
            raise place.at(key).error("is a setting of its own; set it on the profile, outside extra_params")
        if key in _OWN_FIELDS:
            raise place.at(key).error("is set by promptkit, and cannot be an extra parameter")
    return params


def _schema(value: Any, place: Place) -> Any:
    if not isinstance(value, type):
        return fields.json_object(value, place)
    if not hasattr(value, "model_validate_json"):
        raise place.error("a type given as the output must be a pydantic model")
    return value


_contract = record(
    {
        "format": one_of(*get_args(Format)),
        "validation_mode": one_of(*get_args(ValidationMode)),
        "schema_path": word,
        "schema": _schema,
        "repair_attempts": number(0, MAX_REPAIR_ATTEMPTS, whole=True),
        "checks": list_of(name),
    }
)


def output(value: Any, place: Place) -> OutputContract[Any]:
    if get_origin(value):
        raise place.error("a type given as the output must be a pydantic model; wrap this one in RootModel")
    given = _contract({"schema": value} if isinstance(value, type) else value, place)
    contract: OutputContract[Any] = OutputContract(**given)
    schemas = ("schema" in given) + ("schema_path" in given)
    if schemas > 1 or (contract.validation_mode == "json_schema" and not schemas):
        raise place.error("needs either schema_path or schema, and not both")
    if schemas and contract.validation_mode != "json_schema":
        raise place.error(
            f"validation_mode {contract.validation_mode} would ignore the schema; "
            "set json_schema, or take the schema out"
        )
    if contract.validation_mode == "none" and contract.repair_attempts and not contract.checks:
        raise place.error("repair_attempts needs something that can fail; set a validation_mode or a check")
    return contract


_role = one_of(*get_args(Role))
_plain_message = record({"role": _role, "content": text}, required=("role", "content"))
_template_message = record({"role": _role, "content": text, "content_file": word}, required=("role",))


def plain_message(value: Any, place: Place) -> Message:
    if isinstance(value, MessageTemplate):
        raise place.error("a MessageTemplate is rendered only inside a Prompt; put it in one, or use Message")
    return Message(**_plain_message(value, place))


def _message(value: Any, place: Place) -> Message | tuple[dict[str, Any], Place, Any]:
    """A plain message, or a template's fields with its place and its content as written."""
    if isinstance(value, Message):
        return plain_message(value, place)
    given = _template_message(value, place)
    if ("content" in given) == ("content_file" in given):
        raise place.error("needs either content or content_file, and not both")
    key = "content" if "content" in given else "content_file"
    written = value.get(key) if isinstance(value, dict) else None
    return given, place.at(key, written), written


_input = record({"name": word, "required": flag, "description": text}, required=("name",))
max_retries = number(0, 10, whole=True)

_SETTINGS: dict[str, Reader] = {
    "endpoint": endpoint,
    "model": word,
    "api_key_env": _variable,
    "temperature": number(0, 2),
    "top_p": number(0, 1),
    "max_tokens": number(1, 100_000_000, whole=True),
    "reasoning_effort": name,
    "service_tier": name,
    "timeout_seconds": number(0.001, 86_400),
    "max_retries": max_retries,
    "schema_mode": one_of(*get_args(SchemaMode)),
    "extra_params": _extra_params,
}

overrides = record(_SETTINGS)

profile = record(
    {"id": name, "description": text, "base_profile": name, "backend": name, "api_key_required": flag}
    | _SETTINGS,
    required=("id",),
)

backend = record(
    {
        "id": name,
        "description": text,
        "endpoint": endpoint,
        "endpoint_env": _variable,
        "api_key_env": _variable,
        "max_concurrency": number(1, 1_000_000, whole=True),
        "max_queue": number(0, 1_000_000, whole=True),
        "extra_params": _extra_params,
        "max_tokens_field": one_of(*get_args(MaxTokensField)),
        "reasoning_field": one_of(*get_args(ReasoningField)),
        "session_in": one_of(*get_args(SessionPlace)),
    },
    required=("id",),
)

prompt = record(
    {
        "id": name,
        "version": name,
        "description": text,
        "default_profile": name,
        "inputs": list_of(lambda value, place: Input(**_input(value, place))),
        "session_id": text,
        "messages": list_of(_message),
        "output": output,
    },
    required=("id", "version", "messages"),
)
