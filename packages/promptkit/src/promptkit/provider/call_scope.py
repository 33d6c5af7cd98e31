"""What holds inside httpx during one of our calls: a total deadline, and no logging of the endpoint."""

import logging
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeAlias, cast

Write: TypeAlias = Callable[[bytes, float | None], None]

# When the call in progress must end, on the monotonic clock; None outside our calls.
deadline: ContextVar[float | None] = ContextVar("promptkit_deadline", default=None)

_LOGGERS = ("httpx", *(f"httpcore.{part}" for part in ("connection", "http11", "http2", "proxy", "socks")))
_WRITE_BYTES = 64 * 1024


def silence_http_logs() -> None:
    """These loggers print hosts, URLs and response headers. The application's own requests still log."""
    for name in _LOGGERS:
        logging.getLogger(name).addFilter(_is_outside_our_calls)


def _is_outside_our_calls(_: logging.LogRecord) -> bool:
    return deadline.get() is None


def time_left(timeout: float | None = None) -> float | None:
    """*timeout*, shortened to what the deadline allows. Raises TimeoutError once that has passed."""
    end = deadline.get()
    if end is None:
        return timeout
    left = end - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left if timeout is None else min(left, timeout)


def trace(event: str, details: dict[str, object]) -> None:
    """httpcore's `trace` extension, which hands over each new network stream."""
    if event.endswith(("connect_tcp.complete", "connect_unix_socket.complete")):
        hold_to_deadline(details["return_value"], _sliced_write)


def _sliced_write(stream: Any) -> Write:
    write = stream.write

    def write_in_time(buffer: bytes, timeout: float | None = None) -> None:
        for start in range(0, len(buffer), _WRITE_BYTES):
            write(buffer[start : start + _WRITE_BYTES], time_left(timeout))

    return write_in_time


def hold_to_deadline(stream: Any, write_for: Callable[[Any], Write]) -> object:
    """httpx times each read afresh, so a server that drips its headers could hold a thread for ever.

    *write_for* gives a stream's new `write`, which must heed `time_left` too.
    """
    read, start_tls = stream.read, stream.start_tls

    def read_in_time(max_bytes: int, timeout: float | None = None) -> bytes:
        return cast("bytes", read(max_bytes, time_left(timeout)))

    def start_tls_in_time(
        ssl_context: object, server_hostname: str | None = None, timeout: float | None = None
    ) -> object:
        try:
            return hold_to_deadline(start_tls(ssl_context, server_hostname, time_left(timeout)), write_for)
        except BaseException:
            stream.close()
            raise

    stream.read, stream.write, stream.start_tls = read_in_time, write_for(stream), start_tls_in_time
    return stream
