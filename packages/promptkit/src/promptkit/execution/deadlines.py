"""One deadline for all the reads of an async stream."""

import asyncio
from typing import Self


class ReadDeadline:
    """`asyncio.timeout` for a block that is entered many times: `with deadline:` around each read.

    It never cancels the caller's own code between reads, and sets one timer in place of one for each read.
    """

    def __init__(self, seconds: float) -> None:
        self._loop = asyncio.get_running_loop()  # Kept, since each look-up is a system call.
        self._timer = self._loop.call_later(seconds, self._expire)
        self._has_expired = False
        self._reader: asyncio.Task[object] | None = None
        self._earlier_cancellations = 0

    def __enter__(self) -> Self:
        if self._has_expired:
            raise TimeoutError
        self._reader = reader = asyncio.current_task(self._loop)
        self._earlier_cancellations = reader.cancelling() if reader else 0
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        reader, self._reader = self._reader, None
        if self._has_expired and reader:
            is_ours_alone = reader.uncancel() <= self._earlier_cancellations
            if is_ours_alone and kind is asyncio.CancelledError:
                raise TimeoutError

    def close(self) -> None:
        """Stop the timer."""
        self._timer.cancel()

    def _expire(self) -> None:
        self._has_expired = True
        if self._reader:
            self._reader.cancel()
