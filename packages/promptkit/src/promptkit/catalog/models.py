"""The schema that a provider is shown for a pydantic model. pydantic alone validates the answer."""

from functools import lru_cache
from typing import Any

from pydantic import PydanticUserError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from promptkit import json_values
from promptkit.errors import SchemaError
from promptkit.schema import Schema, schema_from_value
from promptkit.schema.patterns import PatternError, compile_pattern


@lru_cache(maxsize=256)
def describe_model(model: Any) -> tuple[Schema, bool]:
    """Its schema, and whether it has a Decimal anywhere."""
    generator = _Generator()
    try:
        document = model.model_json_schema(schema_generator=lambda **_: generator)
    except PydanticUserError as error:
        raise SchemaError(f"{model.__name__} has no JSON Schema: {error.message}") from error
    return schema_from_value(document), generator.met_decimal


class _Generator(GenerateJsonSchema):
    met_decimal = False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        return _closed(super().model_schema(schema))

    def dataclass_schema(self, schema: Any) -> JsonSchemaValue:
        return _closed(super().dataclass_schema(schema))

    def typed_dict_schema(self, schema: Any) -> JsonSchemaValue:
        return _closed(super().typed_dict_schema(schema))

    def decimal_schema(self, schema: Any) -> JsonSchemaValue:
        self.met_decimal = True
        return super().decimal_schema(schema)

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        """pydantic's patterns may go beyond JSON Schema's; such a one is left to pydantic."""
        described = super().str_schema(schema)
        try:
            compile_pattern(described.get("pattern", ""))
        except PatternError:
            del described["pattern"]
        return described

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().default_schema(schema)
        try:
            json_values.checked_copy(described.get("default"))
        except json_values.JsonError:  # Such as an infinity.
            del described["default"]
        return described


def _closed(described: JsonSchemaValue) -> JsonSchemaValue:
    """Anthropic refuses an open object, and pydantic would discard the extra members anyway."""
    if "properties" in described:
        described.setdefault("additionalProperties", False)
    return described
