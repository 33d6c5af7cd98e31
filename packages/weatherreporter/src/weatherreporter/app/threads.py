"""Keeping the event loop free, and work whole, when an action is cancelled."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakKeyDictionary

_T = TypeVar("_T")
_TURN_S = 0.01
_threads = WeakKeyDictionary[asyncio.AbstractEventLoop, ThreadPoolExecutor]()


async def to_completion(work: Awaitable[_T]) -> _T:
    """Await *work*. A cancellation takes effect only after it has ended."""
    future = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(future)
    except asyncio.CancelledError:
        while not future.done():
            with suppress(asyncio.CancelledError, Exception):
                await asyncio.shield(future)
        raise


async def on_disk(work: Callable[[], _T]) -> _T:
    """Run *work* in a thread, since it may wait for a lock or a slow disk, and never abandon it.

    The loop stands still for the first 10 ms, which is usually all of it. Side by side, the two would pass
    the interpreter's lock to and fro at every system call, and that is a fifth of a batch's CPU.
    """
    if (loop := asyncio.get_running_loop()) not in _threads:
        _threads[loop] = ThreadPoolExecutor(thread_name_prefix="weatherreporter-disk")
    future = _threads[loop].submit(work)
    with suppress(TimeoutError):
        future.exception(_TURN_S)
    return future.result() if future.done() else await to_completion(asyncio.wrap_future(future))


async def last_step(work: Callable[[], _T]) -> _T:
    """As `on_disk`, for work that completes an action: once it has begun, it is too late to cancel."""
    future = asyncio.get_running_loop().run_in_executor(None, work)
    with suppress(asyncio.CancelledError):
        await to_completion(future)
    return future.result()
