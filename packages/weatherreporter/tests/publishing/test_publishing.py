import errno
import os
import random
import re
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest

from killed_writes import killed_at_each_step
from made_weather import HOUR, NOW, PLACE, make_facts, make_forecast, make_report
from weatherreporter.config import LocationConfig, OutputConfig
from weatherreporter.errors import ConfigError, PublicationError
from weatherreporter.publishing import (
    Site,
    SiteSettings,
    disk,
    folder_names,
    unconfigured_folder,
    write_private,
)
from weatherreporter.rendering import Branding
from weatherreporter.report import load_report

ALL = ("markdown", "html", "json")
DAY = timedelta(days=1)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs modes and links")


def report(kind="today", now=NOW, *, ahead=None, place=PLACE, **prose):
    day = ahead is not None and now.date() + ahead * DAY
    return make_report(make_facts(kind, make_forecast(now, place=place), now=now, day=day or None), **prose)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".wr-lock"}


def links(page):
    return set(re.findall(r'href="([^"#]+)"', page.read_text("utf-8").replace("%2B", "+")))


class Output(Site):
    """A site used one step at a time, as by separate runs."""

    def __init__(self, directory, formats):
        settings = SiteSettings(OutputConfig(formats=formats), Branding(), lambda: datetime.now(UTC))
        super().__init__(directory, settings, "en")

    def publish(self, made, folder):
        return self.folder(folder).publish(made)

    def rebuild_indexes(self, folders):
        for folder in folders:
            self.refresh(self.folder(folder))
        return self.rebuild_index(folders, NOW)


@pytest.fixture
def site(tmp_path):
    return Output(tmp_path / "out", ALL)


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("Cedar Rapids", "cedar-rapids"),
        ("St. John’s, NL", "st-johns-nl"),
        ("São Paulo", "sao-paulo"),
        ("Łódź", "lodz"),
        ("İstanbul", "istanbul"),
        ("Großenhain", "grossenhain"),
        ("Йошкар-Ола", "йошкар-ола"),
        ("서울", "서울"),
        ("दिल्ली", "दिल्ली"),
        ("02134", "02134"),
        ("../../etc/passwd", "etc-passwd"),
        ("C:\\a*b?\u202e.", "c-a-b"),
        ("🌧", "unnamed"),
    ],
)
def test_folders_are_readable_and_safe(name, folder):
    assert folder_names([LocationConfig(name=name)]) == [folder]


def test_folders_fit_every_file_system():
    device, long = folder_names([LocationConfig(name="Con"), LocationConfig(name="𠮷" * 200)])
    assert device.startswith("con--")
    assert len(long.encode()) < 230


def test_places_never_share_a_folder_whatever_their_order():
    places = [
        LocationConfig(name="Springfield", latitude=39.8, longitude=-89.6),
        LocationConfig(name="Springfield", latitude=37.2, longitude=-93.3),
        LocationConfig(name="springfield!"),
        LocationConfig(name="Lyon"),
        LocationConfig(name="Lyon", units="us"),
        LocationConfig(name="33.87, 151.21"),
        LocationConfig(name="-33.87, 151.21"),
    ]
    folders = dict(zip(places, folder_names(places), strict=True))
    assert len(set(folders.values())) == len(places)
    random.Random(1).shuffle(places)
    assert dict(zip(places, folder_names(places), strict=True)) == folders


def test_an_unconfigured_place_takes_no_other_places_folder():
    folder = unconfigured_folder(PLACE)
    assert folder == "millbrook_42.000n_91.000w"
    assert unconfigured_folder(replace(PLACE, latitude=-42.0)) != folder
    assert folder_names([LocationConfig(name=folder)]) != [folder]
    assert unconfigured_folder(replace(PLACE, name="42, -91")) == "42.000n_91.000w"


@pytest.mark.parametrize(
    ("kind", "ahead", "dated", "stable"),
    [
        ("today", None, "today-2025-06-10", "today"),
        ("tomorrow", None, "tomorrow-2025-06-11", "tomorrow"),
        ("daily", 2, "daily-2025-06-12", "daily+2"),
        ("hourly", None, "hourly-2025-06-10T07", "hourly"),
    ],
)
def test_a_report_is_published_under_its_date_and_a_stable_name(site, kind, ahead, dated, stable):
    made = report(kind, ahead=ahead)
    paths = site.publish(made, "mill")
    assert paths == tuple(site.directory / "mill" / f"{dated}.{end}" for end in ("md", "html", "json"))
    files = contents(site.directory / "mill")
    assert len(files) == 6
    assert all(files[stable + path.suffix] == path.read_bytes() for path in paths)
    assert load_report(paths[-1]) == made


def test_json_is_always_written_and_a_format_turned_off_leaves_no_stale_copy(site):
    site.publish(report(), "mill")
    paths = Output(site.directory, ["markdown"]).publish(report(now=NOW + DAY), "mill")
    assert [path.suffix for path in paths] == [".md", ".json"]
    assert not (site.directory / "mill/today.html").exists()
    assert (site.directory / "mill/today-2025-06-10.html").exists()


