"""The six-field answer of the standard job."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

INSTRUCTION = "Summarise these field notes for farmers, as JSON."


class Summary(BaseModel):
    model_config = ConfigDict(extra="forbid")

    headline: str = Field(max_length=200)
    summary: str
    risk: Literal["low", "moderate", "high"]
    score: int = Field(ge=0, le=100)
    urgent: bool
    actions: list[str]


def response_format(model: type[BaseModel]) -> dict:
    schema = {"name": model.__name__, "strict": True, "schema": model.model_json_schema()}
    return {"type": "json_schema", "json_schema": schema}
