"""Spanish: its grammar over generated forecasts, and the words that AEMET's conventions decide."""

import re
from dataclasses import replace
from datetime import date, datetime

import pytest

from generated_weather import generated_facts
from made_weather import NOW, make_facts, make_forecast
from weatherreporter import statements as st
from weatherreporter.facts import Accumulation, Falling, Likelihood, SkyCover
from weatherreporter.language import language_of
from weatherreporter.language.sentences import sentences_of
from weatherreporter.report.kinds import KINDS
from weatherreporter.weather import Detail, Observation, Qualifier

TUESDAY = date(2026, 3, 3)
ONE = r"(?:lluvia(?: engelante| helada)?|nieve|aguanieve|llovizna|granizo|hielo granulado)"
MANY = r"(?:chubascos(?: de nieve| de lluvia)?|tormentas(?: eléctricas)?|precipitaciones)"
ALONE = rf"(?:^|[;:] ){ONE}"
MISTAKES = {
    "a plural adjective with one noun": rf"{ALONE} (?:probables|posibles|débiles|ligeras|intens[ao]s)\b",
    "a singular adjective with a plural": rf"{MANY} (?:probable|débil|liger[ao]|intens[ao])\b",
    "a singular adjective with two nouns": rf" y {ONE} probable\b",
    "posible before a plural": rf"posible {MANY}|posibles {ONE}\b",
    "a masculine adjective": r"(?<!chubascos de )(?:lluvia|nieve|llovizna|tormentas) (?:intenso|ligero)",
    "a feminine adjective": r"(?:chubascos|granizo|granulado)[^;.]*, a ratos intensa|chubascos intensa",
    "se espera before a plural": rf"se espera (?:{MANY}|{ONE}(?:, {ONE})* y )",
    "se esperan before one noun": rf"se esperan {ONE}(?:$|[.;(]| \()",
    "a singular sequel": rf"^{MANY}[^;]*; (?:continuará|podría|seguirá) (?!acumularse)",
    "a plural sequel": rf"^{ONE} (?:probable|hoy|hasta|a partir)\b[^;]*; (?:continuarán|podrían c|seguirán)",
    "a plural before one": r"podrían acumularse \w+ de 1 ",
    "las with one o'clock": r"\blas 1(?!\d)",
    "la with another hour": r"\bla (?!1(?!\d))\d",
    "no contraction": r"\b(?:a|de) el\b",
    "y before the sound of i": r" y h?i(?![aeo])",
    "two prepositions": r"\b(?:hasta|desde|entre) (?:a|al|de|del|hasta|entre) ",
    "stray punctuation": r"\.\.|  | [,.;]|\(\)|None",
}


def at(hour, day=3):
    return datetime(2026, 3, day, hour, tzinfo=NOW.tzinfo)


def plain(text):
    return " ".join(text.split())


def said(statement, tag="es"):
    return plain(language_of(tag, "metric").prose.sentence(statement))


def rain(*types, likelihood=Likelihood.LIKELY, **more):
    return st.Precipitation(types=types, likelihood=likelihood, **more)


@pytest.mark.parametrize("tag", ["es", "es-US"])
@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.stress) for n in range(12, 150))]
)
def test_generated_forecasts_agree(seed, tag):
    for facts in (replace(each, language=tag) for each in generated_facts(seed, KINDS)):
        texts = {each.text for field in sentences_of(facts).values() for each in field}
        assert not [each for each in texts if re.search(r"\w (Lunes|Martes|Miércoles|Jueves|Viernes)", each)]
        texts |= set(map(language_of(tag, facts.units).pages.weather, facts.hours))
        for text in (plain(each).lower() for each in texts):
            assert [name for name, pattern in MISTAKES.items() if re.search(pattern, text)] == [], text


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        (rain("rain", likelihood=Likelihood.SLIGHT), "Baja probabilidad de lluvia."),
        (rain("showers", likelihood=Likelihood.CHANCE), "Posibilidad de chubascos."),
        (rain("snow", likelihood=Likelihood.CHANCE, chance=50), "50 % de probabilidad de nieve."),
        (rain("rain", heavy=True, chance=60), "Lluvia probable (60 %), a ratos intensa."),
        (rain("rain", "snow", heavy=True), "Lluvia y nieve probables, a ratos intensas."),
        (rain("showers", "thunder", heavy=True), "Chubascos y tormentas probables, a ratos intensos."),
        (rain("snow", "sleet", likelihood=Likelihood.CERTAIN), "Se esperan nieve y hielo granulado."),
        (rain("snow_showers", "showers"), "Chubascos de nieve y chubascos de lluvia probables."),
        (st.ExpectedAmount(total=Accumulation("rain", 5)), "Alrededor de 5 mm de lluvia."),
        (
            st.ExpectedAmount(total=Accumulation("rain", 40), possible=True),
            "Podrían acumularse alrededor de 40 mm de lluvia.",
        ),
        (
            st.SkyAndTemperature(high=15, at=at(9), when=(st.DayPart(TUESDAY, "day"),)),
            "Máxima en torno a 15° el martes a las 9:00.",
        ),
        (st.StormThreats(threats=("tornadoes", "flooding")), "Posibilidad de tornados e inundaciones."),
        (st.Frost(level="frost", low=2), "Posible escarcha, con mínima en torno a 2°."),
        (st.Frost(level="hard_freeze", low=-3), "Se esperan heladas, con mínima en torno a -3°."),
    ],
)
def test_words_are_chosen_from_values(statement, expected):
    assert said(statement) == expected


