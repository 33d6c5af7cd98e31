"""A pydantic model as the output."""

import math
from dataclasses import dataclass
from decimal import Decimal

import pytest
from pydantic import BaseModel, ConfigDict, Field, create_model

from promptkit import Engine, RequestError
from promptkit.testing import ScriptedClient
from promptkit_kit import hello


@dataclass
class Point:
    x: int


class Notes(BaseModel):
    model_config = ConfigDict(extra="allow")
    text: str


class Site(BaseModel):
    point: Point


class Price(BaseModel):
    exact: Decimal
    rough: float


def run(model, *answers):
    return Engine(client=ScriptedClient(*answers)).run(hello(output=model))


def test_objects_are_closed_unless_the_model_allows_extras():
    sent = Engine().prepare(hello(output=Site)).provider_schema
    assert sent.strict
    assert sent.document["additionalProperties"] is False
    assert sent.document["properties"]["point"]["additionalProperties"] is False
    assert Engine().prepare(hello(output=Notes)).provider_schema.document["additionalProperties"] is True
    assert run(Site, {"point": {"x": 1}, "extra": 2}).value == Site(point=Point(1))


@pytest.mark.parametrize("number", ["12345678901234567.89", "0.1234567890123456789012", "0.1", "7"])
def test_a_decimal_is_never_rounded(number):
    value = run(Price, f'{{"exact": {number}, "rough": {number}}}').value
    assert (value.exact, value.rough) == (Decimal(number), float(number))


@pytest.mark.parametrize("pattern", [r"(?s)^a.b$", r"^(?i:A.B)$", r"^[[:alpha:]].\pL$"])
def test_pydantics_own_patterns_are_enforced(pattern):
    model = create_model("Coded", code=(str, Field(pattern=pattern)), most=(float, math.inf))
    result = run(model, {"code": "1"}, {"code": "a-b"})
    assert (result.value.code, result.validation.repair_attempts) == ("a-b", 1)


def test_a_scripted_answer_may_be_a_model():
    assert run(Site, Site(point=Point(3))).value.point.x == 3


@pytest.mark.parametrize("output", [list[Site], Site | None])
def test_a_generic_type_is_pointed_to_root_model(output):
    with pytest.raises(RequestError, match="RootModel"):
        run(output)
