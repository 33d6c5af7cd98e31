"""Time promptkit's first use of something large: `growth.py SUBJECT SIZE ENDPOINT` prints the cost."""

import json
import sys
import tempfile
import time
from pathlib import Path

from jobs import Job, write_prompt
from summary import Summary

from promptkit import Engine, Profile, RunRequest


def catalog(folder: Path, size: int) -> str:
    schema = Summary.model_json_schema()
    for number in range(size):
        write_prompt(folder, f"p{number}", schema | {"description": f"{number} of {size}"})
    return Job().notes()


def megabytes(folder: Path, size: int) -> str:
    catalog(folder, 1)
    return Job(input_bytes=size * 1_000_000).notes()


def schema(folder: Path, size: int) -> str:
    """A tree in which every file refers to two more, and all of them to one shared file."""
    for number in range(size - 1):
        document = Summary.model_json_schema() | {"description": f"{number} of {size}"}
        children = [child for child in (2 * number + 1, 2 * number + 2) if child < size - 1]
        document["properties"] |= {f"part{each}": {"$ref": f"p{each}.json"} for each in (*children, size - 1)}
        (folder / f"p{number}.json").write_text(json.dumps(document))
    (folder / f"p{size - 1}.json").write_text('{"type": "string"}')
    write_prompt(folder, "p0", json.loads((folder / "p0.json").read_text()))
    return Job().notes()


def cost(subject: str, size: int, url: str) -> list[float]:
    """A new engine lists every prompt, and runs each once."""
    with tempfile.TemporaryDirectory(dir=".") as folder:
        notes = {"catalog": catalog, "input": megabytes, "schema": schema}[subject](Path(folder), size)
        wall, cpu = time.perf_counter(), time.process_time()
        with Engine(prompts=folder, profiles=Profile("mock", endpoint=url, model="mock")) as engine:
            for listed in engine.list_prompts():
                request = RunRequest(listed.id, vars={"audience": "farmers"}, inputs={"notes": notes})
                if engine.run(request).value != Job().answer:
                    sys.exit(f"a wrong answer for the {subject} of {size}")
        return [(time.perf_counter() - wall) * 1e3, (time.process_time() - cpu) * 1e3]


cost("schema", 3, sys.argv[3])  # Imports are a fixed cost, which would flatter the larger size.
print(json.dumps(cost(sys.argv[1], int(sys.argv[2]), sys.argv[3])))
