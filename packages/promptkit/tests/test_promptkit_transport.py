"""The built-in client on real sockets, against servers that these tests start on loopback."""

import asyncio
import gc
import gzip
import json
import logging
import select
import shutil
import socket
import ssl
import subprocess
import threading
import time
import traceback
import tracemalloc
import urllib.request
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest

from promptkit import (
    ConfigError,
    DeadlineError,
    Engine,
    GenerationError,
    MalformedReplyError,
    Message,
    Profile,
    PromptKitError,
    RunRequest,
    TransportError,
)
from promptkit.provider.connections import is_loopback
from promptkit_kit import ENDPOINT, completion, eventually, hello, http_reply, serving

MIB = 2**20


@pytest.fixture(params=["sync", "async"])
def run(request):
    def run_once(request_):
        with Engine() as engine:
            return engine.run(request_) if request.param == "sync" else asyncio.run(engine.arun(request_))

    return run_once


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """A certificate for 127.0.0.1, as a file to trust and as a server's context."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert"
    )
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:models.test"
    subprocess.run(f"{command} {subject}".split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert", folder / "key")
    return str(folder / "cert"), context


def test_one_engine_serves_sync_calls_a_running_loop_and_successive_loops_and_then_closes():
    async def calls(engine, request):
        return [
            (await engine.arun(request)).value,
            (await engine.arun(request)).value,
            engine.run(request).value,
        ]

    with serving() as server:
        with Engine() as engine:
            request = hello(server.profile())
            assert asyncio.run(calls(engine, request)) == asyncio.run(calls(engine, request)) == ["Hi"] * 3
            assert server.accepted == 3
            assert eventually(lambda: len(server.open) == 1)
        assert eventually(lambda: not server.open)


@pytest.mark.parametrize("ending", ["aclose", "close", "dropped"])
def test_a_loops_connections_close_however_the_engine_ends(ending):
    async def scenario(server):
        engine = Engine()
        await asyncio.gather(*(engine.arun(hello(server.profile())) for _ in range(3)))
        if ending != "dropped":
            await engine.aclose() if ending == "aclose" else engine.close()
            assert await asyncio.to_thread(eventually, lambda: not server.open)

    with serving() as server:
        asyncio.run(scenario(server))
        assert eventually(lambda: not server.open)
    gc.collect()


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cancelling_closes_the_connection_even_during_a_handshake(scheme):
    async def scenario(listener):
        profile = Profile("a", endpoint=f"{scheme}://127.0.0.1:{listener.getsockname()[1]}", model="m")
        loop = asyncio.get_running_loop()
        task = asyncio.create_task(Engine().arun(hello(profile)))
        connection, _ = await loop.sock_accept(listener)
        with connection:
            await loop.sock_recv(connection, 1)
            task.cancel()
            async with asyncio.timeout(10):
                while await loop.sock_recv(connection, 65536):
                    pass
        with pytest.raises(asyncio.CancelledError):
            await task

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        asyncio.run(scenario(listener))


def dripping(start):
    def respond(connection, *_):
        connection.sendall(start)
        while True:
            time.sleep(0.01)
            connection.sendall(b" ")

    return respond


@pytest.mark.parametrize(
    "respond",
    [lambda *_: None, dripping(b"HTTP/1.1 200 OK\r\nX-Slow: a"), dripping(b"HTTP/1.1 200 OK\r\n\r\n")],
    ids=["silent", "headers", "body"],
)
def test_a_server_that_stalls_or_drips_meets_the_total_deadline(run, respond):
    with serving(respond) as server:
        with pytest.raises(DeadlineError):
            run(hello(server.profile(timeout_seconds=0.1)))
        assert eventually(lambda: not server.open)


@contextmanager
def upload_to(receive, **fields):
    """A request too large for the socket's buffers, to a server that gives its connection to *receive*."""

    def serve():
        with suppress(OSError), listener.accept()[0] as connection:
            receive(connection)

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as threads:
        listener.settimeout(10)
        threads.submit(serve)
        endpoint = f"http://127.0.0.1:{listener.getsockname()[1]}"
        profile = Profile("a", endpoint=endpoint, model="m", max_retries=0, **fields)
        yield RunRequest([Message("user", "a" * 24 * MIB)], profile=profile)


