"""Posting `weatherreporter.delivery.v1` to an address."""

import asyncio
import hashlib
import json
import re
from contextlib import suppress

import httpx

from weatherreporter.distributor.messages import Message
from weatherreporter.distributor.quiet import quiet_libraries
from weatherreporter.errors import ConfigError, DeliveryError

SCHEMA_VERSION = "weatherreporter.delivery.v1"
RETRY_PAUSES_SECONDS = (0.5, 2.0)

_TRANSIENT = {408, 429, 500, 502, 503, 504}
_MAX_REPLY_BYTES = 64 * 1024
_MAX_REPLY_SECONDS = 1


class Webhook:
    def __init__(
        self,
        url: str,
        origin: str,
        *,
        token: str | None,
        timeout_seconds: float,
        transport: httpx.AsyncBaseTransport | None,
    ) -> None:
        """*origin* is what a message calls the address: `url`, or its variable."""
        if not (parsed := _parse(url)):
            raise ConfigError(f"{origin} must hold an http:// or https:// address")
        if token and parsed.userinfo:
            raise ConfigError(f"{origin} holds a user name, which would displace the token; give only one")
        self._url = parsed
        self._headers = {"Content-Type": "application/json", "User-Agent": "weatherreporter"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        self._timeout_seconds = timeout_seconds
        self._transport = transport
        self._client: httpx.AsyncClient | None = None

    async def send(self, message: Message) -> None:
        body = json.dumps({"schemaVersion": SCHEMA_VERSION, **message.payload}).encode()
        headers = self._headers | {"Idempotency-Key": hashlib.sha256(body).hexdigest()}
        # Loading the roots of trust is slow, and with no redirects an http address never needs them.
        self._client = client = self._client or httpx.AsyncClient(
            transport=self._transport, verify=self._url.scheme == "https", timeout=None
        )
        request = client.build_request("POST", self._url, content=body, headers=headers)
        clock = asyncio.get_running_loop().time
        deadline = clock() + self._timeout_seconds
        with quiet_libraries():
            for pause in (*RETRY_PAUSES_SECONDS, None):
                try:
                    reply = await _exchange(client, request, deadline)
                except httpx.TransportError as error:
                    problem = f"cannot reach it ({type(error).__name__}); check the address and the network"
                    asked = 0.0
                else:
                    if reply.is_success:
                        return
                    problem = f"it answered HTTP {reply.status_code}; {_advice(reply)}"
                    if reply.status_code not in _TRANSIENT:
                        break
                    asked = _retry_after(reply)
                if pause is None or clock() + max(pause, asked) >= deadline:
                    break
                await asyncio.sleep(max(pause, asked))
        raise DeliveryError(problem)

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.aclose()


def _parse(text: str) -> httpx.URL | None:
    try:
        url = httpx.URL(text)
        usable = url.scheme in ("http", "https") and url.host and (url.port is None or 0 < url.port < 65536)
    except (httpx.InvalidURL, ValueError):
        return None
    return url if usable and not re.search(r"\s", text) else None


async def _exchange(client: httpx.AsyncClient, request: httpx.Request, deadline: float) -> httpx.Response:
    async with asyncio.timeout_at(deadline):
        reply = await client.send(request, stream=True, follow_redirects=False)
    patience = min(deadline, asyncio.get_running_loop().time() + _MAX_REPLY_SECONDS)
    try:
        # The status decides. A short body is drained, never inflated, only to keep the connection.
        with suppress(TimeoutError, httpx.HTTPError, httpx.StreamError):
            async with asyncio.timeout_at(patience):
                async for _ in reply.aiter_raw():
                    if reply.num_bytes_downloaded > _MAX_REPLY_BYTES:
                        break
    finally:
        await reply.aclose()
    return reply


def _retry_after(reply: httpx.Response) -> float:
    seconds = reply.headers.get("Retry-After", "")
    return float(seconds) if seconds.isascii() and seconds.isdigit() else 0.0


def _advice(reply: httpx.Response) -> str:
    if reply.is_redirect:
        return "redirects are not followed, so give the final address"
    if reply.status_code in (401, 403):
        return "check the token that token_env names"
    return (
        "try again later" if reply.status_code in _TRANSIENT else "check the address and the receiver's log"
    )
