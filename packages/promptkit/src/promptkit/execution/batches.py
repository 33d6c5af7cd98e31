"""Running many requests at once, and giving their outcomes in order, in bounded memory."""

from __future__ import annotations

import threading
import time
from collections import Counter, deque
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Generator, Iterator
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeAlias

from promptkit.errors import PromptKitError
from promptkit.execution.drivers import Runner
from promptkit.preparation import Plan
from promptkit.requests import RunRequest
from promptkit.results import RunResult

DEFAULT_CONCURRENCY = 8
# While one row is slow, later ones go on, and their outcomes wait. This many wait for each active run.
_AHEAD_PER_RUN = 32
_MAX_AHEAD = 4096
# After a read this slow, outcomes come before more reads. After a quicker one, a full backend comes first.
_SLOW_READ_SECONDS = 0.01

RowOutcome: TypeAlias = RunResult[Any] | PromptKitError
_Request: TypeAlias = RunRequest[Any]
_Ending: TypeAlias = RunResult[object] | BaseException


class _Row:
    __slots__ = ("backend_id", "outcome")

    def __init__(self, outcome: BaseException | None = None) -> None:
        self.outcome: _Ending | None = outcome
        self.backend_id: str | None = None


class Schedule:
    """Decides when a batch reads a request, starts a run and gives an outcome. It never waits."""

    def __init__(self, prepare: Callable[[_Request], Plan], concurrency: int | None) -> None:
        self._prepare = prepare
        self._concurrency = concurrency
        self._rows: deque[_Row] = deque()
        self._max_rows = _AHEAD_PER_RUN
        self._running: Counter[str | None] = Counter()
        self._next: Plan | None = None  # That of the last row, until its backend has room.
        self._has_ended = self._is_source_slow = False

    @property
    def wants_request(self) -> bool:
        """Whether to read another request now."""
        return not self._has_ended and self._next is None and len(self._rows) < self._max_rows

    @property
    def has_outcome(self) -> bool:
        """Whether the next row in order has finished."""
        return bool(self._rows) and self._rows[0].outcome is not None

    @property
    def is_done(self) -> bool:
        """Whether every row has been given."""
        return self._has_ended and not self._rows

    def add(self, request: _Request) -> None:
        """Take the next request."""
        try:
            self._next = self._prepare(request)
        except PromptKitError as error:
            self._rows.append(_Row(error))
        else:
            self._rows.append(_Row())

    def end(self, error: Exception | None = None) -> None:
        """Take no more requests. An *error* from reading them is raised after the rows before it."""
        self._has_ended = True
        if error and not isinstance(error, StopIteration):
            self._rows.append(_Row(_SourceFailed(error)))

    def start(self, requests: Iterator[_Request] | None) -> Iterator[tuple[_Row, Plan]]:
        """Each run that can start now. More requests are read from *requests*, if given, as there is room."""
        while True:
            while requests is not None and self.wants_request:
                if self._is_source_slow and self.has_outcome:
                    return
                try:
                    started, request = time.monotonic(), next(requests)
                    self._is_source_slow = time.monotonic() - started > _SLOW_READ_SECONDS
                    self.add(request)
                except Exception as error:
                    self.end(error)
            if (plan := self._next) is None:
                return
            backend_id, capacity = plan.target.backend_id, plan.target.max_concurrency
            limit = min(filter(None, (self._concurrency, capacity)), default=DEFAULT_CONCURRENCY)
            if self._running[backend_id] >= limit:
                return
            self._max_rows = max(self._max_rows, limit + min(limit * _AHEAD_PER_RUN, _MAX_AHEAD))
            self._running[backend_id] += 1
            self._next, row = None, self._rows[-1]
            row.backend_id = backend_id
            yield row, plan

    def finish(self, row: _Row, outcome: _Ending) -> None:
        """Record how a run ended."""
        self._running[row.backend_id] -= 1
        row.outcome = outcome

    def pop(self) -> RowOutcome:
        """The next outcome. An exception that is not promptkit's, such as a check's, is raised."""
        outcome = self._rows.popleft().outcome
        if isinstance(outcome, RunResult | PromptKitError):
            return outcome
        assert outcome is not None
        raise outcome.args[0] if isinstance(outcome, _SourceFailed) else outcome


class _SourceFailed(Exception):
    """Holds the error of the iterable of requests, which is never one row's outcome."""


def run_all(
    runner: Runner, schedule: Schedule, requests: Iterator[_Request]
) -> Generator[RowOutcome, None, None]:
    """Reads and prepares on the caller's thread, and calls on daemon threads, so that Ctrl-C ends at once."""
    jobs: SimpleQueue[tuple[_Row, Callable[[], _Ending]] | None] = SimpleQueue()
    finished: SimpleQueue[tuple[_Row, _Ending]] = SimpleQueue()
    ended, threads, active = threading.Event(), 0, 0

    def work() -> None:
        for row, run in iter(jobs.get, None):
            try:
                finished.put((row, run()))
            except BaseException as error:
                finished.put((row, error))

    def collect(at_least: int = 0) -> int:
        count = max(finished.qsize(), at_least)
        for _ in range(count):
            schedule.finish(*finished.get())
        return count

    try:
        while True:
            for row, plan in schedule.start(requests):
                active -= collect()
                active += 1
                if active > threads:
                    threading.Thread(target=work, name="promptkit-map", daemon=True).start()
                    threads += 1
                jobs.put((row, partial(copy_context().run, runner.run, plan, ended)))
            if schedule.is_done:
                return
            if schedule.has_outcome:
                yield schedule.pop()
                active -= collect()
            else:
                active -= collect(at_least=1)
    finally:
        ended.set()
        for _ in range(threads):
            jobs.put(None)


async def arun_all(
    runner: Runner, schedule: Schedule, requests: Iterator[_Request] | AsyncIterable[_Request]
) -> AsyncGenerator[RowOutcome, None]:
    """Runs each row in a task. Closing the generator cancels those that are left."""
    import asyncio

    changed, has_room = asyncio.Event(), asyncio.Event()
    tasks: set[asyncio.Task[None]] = set()

    async def work(row: _Row, plan: Plan) -> None:
        try:
            schedule.finish(row, await runner.arun(plan, always_queues=True))
        except BaseException as error:
            schedule.finish(row, error)
        changed.set()

    async def read(source: AsyncIterable[_Request]) -> None:
        """In a task of its own, so that a slow source does not hold back finished rows."""
        try:
            async for request in source:
                schedule.add(request)
                while not schedule.wants_request:
                    changed.set()
                    has_room.clear()
                    await has_room.wait()
                changed.set()
            schedule.end()
        except Exception as error:
            schedule.end(error)
        changed.set()

    if isinstance(requests, AsyncIterable):
        tasks.add(asyncio.create_task(read(requests)))
    try:
        while True:
            changed.clear()
            for row, plan in schedule.start(None if isinstance(requests, AsyncIterable) else requests):
                tasks.add(task := asyncio.create_task(work(row, plan)))
                task.add_done_callback(tasks.discard)
            if schedule.wants_request:
                has_room.set()
            if schedule.is_done:
                return
            if schedule.has_outcome:
                yield schedule.pop()
            else:
                await changed.wait()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
