"""One connection with no proxy, straight on httpcore. A pool around it would only add CPU to every call."""

from __future__ import annotations

import ssl
from typing import Any, cast

import httpcore
import httpx

from promptkit.provider import call_scope

KEEPALIVE_SECONDS = 5


class DirectConnection:
    """Sends one request at a time, and connects again where the last connection has closed or expired."""

    def __init__(self, context: ssl.SSLContext) -> None:
        self._context = context
        self._connection: httpcore.HTTPConnection | None = None

    def send(self, request: httpx.Request) -> httpx.Response:
        """The response, with its body unread."""
        del request.extensions["trace"]  # The backend holds the socket to the deadline in its place.
        sent = _for_httpcore(request)
        if self._connection is None or not _is_reusable(self._connection):
            self.close()
            self._connection = httpcore.HTTPConnection(
                sent.url.origin, self._context, KEEPALIVE_SECONDS, network_backend=_Backend()
            )
        return _for_httpx(self._connection.handle_request(sent))

    def close(self) -> None:
        """Close the connection."""
        if self._connection:
            self._connection.close()


class AsyncDirectConnection:
    """`DirectConnection` for asyncio."""

    def __init__(self, context: ssl.SSLContext) -> None:
        self._context = context
        self._connection: httpcore.AsyncHTTPConnection | None = None

    async def send(self, request: httpx.Request) -> httpx.Response:
        """The response, with its body unread."""
        sent = _for_httpcore(request)
        if self._connection is None or not _is_reusable(self._connection):
            await self.close()
            self._connection = httpcore.AsyncHTTPConnection(sent.url.origin, self._context, KEEPALIVE_SECONDS)
        return _for_httpx(await self._connection.handle_async_request(sent))

    async def close(self) -> None:
        """Close the connection."""
        if self._connection:
            await self._connection.aclose()


class _Backend(httpcore.SyncBackend):
    def connect_tcp(self, *address: Any, **options: Any) -> httpcore.NetworkStream:
        stream = super().connect_tcp(*address, **options)
        call_scope.hold_to_deadline(stream, _socket_write)
        return stream


def _socket_write(stream: httpcore.NetworkStream) -> call_scope.Write:
    """Writes in as few system calls as it can, since they are most of what a write costs."""
    socket, head = stream.get_extra_info("socket"), b""

    def write(buffer: bytes, timeout: float | None = None) -> None:
        nonlocal head
        if buffer.startswith(b"POST "):  # A body always follows, and no block of one starts like this.
            head = buffer
            return
        rest, head = memoryview(head + buffer), b""
        try:
            while rest:
                socket.settimeout(call_scope.time_left(timeout))
                rest = rest[socket.send(rest) :]
        except TimeoutError:
            raise
        except OSError as error:  # On this one, httpcore goes on to read a reply that came early.
            raise httpcore.WriteError from error

    return write


def _is_reusable(connection: httpcore.HTTPConnection | httpcore.AsyncHTTPConnection) -> bool:
    return connection.is_available() and not connection.has_expired()


def _for_httpcore(request: httpx.Request) -> httpcore.Request:
    url = request.url
    address = httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
    return httpcore.Request(
        b"POST", address, headers=request.headers.raw, content=request.stream, extensions=request.extensions
    )


def _for_httpx(response: httpcore.Response) -> httpx.Response:
    stream = cast("httpx.SyncByteStream", response.stream)  # It is iterated and closed in the same way.
    return httpx.Response(response.status, headers=response.headers, stream=stream)
