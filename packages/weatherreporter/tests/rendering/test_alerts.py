"""How alerts are shown, in every format, and how a page says that it is old."""

import base64
import hashlib
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from made_weather import HOUR, NOW, make_facts, make_forecast, make_report
from rendered_days import WARNING, WATCH, alerts, report_of, severe_day
from weatherreporter.rendering import render_html, render_mail, render_markdown, render_text
from weatherreporter.weather import Alert, AlertCredit, Alerts, Level

THURSDAY = NOW.date() + timedelta(days=2)


def top(report, **options):
    return render_markdown(report, **options).partition("\n## ")[0]


@pytest.mark.parametrize(
    ("state", "wording"),
    [
        (alerts(WARNING), "alerts as of tue jun 10, 7:20 am"),
        (Alerts(status="none", as_of=NOW - HOUR), "no alerts for this period as of tue jun 10, 6:20 am"),
        (Alerts(status="unknown"), "alerts unavailable"),
        (Alerts(status="not_covered"), "alerts not covered"),
    ],
)
def test_only_a_successful_lookup_reads_as_no_alerts(words, state, wording):
    text = words(report_of(alerts=state)).lower()
    assert wording in text
    assert ("no alert" in text) == (state.status == "none")


@pytest.mark.parametrize("status", ["unknown", "not_covered"])
def test_a_doubt_is_a_banner_and_an_all_clear_is_not(status):
    assert 'class="banner unknown' in render_html(report_of(alerts=Alerts(status=status)))
    assert 'class="banner' not in render_html(report_of())


def test_an_alerts_full_text_is_in_every_format(words):
    assert "WHERE...Mill County." in words(severe_day())


def test_an_alert_that_ends_at_midnight_names_the_day_unambiguously(words):
    alert = replace(WARNING, ends=datetime.fromisoformat("2025-06-11T00:00:00-05:00"))
    assert "Until Wed Jun 11, 12 am" in words(report_of(alerts=alerts(alert)))


@pytest.mark.parametrize("level", Level)
def test_the_level_sets_the_tone_and_an_emergency_is_named(words, level):
    report = report_of(alerts=alerts(replace(WARNING, level=level)))
    assert f'class="banner {level} ' in render_html(report)
    assert ("emergency" in words(report).lower()) == (level == Level.EMERGENCY)


def test_an_emergency_leads_even_a_later_days_page():
    emergency = replace(WARNING, level=Level.EMERGENCY, rank=99)
    text = top(report_of("daily", day=THURSDAY, alerts=alerts(WATCH, emergency)))
    assert re.findall(r"> \*\*(.*?)\*\*", text) == ["Tornado Warning (Emergency)", "Flood Watch"]


def test_a_days_page_leads_with_its_own_alerts_and_gives_earlier_ones_a_line():
    text = top(report_of("daily", day=THURSDAY, alerts=alerts(WARNING, WATCH)))
    assert re.findall(r"> \*\*(.*?)\*\*", text) == ["Flood Watch"]
    assert "**Outside this forecast's hours:** Tornado Warning (Until Tue Jun 10, 8:20 am)" in text
    assert "No alerts" not in text


def test_the_newest_lookup_replaces_the_reports_own_and_is_shown_in_local_time():
    later = (NOW + 2 * HOUR).astimezone(UTC)
    flood = Alert(event="Flood Warning", starts=later, ends=later + HOUR)
    text = top(report_of(alerts=alerts(WARNING)), alerts=alerts(WARNING, flood, now=later))
    assert "**Flood Warning**: Until Tue Jun 10, 10:20 am" in text
    assert "Alerts as of Tue Jun 10, 9:20 am" in text
    assert "Tornado" not in text


def test_a_page_whose_hours_have_passed_leads_with_the_alerts_of_now():
    later = NOW + 30 * HOUR
    flood = Alert(event="Flood Warning", starts=later, ends=None)
    assert "> **Flood Warning**" in top(report_of(), alerts=alerts(flood, now=later))


def test_a_messages_expiry_is_not_shown_as_the_hazards_end(words):
    report = report_of(alerts=alerts(replace(WARNING, ends_is_expiry=True)))
    assert "see its text for any end (this message expires Tue Jun 10, 8:20 am)" in words(report)
    assert 'data-text="Ended"' not in render_html(report)


