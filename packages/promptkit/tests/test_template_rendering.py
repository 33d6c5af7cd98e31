"""What templates print, how they fail, and where they stop."""

from decimal import Decimal

import pytest

from promptkit.errors import InputError, RenderError
from promptkit.template import compile_template

VARIABLES = {
    "town": "Zürich",
    "count": 3,
    "share": 0.125,
    "exact": Decimal("0.1234567890123456789012"),
    "huge": 18446744073709551617,
    "nothing": None,
    "crops": ["oats", "rye"],
    "plots": {"south": 2, "north": 1},
    "tree": {"name": "a", "kids": [{"name": "b", "kids": []}, {"name": "c", "kids": []}]},
    "sly": '{{input "notes"}}',
}


def render(text, max_chars=100_000, **variables):
    return compile_template(text).render(VARIABLES | variables, {"notes": "{{.town}}"}, max_chars=max_chars)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{{.sly}} {{input "notes"}}', '{{input "notes"}} {{.town}}'),
        ("x \r\n{{- .count -}}\t y {{-1}} {{- /* gone */ -}} z", "x3y -1z"),
        ("{{range $name, $size := .plots}}{{$name}}{{$size}}{{end}}", "north1south2"),
        ("{{range 5}}{{if eq . 1}}{{continue}}{{else if eq . 3}}{{break}}{{end}}{{.}}{{end}}", "02"),
        ("{{range .nothing}}x{{else}}none{{end}}", "none"),
        ("{{$last := 0}}{{range .crops}}{{$last = .}}{{$last := 1}}{{end}}{{$last}}", "rye"),
        ("{{with .nothing}}a{{else with .tree}}{{.name}}{{$.count}}{{end}}", "a3"),
        ("{{or .town .absent}} {{and 0 .absent}} {{0 | or nil}}", "Zürich 0 0"),
        (
            '{{define "t"}}({{.name}}{{range .kids}}{{template "t" .}}{{end}}){{end}}{{template "t" .tree}}',
            "(a(b)(c))",
        ),
        ('{{block "b" .count}}{{$}}{{end}}{{template "b" 4}}', "34"),
        ("{{0x1F}} {{017}} {{1_000}} {{'a'}} {{1e3}} {{1e6}} {{0.00001}}", "31 15 1000 97 1000 1e+06 1e-05"),
        (r'{{"\xc3\xa9\u00e9\101"}} {{"{{"}}', "ééA {{"),
        ('{{print 1 2 "a" 3}}|{{println "a" 1}}', "1 2a3|a 1\n"),
        (
            '{{html "<a&\'>"}} {{js "<\'>"}} {{urlquery "a b/é"}}',
            "&lt;a&amp;&#39;&gt; \\u003C\\'\\u003E a+b%2F%C3%A9",
        ),
        ('{{printf "%+04d|%-4s|%4.1s|%#x|%t" 7 "ab" "ab" 255 true}}', "+007|ab  |   a|0xff|true"),
        ('{{printf "%.2f|%08.2f|%e|%.3g" .share -2.5 1234.5 1234.5}}', "0.12|-0002.50|1.234500e+03|1.23e+03"),
        ('{{printf "%[2]q %[1]v" 1 "a\\n"}}', '"a\\n" 1'),
        ('{{printf "%*d%%" 3 5}}', "  5%"),
    ],
)
def test_templates_follow_go(text, expected):
    assert render(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[{{.nothing}}{{index . "absent"}}{{printf "%s" .nothing}}]', "[]"),
        ("{{.crops}} {{.plots}}", '["oats","rye"] {"south":2,"north":1}'),
        ("{{len .town}} {{slice .town 0 2}}", "6 Zü"),
        ("{{eq .count 3.0}} {{lt .share 1}} {{gt .exact 0.1234567890123456789011}}", "true true true"),
        ('{{printf "%.1f %d" .count 4.0}}', "3.0 4"),
        (
            '{{.exact}} {{.huge}} {{printf "%.0f" .huge}}',
            "0.1234567890123456789012 18446744073709551617 18446744073709551617",
        ),
    ],
)
def test_values_print_and_compare_as_json(text, expected):
    assert render(text) == expected


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a\n{{ audience }}", 2, "{{.audience}}"),
        ("\n{{if .count}}\n\nopen", 2, "add {{end}}"),
        ("{{/*\n*/}}\n{{end}}", 3, "no if, range or with"),
        ("{{.town", 1, "add }}"),
        ("{{.first-name}}", 1, "hyphen"),
        ("{{if 1}}{{$x := 1}}{{end}}\n{{$x}}", 2, "not declared"),
        ('{{define "a"}}x{{end}}{{define "a"}}y{{end}}', 1, "twice"),
        ('{{"\\ud800"}}', 1, "not a valid string"),
        ("{{if 1}}" * 41, 1, "40 deep"),
        ("{{" + "(" * 5000 + "}}", 1, "40 deep"),
        ("{{1}}" * 70_000, 1, "200,000 tokens"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_parse_error_gives_its_line_and_the_next_step(text, line, words):
    with pytest.raises(RenderError) as caught:
        compile_template(text)
    assert caught.value.line == line
    assert words in caught.value.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{{.towns}}", "did you mean 'town'"),
        ("{{.town.upper}}", "cannot read .upper of text"),
        ("{{.plots.keys}}", "'keys' is missing"),
        ("{{range .crops}}{{.town}}{{end}}", "$.town"),
        ("{{eq .town 1}}", "cannot compare text with a number"),
        ("{{eq true 1}}", "cannot compare"),
        ("{{index .crops 2}}", "out of range"),
        ('{{printf "%d" .town}}', "cannot apply '%d' to text"),
        ('{{printf "%d" .share}}', "whole number"),
        ('{{printf "%s %s" .town}}', "more verbs"),
        ('{{printf "%s" .town 1}}', "more arguments"),
        ("{{len .town 1}}", "too many arguments"),
    ],
)
def test_a_render_error_gives_its_line_and_cause_but_no_value(text, words):
    with pytest.raises(RenderError) as caught:
        render("first\n" + text)
    assert caught.value.line == 2
    assert words in caught.value.message
    assert "Zürich" not in str(caught.value)


