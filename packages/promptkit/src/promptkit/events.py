"""What an engine's `observer` is told. Events carry timings and usage, and never content."""

from dataclasses import dataclass
from typing import Literal

from promptkit.results import Usage

__all__ = [
    "Admitted",
    "CallFinished",
    "CallStarted",
    "Event",
    "Finished",
    "Repairing",
    "Retrying",
    "Validated",
]


@dataclass(frozen=True, kw_only=True)
class Event:
    """`run_id` is unique in the process. `elapsed_seconds` counts from the end of preparation."""

    run_id: int
    prompt_id: str
    profile_id: str
    backend_id: str | None
    elapsed_seconds: float


@dataclass(frozen=True, kw_only=True)
class Admitted(Event):
    """The run has its permit."""


@dataclass(frozen=True, kw_only=True)
class CallStarted(Event):
    """`attempt` is 1 for the first try of each call, corrective calls included."""

    attempt: int


@dataclass(frozen=True, kw_only=True)
class CallFinished(Event):
    """`error` is the name of the error's class, if the attempt failed."""

    attempt: int
    seconds: float
    usage: Usage | None
    error: str | None
    status: int | None


@dataclass(frozen=True, kw_only=True)
class Retrying(Event):
    delay_seconds: float


@dataclass(frozen=True, kw_only=True)
class Validated(Event):
    passed: bool
    issue_count: int


@dataclass(frozen=True, kw_only=True)
class Repairing(Event):
    repair_attempt: int


@dataclass(frozen=True, kw_only=True)
class Finished(Event):
    """The last event of every run that passed preparation."""

    outcome: Literal["passed", "rejected", "failed", "cancelled"]
    usage: Usage | None
    error: str | None
