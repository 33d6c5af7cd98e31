"""Choosing one definition from ordered sources. A fault never lets a lower source stand in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from promptkit.catalog.fields import Place, suggestion
from promptkit.catalog.files import Stamps
from promptkit.catalog.sources import Entry, IndexedSource
from promptkit.errors import NotFoundError, RequestError, Subject

# A listing asks once for each profile that inherits from the same missing base.
_suggestion = lru_cache(maxsize=8)(suggestion)


class Shelf:
    """The sources of one kind of definition, highest first."""

    def __init__(self, kind: Subject, sources: Sequence[IndexedSource]) -> None:
        self.kind = kind
        self.sources = sources

    def select(
        self, name: str, stamps: Stamps, *, version: str | None = None, named_at: Place | None = None
    ) -> tuple[Entry, IndexedSource]:
        """The entry for *name*, noting in *stamps* the files whose change could alter the choice."""
        for position, source in enumerate(self.sources):
            index = source.index
            stamps.update(index.root)
            entries = index.entries.get(name, [])
            if version is not None:
                # An entry whose version is unreadable could be the one asked for.
                entries = [entry for entry in entries if entry.version == version] or [
                    entry for entry in entries if entry.version is None
                ]
            elif entries and self.kind == "prompt":
                entries = self._only_version(name, entries, self.sources[position:], stamps)
            if entries:
                stamps.update(entries[0].stamps)
                return self._sole(name, entries), source
            if index.unknown:
                place, message = index.unknown[0]
                raise place.error(f"{message} (found while looking for {self.kind} {name!r})")
            if self.kind != "prompt":
                # Any file here could gain the override that keeps data local.
                stamps.update(index.everything)
        raise self._not_found(name, version, named_at or Place())

    def identities(self) -> Iterator[tuple[str, Entry, IndexedSource]]:
        """Each id and version once, from the highest source that has it."""
        seen = set()
        for source in self.sources:
            for name, entries in source.index.entries.items():
                for entry in entries:
                    if (name, entry.version) not in seen:
                        seen.add((name, entry.version))
                        yield name, entry, source

    def refresh(self) -> bool:
        return sum(source.refresh() for source in self.sources) > 0

    def _only_version(
        self, name: str, entries: list[Entry], sources: Sequence[IndexedSource], stamps: Stamps
    ) -> list[Entry]:
        if unversioned := [entry for entry in entries if entry.version is None]:
            return unversioned[:1]
        for source in sources:
            stamps.update(source.index.root)
        versions = _versions(name, sources)
        if len(versions) > 1:
            raise RequestError(f"prompt {name!r} has versions {', '.join(versions)}; ask for one of them")
        return entries

    def _sole(self, name: str, entries: list[Entry]) -> Entry:
        if len(entries) > 1:
            first = entries[0].place
            also = f", here and at {first.file}:{first.line}" if first.file else " in one source"
            raise entries[1].place.error(f"{self.kind} {name!r} is defined twice{also}; keep one")
        return entries[0]

    def _not_found(self, name: str, version: str | None, place: Place) -> NotFoundError:
        if version is not None and (versions := _versions(name, self.sources)):
            message = f"prompt {name!r} has no version {version!r}; it has {', '.join(versions)}"
        else:
            names = frozenset().union(*(source.index.entries for source in self.sources))
            hint = _suggestion(name, names) or f"; no source holds any {self.kind}"
            message = f"there is no {self.kind} {name!r}{hint}"
        return NotFoundError(message, file=place.file, line=place.line, field=place.field)


def _versions(name: str, sources: Sequence[IndexedSource]) -> list[str]:
    entries = (entry for source in sources for entry in source.index.entries.get(name, ()))
    return sorted({entry.version for entry in entries if entry.version is not None})
