"""A schema graph frozen at one moment, shared by everyone who loads the same content."""

import posixpath
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from promptkit.errors import PromptKitError, SchemaError
from promptkit.hashing import sha256
from promptkit.json_values import JsonError, checked_copy, dumps, loads
from promptkit.schema.graph import Graph
from promptkit.schema.inlining import inline
from promptkit.schema.keywords import LATEST_DIALECT
from promptkit.schema.linking import Definitions, as_document, link
from promptkit.schema.portable import loosen
from promptkit.schema.strictness import qualifies_as_strict

MAX_PROVIDER_CHARS = 1_000_000

_BUNDLE_DEPTH = 256


class ProviderSchema(NamedTuple):
    """One self-contained schema. `strict` says that it meets OpenAI's rules for `strict: true`."""

    json: str
    strict: bool

    @property
    def document(self) -> Any:
        """A fresh copy, which the caller may change."""
        return loads(self.json, max_depth=_BUNDLE_DEPTH, unique_keys=False)


class Schema:
    """Immutable, and safe to use from many threads."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._definitions = link(graph, upgrade=True)
        self._for_provider: dict[str, ProviderSchema] = {}

    @cached_property
    def digest(self) -> str:
        """SHA-256, in hex, of all that the root reaches. The files' spacing does not count."""
        return sha256(dumps(self._definitions))

    def faults(self, value: Any, *, limit: int) -> list[str]:
        """The first *limit* faults of the JSON value *value*, one line each; none if it is valid."""
        return _find_faults()(self._definitions, value, limit)

    def for_provider(self, mode: Literal["exact", "portable"]) -> ProviderSchema:
        if mode not in self._for_provider:
            document = self._exact() if mode == "exact" else self._portable()
            text = dumps(document)
            if len(text) > MAX_PROVIDER_CHARS:
                raise self._graph.root.error(
                    f"the bundled schema is longer than {MAX_PROVIDER_CHARS:,} characters; "
                    "make it smaller, or set schema_mode: none in the profile to validate only locally"
                )
            self._for_provider[mode] = ProviderSchema(text, qualifies_as_strict(document))
        return self._for_provider[mode]

    def _exact(self) -> Any:
        original = self._graph.root.document.value
        if not self._graph.references:
            return original
        all_draft_7 = self._graph.drafts == {"7"}
        bundle = as_document(inline(link(self._graph, upgrade=False) if all_draft_7 else self._definitions))
        if isinstance(bundle, bool) or "$schema" not in original:
            return bundle
        return {"$schema": original["$schema"] if all_draft_7 else LATEST_DIALECT, **bundle}

    def _portable(self) -> Any:
        loosened: Definitions = {name: loosen(each) for name, each in inline(self._definitions).items()}
        return as_document(loosened)


class _Loaded(NamedTuple):
    schema: Schema
    # Each other path that was tried, with its content, or None where it could not be read.
    files: dict[str, bytes | None]


def load_schema(root: str, read: Callable[[str], bytes]) -> Schema:
    """The schema in the file *root* and those that it refers to.

    *read* is given normalised paths relative to the source. Every call reads the files again, and
    compiles them only if one has changed.
    """
    root = posixpath.normpath(root)
    content = read(root)
    latest = _latest_load(root, content)
    for schema, files in latest[:]:
        if all(_read_or_none(read, path) == expected for path, expected in files.items()):
            return schema
    files = {}

    def record(path: str) -> bytes:
        files[path] = None
        files[path] = found = read(path)
        return found

    schema = Schema(Graph(root, content, record))
    latest[:] = [_Loaded(schema, files)]
    return schema


def schema_from_value(value: Any) -> Schema:
    """A schema given in code. It can refer only to itself."""
    try:
        return _from_text(dumps(checked_copy(value)))
    except JsonError as error:
        field = "".join(f"/{step}" for step in error.path)
        raise SchemaError(f"the schema is not usable JSON: {error}", field=field or None) from None


@lru_cache(maxsize=256)
def _from_text(text: str) -> Schema:
    def read(_: str) -> bytes:
        raise SchemaError("a schema given in code has no files; put the target under $defs")

    return Schema(Graph("", text.encode(), read))


@lru_cache(maxsize=1024)
def _latest_load(root: str, content: bytes) -> list[_Loaded]:
    """A slot for the last graph that had this root file."""
    return []


@lru_cache(maxsize=1)
def _find_faults() -> Callable[[Definitions, Any, int], list[str]]:
    # jsonschema takes about 100 ms to import, and preparing a request never needs it.
    from promptkit.schema.validation import find_faults

    return find_faults


def _read_or_none(read: Callable[[str], bytes], path: str) -> bytes | None:
    try:
        return read(path)
    except PromptKitError:
        return None
