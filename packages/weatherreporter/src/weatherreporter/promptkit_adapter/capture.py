"""Debug capture: the only place where prompts, answers and a provider's words are kept."""

import json
import secrets
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path, PurePath
from typing import Any

from pydantic.alias_generators import to_camel

from promptkit import GenerationError, PreparedRun, PromptKitError, RunResult, Usage
from weatherreporter.errors import PublicationError
from weatherreporter.facts import Facts
from weatherreporter.publishing import write_private
from weatherreporter.publishing.names import slug

# Named one by one, so that the endpoint and extra parameters, which can hold secrets, stay out.
_TARGET_FIELDS = (
    *("profile_id", "chain", "backend_id", "model", "api_key_env", "temperature", "top_p", "max_tokens"),
    *("reasoning_effort", "service_tier", "timeout_seconds", "max_retries", "schema_mode"),
)
_OUTPUT_FIELDS = ("format", "validation_mode", "schema_path", "repair_attempts", "checks")


class Capture:
    """One execution's folder."""

    def __init__(self, root: Path, facts: Facts, profile_id: str) -> None:
        names = (f"{facts.issued:%Y%m%dT%H%M%S}", slug(facts.location.name)[:24], facts.kind)
        self._root = root
        self._folder = "_".join((*names, slug(profile_id)[:24], secrets.token_hex(4)))

    def preparation(self, run: PreparedRun) -> None:
        self._write(
            "preparation.json",
            **_picked(run, ("prompt_id", "prompt_version", "prompt_hash")),
            target=_picked(run.target, _TARGET_FIELDS),
            output=_picked(run.output, _OUTPUT_FIELDS),
            messages=list(map(asdict, run.messages)),
            providerSchema=run.provider_schema and json.loads(run.provider_schema.json),
        )

    def execution(self, result: RunResult) -> None:
        self._write(
            "execution.json",
            status="completed",
            **_picked(result, ("text", "finish_reason", "served_model", "seconds")),
            validation=_picked(result.validation, ("passed", "mode", "repair_attempts", "issues")),
            usage=_usage(result.usage),
        )

    def failure(self, error: PromptKitError) -> None:
        # The model's failure is the one to report, even if it cannot be kept.
        with suppress(PublicationError):
            self._write("execution.json", status="failed", error=str(error), usage=_usage(error.usage))
            if isinstance(error, GenerationError):
                details = _picked(error, ("provider_code", "provider_type", "provider_message"))
                self._write("failure.json", httpStatus=error.status, **details)

    def _write(self, name: str, **values: Any) -> None:
        text = json.dumps(_known(values), indent=2, ensure_ascii=False, default=float)
        write_private(self._root, PurePath(self._folder, name), f"{text}\n")


def _usage(usage: Usage | None) -> dict[str, Any] | None:
    return _picked(usage, tuple(asdict(usage))) if usage else None


def _picked(holder: object, names: tuple[str, ...]) -> dict[str, Any]:
    return _known({to_camel(name): getattr(holder, name) for name in names})


def _known(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
