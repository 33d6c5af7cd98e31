"""A bounded number of requests at once, each on a connection that the next can reuse."""

import asyncio
import functools
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx

from weatherreporter.sources.replies import Unavailable


class Clients:
    """Makes the HTTP clients of one run, and closes them."""

    def __init__(self, transport: httpx.AsyncBaseTransport | None) -> None:
        self._transport = transport
        self._made: list[httpx.AsyncClient] = []

    def new(self, *, https: bool) -> httpx.AsyncClient:
        try:
            verify = self._trusted_roots if https and not self._transport else self._no_roots
            client = httpx.AsyncClient(transport=self._transport, verify=verify, timeout=None)
        except (OSError, ValueError, ImportError, httpx.InvalidURL):
            raise Unavailable(
                "the proxy or certificate settings cannot be used",
                advice="check HTTPS_PROXY, HTTP_PROXY, ALL_PROXY, SSL_CERT_FILE and SSL_CERT_DIR",
            ) from None
        self._made.append(client)
        return client

    async def aclose(self) -> None:
        while self._made:
            await self._made.pop().aclose()

    @functools.cached_property
    def _trusted_roots(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()

    @functools.cached_property
    def _no_roots(self) -> ssl.SSLContext:
        """Loading roots takes longer than a whole forecast, and httpx would do it for plain HTTP too."""
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Slots:
    """One client for each request in flight: a shared pool's cost is quadratic in its idle connections."""

    def __init__(self, clients: Clients, count: int, *, https: bool) -> None:
        self._new = functools.partial(clients.new, https=https)
        self._free = asyncio.Semaphore(count)
        self._idle: list[httpx.AsyncClient] = []

    @asynccontextmanager
    async def take(self) -> AsyncIterator[httpx.AsyncClient]:
        async with self._free:
            client = self._idle.pop() if self._idle else self._new()
            try:
                yield client
            finally:
                if not client.is_closed:
                    self._idle.append(client)
