"""A schema in several files, followed to the outgoing request and its repair."""

import json

import httpx
import pytest

from promptkit import Engine, RunRequest
from schema_files import closed

PROMPT = """\
id: count
version: 1.0.0
default_profile: local
messages: [{role: user, content: How many?}]
output: {format: json, validation_mode: json_schema, schema_path: root.json, repair_attempts: 1}
"""
CHILD = {"type": "integer", "minimum": 1}


@pytest.mark.parametrize(
    ("mode", "sent_child"),
    [("exact", CHILD), ("portable", {"type": "integer", "description": "(minimum: 1)"})],
)
def test_the_call_and_its_repair_carry_the_child_as_it_was_at_preparation(tmp_path, mode, sent_child):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts/count.yaml").write_text(PROMPT)
    (tmp_path / "prompts/root.json").write_text(json.dumps(closed(x={"$ref": "child.json"})))
    (tmp_path / "prompts/child.json").write_text(json.dumps(CHILD))
    profile = tmp_path / "local.yaml"
    profile.write_text(f"id: local\nendpoint: http://127.0.0.1:1/v1\nmodel: m\nschema_mode: {mode}\n")
    bodies = []

    def provider(request):
        bodies.append(json.loads(request.content))
        message = {"role": "assistant", "content": json.dumps({"x": len(bodies) - 1})}
        return httpx.Response(200, json={"choices": [{"message": message, "finish_reason": "stop"}]})

    with Engine(
        prompts=tmp_path / "prompts", profiles=profile, transport=httpx.MockTransport(provider)
    ) as engine:
        prepared = engine.prepare_execution(RunRequest("count"))
        (tmp_path / "prompts/child.json").write_text("false")
        result = engine.run_prepared(prepared)

    assert result.value == {"x": 1}
    assert [body["response_format"]["json_schema"]["schema"] for body in bodies] == [closed(x=sent_child)] * 2
    assert "$.x: must be at least 1, not 0" in bodies[1]["messages"][-1]["content"]
