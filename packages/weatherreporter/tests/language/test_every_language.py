"""What holds of every folder in `language/`: it tells what the English tells, and leaves no English."""

import contextlib
import functools
import re
from dataclasses import replace
from datetime import time, timedelta
from html.parser import HTMLParser
from typing import get_args

import pytest

from generated_weather import generated_facts
from made_weather import HOUR, NOW, make_facts, make_forecast
from recorded_weather import NWS_SETS, OPEN_METEO_SETS, recorded
from rendered_days import WARNING, WATCH, alerts, links_of, place_of, site_of, storms, written
from weatherreporter import WeatherError
from weatherreporter import statements as st
from weatherreporter.distributor.messages import (
    AlertsMessage,
    DigestMessage,
    ReportMessage,
    delivery_test_notice,
    failure_notice,
)
from weatherreporter.facts import Falling, Likelihood, Limits, Window
from weatherreporter.language import language_of, languages
from weatherreporter.language.sentences import sentences_of
from weatherreporter.rendering import (
    render_comparison,
    render_formats,
    render_html,
    render_mail,
    render_markdown,
    render_place_index,
    render_terminal,
)
from weatherreporter.rendering.digest import Digest, Outcome, digest_row
from weatherreporter.rendering.feed import render_feed
from weatherreporter.report import Provenance
from weatherreporter.report.bulletin import AlertChange, Bulletin, BulletinPlace
from weatherreporter.report.kinds import KINDS
from weatherreporter.report.summary import Result
from weatherreporter.weather import (
    CONDITIONS,
    THREATS,
    AlertCredit,
    Alerts,
    Colour,
    Credit,
    CreditKey,
    Gap,
    Hazard,
    KeyMessages,
    Observation,
)

OTHERS = [each for each in languages() if each != "en"]
REGIONAL = [each for each in ("es-US", "fr-CA", "de-CH") if each[:2] in OTHERS]
QUICK = ("cedar-rapids", "minneapolis", "toronto")
SETS = [
    pytest.param(name, marks=() if any(each in name for each in QUICK) else pytest.mark.stress)
    for name in NWS_SETS + OPEN_METEO_SETS
]
SEEDS = [*range(8), *(pytest.param(n, marks=pytest.mark.stress) for n in range(8, 60))]
WINDOWS = (
    Window(name="A1", hours=((time(6), time(11)),), wind_kmh=Limits(5, 16), at_least=3),
    Window(name="A2", hours=((time(22), time(2)),)),
)

# Units, names and commands, which no language translates.
UNIVERSAL = (
    "mph km mi mm cm celsius fahrenheit ne se uv cc http json txt markdown utc wr init weatherreporter"
)
# The words that a language spells as English does.
SHARED_WORDS = {
    "de": "am frost in index no nw profile region rest so still sw temp text west wind",
    "fr": "air conditions correction date message messages no observation page possible service so source "
    "temp",
    "es": "no precip so temp",
}
# The hours that a language names in words.
HOURS_IN_WORDS = {"medianoche": 0, "minuit": 0, "midi": 12, "Mitternacht": 0}

every_other = pytest.mark.parametrize("language", OTHERS)


@functools.cache
def recorded_reports(shared, name, language):
    forecast, now = recorded(shared, name)
    settings = {"now": now, "units": "us" if name in NWS_SETS else "metric", "language": language}
    reports = []
    for kind in KINDS:
        with contextlib.suppress(WeatherError):  # Some recordings are too short for some kinds.
            day = now.date() + timedelta(days=2) if kind == "daily" else None
            reports.append(written(make_facts(kind, forecast, day=day, windows=WINDOWS, **settings)))
    return reports


@functools.cache
def generated_reports(seed, language):
    return [written(replace(each, language=language)) for each in generated_facts(seed, KINDS)]


def eventful_reports(language):
    """What the recordings lack: every gap, each state of an alert, and a model's edited prose."""
    issued = {"language": "en", "issued": NOW - HOUR}
    items = (
        replace(WARNING, level="emergency", colour="red", last_seen=NOW, **issued),
        replace(WATCH, safety_url="https://safety.example/", **issued),
        replace(WATCH, event="Heat Advisory", ends=NOW + 20 * HOUR, ends_is_expiry=True, **issued),
        replace(WATCH, event="Frost Advisory", starts=NOW + 70 * HOUR, **issued),
    )
    credit = AlertCredit(text="Issuer", url="https://a.example", terms_url="https://b.example", may_lag=True)
    look_up = replace(alerts(*items), credits=(credit,), clock_offset=3 * HOUR)
    forecast = make_forecast(
        length=170,
        hour=storms(),
        alerts=look_up,
        gaps=tuple(Gap),
        current=Observation(
            time=NOW, temp_c=16, station="Q", distance_km=60, description="Fair", sky_cover=9
        ),
        key_messages=KeyMessages(office="Q", issued=NOW, messages=("Severe storms today.",)),
        credits=tuple(Credit(text="Data from the source", key=key) for key in get_args(CreditKey)),
    )
    by = Provenance(profile_id="P", model="M", repair_attempts=1, edited_fields=("headline",))
    today, hourly, week = (
        make_facts(kind, forecast, language=language, windows=WINDOWS) for kind in ("today", "hourly", "week")
    )
    unplaced = Alerts(status="unknown", unplaced=(replace(WATCH, area="Q"),))
    return [
        replace(written(today), provenance=by),
        written(replace(hourly, alerts=unplaced)),
        written(replace(week, alerts=Alerts(status="not_covered"))),
    ]


