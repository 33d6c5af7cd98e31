"""What a run gives back. Nothing that the provider wrote shows in a repr."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Generic

from promptkit.definitions import Answer, ValidationMode
from promptkit.errors import OutputRejected


@dataclass(frozen=True, slots=True)
class Usage:
    """Tokens and cost as the provider reported them. None is unknown; a sum adds what is known."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    cost: float | None = None

    def __add__(self, other: Usage) -> Usage:
        def total(name: str) -> Any:
            mine, theirs = getattr(self, name), getattr(other, name)
            return theirs if mine is None else mine + (theirs or 0)

        return Usage(*map(total, self.__slots__))


@dataclass(frozen=True, slots=True)
class Validation:
    """The verdict on the final answer. `repair_attempts` counts the corrective calls that were made."""

    passed: bool
    mode: ValidationMode
    repair_attempts: int = 0
    issues: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class RunResult(Generic[Answer]):
    """A finished run, whether or not its answer passed.

    `text` is the final answer without its code fence or think block, and `raw_text` is that answer as it
    came. `model` is the model asked for; `served_model` is the one that the provider named.
    """

    text: str = field(repr=False)
    raw_text: str = field(repr=False)
    validation: Validation
    usage: Usage
    prompt_id: str
    prompt_version: str
    prompt_hash: str
    profile_id: str
    backend_id: str | None
    model: str
    served_model: str | None = field(repr=False)
    finish_reason: str | None = field(repr=False)
    session_id: str | None
    seconds: float
    _value: Answer = field(repr=False)

    @property
    def value(self) -> Answer:
        """The parsed answer: a pydantic model, a JSON value, or text. Raises OutputRejected if it failed."""
        if not self.validation.passed:
            raise OutputRejected(
                f"the answer failed validation (corrective calls made: {self.validation.repair_attempts});"
                " see result.validation.issues",
                issues=self.validation.issues,
                result=self,
            )
        return self._value
