"""Prompts, profiles and backends written in code. They mirror the YAML, and are checked when selected."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

    from typing_extensions import TypeVar

    # The default spares callers an annotation where a prompt is named by its id.
    Answer = TypeVar("Answer", default=Any)
else:
    from typing import TypeVar

    Answer = TypeVar("Answer")

Role = Literal["system", "developer", "user", "assistant"]
Format = Literal["text", "markdown", "json"]
ValidationMode = Literal["none", "basic", "json", "json_schema"]
SchemaMode = Literal["portable", "exact", "json_object", "none"]
MaxTokensField = Literal["max_tokens", "max_completion_tokens"]
ReasoningField = Literal["reasoning_effort", "reasoning"]
SessionPlace = Literal["header", "body"]

_INFERRED: Any = None


@dataclass(frozen=True, slots=True)
class Message:
    """One turn of a conversation. Its content is sent as it stands, and is never a template."""

    role: Role
    content: str


@dataclass(frozen=True)
class MessageTemplate:
    """A turn whose content is rendered with the request's variables and inputs."""

    role: Role
    content: str


@dataclass(frozen=True)
class Input:
    """A declared input. One that is required must be supplied, whichever branch is rendered."""

    name: str
    required: bool = False
    description: str | None = None


@dataclass(frozen=True, kw_only=True)
class OutputContract(Generic[Answer]):
    """What an answer must be. `schema` is a JSON Schema or a pydantic model.

    What is left out follows from the rest: a schema means `json_schema`, the `json` format means `json`,
    and anything else `basic`. A pydantic model gets one repair attempt, and anything else none.
    """

    format: Format = _INFERRED
    validation_mode: ValidationMode = _INFERRED
    schema_path: str | None = None
    schema: type[Answer] | Mapping[str, Any] | None = None
    repair_attempts: int = _INFERRED
    checks: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.validation_mode is _INFERRED:
            has_schema = self.schema is not None or self.schema_path is not None
            mode = "json_schema" if has_schema else "json" if self.format == "json" else "basic"
            object.__setattr__(self, "validation_mode", mode)
        if self.format is _INFERRED:
            is_json = self.validation_mode in ("json", "json_schema")
            object.__setattr__(self, "format", "json" if is_json else "text")
        if self.repair_attempts is _INFERRED:
            object.__setattr__(self, "repair_attempts", 1 if isinstance(self.schema, type) else 0)


@dataclass(frozen=True)
class Prompt(Generic[Answer]):
    """A versioned conversation with its output contract. `output` may be a pydantic model."""

    id: str
    _: KW_ONLY
    messages: Sequence[Message | MessageTemplate]
    version: str = "1"
    description: str | None = None
    default_profile: str | None = None
    inputs: Sequence[Input] = ()
    session_id: str | None = None
    output: OutputContract[Answer] | type[Answer] | None = None


@dataclass(frozen=True, kw_only=True)
class ExecutionOverrides:
    """Settings that one request lays over its profile. None inherits; 0 is a value."""

    endpoint: str | None = field(default=None, repr=False)
    model: str | None = None
    api_key_env: str | None = field(default=None, repr=False)
    temperature: float | None = None
    top_p: float | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    service_tier: str | None = None
    timeout_seconds: float | None = None
    max_retries: int | None = None
    schema_mode: SchemaMode | None = None
    extra_params: Mapping[str, Any] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Profile(ExecutionOverrides):
    """A model, the route to it and its settings."""

    id: str
    _: KW_ONLY
    description: str | None = None
    base_profile: str | None = None
    backend: str | None = None
    api_key_required: bool | None = None


@dataclass(frozen=True)
class Backend:
    """A provider that profiles share: its address, key, capacity and wire differences."""

    id: str
    _: KW_ONLY
    description: str | None = None
    endpoint: str | None = field(default=None, repr=False)
    endpoint_env: str | None = field(default=None, repr=False)
    api_key_env: str | None = field(default=None, repr=False)
    max_concurrency: int | None = None
    max_queue: int | None = None
    extra_params: Mapping[str, Any] | None = field(default=None, repr=False)
    max_tokens_field: MaxTokensField | None = None
    reasoning_field: ReasoningField | None = None
    session_in: SessionPlace | None = None


Location: TypeAlias = "str | os.PathLike[str] | Traversable"
Definition: TypeAlias = "Prompt[Any] | Profile | Backend | Mapping[str, Any]"


@dataclass(frozen=True)
class Source:
    """A source with a `name` for listings, or with its collections under a `namespace` like `app.llm`."""

    origin: Location | Definition | Sequence[Definition] = field(repr=False)
    _: KW_ONLY
    name: str | None = None
    namespace: str | None = None


Sources: TypeAlias = (
    "Location | Definition | Source | Sequence[Location | Definition | Source | Sequence[Definition]]"
)
