"""Keeping addresses and replies out of the logs of the libraries that send."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_LIBRARIES = ("apprise", "httpcore", "httpx", "oauthlib", "requests", "urllib3", "slixmpp")
_sending = ContextVar("sending", default=False)


@contextmanager
def quiet_libraries() -> Iterator[None]:
    """Drop their records in this task or thread only. A logger's filter does not cover its children."""
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(_LIBRARIES):
            logging.getLogger(name).addFilter(_is_not_sending)
    token = _sending.set(True)
    try:
        yield
    finally:
        _sending.reset(token)


def _is_not_sending(_: logging.LogRecord) -> bool:
    return not _sending.get()