def test_lists_keep_their_lines():
    report = report_of(alerts=alerts(replace(WARNING, description="* PLACES\n- Alpha\n- Beta\n\nThe end.")))
    assert "> PLACES  \n> - Alpha  \n> - Beta\n>\n> The end." in render_markdown(report)
    for page in (render_html(report), render_mail(report)):
        assert re.search(r"PLACES<br>\s*- Alpha<br>\s*- Beta</p>", page)


def test_our_safety_line_stands_in_for_a_missing_instruction_and_is_marked_as_ours(words):
    watch = replace(WATCH, safety_url="https://issuer.example/flood")
    report = report_of(alerts=alerts(watch))
    assert "Our advice, not the issuer's: Never walk or drive into floodwater" in words(report)
    assert 'href="https://issuer.example/flood"' in render_html(report)
    assert "Our advice" not in words(report_of(alerts=alerts(replace(watch, instruction="Move uphill."))))


def test_an_issuers_name_colour_language_credit_and_terms_are_shown(words):
    alert = Alert(
        event="sturmböen",
        headline="Amtliche Warnung vor Sturmböen",
        instruction="Fenster schließen.",
        starts=NOW,
        ends=None,
        colour="orange",
        language="de",
        sender="Wetteramt",
        issued=NOW - HOUR,
    )
    credit = AlertCredit(
        text="Amt", url="https://a.example/", terms_url="https://a.example/terms", may_lag=True
    )
    report = report_of(alerts=replace(alerts(alert), credits=(credit,)))
    text, page = words(report), render_html(report)
    assert re.search(r"(?i)Sturmböen \(?Orange", text)
    for each in ("Amtliche Warnung", "Issued by Wetteramt, Tue Jun 10, 6:20 am.", "may lag", "Terms of use"):
        assert each in text
    assert '<p lang="de">Fenster schließen.</p>' in page
    assert 'href="https://a.example/terms"' in page


def test_warnings_that_cannot_be_placed_are_named_with_their_areas(words):
    unplaced = tuple(replace(WATCH, event=f"Storm {n // 2}", area=f"Area {n}") for n in range(20))
    text = words(report_of(alerts=Alerts(status="unknown", unplaced=unplaced)))
    assert "warnings may apply here" in text.lower()
    assert all(f"Storm {n}: Area {2 * n}; Area {2 * n + 1}" in text for n in range(10))


def test_an_alert_kept_after_a_failed_lookup_says_when_it_was_last_seen(words):
    text = words(report_of(alerts=Alerts(status="unknown", items=(replace(WARNING, last_seen=NOW - HOUR),))))
    assert "Last seen Tue Jun 10, 6:20 am" in text
    assert "alerts unavailable" in text.lower()


@pytest.mark.parametrize(("offset", "said"), [(-HOUR, "60 minutes fast"), (5 * HOUR, "5 hours slow")])
def test_a_wrong_clock_is_stated(words, offset, said):
    assert f"clock was {said}" in words(report_of(alerts=Alerts(status="none", clock_offset=offset)))


@pytest.mark.parametrize(
    ("options", "until"),
    [
        ({}, "Wed Jun 11, 6 am"),
        ({"kind": "hourly"}, "Tue Jun 10, 7 pm"),
        ({"kind": "daily", "day": THURSDAY}, "Wed Jun 11, 7 pm"),
    ],
)
def test_a_page_is_good_until_its_hours_pass_or_its_forecast_grows_old(words, options, until):
    assert f"good until {until}." in words(report_of(**options))
    assert f"good until {until}." in render_text(report_of(**options))


def test_the_one_script_is_allowed_by_its_hash_and_mail_has_none():
    page = render_html(severe_day())
    (script,) = re.findall(r"(?s)<script>(.*?)</script>", page)
    assert (
        f"script-src 'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}';" in page
    )
    assert "<script" not in render_mail(severe_day())


def test_the_sample_never_goes_out_of_date():
    assert "data-after=" not in render_html(report_of(source="sample", alerts=alerts(WARNING)))


@pytest.mark.parametrize(
    ("is_expiry", "days", "is_aside"), [(True, 1, False), (True, 2, True), (False, 1, True)]
)
def test_an_alert_with_no_end_given_leads_the_next_days_page(is_expiry, days, is_aside):
    alert = Alert(event="Air Quality Alert", starts=NOW, ends=NOW + 16 * HOUR, ends_is_expiry=is_expiry)
    forecast = make_forecast(alerts=alerts(alert))
    page = top(make_report(make_facts("daily", forecast, day=NOW.date() + timedelta(days=days))))
    assert "Air Quality Alert" in page
    assert ("Outside this forecast's hours" in page) == is_aside