def figures(text):
    """The numbers and the hours in *text*, however its language writes them."""
    text = re.sub(r"(?<=\d):00\b", "", re.sub(r"(?<![:\d])24(?=\sUhr)", "0", text))
    return {float(each.replace(",", ".")) for each in re.findall(r"(?:(?<![\w°])-)?\d+(?:[.,]\d+)?", text)}


def assert_same_figures(english, text):
    in_words = {hour for word, hour in HOURS_IN_WORDS.items() if re.search(rf"(?<![-\w]){word}\b", text)}
    freezing_point = {0, 32} if "below freezing" in english else set()
    assert figures(english) <= figures(text) | in_words, (english, text)
    assert figures(text) <= figures(english) | freezing_point, (english, text)


def weekdays(text, facts):
    formats = language_of(facts.language, facts.units).formats
    days = (NOW.date() + timedelta(days=n) for n in range(7))
    return {day.weekday() for day in days if formats.weekday(day).lower() in text.lower()}


def assert_same_facts(english_reports, reports):
    assert reports
    for english, report in zip(english_reports, reports, strict=True):
        ours, theirs = sentences_of(english.facts), sentences_of(report.facts)
        for field in ours:
            for said, worded in zip(ours[field], theirs[field], strict=True):
                pair = (said.text, worded.text)
                assert said.statement == worded.statement
                assert_same_figures(*pair)
                named, days = weekdays(said.text, english.facts), weekdays(worded.text, report.facts)
                if re.search("night|early|00:00", said.text, re.IGNORECASE):  # Some name the other day.
                    assert all({day, (day + 1) % 7, (day - 1) % 7} & days for day in named), pair
                else:
                    assert named == days, pair
        for pair in zip(*(render_markdown(each).splitlines() for each in (english, report)), strict=True):
            assert_same_figures(*pair)


class OwnText(HTMLParser):
    """What a reader or a screen reader gets of a page, but for what is marked as English."""

    def __init__(self, page):
        super().__init__()
        self.parts, self._open = [], []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        values = dict(attrs)
        if tag not in ("br", "meta", "link"):
            is_english = tag != "html" and values.get("lang", "").startswith("en")
            self._open.append(is_english or tag in ("style", "script", "id", "updated"))
        self.parts += (values.get(name) or "" for name in ("aria-label", "title", "alt", "data-text"))

    def handle_endtag(self, tag):
        if tag not in ("br", "meta", "link"):
            self._open.pop()

    def handle_data(self, data):
        if not any(self._open):
            self.parts.append(data)


def everything_shown(reports):
    """Each page, index, feed and message, as text, by its name."""
    facts, place = reports[0].facts, place_of(*reports)
    now, language, links = facts.issued, facts.language, links_of(place)
    where = BulletinPlace(name=place.name, latitude=0, longitude=0, timezone=place.timezone)
    bulletin = Bulletin(location=where, units=facts.units, language=language, alerts=facts.alerts, as_of=now)
    outcomes = [*(Outcome(each.facts.kind, each.facts.date, each.facts) for each in reports)]
    rows = [
        digest_row(place.name, bulletin, [*outcomes, Outcome("daily", None)], language=language, url=None),
        digest_row("Q", None, [Outcome("today", facts.date)], language=language, url=None),
    ]
    passed = Result(location="Q", report=facts.kind, status="succeeded", profile_id="P", repair_attempts=1)
    failed = replace(passed, status="failed", profile_id="R", error_category="Q", error_message="It failed.")
    messages = [
        *map(ReportMessage, reports),
        *(
            AlertsMessage(bulletin, [AlertChange(change, alert)])
            for alert in facts.alerts.items[:1]
            for change in ("new", "upgraded", "extended", "cancelled")
        ),
        DigestMessage(Digest(rows, language, None)),
        failure_notice([failed] * 22, language),
        delivery_test_notice(language),
    ]
    marked_up = [
        render_place_index(place, now=now, links=links),
        render_place_index(place, now=now + 400 * HOUR),
        site_of(place, now),
        render_comparison(facts, [passed, failed], {"P": reports[0]}),
        *(each.mail for each in messages),
    ]
    plain = [*(f"{each.subject} {each.short_subject} {each.text}" for each in messages)]
    plain += OwnText(render_feed(place)).parts
    for report in reports:
        formats = render_formats(report, ("html", "markdown", "text"), links=links)
        marked_up.append(formats.pop("html"))
        plain += [*formats.values(), render_terminal(report, color=False, width=100)]
    return " ".join(part for page in marked_up for part in OwnText(page).parts), " ".join(plain)


