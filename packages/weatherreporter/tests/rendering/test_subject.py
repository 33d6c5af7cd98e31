from contextlib import suppress
from dataclasses import replace

import pytest

from made_weather import NOW, make_facts, make_forecast, make_report
from recorded_weather import NWS_SETS, OPEN_METEO_SETS, recorded
from rendered_days import WARNING, WATCH, alerts, report_of, storms
from weatherreporter.errors import WeatherError
from weatherreporter.facts import Limits, Window
from weatherreporter.language import language_of
from weatherreporter.rendering import subject
from weatherreporter.statements import highlight_statement
from weatherreporter.weather import Alerts


def rain(chance, hours):
    return lambda at: at.hour in hours and {"precip_chance": chance, "conditions": frozenset({"rain"})}


def frost(at):
    return (at.day, at.hour) == (11, 4) and {"temp_c": -1}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "Tue 75°/54°: sunny"),
        ({"hour": rain(20, [9]), "units": "metric"}, "Tue 24°/12°: sunny"),
        ({"hour": rain(40, [13, 14])}, "Tue 75°/54°: a chance of rain this afternoon"),
        ({"hour": rain(90, [2, 3])}, "Tue 75°/54°: rain late tonight"),
        ({"hour": frost}, "Tue 75°/30°: a freeze tonight"),
        ({"now": NOW.replace(hour=20)}, "Tue: mostly clear tonight, with a low around 54°"),
        ({"kind": "tomorrow"}, "Wed 75°/54°: sunny"),
        ({"kind": "hourly"}, "Tue 7 am-7 pm: sunny; temperatures between 61° and 75°"),
        ({"source": "sample"}, "Sample | Tue 75°/54°: sunny"),
    ],
)
def test_a_subject_gives_the_day_its_temperatures_and_its_story(options, expected):
    assert subject(report_of(**options)) == expected


def test_what_leads_is_told_in_time_order():
    line = subject(report_of(hour=lambda at: frost(at) or storms()(at)))
    assert line.index("thunderstorms") < line.index("freeze")
    assert "45 mph" in line


def test_tonights_freeze_comes_before_the_name_of_tomorrow():
    line = subject(report_of("tomorrow", hour=frost))
    assert line == "A freeze tonight, with a low around 30° | Wed 75°/54°: sunny"


def test_tonights_rain_does_not_make_a_wet_tomorrow_sunny():
    def storm(at):
        return at.hour in (14, 20) and {"precip_chance": 70, "conditions": frozenset({"thunder"})}

    line = subject(report_of("tomorrow", now=NOW.replace(hour=19), hour=storm))
    assert "thunderstorms" in line.partition("Wed 75°/54°")[2]


def test_a_subject_names_the_trigger_or_window_that_sent_it():
    fog = make_forecast(hour=lambda at: at.hour == 8 and {"conditions": frozenset({"fog"})})
    window = Window(name="spraying", wind_kmh=Limits(max=20))
    report = make_report(make_facts(forecast=fog, windows=(window,)))
    for name in ("fog", "spraying"):
        assert name in subject(report, triggers=[name])
        assert name not in subject(report)


def test_the_highest_ranked_alert_leads_even_if_it_starts_later():
    report = report_of(alerts=alerts(WARNING, replace(WATCH, rank=0)))
    assert subject(report, names_place=True).startswith("Flood Watch (+1 more) | Millbrook | Tue")


def test_an_emergency_leads_and_is_called_one():
    report = report_of(alerts=alerts(replace(WARNING, level="emergency"), replace(WATCH, rank=0)))
    assert subject(report).startswith("Tornado Warning (Emergency) (+1 more) |")


@pytest.mark.parametrize(("is_expiry", "until"), [(False, " until Tue 8:20 am"), (True, "")])
def test_an_alert_that_ends_before_the_reports_day_is_not_taken_for_that_days(is_expiry, until):
    report = report_of("tomorrow", alerts=alerts(replace(WARNING, ends_is_expiry=is_expiry)))
    assert subject(report).startswith(f"Tornado Warning{until} | Wed")


def test_an_alert_with_no_end_that_lapses_days_before_the_report_names_its_own_day():
    report = report_of("weekend", alerts=alerts(replace(WARNING, ends_is_expiry=True)), length=168)
    assert subject(report).startswith("Tornado Warning issued Tue | Sat")


def test_a_failed_alert_lookup_leads():
    assert subject(report_of(alerts=Alerts(status="unknown"))).startswith("Alerts unavailable | Tue")


@pytest.mark.parametrize("name", NWS_SETS + OPEN_METEO_SETS)
def test_a_recorded_subject_tells_all_that_leads_and_every_trigger(shared, name):
    forecast, now = recorded(shared, name)
    told = [make_facts("today", forecast, now=now)]
    for kind in ("tomorrow", "hourly", "week"):
        with suppress(WeatherError):  # Some recordings are short.
            told.append(make_facts(kind, forecast, now=now))
    for facts in told:
        line = subject(make_report(facts), triggers=facts.triggers)
        prose = language_of("en", facts.units).prose
        for each in (*facts.leading, *filter(None, map(facts.highlight_for, facts.triggers))):
            part = highlight_statement(facts, each).parts[0]
            alone = prose.clause(part).partition(", with a low")[0].replace("–", "-")
            joined = f"{prose.when(part.when)}, {prose.accompanying(replace(part, when=()))}"
            assert alone.lower() in line.lower() or joined.lower() in line.lower()
