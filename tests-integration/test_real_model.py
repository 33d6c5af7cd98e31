"""A report through a real model and back, with the example config. See docs/development.md."""

import json
import shutil
from pathlib import Path

import pytest

import wr_cli

EXAMPLES = Path(__file__).parent.parent / "docs/examples"

pytestmark = pytest.mark.real_model


def test_the_local_example_is_published_or_rejected_and_its_prompt_is_small(tmp_path, capsys):
    config = shutil.copytree(EXAMPLES, tmp_path / "examples") / "local-model.yml"
    options = [
        "--config",
        str(config),
        "--out",
        str(tmp_path / "out"),
        "--llm-debug-dir",
        str(tmp_path / "debug"),
    ]
    wr_cli.main(["generate", "today", "--sample", "--json", *options])
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert result.get("errorCategory") in (None, "validation_rejected"), result
    assert (result["profileId"], result.get("backendId")) == ("weather-light", None)
    (execution,) = (tmp_path / "debug").glob("*/execution.json")
    usage = json.loads(execution.read_text(encoding="utf-8"))["usage"]
    assert usage["promptTokens"] / (1 + result["repairAttempts"]) < 1500