def words_in(*texts):
    text = re.sub(r"https?://\S+", "", " ".join(filter(None, texts)))
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def names_and_quotations(reports):
    """The words of names, which may stand anywhere, and those of others' text, which HTML must mark."""
    names, quoted = set(), set()
    for facts in (each.facts for each in reports):
        place, messages = facts.location, facts.key_messages
        names |= words_in(place.name, place.matched, place.timezone, facts.current and facts.current.station)
        for alert in (*facts.alerts.items, *facts.shown_alerts.unplaced):
            names |= words_in(alert.event, alert.sender, alert.area)
            quoted |= words_in(alert.headline, alert.description, alert.instruction)
        if messages:
            names |= words_in(messages.office)
            quoted |= words_in(*messages.messages)
        quoted |= words_in(*(each.forecasters_text for each in facts.periods))
        quoted |= words_in(*(each.text for each in facts.alerts.credits))
        quoted |= words_in(*(each.text for each in facts.source.credits if not each.key))
    return names, quoted


def assert_no_english(english_reports, reports):
    language = reports[0].facts.language
    formats, days = language_of(language, "us").formats, [NOW + timedelta(days=n) for n in range(0, 365, 8)]
    dates = [*map(formats.short_date, days), *map(formats.full_date, days)]
    shared = words_in(UNIVERSAL, SHARED_WORDS.get(language[:2]), *dates)
    english = words_in(*everything_shown(english_reports)) - shared
    names, quoted = names_and_quotations(reports)
    marked_up, plain = (
        words_in(
            re.sub(
                r"week-end|weather-rules|Open-Meteo\.com|CC BY|CAMS ENSEMBLE \(Copernicus\)|GeoNames",
                "",
                each,
            )
        )
        for each in everything_shown(reports)
    )
    left = (marked_up | (plain - quoted)) & (english - names)
    assert not left, f"English, unless it belongs in SHARED_WORDS: {sorted(left)}"


@every_other
@pytest.mark.parametrize("name", SETS)
def test_recordings_have_the_same_figures_and_days_as_in_english(shared, name, language):
    assert_same_facts(recorded_reports(shared, name, "en-GB"), recorded_reports(shared, name, language))


@every_other
@pytest.mark.parametrize("seed", SEEDS)
def test_generated_forecasts_have_the_same_figures_and_days_as_in_english(seed, language):
    assert_same_facts(generated_reports(seed, "en-GB"), generated_reports(seed, language))


@every_other
@pytest.mark.parametrize("name", SETS)
def test_no_english_is_left_in_a_recording(shared, name, language):
    assert_no_english(recorded_reports(shared, name, "en-GB"), recorded_reports(shared, name, language))


@every_other
@pytest.mark.parametrize("seed", [*SEEDS[:2], *SEEDS[8:24]])
def test_no_english_is_left_in_a_generated_forecast(seed, language):
    assert_no_english(generated_reports(seed, "en-GB"), generated_reports(seed, language))


@pytest.mark.parametrize("language", OTHERS + REGIONAL)
def test_no_english_is_left_beside_alerts_gaps_and_credits(language):
    assert_no_english(eventful_reports("en-GB"), eventful_reports(language))


@every_other
@pytest.mark.parametrize("render", [render_html, render_mail])
def test_a_page_has_its_language_and_an_issuers_words_have_theirs(language, render):
    page = render(eventful_reports(language)[0])
    assert f'<html lang="{language}">' in page
    for quotation in ("Take cover now", "A tornado near Millbrook", "Severe storms today"):
        assert quotation in page
        assert quotation not in " ".join(OwnText(page).parts)


@pytest.mark.parametrize("language", OTHERS + REGIONAL)
def test_every_table_of_words_is_whole(language):
    """The type checker sees a missing method or label, but not a missing key."""
    words, english = language_of(language, "us"), language_of("en", "us").pages.labels
    labels = words.pages.labels
    assert set(labels.safety) == set(get_args(Hazard))
    assert set(labels.colours) == set(get_args(Colour))
    assert set(labels.credits) == set(get_args(CreditKey))
    assert all("CC BY 4.0" in text for key, text in labels.credits.items() if key != "sample")
    for table in ("kinds", "topics", "directions", "units_in_words", "gaps"):
        assert set(getattr(labels, table)) == set(getattr(english, table))
    statements = [
        *(st.Precaution(topic=each) for each in get_args(st.PrecautionTopic)),
        *(st.StormThreats(threats=(each,)) for each in THREATS),
        *(st.Obstruction(condition=each) for each in CONDITIONS[CONDITIONS.index("blowing_snow") : -1]),
    ]
    assert len(set(map(words.prose.sentence, statements))) == len(statements)


