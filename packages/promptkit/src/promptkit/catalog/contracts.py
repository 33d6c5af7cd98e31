"""An output contract with its schema loaded and frozen."""

from __future__ import annotations

import posixpath
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from promptkit.catalog.fields import Place
from promptkit.catalog.files import Folder, Stamps
from promptkit.catalog.sources import Entry
from promptkit.definitions import OutputContract
from promptkit.errors import SchemaError

if TYPE_CHECKING:
    from promptkit.schema import Schema


@dataclass(frozen=True)
class Contract:
    """`model` is the pydantic model that `schema` was made from, if there is one."""

    output: OutputContract[Any]
    schema: Schema | None = None
    model: Any = None
    model_has_decimal: bool = False


def load_contract(
    output: OutputContract[Any], place: Place, prompt: Entry, schemas: Folder | None, stamps: Stamps
) -> Contract:
    if output.validation_mode != "json_schema":
        return Contract(output)
    if output.schema_path is not None:
        return Contract(output, _schema_from_files(output.schema_path, place, prompt, schemas, stamps))
    from promptkit.schema import schema_from_value

    given: Any = output.schema
    try:
        if isinstance(output.schema, type):
            from promptkit.catalog.models import describe_model

            schema, has_decimal = describe_model(given)
            return Contract(output, schema, given, has_decimal)
        return Contract(output, schema_from_value(given))
    except SchemaError as error:
        error.file, error.line = place.file, place.line
        raise


def _schema_from_files(
    path: str, place: Place, prompt: Entry, schemas: Folder | None, stamps: Stamps
) -> Schema:
    from promptkit.schema import load_schema

    place = place.at("schema_path")._replace(error_type=SchemaError)
    folder, directory = (schemas, "") if schemas else (prompt.folder, prompt.directory)
    if folder is None:
        raise place.error(
            "a prompt defined in memory has no directory; pass Engine(schemas=...), or give schema"
        )
    paths = set()

    def read(member: str) -> bytes:
        paths.add(member)
        try:
            return folder.read_inside(member, stamps)
        except OSError as error:
            raise place.error(f"cannot read {folder.label(member)}: {error.strerror}") from None

    root = posixpath.normpath(posixpath.join(directory, path))
    read(root)  # So that a wrong schema_path is reported where it was written.
    try:
        return load_schema(root, read)
    except SchemaError as error:
        if error.file in paths and error.field != place.field:
            error.file = folder.label(error.file)
        raise
