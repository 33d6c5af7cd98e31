"""Rules for every test: no credentials, no proxies, and no address but loopback."""

import ipaddress
import os
import socket
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parent.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of recordings beside the checkout; skips the test where it is absent."""
    if not SHARED.is_dir():
        pytest.skip("needs the recordings in ../shared")
    return SHARED


@pytest.fixture(autouse=True)
def _no_credentials(request, monkeypatch):
    if request.node.get_closest_marker("install"):
        return  # Installers need the machine's own route to its package index.
    for name in list(os.environ):
        upper = name.upper()
        if upper.endswith(("_API_KEY", "_BASE_URL", "_PROXY")) or upper.startswith("WEATHERREPORTER_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    refused = []

    def require_loopback(host):
        name = host.decode() if isinstance(host, bytes) else host
        try:
            allowed = name in (None, "", "localhost") or ipaddress.ip_address(name).is_loopback
        except ValueError:
            allowed = False
        if not allowed:
            refused.append(name)
            raise OSError(f"tests may not reach {name}")

    real_connect, real_getaddrinfo = socket.socket.connect, socket.getaddrinfo

    def connect(self, address):
        if isinstance(address, tuple):
            require_loopback(address[0])
        return real_connect(self, address)

    def getaddrinfo(host, *args, **kwargs):
        require_loopback(host)
        return real_getaddrinfo(host, *args, **kwargs)

    monkeypatch.setattr(socket.socket, "connect", connect)
    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    yield
    assert not refused, f"the test tried to reach {refused}"
