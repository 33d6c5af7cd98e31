"""What promptkit's tests share: definitions, replies, and a model server on loopback."""

import json
import socket
import textwrap
import threading
import time
from contextlib import contextmanager, suppress

import httpx

from promptkit import Engine, Message, Profile, RunRequest

ENDPOINT = "http://models.test/v1"
LOCAL = Profile("local", endpoint=ENDPOINT, model="small")
HELLO = [Message("user", "Hello")]
NUMBER = {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]}


def write(root, files):
    for name, text in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
    return root


def hello(profile=LOCAL, **fields):
    return RunRequest(HELLO, profile=profile, **fields)


def completion(content="Hi", **fields):
    return {"choices": [{"message": {"content": content}, "finish_reason": "stop"}], **fields}


def recording_engine(*replies, **options):
    """An engine on a mock transport, and the requests that it sent. The last reply repeats."""
    sent, script = [], list(replies or ["Hi"])

    def answer(request):
        sent.append(request)
        reply = script.pop(0) if len(script) > 1 else script[0]
        return reply if isinstance(reply, httpx.Response) else httpx.Response(200, json=completion(reply))

    return Engine(transport=httpx.MockTransport(answer), **options), sent


def http_reply(body, status=200, headers=""):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return f"HTTP/1.1 {status} X\r\nContent-Length: {len(body)}\r\n{headers}\r\n".encode() + body


def eventually(condition):
    for _ in range(2000):
        if condition():
            return True
        time.sleep(0.005)
    return False


class Server:
    """`respond(connection, head, body)` writes each reply. Connections are kept alive, and counted."""

    def __init__(self, respond, tls):
        self.heads, self.open, self.accepted = [], set(), 0
        self._respond, self._tls, self._threads = respond, tls, []
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self._stopping = False
        self.port = self._listener.getsockname()[1]
        self.endpoint = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}/v1"
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def profile(self, **fields):
        return Profile("served", endpoint=self.endpoint, model="small", **{"max_retries": 0, **fields})

    def _accept(self):
        while True:
            connection, _ = self._listener.accept()
            if self._stopping:
                connection.close()
                return
            self.accepted += 1
            self.open.add(connection)
            self._threads.append(threading.Thread(target=self._serve, args=(connection,), daemon=True))
            self._threads[-1].start()

    def _serve(self, plain):
        connection = plain
        with suppress(OSError):
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection = self._tls.wrap_socket(plain, server_side=True) if self._tls else plain
            with connection.makefile("rb") as stream:
                while head := b"".join(
                    iter(lambda: stream.readline().strip(b"\n").lstrip(b"\r"), b"")
                ).decode():
                    length = head.lower().partition("content-length:")[2].partition("\r")[0]
                    self.heads.append(head)
                    self._respond(connection, head, stream.read(int(length or 0)))
        connection.close()
        self.open.discard(plain)

    def stop(self):
        self._stopping = True
        socket.create_connection(("127.0.0.1", self.port)).close()
        self._acceptor.join()
        self._listener.close()
        for connection in list(self.open):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        for thread in self._threads:
            thread.join(5)


@contextmanager
def serving(respond=None, *, tls=None):
    """*respond* is a function, or the bytes of every reply."""
    reply = respond or http_reply(completion())
    server = Server(reply if callable(reply) else lambda connection, *_: connection.sendall(reply), tls)
    try:
        yield server
    finally:
        server.stop()
