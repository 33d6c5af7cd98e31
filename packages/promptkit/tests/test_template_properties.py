"""Seeded random templates: whatever they hold, they parse, render and are analysed safely."""

import random

from promptkit.errors import InputError, RenderError
from promptkit.template import compile_template

VARIABLES = {
    "word": "ab<c",
    "blank": "",
    "n": 2,
    "zero": 0,
    "rain": 0.25,
    "yes": True,
    "no": False,
    "days": ["Mon", "Tue"],
    "none": [],
    "site": {"word": "x", "n": 1},
    "which": "notes",
}
INPUTS = {"notes": "N"}
LITERALS = ['"a"', '""', "`r`", "0", "1", "-2", "1.5", "true", "false", '"notes"', '"word"', "'a'"]
FUNCTIONS = ["and", "or", "not", "eq", "ne", "lt", "ge", "len", "index", "slice", "print", "println", "html"]
FRAGMENTS = [*"{}()|.$,:=\"'`\\- \n1xé", "{{", "}}", "{{end}}", "{{else}}", "/*", "*/", "nil", "{{- ", " -}}"]


def random_operand(rng, depth):
    name = rng.choice(list(VARIABLES))
    if depth and rng.random() < 0.3:
        return f"({random_pipeline(rng, depth - 1)})" + rng.choice(["", "", "", ".n"])
    return rng.choice([f"$.{name}", f"$.{name}", f".{name}", rng.choice(LITERALS), "$v", rng.choice(".$")])


def random_pipeline(rng, depth=2):
    roll = rng.random()
    if roll < 0.5:
        return random_operand(rng, depth)
    if roll < 0.65:
        return rng.choice(['input "notes"', "input $.which", f'index $ "{rng.choice([*VARIABLES, "gone"])}"'])
    call = " ".join([rng.choice(FUNCTIONS), *(random_operand(rng, depth) for _ in range(rng.randint(1, 2)))])
    return call if roll < 0.9 else f"{random_operand(rng, depth)} | {call}"


def random_body(rng, depth, in_loop=False):
    def action(text):
        return rng.choice(["{{", "{{ ", "{{- "]) + text + rng.choice(["}}", " }}", " -}}"])

    parts = []
    for _ in range(rng.randint(1, 3)):
        kind = rng.choice(["text", "print", "set", "call", "if", "with", "range", "jump"])
        if kind in ("if", "with", "range") and depth:
            looping = kind == "range"
            head = rng.choice(["", "", "$v := ", "$v = ", "$i, $v := " if looping else ""])
            source = rng.choice(["$.days", "$.none", "$.site", random_pipeline(rng)]) if looping else None
            parts += [action(f"{kind} {head}{source or random_pipeline(rng)}")]
            parts += [random_body(rng, depth - 1, in_loop or looping)]
            if not looping and rng.random() < 0.3:
                parts += [action(f"else {kind} {random_pipeline(rng)}"), random_body(rng, depth - 1, in_loop)]
            if rng.random() < 0.4:
                parts += [action("else"), random_body(rng, depth - 1, in_loop)]
            parts += [action("end")]
        elif kind == "jump" and in_loop:
            parts += [action(rng.choice(["break", "continue"]))]
        elif kind == "set":
            parts += [action(f"$v {rng.choice(['=', ':='])} {random_pipeline(rng)}")]
        elif kind == "call":
            parts += [action(f'template "t" {rng.choice(["$", "$.site"])}')]
        else:
            parts += [action(random_pipeline(rng)) if kind == "print" else rng.choice([" a ", "\nb\n", "}"])]
    return "".join(parts)


def random_template(rng, damage=0):
    text = '{{define "t"}}{{.word}}{{end}}{{$v := 1}}' + random_body(rng, rng.randint(0, 3))
    for _ in range(damage):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *FRAGMENTS]) + text[at + rng.randint(0, 3) :]
    return text


def rendered(template, variables, inputs):
    try:
        return template.render(variables, inputs, max_chars=10_000)
    except (RenderError, InputError):
        return None


def check_damaged(rng):
    text = random_template(rng, damage=rng.randint(1, 4))
    try:
        template = compile_template(text)
        template.requirements({})
        template.render(VARIABLES, INPUTS, max_chars=10_000)
    except (RenderError, InputError) as error:
        assert 1 <= error.line <= text.count("\n") + 1, text


def check_requirements(rng):
    text = random_template(rng)
    template = compile_template(text)
    output = rendered(template, VARIABLES, INPUTS)
    known = {name: value for name, value in VARIABLES.items() if rng.random() < 0.4}
    needs = template.requirements(known)
    if output is None:
        return False
    for name, need in needs.variables.items():
        if need == "required" and name not in known:
            others = {key: value for key, value in VARIABLES.items() if key != name}
            assert rendered(template, others, INPUTS) is None, (text, known, name)
    if needs.inputs.get("notes") == "required":
        assert rendered(template, VARIABLES, {}) is None, (text, known)
    if needs.complete:
        listed = {
            name: value for name, value in VARIABLES.items() if name in needs.variables or name in known
        }
        assert rendered(template, listed, INPUTS if needs.inputs else {}) == output, (text, known)
    return True


def test_a_damaged_template_fails_only_with_our_errors_and_a_real_line():
    rng = random.Random(1)
    for _ in range(1000):
        check_damaged(rng)


def test_required_names_are_needed_and_a_complete_list_is_enough():
    rng = random.Random(2)
    assert sum(check_requirements(rng) for _ in range(800)) > 200
