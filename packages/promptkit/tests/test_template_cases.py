"""Templates against the results of Go's own engine."""

import json

from promptkit.errors import InputError, RenderError
from promptkit.template import compile_template


def outcome(text, variables, inputs):
    try:
        template = compile_template(text)
    except RenderError:
        return {"fails": "parse"}
    try:
        return {"output": template.render(variables, inputs, max_chars=1_000_000)}
    except (RenderError, InputError):
        return {"fails": "render"}


def test_every_recorded_template_gives_the_result_that_go_gives(shared):
    recorded = json.loads((shared / "template-cases.json").read_text(encoding="utf-8"))
    assert recorded["cases"]
    for case in recorded["cases"]:
        text = case["template"]
        assert {"template": text, **outcome(text, recorded["vars"], recorded["inputs"])} == case
