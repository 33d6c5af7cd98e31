"""JSON Schemas: load a graph of files, validate answers against it, and bundle it for a provider."""

from promptkit.schema.compiled import ProviderSchema, Schema, load_schema, schema_from_value

__all__ = ["ProviderSchema", "Schema", "load_schema", "schema_from_value"]
