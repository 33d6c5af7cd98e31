"""Turning a request's inputs into text."""

import os
from collections.abc import Mapping
from typing import Any

from promptkit.catalog.files import read_regular_file
from promptkit.errors import InputError, PromptKitError
from promptkit.json_values import is_unicode
from promptkit.requests import InputRef, Loader

MAX_INPUT_BYTES = 32 * 2**20


def load_inputs(inputs: Mapping[str, Any], loader: Loader | None) -> dict[str, str]:
    return {name: _load(name, value, loader) for name, value in inputs.items()}


def _load(name: str, value: Any, loader: Loader | None) -> str:
    def refuse(problem: str) -> InputError:
        return InputError(f"input {name!r} {problem}")

    if isinstance(value, InputRef):
        if loader is None:
            raise refuse("is a reference, but the engine has no loader; pass Engine(loader=...)")
        try:
            value = loader(value.reference)
        except PromptKitError:
            raise
        except Exception as error:
            raise refuse(f"could not be loaded: the loader raised {type(error).__name__}") from error
    elif isinstance(value, os.PathLike):
        try:
            value = read_regular_file(os.fspath(value), MAX_INPUT_BYTES)
        except OSError as error:
            raise refuse(f"cannot be read from {os.fspath(value)}: {error.strerror}") from None
    if not isinstance(value, str | bytes):
        raise refuse(f"must be text, a Path or an InputRef, not {type(value).__name__}")
    if len(value) > MAX_INPUT_BYTES:
        raise refuse(f"is larger than {MAX_INPUT_BYTES // 2**20} MiB")
    text = (
        value
        if isinstance(value, str)
        else value.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")
    )
    if not is_unicode(text):
        raise refuse("is not UTF-8 text; save it as UTF-8")
    return text
