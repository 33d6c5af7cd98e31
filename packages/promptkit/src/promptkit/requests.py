"""What a caller asks for."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeAlias

from promptkit.definitions import Answer, ExecutionOverrides, Message, OutputContract, Profile, Prompt


@dataclass(frozen=True)
class InputRef:
    """An input that the engine's `loader` fetches. The reference is passed to it untouched."""

    reference: Any = field(repr=False)


@dataclass(frozen=True)
class RunRequest(Generic[Answer]):
    """One run of a prompt: the id of a defined one, a `Prompt`, or plain messages.

    A `str` input is text, never a path. `output` replaces the prompt's whole contract. `context` is handed
    to checks untouched. An answer over `max_output_bytes` of UTF-8 fails validation unread, with no repair.
    """

    prompt: str | Prompt[Answer] | Sequence[Message]
    _: KW_ONLY
    version: str | None = None
    profile: str | Profile | None = None
    vars: Mapping[str, Any] = field(default_factory=dict, repr=False)
    inputs: Mapping[str, str | bytes | os.PathLike[str] | InputRef] = field(default_factory=dict, repr=False)
    execution: ExecutionOverrides | Mapping[str, Any] | None = field(default=None, repr=False)
    session_id: str | None = None
    output: OutputContract[Answer] | type[Answer] | None = None
    append_messages: Sequence[Message] = field(default=(), repr=False)
    api_key: str | None = field(default=None, repr=False)
    max_output_bytes: int | None = None
    context: Any = field(default=None, repr=False)


@dataclass(frozen=True)
class CheckContext:
    """What a check knows of the request: its loaded inputs, its variables and its `context` object."""

    inputs: Mapping[str, str] = field(repr=False)
    vars: Mapping[str, Any] = field(repr=False)
    context: Any = field(repr=False)


Check: TypeAlias = Callable[[Any, CheckContext], Iterable[str]]
Loader: TypeAlias = Callable[[Any], str | bytes]