def test_an_older_report_never_replaces_a_stable_copy(site):
    site.publish(report(now=NOW + DAY), "mill")
    before = contents(site.directory / "mill")
    assert all(path.exists() for path in site.publish(report(), "mill"))
    assert before.items() <= contents(site.directory / "mill").items()


def test_a_run_with_its_clock_set_ahead_does_not_freeze_the_stable_copy(site):
    site.publish(report(now=datetime.now(UTC) + 400 * DAY), "mill")
    site.publish(report("hourly", now=datetime.now(UTC) + 400 * DAY), "mill")
    site.publish(report(headline="The real one."), "mill")
    assert load_report(site.directory / "mill/today.json").facts.issued == NOW
    assert "The real one." in site.rebuild_indexes(["mill"]).read_text("utf-8")


def test_a_damaged_stable_copy_is_replaced(site):
    site.publish(report(now=NOW + DAY), "mill")
    (site.directory / "mill/today.json").write_bytes(b'{"issued": \xff')
    site.publish(report(), "mill")
    assert load_report(site.directory / "mill/today.json").facts.issued == NOW


@pytest.mark.parametrize("kind", ["today", "hourly"])
def test_another_places_reports_are_never_overwritten(site, kind):
    site.publish(report(), "mill")
    before = contents(site.directory / "mill")
    with pytest.raises(PublicationError, match="another place"):
        site.publish(report(kind, place=replace(PLACE, latitude=37.0)), "mill")
    assert contents(site.directory / "mill") == before
    assert site.publish(report(kind, place=replace(PLACE, latitude=42.02)), "mill")


@pytest.mark.parametrize("room", range(6))
def test_a_full_disk_changes_nothing(site, monkeypatch, room):
    site.publish(report(), "mill")
    before, real_open, left = contents(site.directory / "mill"), os.open, iter(range(room))

    def filling(path, flags, *rest):
        if flags & os.O_EXCL and next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, flags, *rest)

    monkeypatch.setattr(os, "open", filling)
    monkeypatch.setattr(os, "link", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(PublicationError, match="No space left"):
        site.publish(report(now=NOW + HOUR), "mill")
    assert contents(site.directory / "mill") == before


def test_a_folder_in_a_files_place_changes_nothing(site):
    (folder := site.directory / "here").joinpath("today.json").mkdir(parents=True)
    with pytest.raises(PublicationError, match=r"today\.json is a folder"):
        site.publish(report(), "here")
    assert [path.name for path in folder.glob("today*")] == ["today.json"]


def test_a_file_reaches_the_disk_before_it_replaces_an_earlier_one(site, monkeypatch):
    folder = site.publish(report(), "here")[0].parent
    before, synced = contents(folder), []

    def fsync(descriptor):
        assert all((folder / name).read_bytes() == content for name, content in before.items())
        synced.append(os.fstat(descriptor).st_size)

    monkeypatch.setattr(os, "fsync", fsync)
    site.publish(report(now=NOW + DAY), "here")
    assert sorted(synced) == sorted(path.stat().st_size for path in folder.glob("today.*"))


def test_a_kill_tears_nothing_and_the_next_run_tidies_up(tmp_path):
    old, new, later = report(), report(now=NOW + HOUR), report("hourly")
    versions = [
        contents(Output(tmp_path / name, ALL).publish(made, "mill")[0].parent)
        for name, made in (("old", old), ("new", new))
    ]

    def prepare(step):
        site = Output(tmp_path / str(step), ALL)
        site.publish(old, "mill")
        return site

    for site in killed_at_each_step(prepare, lambda site: site.publish(new, "mill")):
        files = contents(site.directory / "mill")
        assert all(files[name] in (versions[0][name], versions[1][name]) for name in versions[0])
        if files["today.json"] == versions[1]["today.json"]:
            assert files == versions[1]
        Output(site.directory, ["json"]).publish(later, "mill")
        assert not list(site.directory.rglob("*.tmp"))


def test_runs_at_once_leave_the_newest_in_every_format(site):
    reports = [report(now=NOW + n * DAY) for n in range(8)]
    newest = reports[-1]
    random.Random(2).shuffle(reports)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda made: (site.publish(made, "mill"), site.rebuild_indexes(["mill"])), reports))
    files = contents(site.directory / "mill")
    assert all(
        files[f"today.{end}"] == files[f"today-{newest.facts.date}.{end}"] for end in ("md", "html", "json")
    )


def test_a_run_that_never_lets_go_does_not_hang_the_next(site, monkeypatch):
    site.publish(report(), "mill")
    monkeypatch.setattr(disk, "LOCK_WAIT_SECONDS", 0)
    with disk.locked(site.directory / "mill"), pytest.raises(PublicationError, match="Another run"):
        site.publish(report(), "mill")


def test_the_check_leaves_nothing_behind(tmp_path):
    Output(tmp_path / "a/b", ALL).check()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("path", ["file", "file/below", "x" * 300, "nul\0"])