@pytest.mark.parametrize(
    ("likelihood", "onward", "ending"),
    [
        (Likelihood.CHANCE, "as_sure", "podrían continuar"),
        (Likelihood.LIKELY, "as_sure", "seguirán siendo probables"),
        (Likelihood.CERTAIN, "less_sure", "podrían continuar"),
        (Likelihood.CERTAIN, "as_sure", "continuarán"),
        (Likelihood.CHANCE, "surer", "serán más probables"),
    ],
)
def test_what_continues_is_no_surer_than_it_was(likelihood, onward, ending):
    tonight = st.DayPart(TUESDAY, "night", relative=True)
    statement = rain("showers", likelihood=likelihood, continues=tonight, onward=onward)
    assert said(statement).endswith(f"; {ending} esta noche.")


@pytest.mark.parametrize(
    ("tag", "time", "expected"),
    [
        ("es", st.DayPart(TUESDAY, "night"), "la noche del martes"),
        ("es", st.DayPart(TUESDAY, "late_night"), "la madrugada del miércoles"),
        ("es", st.DayPart(TUESDAY, "early_morning"), "la madrugada del martes"),
        ("es", st.Between(at(1), at(13)), "entre la 1:00 y las 13:00"),
        ("es", st.Between(end=at(0, 4)), "hasta la medianoche"),
        ("es", st.Between(end=at(0, 4), names_days=True), "hasta la medianoche del martes"),
        ("es", st.Between(at(22), at(0, 4), True), "entre las 22:00 y la medianoche del martes"),
        ("es", st.Between(at(0), at(3), names_days=True), "entre las 0:00 y las 3:00 del martes"),
        ("es", st.Between(at(22), at(2, 4), True), "entre las 22:00 del martes y las 2:00 del miércoles"),
        ("es-MX", st.Between(at(13), at(15)), "entre la 1 p.m. y las 3 p.m."),
        ("es-US", st.Between(start=at(12)), "a partir del mediodía"),
    ],
)
def test_a_time_has_its_article_and_its_own_day(tag, time, expected):
    assert plain(language_of(tag, "metric").prose.when((time,))) == expected


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("es", "Muy nuboso. Lluvia engelante probable. Rachas de hasta 60 km/h."),
        ("es-MX", "Muy nuboso. Lluvia engelante probable. Rachas de hasta 60 km/h."),
        ("es-US", "Mayormente nublado. Lluvia helada probable. Ráfagas de hasta 60 km/h."),
    ],
)
def test_readers_in_the_united_states_get_their_own_services_words(tag, expected):
    statements = (st.SkyAndTemperature(sky=SkyCover.MOSTLY_CLOUDY), rain("freezing_rain"), st.Gusts(speed=60))
    assert " ".join(said(each, tag) for each in statements) == expected


def test_a_table_gives_each_type_its_own_likelihood():
    falling = (
        Falling(condition="snow", likelihood=Likelihood.LIKELY, intensity="light"),
        Falling(condition="thunder", likelihood=Likelihood.CHANCE),
        Falling(condition="hail", likelihood=Likelihood.SLIGHT),
    )
    assert (
        language_of("es", "us").pages.falling(falling) == "Nieve débil probable; posibles tormentas y granizo"
    )


def test_a_stations_description_is_worded_from_its_values():
    heavy = Detail(qualifiers=(Qualifier("rain", intensity="heavy"),))
    seen = Observation(
        time=NOW, temp_c=14, description="Heavy Rain", conditions=frozenset({"rain"}), detail=heavy
    )
    facts = make_facts(forecast=make_forecast(current=seen), units="metric")
    assert plain(language_of("es", "metric").pages.current(facts.current)[1]) == "14 °C, lluvia intensa."


def test_a_time_after_a_stretch_is_not_taken_for_its_end():
    stretch = st.Through(st.DayPart(TUESDAY, "day"), st.DayPart(date(2026, 3, 5), "day"))
    when = (stretch, st.DayPart(date(2026, 3, 7), "night"))
    assert (
        said(rain("rain", when=when))
        == "Lluvia probable del martes al jueves, y también la noche del sábado."
    )


def test_march_cannot_be_taken_for_tuesday():
    assert language_of("es", "metric").formats.short_date(TUESDAY) == "mar 3 de marzo"


def test_a_date_or_a_noun_that_two_times_share_is_said_once():
    when, wednesday = language_of("es", "metric").prose.when, date(2026, 3, 4)
    dawn = (st.DayPart(TUESDAY, "late_night"), st.DayPart(wednesday, "morning"))
    assert when(dawn) == "la madrugada y la mañana del miércoles"
    nights = (st.DayPart(TUESDAY, "night"), st.DayPart(wednesday, "night"))
    assert when(nights) == "las noches del martes y del miércoles"