def test_a_server_that_reads_slowly_meets_the_total_deadline(run):
    has_ended, sizes = threading.Event(), []

    def sip(connection):
        while not has_ended.wait(0.01):
            sizes.append(len(connection.recv(2**17)))

    with upload_to(sip, timeout_seconds=0.3) as request:
        try:
            with pytest.raises(DeadlineError):
                run(request)
        finally:
            has_ended.set()
    assert sum(sizes) < 16 * MIB


def test_a_refusal_that_comes_in_the_middle_of_an_upload_is_read():
    def refuse(connection):
        connection.recv(1)
        connection.sendall(http_reply(b"", 413))

    with upload_to(refuse) as request, Engine() as engine, pytest.raises(GenerationError) as caught:
        engine.run(request)
    assert caught.value.status == 413


def test_large_requests_arrive_whole_under_tls(certificate, monkeypatch):
    text, received = 'é"\n' * MIB, []

    def respond(connection, _, body):
        received.append(json.loads(body)["messages"][0]["content"])
        connection.sendall(http_reply(completion()))

    monkeypatch.setenv("SSL_CERT_FILE", certificate[0])
    with serving(respond, tls=certificate[1]) as server, Engine() as engine:
        for _ in range(2):
            engine.run(RunRequest([Message("user", text)], profile=server.profile()))
        assert (received == [text] * 2, server.accepted) == (True, 1)


@pytest.mark.stress
def test_the_deadline_holds_under_tls(run, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", certificate[0])
    with serving(dripping(b"HTTP/1.1 200 OK\r\nX-Slow: a"), tls=certificate[1]) as server:
        with pytest.raises(DeadlineError):
            run(hello(server.profile(timeout_seconds=0.5)))
        assert server.heads


@pytest.mark.stress
@pytest.mark.parametrize(("status", "kind"), [(200, MalformedReplyError), (500, GenerationError)])
def test_a_hundred_megabyte_body_is_cut_off(run, status, kind):
    sent = []

    def respond(connection, *_):
        connection.sendall(f"HTTP/1.1 {status} X\r\nContent-Length: {100 * MIB}\r\n\r\n".encode())
        for _ in range(100):
            connection.sendall(b" " * MIB)
            sent.append(1)

    with serving(respond) as server:
        with pytest.raises(kind):
            run(hello(server.profile()))
        assert eventually(lambda: not server.open)
    assert len(sent) < 60


@pytest.mark.stress
def test_a_compressed_bomb_is_cut_off_before_it_is_inflated(run):
    packer = zlib.compressobj(wbits=31)
    bomb = b"".join(packer.compress(b" " * MIB) for _ in range(200)) + packer.flush()
    with serving(http_reply(bomb, headers="Content-Encoding: gzip\r\n")) as server:
        tracemalloc.start()
        try:
            with pytest.raises(MalformedReplyError, match="larger than 16 MiB"):
                run(hello(server.profile()))
            assert tracemalloc.get_traced_memory()[1] < 60 * MIB
        finally:
            tracemalloc.stop()


def test_the_bound_is_sixteen_mebibytes_after_decompression():
    def run_with(size):
        body = gzip.compress(json.dumps(completion()).encode().ljust(size), compresslevel=1)
        with serving(http_reply(body, headers="Content-Encoding: gzip\r\n")) as server, Engine() as engine:
            return engine.run(hello(server.profile()))

    assert run_with(16 * MIB).value == "Hi"
    with pytest.raises(MalformedReplyError, match="larger than 16 MiB"):
        run_with(16 * MIB + 1)


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        ("gzip", b"plain"),
        ("gzip", gzip.compress(json.dumps(completion()).encode(), mtime=0)[:-4]),
        ("br", b"{}"),
    ],
    ids=["plain", "cut", "unasked"],
)
def test_broken_compression_is_malformed(run, encoding, body):
    with serving(http_reply(body, headers=f"Content-Encoding: {encoding}\r\n")) as server:
        with pytest.raises(MalformedReplyError, match="compress"):
            run(hello(server.profile()))
        assert len(server.heads) == 1