def test_the_check_refuses_a_folder_that_cannot_be_made(tmp_path, path):
    (tmp_path / "file").touch()
    with pytest.raises(ConfigError, match="--out"):
        Output(tmp_path / path, ALL).check()


def test_indexes_link_every_place_even_those_of_other_runs(site):
    site.publish(report(), "mill")
    site.publish(report("daily", ahead=2), "mill")
    site.publish(report(), "other")
    Output(site.directory, ALL).rebuild_indexes(["other"])
    page = site.rebuild_indexes(["mill", "never-published"])
    assert page == site.directory / "index.html"
    assert links(page) == {"mill/index.html", "other/index.html"}
    assert all((site.directory / link).is_file() for link in links(page))
    assert links(site.directory / "mill/index.html") >= {"today.html"}
    assert not (site.directory / "never-published").exists()


def test_a_place_no_longer_asked_for_leaves_the_index_once_its_reports_end(site):
    site.publish(report(), "dropped")
    site.rebuild_indexes(["dropped"])
    site.publish(report(), "failing")
    site.publish(report(now=NOW + DAY), "mill")
    page = site.rebuild_indexes(["mill", "failing"])
    assert links(page) == {"mill/index.html", "failing/index.html"}


def test_indexes_skip_damaged_files(site):
    site.publish(report(), "mill")
    (site.directory / "mill/tomorrow.json").write_text("[" * 100_000)
    (site.directory / "mill/hourly.json").mkdir()
    (site.directory / "mill/alerts.json").write_text("{}")
    (site.directory / "mill/daily+1.json").write_text(report().to_json().replace("-05:00", ""), "utf-8")
    (site.directory / "mill/daily+1.html").touch()
    (site.directory / "notes.txt").touch()
    assert site.rebuild_indexes(["mill"])
    assert {
        link.partition("-")[0].removesuffix(".html") for link in links(site.directory / "mill/index.html")
    } == {"../index", "today"}


def test_our_index_is_replaced_and_the_owners_is_not(site):
    site.publish(report(), "mill")
    page = site.rebuild_indexes(["mill"])
    site.publish(report(now=NOW + HOUR, headline="Second thoughts."), "mill")
    assert site.rebuild_indexes(["mill"]) == page
    assert "Second thoughts." in (site.directory / "mill/index.html").read_text("utf-8")
    page.write_text("<h1>My home page</h1>")
    assert site.rebuild_indexes(["mill"]) is None
    assert page.read_text() == "<h1>My home page</h1>"


def test_there_is_no_index_without_html_or_without_reports(site):
    assert site.rebuild_indexes(["mill"]) is None
    assert not site.directory.exists()
    plain = Output(site.directory, ["markdown"])
    plain.publish(report(), "mill")
    assert plain.rebuild_indexes(["mill"]) is None
    assert not list(site.directory.rglob("*.html"))


@posix
def test_private_files_are_for_their_owner_only(tmp_path):
    root = tmp_path / "debug"
    path = write_private(root, "run/mill/execution.json", "first")
    path.chmod(0o644)
    path.parent.chmod(0o755)
    write_private(root, "run/mill/execution.json", "second \ud800")
    assert path.read_text() == "second \\ud800"
    modes = [stat.S_IMODE(each.stat().st_mode) for each in (path, *path.parents[:3])]
    assert modes == [0o600, 0o700, 0o700, 0o700]


@posix
@pytest.mark.parametrize("link", ["debug", "debug/run"])
def test_private_writes_refuse_a_linked_folder(tmp_path, link):
    (tmp_path / "public").mkdir()
    (tmp_path / link).parent.mkdir(exist_ok=True)
    (tmp_path / link).symlink_to(tmp_path / "public")
    with pytest.raises(PublicationError, match="symbolic link"):
        write_private(tmp_path / "debug", "run/a.json", "secret")
    assert not list((tmp_path / "public").iterdir())


@posix
def test_private_writes_replace_a_linked_file_without_following_it(tmp_path):
    (tmp_path / "target").write_text("mine")
    (tmp_path / "a.json").symlink_to(tmp_path / "target")
    assert not write_private(tmp_path, "a.json", "secret").is_symlink()
    assert (tmp_path / "target").read_text() == "mine"


def test_private_writes_stay_inside_their_root(tmp_path):
    for path in ("../a.json", tmp_path / "a.json", ""):
        with pytest.raises(PublicationError, match="not a path inside"):
            write_private(tmp_path / "debug", path, "secret")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("order", [1, -1])
def test_a_report_from_a_clock_set_ahead_never_holds_the_stable_name(site, order):
    for made in [report(), report(now=NOW.replace(year=2999))][::order]:
        site.publish(made, "mill")
    assert load_report(site.directory / "mill/today.json").facts.date == NOW.date()


def test_turning_html_off_takes_the_indexes_away_with_the_pages(site):
    for each in (site, Output(site.directory, ["markdown"])):
        each.publish(report(), "mill")
        each.rebuild_indexes(["mill"])
    assert list(site.directory.rglob("index.html")) == []
