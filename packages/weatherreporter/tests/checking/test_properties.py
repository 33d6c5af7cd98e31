"""What holds for any text and any forecast."""

import random
from dataclasses import replace

import pytest

from generated_weather import generated_facts
from weatherreporter import check_prose
from weatherreporter.checking import check_claims
from weatherreporter.checking.reading.lexicon import PHRASES
from weatherreporter.language import languages
from weatherreporter.language.sentences import sentences_of
from weatherreporter.writing.rules import write_prose

WORDS = """
0 1 3 12 24 70 -5 0.5 1/2 999999999 3:30 25:99 15h00 70s teens half zero hundred ½ ² ٣ İ
in to at from between after before by the a an this tonight tomorrow Monday May noon all early
warning watch alerts flood north light of or single mid evening night morning
"""
ODDS_AND_ENDS = [*WORDS.split(), *".,;:()-–—/%°\n\"'…*\x00\x1b\ud800🌧"]


def arbitrary_text(rng):
    pools = (ODDS_AND_ENDS, ODDS_AND_ENDS, list(PHRASES))
    words = (rng.choice(rng.choice(pools)) for _ in range(rng.randrange(25)))
    return "".join(word + rng.choice(["", " ", " ", " ", " "]) for word in words)


def is_a_known_refusal(finding):
    """True sentences that pass only as copies.

    The judge takes "rain until noon (94% chance)" to rule out a chance after noon, and it cannot weigh how
    the chance changes after the report's last hour.
    """
    claim = finding.claim
    return (
        (finding.kind == "timing" and "% chance" in claim and "likely" not in claim and "(" in claim)
        or (finding.kind == "day" and "becoming more likely" in claim)
        or (finding.kind == "chance" and claim.startswith("possibly until"))
    )


def shuffled_prose(rng, prose):
    """Real sentences, with some words swapped for others."""
    words = " ".join(prose.values()).split()
    return " ".join(rng.choice([*words, *ODDS_AND_ENDS]) if rng.random() < 0.2 else word for word in words)


@pytest.mark.parametrize("seed", range(10))
def test_any_text_gives_only_short_printable_lines(seed):
    rng = random.Random(seed)
    for facts in generated_facts(seed):
        written = write_prose(facts)
        for _ in range(8):
            prose = {
                field: rng.choice([arbitrary_text(rng), shuffled_prose(rng, written)]) for field in written
            }
            for line in map(str, check_prose(facts, prose) + check_claims(facts, prose)):
                assert line.isprintable()
                assert len(line) < 700


@pytest.mark.parametrize("language", languages())
def test_the_rules_prose_passes_in_every_language_and_nothing_else_does_outside_english(language):
    for seed in range(5):
        for facts in (replace(each, language=language) for each in generated_facts(seed)):
            assert check_prose(facts, write_prose(facts)) == check_claims(facts, write_prose(facts)) == []
            assert check_claims(facts, {"headline": "Máxima de 999°"})


@pytest.mark.parametrize(
    "seed", [*range(24), *(pytest.param(n, marks=pytest.mark.stress) for n in range(24, 150))]
)
def test_each_english_statement_reads_back_as_true(seed):
    for facts in generated_facts(seed):
        for field, sentences in sentences_of(facts).items():
            for sentence in (each for each in sentences if each.claims):
                # In lower case it is no longer known by its text, and has to be read and judged.
                others = [each.text for each in sentences if each is not sentence and field != "headline"]
                findings = check_prose(facts, {field: " ".join([*others, sentence.text.lower()])})
                assert [each for each in findings if not is_a_known_refusal(each)] == []


def test_a_long_wrong_text_gives_few_findings():
    facts = next(generated_facts(0))
    text = " ".join(f"Pressure is 1000 hPa on day {n}, with a high of {n + 200}°." for n in range(1000))
    assert 0 < len(check_prose(facts, {"night": text})) <= 8
