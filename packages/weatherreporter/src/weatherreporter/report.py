"""A finished report, and the JSON in which it is stored."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel

from weatherreporter.errors import ConfigError
from weatherreporter.facts import Facts
from weatherreporter.files import StrPath, read_text

MAX_REPORT_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True, kw_only=True)
class Provenance:
    """Who wrote the prose. The rules writer has the model `rules`, and no backend or prompt."""

    profile_id: str
    model: str
    backend_id: str | None = None
    prompt_id: str | None = None
    prompt_version: str | None = None
    prompt_hash: str | None = None
    repair_attempts: int = 0


@dataclass(frozen=True, kw_only=True)
class Report(Facts):
    """The facts with their prose: `headline`, and a field for each of `written_periods`."""

    __pydantic_config__ = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, allow_inf_nan=False, extra="forbid"
    )

    prose: Mapping[str, str]
    provenance: Provenance
    schema_version: Literal["weatherreporter.report.v1"] = "weatherreporter.report.v1"

    @classmethod
    def of(cls, facts: Facts, prose: Mapping[str, str], provenance: Provenance) -> "Report":
        return cls(**{**vars(facts), "prose": prose, "provenance": provenance})

    def to_json(self) -> str:
        return _codec().dump_json(self, by_alias=True, indent=2).decode() + "\n"


def load_report(path: StrPath) -> Report:
    """Read a published report's JSON file. Raises ConfigError for anything else."""
    text = read_text(path, limit=MAX_REPORT_BYTES, advice="give a report's .json file")
    try:
        return _codec().validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the file"
        raise ConfigError(
            f"{path} is not a weatherreporter.report.v1 report ({where}: {fault['msg']}); "
            "give the .json file that wr published"
        ) from None


@functools.cache
def _codec() -> TypeAdapter[Report]:
    return TypeAdapter(Report)