@pytest.mark.parametrize("language", OTHERS + REGIONAL)
@pytest.mark.parametrize("condition", CONDITIONS[: CONDITIONS.index("blowing_snow")])
def test_what_is_possible_likely_and_certain_never_read_alike(language, condition):
    prose = language_of(language, "metric").prose
    bands = (Likelihood.CHANCE, Likelihood.LIKELY, Likelihood.CERTAIN)
    assert len({prose.sentence(st.Precipitation(types=(condition,), likelihood=each)) for each in bands}) == 3


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("es", "0,25 pulg.", "0,25 pulgadas"),
        ("fr-CA", "0,25 po", "0,25 pouce"),
        ("de", "0,25 Zoll", "0,25 Zoll"),
    ],
)
def test_the_inch_is_in_the_readers_language(language, written, spoken):
    words = language_of(language, "us")
    assert words.formats.rain(0.25).split() == written.split()
    assert words.pages.spelled_out(f"{words.formats.rain(0.25)} 40\xa0pour") == f"{spoken} 40\xa0pour"


@pytest.mark.parametrize("language", ["en", *OTHERS, *REGIONAL])
def test_a_shared_time_is_said_once_and_another_time_is_kept(language):
    words = language_of(language, "metric")
    day, later = ((st.DayPart(NOW.date() + timedelta(days=n), "day"),) for n in (1, 3))
    thunder = st.Precipitation(types=("thunder",), likelihood=Likelihood.LIKELY, when=day)
    companions = (
        st.Gusts(speed=70, when=day),
        st.WindSpeed(most=50, when=day),
        st.FeelsLike(degrees=-20, hot=False, when=day),
        st.Obstruction(condition="fog", when=day),
        st.TemperatureTrend(start=20, legs=(st.Leg(False, 5),), when=day),
        st.Precipitation(types=("snow",), likelihood=Likelihood.CHANCE, when=day),
    )
    for other in companions:
        text = words.prose.series([thunder, other])
        assert text.startswith(words.prose.clause(thunder))
        assert text.count(words.formats.weekday(day[0].date)) == 1
        assert words.prose.series([thunder, replace(other, when=later)]).endswith(
            words.prose.clause(replace(other, when=later))
        )
    assert words.prose.series([companions[0], thunder]) == words.prose.series([thunder, companions[0]])


@pytest.mark.parametrize("language", ["en", *OTHERS])
def test_a_subject_says_a_shared_time_once(language):
    facts = make_facts("today", make_forecast(hour=storms()), language=language)
    afternoon = language_of(language, facts.units).prose.day_part(st.DayPart(facts.date, "afternoon", True))
    subject = ReportMessage(written(facts)).subject
    assert "45" in subject
    assert subject.count(afternoon) == 1


@pytest.mark.parametrize("language", ["en", *OTHERS])
def test_a_tables_showers_are_never_light_and_are_told_from_snow_showers(language):
    pages = language_of(language, "metric").pages
    showers, snow = (
        Falling(condition=each, likelihood=Likelihood.CERTAIN) for each in ("showers", "snow_showers")
    )
    assert pages.falling([replace(showers, intensity="light")]) == pages.falling([showers])
    names = [pages.falling([each]).lower() for each in (snow, showers)]
    assert pages.falling([snow, showers]).lower() != language_of(language, "metric").prose.listed(names)


@every_other
def test_a_time_with_commas_of_its_own_is_also_said_once(language):
    prose = language_of(language, "metric").prose
    day, night = (st.DayPart(NOW.date(), part, relative=True) for part in ("day", "night"))
    snow = st.Precipitation(types=("snow",), likelihood=Likelihood.CERTAIN, when=(day, night))
    text = prose.series([snow, st.Gusts(speed=70, when=(st.Through(day, night),))])
    assert text.count(prose.when(snow.when)) == 1


@pytest.mark.parametrize("language", ["en", *OTHERS])
def test_each_end_of_a_stretch_reads_differently(language):
    prose, first = language_of(language, "metric").prose, st.DayPart(NOW.date(), "day")
    ends = [st.DayPart(NOW.date() + timedelta(days=2), part) for part in ("morning", "day", "night")]
    assert len({prose.through(st.Through(first, each)) for each in ends}) == len(ends)