def test_a_redirect_is_not_followed(run):
    with (
        serving() as elsewhere,
        serving(http_reply(b"", 307, f"Location: {elsewhere.endpoint}\r\n")) as server,
    ):
        with pytest.raises(GenerationError, match="redirects are not followed"):
            run(hello(server.profile(), api_key="key"))
        assert elsewhere.accepted == 0


def test_a_connection_that_the_server_closed_while_idle_is_replaced_without_a_retry():
    async def twice(engine, server):
        await engine.arun(hello(server.profile()))
        assert await asyncio.to_thread(eventually, lambda: not server.open)
        return await engine.arun(hello(server.profile()))

    with serving(closing_after(http_reply(completion()))) as server, Engine() as engine:
        engine.run(hello(server.profile()))
        assert asyncio.run(twice(engine, server)).value == engine.run(hello(server.profile())).value == "Hi"


def test_a_call_recovers_from_a_busy_server(run):
    replies = [http_reply({}, 503, "Retry-After: 0.001\r\n"), http_reply(completion())]
    with serving(lambda connection, *_: connection.sendall(replies.pop(0))) as server:
        assert run(hello(server.profile(max_retries=1))).value == "Hi"


def closing_after(data):
    def respond(connection, *_):
        connection.sendall(data)
        connection.shutdown(socket.SHUT_RDWR)

    return respond


@pytest.mark.parametrize("proxied", [False, True])
@pytest.mark.parametrize(
    ("respond", "kind"),
    [
        (
            http_reply({"error": {"message": "canary", "code": "canary"}}, 401, "X-Id: canary\r\n"),
            GenerationError,
        ),
        (http_reply(b"{canary"), MalformedReplyError),
        (closing_after(b"canary is not HTTP\r\n\r\n"), TransportError),
        (closing_after(b"HTTP/1.1 200 canary\r\nContent-Length: 99\r\n\r\ncanary"), TransportError),
        (lambda *_: None, DeadlineError),
    ],
    ids=["error", "malformed", "garbage", "cut", "silent"],
)
def test_no_key_endpoint_or_provider_text_shows_in_an_error_or_a_log(
    run, caplog, monkeypatch, respond, kind, proxied
):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("MY_API_KEY", "canary-key")
    with serving(respond) as server:
        if proxied:
            monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{server.port}")
        timeout = 0.05 if kind is DeadlineError else 60
        overrides = {
            "endpoint": f"{ENDPOINT if proxied else server.endpoint}/canary",
            "api_key_env": "MY_API_KEY",
            "timeout_seconds": timeout,
        }
        request = hello(server.profile(), execution=overrides)
        with pytest.raises(kind) as caught:
            run(request)
    error = caught.value
    logs = [record.getMessage() for record in caplog.records if record.name != "asyncio"]
    shown = f"{traceback.format_exception(error)} {error!r} {request!r} {Engine().prepare(request)!r} {logs}"
    assert "canary" not in shown
    assert "127.0.0.1" not in shown
    assert (error.__cause__, error.__context__) == (None, None)


def test_the_applications_own_httpx_requests_still_log(caplog):
    caplog.set_level(logging.INFO)
    transport = httpx.MockTransport(lambda _: httpx.Response(200, json=completion()))
    Engine(transport=transport).run(hello())
    httpx.Client(transport=transport).get("http://own.test/")
    assert [record.name for record in caplog.records] == ["httpx"]


def test_a_port_where_nothing_listens_is_a_transport_error(run):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        profile = Profile(
            "a", endpoint=f"http://127.0.0.1:{reserved.getsockname()[1]}", model="m", max_retries=0
        )
        with pytest.raises(TransportError, match="server is running"):
            run(hello(profile))


def test_proxy_variables_are_followed_and_no_proxy_is_honoured(run, monkeypatch):
    with serving() as proxy, serving() as server:
        monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{proxy.port}")
        run(hello())
        assert proxy.heads[0].startswith(f"POST {ENDPOINT}/chat/completions ")
        monkeypatch.setenv("NO_PROXY", "models.test")
        resolve = socket.getaddrinfo
        monkeypatch.setattr(
            socket, "getaddrinfo", lambda _, *rest, **more: resolve("127.0.0.1", *rest, **more)
        )
        run(hello(execution={"endpoint": f"http://models.test:{server.port}"}))
        assert (len(proxy.heads), len(server.heads)) == (1, 1)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "LOCALHOST"])
