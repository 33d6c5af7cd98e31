"""The bundler and the validator against the official JSON Schema reference cases."""

import json

import pytest
from jsonschema import Draft202012Validator
from jsonschema.validators import validator_for
from referencing import Registry

from promptkit.errors import SchemaError
from promptkit.schema import load_schema

DIALECTS = {
    "draft7": "http://json-schema.org/draft-07/schema#",
    "draft2020-12": "https://json-schema.org/draft/2020-12/schema",
}


def load_group(suite, draft, group):
    def read(path):
        if path == "root.json":
            return json.dumps({"$schema": DIALECTS[draft], **group["schema"]}).encode()
        remote = suite / "remotes" / path.removeprefix("localhost/")
        if not path.startswith("localhost/") or not remote.is_file():
            raise SchemaError("no such file")
        return remote.read_bytes()

    return load_schema("root.json", read)


def standalone(document):
    validator = validator_for(document, default=Draft202012Validator)
    validator.check_schema(document)
    return validator(document, registry=Registry())


@pytest.mark.parametrize("draft", DIALECTS)
def test_every_reference_case_keeps_its_verdict(shared, draft):
    suite = shared / "json-schema-suite"
    groups = [
        group
        for file in sorted((suite / "tests" / draft).glob("*.json"))
        for group in json.loads(file.read_text(encoding="utf-8"))
    ]
    assert groups
    for group in groups:
        schema = load_group(suite, draft, group)
        exact = standalone(schema.for_provider("exact").document)
        portable = standalone(schema.for_provider("portable").document)
        for case in group["tests"]:
            name = group["description"], case["description"]
            assert (not schema.faults(case["data"], limit=3)) == case["valid"], name
            assert exact.is_valid(case["data"]) == case["valid"], name
            assert portable.is_valid(case["data"]) or not case["valid"], name
