"""A model call as the body and headers of a request. Only what is set is sent."""

from binascii import b2a_base64
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import NamedTuple, TypeAlias
from urllib.parse import quote

import httpx
from pydantic_core import to_json

from promptkit import __version__, json_values
from promptkit.client import ModelCall
from promptkit.credentials import secret_headers
from promptkit.definitions import Message
from promptkit.media import PDF, Media

# A multiple of 3, so that the blocks' base64 can simply be joined, and small enough to stay in the cache.
_BLOCK_BYTES = 3 * 2**17
_HEADERS = (
    (b"Content-Type", b"application/json"),
    (b"Accept", b"application/json"),
    (b"Accept-Encoding", b"gzip"),
    (b"User-Agent", f"promptkit/{__version__}".encode()),
)


class _Base64(NamedTuple):
    data: bytes


_Piece: TypeAlias = bytes | _Base64


class RequestBody(httpx.SyncByteStream, httpx.AsyncByteStream):
    """JSON whose files are encoded a block at a time as it is sent, so that none is held twice."""

    def __init__(self, pieces: list[_Piece]) -> None:
        self._pieces = pieces
        self.has_files = _Base64 in map(type, pieces)
        self.size = sum(
            len(each) if isinstance(each, bytes) else (len(each.data) + 2) // 3 * 4 for each in pieces
        )

    def __iter__(self) -> Iterator[bytes]:
        text: list[bytes] = []
        for piece in self._pieces:
            if isinstance(piece, bytes):
                text.append(piece)
                continue
            yield b"".join(text)
            text, data = [], memoryview(piece.data)
            for start in range(0, len(data), _BLOCK_BYTES):
                yield b2a_base64(data[start : start + _BLOCK_BYTES], newline=False)
        yield b"".join(text)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for block in self:
            yield block


def headers(call: ModelCall, *, streams: bool = False) -> list[tuple[bytes, bytes]]:
    """The request's headers. A backend's own replace ours, and the key replaces either."""
    target, listed = call.target, dict(_HEADERS)
    if streams:  # A compressing proxy would hold the events back.
        listed |= {b"Accept": b"text/event-stream, application/json", b"Accept-Encoding": b"identity"}
    if target.headers or target.header_variables:
        for name, value in {**target.headers, **secret_headers(target)}.items():
            listed[name.title().encode()] = value.encode()
    if call.api_key:
        name = (target.api_key_header or "Authorization").title()
        listed[name.encode()] = (
            f"Bearer {call.api_key}" if name == "Authorization" else call.api_key
        ).encode()
    if call.session_id and target.session_in == "header":
        listed[b"X-Session-Id"] = quote(call.session_id, safe=":/@").encode()
    return list(listed.items())


def body(call: ModelCall, *, streams: bool = False) -> RequestBody:
    """The request's body, as JSON."""
    target = call.target
    settings: dict[str, object] = {
        "temperature": target.temperature,
        "top_p": target.top_p,
        target.max_tokens_field: target.max_tokens,
        "stream_options": {"include_usage": True} if streams else None,
        "service_tier": target.service_tier,
        "session_id": call.session_id if target.session_in == "body" else None,
        "response_format": {"type": "json_object"} if call.json_object else None,
    }
    if target.reasoning_field == "reasoning_effort":
        settings["reasoning_effort"] = target.reasoning_effort
    elif target.reasoning_effort is not None:
        settings["reasoning"] = _reasoning(target.reasoning_effort, target.extra_params.get("reasoning"))
    fields = {
        "model": target.model,
        "stream": streams,  # Some servers stream unless they are told not to.
        **target.extra_params,
        **{name: value for name, value in settings.items() if value is not None},
    }
    rest = json_values.dumps(fields)[1:-1]
    if schema := call.provider_schema:
        # The schema is spliced in as the text it already is, rather than serialised for every call.
        strict = '"strict":true,' if schema.strict else ""
        described = f'{{"name":"{schema.name}",{strict}"schema":{schema.json}}}'
        rest += f',"response_format":{{"type":"json_schema","json_schema":{described}}}'
    # The messages are the bulk, and hold no numbers to keep exact, so the faster encoder writes them.
    end = f",{rest}}}".encode()
    if all(isinstance(turn.content, str) for turn in call.messages):
        messages = to_json(list(map(_text_message, call.messages)))
        return RequestBody([b"".join((b'{"messages":', messages, end))])
    return RequestBody([b'{"messages":[', *_joined(map(_message, call.messages)), b"]", end])


def _text_message(turn: Message) -> dict[str, object]:
    """The text goes as bytes. Given a str, `to_json` leaves a UTF-8 copy on it for as long as it lives."""
    return {"role": turn.role, "content": turn.text.encode()}


def _message(turn: Message) -> list[_Piece]:
    """A message in pieces, so that a file's megabytes are never searched for escapes."""
    if isinstance(turn.content, str):
        return [to_json(_text_message(turn))]
    return [b'{"role":%b,"content":[' % to_json(turn.role), *_joined(map(_part, turn.content)), b"]}"]


def _part(part: str | Media) -> list[_Piece]:
    if isinstance(part, str):
        return [to_json({"type": "text", "text": part.encode()})]
    url: list[_Piece]
    if isinstance(part.source, bytes):
        url = [f'"data:{part.media_type};base64,'.encode(), _Base64(part.source), b'"']
    else:
        url = [to_json(part.source)]
    if part.media_type == PDF:
        name = to_json(part.name or "document.pdf")
        return [b'{"type":"file","file":{"filename":%b,"file_data":' % name, *url, b"}}"]
    detail = b',"detail":%b' % to_json(part.detail) if part.detail else b""
    return [b'{"type":"image_url","image_url":{"url":', *url, detail, b"}}"]


def _joined(members: Iterable[list[_Piece]]) -> list[_Piece]:
    return [piece for member in members for piece in (b",", *member)][1:]


def _reasoning(effort: str, extra: object) -> dict[str, object]:
    """OpenRouter takes an effort or a token budget, not both, so a budget in `extra_params` stands alone."""
    extra = extra if isinstance(extra, dict) else {}
    return extra if "max_tokens" in extra else {**extra, "effort": effort}
