"""Which variables and inputs a template needs, without rendering it."""

import pytest

from promptkit.template import compile_template, merge_requirements

REQUIRED, CONDITIONAL, OPTIONAL = "required", "conditional", "optional"


def needs(text, **known):
    return compile_template(text).requirements(known)


@pytest.mark.parametrize(
    ("text", "variables"),
    [
        ('{{.a.b}} {{index . "c"}} {{"d" | index $}}', {"a": REQUIRED, "c": OPTIONAL, "d": OPTIONAL}),
        ("{{if .a}}{{.b}}{{.c}}{{else}}{{.c}}{{end}}", {"a": REQUIRED, "b": CONDITIONAL, "c": REQUIRED}),
        ("{{or .a .b}}", {"a": REQUIRED, "b": CONDITIONAL}),
        ("{{range .a}}{{.field}}{{$.b}}{{end}}", {"a": REQUIRED, "b": CONDITIONAL}),
        ("{{with .a}}{{.field}}{{else}}{{.b}}{{end}}", {"a": REQUIRED, "b": CONDITIONAL}),
        ("{{range 2}}{{if $.a}}{{break}}{{end}}{{$.b}}{{end}}", {"a": REQUIRED, "b": CONDITIONAL}),
        ('{{if index . "a"}}{{.a}}{{end}}', {"a": CONDITIONAL}),
        ("{{$all := .}}{{$all.a}}", {"a": REQUIRED}),
        ('{{define "t"}}{{.a}}{{end}}{{define "u"}}{{.b}}{{end}}{{template "t" .}}', {"a": REQUIRED}),
        ('{{define "t"}}{{range .kids}}{{template "t" .}}{{end}}{{end}}{{template "t" .a}}', {"a": REQUIRED}),
        (
            "{{$x := 0}}{{range .a}}{{if $x}}{{$.b}}{{end}}{{$x = 1}}{{end}}",
            {"a": REQUIRED, "b": CONDITIONAL},
        ),
    ],
)
def test_a_variable_is_required_only_if_every_path_reads_it(text, variables):
    assert needs(text) == (variables, {}, True)


def test_known_variables_narrow_the_branches():
    text = '{{if eq .mode "long"}}{{input "details"}}{{end}}'
    assert needs(text).inputs == {"details": CONDITIONAL}
    assert needs(text, mode="long").inputs == {"details": REQUIRED}
    assert needs(text, mode="short") == ({"mode": REQUIRED}, {}, True)


def test_computed_input_names_are_found_once_their_variables_are_known():
    text = '{{range .parts}}{{input (print . ".md")}}{{end}}'
    assert not needs(text).complete
    assert needs(text, parts=["a", "b"]) == ({"parts": REQUIRED}, {"a.md": REQUIRED, "b.md": REQUIRED}, True)


@pytest.mark.parametrize(
    "text", ["{{.}}", "{{range $}}{{end}}", "{{index . .key}}", "{{len .}}", "{{if .}}{{end}}"]
)
def test_using_all_variables_at_once_is_incomplete(text):
    assert not needs(text).complete


def test_a_template_too_costly_to_explore_is_incomplete_and_keeps_what_was_found():
    found = needs("{{.a}}" + "{{range 99}}" * 10 + "{{end}}" * 10)
    assert found == ({"a": REQUIRED}, {}, False)


def test_merging_keeps_the_strongest_need():
    merged = merge_requirements(map(needs, ['{{index . "a"}}{{.b}}', "{{if .c}}{{.a}}{{.b}}{{end}}"]))
    assert merged == ({"a": CONDITIONAL, "b": REQUIRED, "c": REQUIRED}, {}, True)
    assert not merge_requirements([merged, needs("{{.}}")]).complete