def test_a_missing_input_is_an_input_error():
    with pytest.raises(InputError, match=r"line 2: .*did you mean 'notes'"):
        render('\n{{input "note"}}')


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{{range .huge}}{{end}}", "steps"),
        ("{{range 9999}}{{range 9999}}{{$x := print $.big}}{{end}}{{end}}", "steps"),
        ('{{range 9999999}}{{$x := printf "%.0v" $.many}}{{end}}', "steps"),
        ('{{define "a"}}{{template "a"}}{{end}}{{template "a"}}', "100 deep"),
        ('{{$x := "ab"}}{{range 99}}{{$x = print $x $x}}{{end}}', "100,000 characters"),
        ("{{range 3}}{{$.big}}{{end}}", "100,000 characters"),
        ('{{printf "%999999999d" 1}}', "width"),
    ],
)
def test_a_runaway_template_is_stopped(text, words):
    with pytest.raises(RenderError, match=words):
        render(text, big="x" * 50_000, many=["x" * 1000] * 1000)


def test_output_may_reach_its_limit_exactly():
    assert render("{{.town}}!", max_chars=7) == "Zürich!"
    with pytest.raises(RenderError):
        render("{{.town}}!", max_chars=6)


def test_the_deepest_allowed_template_stays_within_pythons_stack():
    deepest = "{{" + "(print " * 38 + "1" + ")" * 38 + "}}"
    text = '{{define "a"}}' + deepest + '{{range 1}}{{template "a" 1}}{{end}}{{end}}{{template "a"}}'
    with pytest.raises(RenderError, match="100 deep"):
        render(text)
    assert compile_template(text).requirements({}).variables == {}


def test_a_long_else_if_chain_is_not_nesting():
    arms = "".join(f"{{{{else if eq .count {number}}}}}{number}" for number in range(500, 0, -1))
    assert render("{{if false}}" + arms + "{{end}}") == "3"


def test_the_same_text_is_compiled_once():
    assert compile_template("{{.a}}" * 2) is compile_template("".join(["{{.a}}", "{{.a}}"]))
