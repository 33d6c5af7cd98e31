"""A model client for tests: it answers from a script and records its calls."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from promptkit import json_values
from promptkit.client import ModelCall, ModelReply

if TYPE_CHECKING:
    from pydantic import BaseModel

__all__ = ["ScriptedClient"]

Line: TypeAlias = "str | Mapping[str, Any] | list[Any] | BaseModel | ModelReply | BaseException"


class ScriptedClient:
    """Gives its answers in order, one for each call, and fails the test when it has none left.

    An answer is text, a mapping, list or pydantic value (sent as JSON), a `ModelReply`, an exception to
    raise, or a function of the `ModelCall` that returns one of those. With `repeat`, the last one repeats.
    """

    def __init__(self, *answers: Line | Callable[[ModelCall], Line], repeat: bool = False) -> None:
        self.calls: list[ModelCall] = []
        self._answers = deque(answers)
        self._repeat = repeat
        self._lock = threading.Lock()

    def complete(self, call: ModelCall) -> ModelReply:
        with self._lock:
            self.calls.append(call)
            if not self._answers:
                raise AssertionError(f"the script has no answer for call {len(self.calls)}")
            keep = self._repeat and len(self._answers) == 1
            answer = self._answers[0] if keep else self._answers.popleft()
        if callable(answer):
            answer = answer(call)
        if isinstance(answer, BaseException):
            raise answer
        if isinstance(answer, ModelReply):
            return answer
        if hasattr(answer, "model_dump_json"):
            return ModelReply(answer.model_dump_json(by_alias=True))
        return ModelReply(answer if isinstance(answer, str) else json_values.dumps(answer))

    async def acomplete(self, call: ModelCall) -> ModelReply:
        return self.complete(call)
