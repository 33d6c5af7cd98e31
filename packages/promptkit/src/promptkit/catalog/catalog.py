"""Every definition that an engine can select, each read once and again only when its files change."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from promptkit.catalog.contracts import Contract, load_contract
from promptkit.catalog.fields import Place
from promptkit.catalog.files import Folder, Stamps
from promptkit.catalog.precedence import Shelf
from promptkit.catalog.prompts import LoadedPrompt, load_prompt
from promptkit.catalog.sources import Entry, IndexedSource, indexed, is_location
from promptkit.catalog.targets import Layer, Lineage, read_lineage
from promptkit.definitions import Location, OutputContract, Profile, Prompt, Source, Sources
from promptkit.errors import ConfigError, PromptKitError, Subject
from promptkit.inspection import Listing, Target

T = TypeVar("T")

BUILT_IN = "built-in"


class Catalog:
    def __init__(
        self,
        *,
        prompts: Sources | None,
        profiles: Sources | None,
        backends: Sources | None,
        config: Sources | None,
        schemas: Location | None,
        max_retries: int,
    ) -> None:
        built_in = Source(Path(__file__).with_name("builtin.yml"), name=BUILT_IN)

        def sources(kind: Subject, *groups: Sources | None) -> list[IndexedSource]:
            return [source for group in groups for source in indexed(group, kind)]

        self._prompts = Shelf("prompt", sources("prompt", prompts, config))
        self._profiles = Shelf("profile", sources("profile", profiles, config, built_in))
        beside_profiles = indexed(profiles, "backend", borrowed=True)
        self._backends = Shelf(
            "backend",
            [*sources("backend", backends), *beside_profiles, *sources("backend", config, built_in)],
        )
        if schemas is not None and not is_location(schemas):
            raise ConfigError("schemas must be one directory, as a path or a package resource")
        self._schemas = None if schemas is None else Folder.at(schemas)
        self._max_retries = max_retries
        self._loaded: dict[Hashable, tuple[Any, Stamps]] = {}

    def prompt(self, prompt: str | Prompt[Any], version: str | None = None) -> LoadedPrompt:
        try:
            if isinstance(prompt, Prompt):
                return load_prompt(Entry(prompt, Place()), self._schemas, Stamps())
            return self._current((prompt, version), lambda stamps: self._read_prompt(prompt, version, stamps))
        except PromptKitError as error:
            error.about("prompt")
            raise

    def target(self, profile: str | Profile, overrides: Layer | None = None) -> Target:
        try:
            if isinstance(profile, Profile):
                return self._lineage(Entry(profile, Place()), Stamps()).target(overrides)
            return self._current(profile, lambda stamps: self._read_profile(profile, stamps)).target(
                overrides
            )
        except PromptKitError as error:
            error.about("profile")
            raise

    def contract(self, output: OutputContract[Any], place: Place, prompt: LoadedPrompt) -> Contract:
        """A request's own contract. Its `schema_path` is found as the prompt's would be."""
        return load_contract(output, place, prompt.entry, self._schemas, Stamps())

    def list_prompts(self) -> list[Listing]:
        return self._list(self._prompts, lambda name, version: self._read_prompt(name, version, Stamps()))

    def list_profiles(self) -> list[Listing]:
        return self._list(self._profiles, lambda name, _: self._read_profile(name, Stamps()).target())

    def _list(self, shelf: Shelf, select: Callable[[str, str | None], object]) -> list[Listing]:
        self._refresh()
        listings = []
        for name, entry, source in shelf.identities():
            fault = None
            try:
                select(name, entry.version)
            except PromptKitError as error:
                fault = error.about(shelf.kind)
            listings.append(
                Listing(
                    id=name, version=entry.version, source=source.name, file=entry.place.file, error=fault
                )
            )
        for source in shelf.sources:
            for place, message in source.index.unknown:
                fault = place.error(message).about(shelf.kind)
                listings.append(
                    Listing(id=None, version=None, source=source.name, file=place.file, error=fault)
                )
        return listings

    def _read_prompt(self, name: str, version: str | None, stamps: Stamps) -> LoadedPrompt:
        entry, _ = self._prompts.select(name, stamps, version=version)
        return load_prompt(entry, self._schemas, stamps)

    def _read_profile(self, name: str, stamps: Stamps) -> Lineage:
        entry, _ = self._profiles.select(name, stamps)
        return self._lineage(entry, stamps)

    def _lineage(self, leaf: Entry, stamps: Stamps) -> Lineage:
        return read_lineage(leaf, self._profiles, self._backends, stamps, self._max_retries)

    def _current(self, key: Hashable, read: Callable[[Stamps], T]) -> T:
        """The cached value while its own files stand. Only a change or a fault rechecks whole sources."""
        value: T
        if cached := self._loaded.get(key):
            value, stamps = cached
            if not stamps.changed():
                return value
            self._refresh()
        stamps = Stamps()
        try:
            value = read(stamps)
            is_stale = stamps.changed() and self._refresh()
        except PromptKitError:
            if not (is_stale := self._refresh()):
                raise
        if is_stale:
            stamps = Stamps()
            value = read(stamps)
        self._loaded[key] = value, stamps
        return value

    def _refresh(self) -> bool:
        changed = sum(shelf.refresh() for shelf in (self._prompts, self._profiles, self._backends)) > 0
        if changed:
            self._loaded.clear()
        return changed
