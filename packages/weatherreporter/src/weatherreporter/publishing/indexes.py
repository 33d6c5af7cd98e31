"""The index pages, rebuilt from the stable-name copies."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from weatherreporter.errors import PublicationError
from weatherreporter.publishing.copies import is_rehearsal, read_copies
from weatherreporter.publishing.disk import locked, replace_files, writing_to
from weatherreporter.rendering import IndexEntry, render_location_index, render_site_index
from weatherreporter.report import Report

_INDEX = "index.html"
# Tells our page from one that the folder's owner wrote, which is never replaced.
_MARK = b"<!-- weatherreporter rebuilds this page on every run -->"


@dataclass(frozen=True)
class _Listing:
    entries: list[IndexEntry]
    issued: datetime
    """The latest, as is `end`."""
    end: datetime


def rebuild_indexes(directory: Path, folders: Collection[str]) -> Path | None:
    listings: dict[str, _Listing] = {}
    failures: list[PublicationError] = []
    with writing_to(directory):
        if not directory.is_dir():
            return None
        with locked(directory):
            for path in sorted(filter(Path.is_dir, directory.iterdir())):
                try:
                    listing = _rebuild_location(path) if path.name in folders else _list(path)
                except PublicationError as error:
                    failures.append(error)
                    listing = _list(path)
                if listing:
                    listings[path.name] = listing
            page = _rebuild_site(directory, listings, folders) if listings else None
    if failures:
        raise failures[0]
    return page


def _rebuild_location(path: Path) -> _Listing | None:
    with writing_to(path), locked(path):
        if listing := _list(path):
            _write_index(path, render_location_index(listing.entries))
    return listing


def _rebuild_site(directory: Path, listings: dict[str, _Listing], folders: Collection[str]) -> Path | None:
    """A place that this run did not ask for stays listed until its last report has ended."""
    now = _latest([listing.issued for listing in listings.values()])
    shown = {name: each.entries for name, each in listings.items() if name in folders or each.end > now}
    return _write_index(directory, render_site_index(shown))


def _list(path: Path) -> _Listing | None:
    pages = {stem: report for stem, report in read_copies(path) if (path / f"{stem}.html").is_file()}
    if not pages:
        return None
    reports = pages.values()
    now = _latest([report.issued for report in reports])
    entries = [
        IndexEntry.of(report, f"{stem}.html")
        for stem, report in pages.items()
        if report.end > now and not any(_supersedes(other, report) for other in reports)
    ]
    return _Listing(entries, now, max(report.end for report in reports)) if entries else None


def _latest(issue_times: list[datetime]) -> datetime:
    return max(issue_times, key=lambda issued: (not is_rehearsal(issued), issued))


def _supersedes(new: Report, old: Report) -> bool:
    """This morning's `today` takes the place of last night's `tomorrow`."""
    same_day = new.date == old.date and "hourly" not in (new.kind, old.kind)
    return same_day and new.issued.date() > old.issued.date() and not is_rehearsal(new.issued)


def _write_index(folder: Path, html: str) -> Path | None:
    page = folder / _INDEX
    if page.is_file() and page.stat().st_size:
        with page.open("rb") as file:
            if _MARK not in file.read(1024):
                return None
    doctype, close, rest = html.encode().partition(b">")
    replace_files(folder, {_INDEX: doctype + close + b"\n" + _MARK + rest})
    return page