@pytest.mark.parametrize("setting", ["HTTP_PROXY", "ALL_PROXY", "the system's"])
def test_loopback_is_never_proxied(run, monkeypatch, host, setting):
    with serving() as proxy, serving() as server:
        if setting == "the system's":
            for module in (urllib.request, httpx._utils):
                monkeypatch.setattr(module, "getproxies", lambda: {"http": f"http://127.0.0.1:{proxy.port}"})
        else:
            monkeypatch.setenv(setting, f"http://127.0.0.1:{proxy.port}")
        run(hello(execution={"endpoint": f"http://{host}:{server.port}/v1"}))
        assert (proxy.accepted, server.accepted) == (0, 1)


def test_every_spelling_of_this_machine_counts_as_loopback():
    assert all(
        map(
            is_loopback,
            ["localhost.", "a.localhost", "127.1", "127.9.9.9", "::1", "::ffff:127.0.0.1", "0.0.0.0"],
        )
    )
    assert not any(map(is_loopback, ["localhost.test", "127.0.0.1.test", "192.0.2.1", "2001:db8::1"]))


@pytest.mark.parametrize("form", ["sync", "async"])
def test_a_retry_does_not_go_to_another_dead_connection(form):
    together, seen = threading.Barrier(4), set()

    def respond(connection, *_):
        if connection in seen:  # As a gateway that has forgotten its connections does.
            return connection.shutdown(socket.SHUT_RDWR)
        seen.add(connection)
        if len(seen) <= 4:
            together.wait(10)
        return connection.sendall(http_reply(completion()))

    async def calls(engine, request):
        await asyncio.gather(*(engine.arun(request) for _ in range(4)))
        return await engine.arun(request)

    with serving(respond) as server, Engine() as engine, ThreadPoolExecutor(4) as threads:
        request = hello(server.profile(max_retries=1))
        if form == "sync":
            list(threads.map(engine.run, [request] * 4))
        result = engine.run(request) if form == "sync" else asyncio.run(calls(engine, request))
        assert (result.value, len(server.heads)) == ("Hi", 6)


def test_a_bad_proxy_variable_is_named_and_not_quoted(run, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "gopher://user:canary@127.0.0.1")
    with pytest.raises(ConfigError, match="ALL_PROXY") as caught:
        run(hello())
    assert "canary" not in str(traceback.format_exception(caught.value))


def test_https_goes_through_a_proxys_tunnel_which_never_sees_the_key(run, certificate, monkeypatch):
    def tunnel(connection, *_):
        with socket.create_connection(("127.0.0.1", server.port)) as upstream:
            connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            while True:
                ready = select.select([connection, upstream], [], [])[0][0]
                if not (data := ready.recv(65536)):
                    return
                (upstream if ready is connection else connection).sendall(data)

    with serving(tls=certificate[1]) as server, serving(tunnel) as proxy:
        monkeypatch.setenv("SSL_CERT_FILE", certificate[0])
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{proxy.port}")
        assert run(hello(api_key="secret", execution={"endpoint": "https://models.test"})).value == "Hi"
        assert proxy.heads[0].startswith("CONNECT")
        assert "secret" not in proxy.heads[0]


def test_certificates_are_verified_and_a_private_authority_can_be_trusted(run, certificate, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    with serving(tls=certificate[1]) as server:
        with pytest.raises(TransportError, match="SSL_CERT_FILE"):
            run(hello(server.profile(max_retries=2)))
        assert server.accepted == 1
        monkeypatch.setenv("SSL_CERT_FILE", certificate[0])
        assert run(hello(server.profile())).value == "Hi"


def test_a_transport_of_the_wrong_kind_is_a_clear_error():
    with pytest.raises(PromptKitError, match="use arun"):
        Engine(transport=httpx.AsyncBaseTransport()).run(hello())
    with pytest.raises(PromptKitError, match="use run"):
        asyncio.run(Engine(transport=httpx.BaseTransport()).arun(hello()))
