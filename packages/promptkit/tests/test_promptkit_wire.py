"""What reaches the provider: the schema, headers, the query and rendered values."""

import json
import sys
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from enum import Enum
from uuid import UUID

import httpx
import pytest
from pydantic import BaseModel

from promptkit import (
    Backend,
    ConfigError,
    Engine,
    GenerationError,
    Message,
    MessageTemplate,
    OutputContract,
    Profile,
    Prompt,
    RunRequest,
)
from promptkit_kit import ENDPOINT, LOCAL, hello, recording_engine

DESCRIBED = {"type": "object", "properties": {"x": {"type": "integer", "description": "In knots"}}}
CONTRACT = OutputContract(schema=DESCRIBED, repair_attempts=1)
ON_GATEWAY = Profile("a", backend="gateway", model="m")


def bodies(profile, *answers, output=CONTRACT):
    engine, sent = recording_engine(*answers, backends=Backend("local", endpoint=ENDPOINT))
    engine.run(hello(profile, output=output))
    return [json.loads(request.content) for request in sent]


@pytest.mark.parametrize(
    ("route", "is_shown", "has_format"),
    [
        ({"backend": "ollama"}, True, True),
        ({"backend": "local"}, True, True),
        ({"endpoint": ENDPOINT}, True, True),
        ({"endpoint": ENDPOINT, "schema_in_prompt": False}, False, True),
        ({"endpoint": ENDPOINT, "schema_mode": "none"}, False, False),
        ({"backend": "openai"}, False, True),
        ({"backend": "openai", "schema_in_prompt": True}, True, True),
        ({"backend": "openai", "schema_mode": "prompt"}, True, False),
    ],
)
def test_the_schema_is_in_the_prompt_where_the_server_may_not_show_it(route, is_shown, has_format):
    first, repair = bodies(Profile("a", model="m", **route), '{"x": "a"}', "{}")
    assert ("In knots" in str(first["messages"]), "response_format" in first) == (is_shown, has_format)
    assert str(repair["messages"]).count("In knots") == 1
    assert first["stream"] is False


def test_sending_a_text_leaves_no_copy_on_the_callers_string():
    text, (engine, sent) = "".join(['11 °C, "damp"\n\x01😀'] * 100), recording_engine("Hi")
    size = sys.getsizeof(text)
    engine.run(RunRequest([Message("user", text), Message("user", [text, text])], profile=LOCAL))
    engine.run(RunRequest([Message("user", text)], profile=LOCAL))
    assert sys.getsizeof(text) == size
    assert [each.content.count(json.dumps(text, ensure_ascii=False).encode()) for each in sent] == [3, 1]


def test_a_repair_for_a_check_does_not_repeat_the_schema():
    contract = OutputContract(schema=DESCRIBED, repair_attempts=1, checks=[lambda *_: ["no"]])
    _, repair = bodies(Profile("a", backend="openai", model="m"), "{}", output=contract)
    assert "In knots" not in str(repair["messages"])


@pytest.fixture
def gateway(monkeypatch):
    monkeypatch.setenv("OWN_API_KEY", "own-key")
    monkeypatch.setenv("GATE_API_KEY", "Bearer gate-key")
    return Backend(
        "gateway",
        endpoint=ENDPOINT,
        api_key_env="OWN_API_KEY",
        api_key_header="api-key",
        headers={"X-Title": "Shop", "user-agent": "shop/1", "Gate-Auth": {"env": "GATE_API_KEY"}},
        query={"api-version": "2026-01-01", "note": "a&b"},
    )


def test_a_backend_sets_headers_a_query_and_the_keys_header(gateway):
    engine, sent = recording_engine(backends=gateway)
    engine.run(hello(ON_GATEWAY))
    assert sent[0].url == f"{ENDPOINT}/chat/completions?api-version=2026-01-01&note=a%26b"
    names = ("api-key", "authorization", "x-title", "user-agent", "gate-auth")
    assert list(map(sent[0].headers.get, names)) == ["own-key", None, "Shop", "shop/1", "Bearer gate-key"]


def test_a_secret_header_stays_with_its_origin_and_out_of_errors(gateway):
    engine, sent = recording_engine(httpx.Response(401, json={"error": "bad gate-key"}), backends=gateway)
    with pytest.raises(GenerationError) as caught:
        engine.run(hello(ON_GATEWAY))
    assert caught.value.provider_message == "bad [key]"
    with pytest.raises(GenerationError):
        engine.run(hello(ON_GATEWAY, execution={"endpoint": "http://other.test/v1"}))
    assert "-key" not in str(list(sent[1].headers.values()))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"headers": {"Authorization": "canary"}}, "environment variable"),
        ({"headers": {"x-api-key": "canary"}}, "environment variable"),
        ({"headers": {"X-Mine": "Bearer canary"}}, "environment variable"),
        ({"query": {"key": "canary"}}, "environment variable"),
        ({"headers": {"X-Mine": "canary\r\nHost: a"}}, "one line"),
        ({"headers": {"X-Mine": "canary é"}}, "ASCII"),
        ({"headers": {"X Mine": "canary"}}, "header's name"),
        ({"headers": {"Content-Length": "1"}}, "sets itself"),
        ({"headers": {"a": "1", "A": "2"}}, "twice"),
    ],
)
def test_a_header_that_is_unsafe_is_refused_unquoted(fields, cause):
    with pytest.raises(ConfigError, match=cause) as caught:
        Engine(backends=Backend("gateway", endpoint=ENDPOINT, **fields)).inspect_profile(ON_GATEWAY)
    assert "canary" not in str(caught.value)


class Order(BaseModel):
    due: date


@dataclass
class Line:
    price: Decimal


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{{.v}}", Decimal("1234567.50"), "1234567.50"),
        ('{{printf "%v %s" .v .v}}', Decimal("0.0000010"), "0.0000010 0.0000010"),
        ("{{.v}}", date(2026, 3, 1), "2026-03-01"),
        ("{{.v}}", datetime(2026, 3, 1, 6, tzinfo=UTC), "2026-03-01T06:00:00+00:00"),
        ("{{.v}}", UUID(int=1), "00000000-0000-0000-0000-000000000001"),
        ("{{.v}}", Enum("Size", {"BIG": 2}).BIG, "2"),
        ("{{range .v}}{{.due}}{{end}}", [Order(due=date(2026, 3, 1))], "2026-03-01"),
        ("{{.v.price}}", Line(Decimal("9.90")), "9.90"),
    ],
)
def test_variables_are_written_as_people_write_them(template, value, text):
    prompt = Prompt("p", messages=[MessageTemplate("user", template)])
    assert Engine().prepare(RunRequest(prompt, profile=LOCAL, vars={"v": value})).messages[0].content == text
