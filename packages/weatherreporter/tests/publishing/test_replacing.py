"""What a write finds in its way: temporary files, short writes and the report that it replaces."""

import json
import os
import sys
from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import Mock

import pytest

from made_weather import HOUR, NOW, PLACE, make_facts, make_forecast, make_report
from weatherreporter import load_report
from weatherreporter.config import OutputConfig
from weatherreporter.publishing import PlaceFolder, SiteSettings
from weatherreporter.publishing.disk import replace_files
from weatherreporter.rendering import Branding


def publish(folder, now, place=PLACE):
    settings = SiteSettings(OutputConfig(), Branding(), lambda: datetime.now(UTC))
    report = make_report(make_facts("today", make_forecast(now, place=place), now=now))
    PlaceFolder(folder, settings).publish(report)


@pytest.mark.parametrize("left", [[0], [1], [1, 2, 7], range(8)])
def test_temporary_files_left_behind_stop_no_write(tmp_path, left):
    for number in left:
        (tmp_path / f".wr-{number}.tmp").write_bytes(b"stale and longer")
    replace_files(tmp_path, files := {"a": b"1", "b": b"2", "c": b"2"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files


@pytest.mark.skipif(sys.platform == "win32", reason="copies are written there")
@pytest.mark.parametrize("links", [True, False])
def test_a_stable_copy_shares_the_dated_file_where_it_can(tmp_path, monkeypatch, links):
    if not links:
        monkeypatch.setattr(os, "link", Mock(side_effect=PermissionError))
    publish(tmp_path, NOW)
    (dated,) = tmp_path.glob("today-*.json")
    first = dated.read_bytes()
    assert (tmp_path / "today.json").read_bytes() == first
    assert dated.samefile(tmp_path / "today.json") == links
    publish(tmp_path, NOW + 24 * HOUR)
    assert dated.read_bytes() == first != (tmp_path / "today.json").read_bytes()


def test_a_short_write_is_continued(tmp_path, monkeypatch):
    write = os.write
    monkeypatch.setattr(os, "write", lambda descriptor, data: write(descriptor, data[:3]))
    replace_files(tmp_path, {"a": b"line one\nline two\n"})
    assert (tmp_path / "a").read_bytes() == b"line one\nline two\n"


@pytest.mark.parametrize("held", [(NOW + HOUR, PLACE), (NOW, replace(PLACE, latitude=37.0))])
def test_a_report_cut_off_after_its_opening_keeps_no_other_out(tmp_path, held):
    publish(tmp_path, *held)
    os.truncate(tmp_path / "today.json", 3000)
    publish(tmp_path, NOW)
    facts = load_report(tmp_path / "today.json").facts
    assert (facts.issued, facts.location.latitude) == (NOW, PLACE.latitude)


@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_newer_report_stays_however_its_file_is_laid_out(tmp_path, sort_keys):
    publish(tmp_path, NOW + HOUR)
    file = tmp_path / "today.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=sort_keys), encoding="utf-8-sig")
    publish(tmp_path, NOW)
    assert load_report(file).facts.issued == NOW + HOUR


@pytest.mark.parametrize(
    "opening", ["", "[]", "7", '{"location": [], "issued": 3}', '{"location": {"name": 1}}', "[" * 5000]
)
def test_any_other_file_under_a_stable_name_is_replaced(tmp_path, opening):
    (tmp_path / "today.json").write_text(opening, encoding="utf-8")
    publish(tmp_path, NOW)
    assert load_report(tmp_path / "today.json").facts.issued == NOW
