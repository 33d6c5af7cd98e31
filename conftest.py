"""Rules for every test: no credentials, no proxies, and no address but loopback."""

import ipaddress
import os
import socket
import time
from pathlib import Path

import pytest
from platformdirs import user_config_path

SHARED = Path(__file__).resolve().parent.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of recordings beside the checkout; skips the test where it is absent."""
    if not SHARED.is_dir():
        pytest.skip("needs the recordings in ../shared")
    return SHARED


@pytest.fixture
def user_config(tmp_path_factory, monkeypatch):
    """Where the user's config would be, in an empty home folder."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    return user_config_path("weatherreporter", appauthor=False) / "config.yml"


@pytest.fixture
def machine_zone():
    """Sets the process's own time zone, where the platform can."""
    apply = getattr(time, "tzset", lambda: None)
    with pytest.MonkeyPatch.context() as patch:
        yield lambda zone: (patch.setenv("TZ", zone), apply())
    apply()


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
