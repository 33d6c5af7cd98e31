"""The command line, and the engine and request that it describes."""

import argparse
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from promptkit import __version__, json_values
from promptkit.definitions import ExecutionOverrides, Profile, Source
from promptkit.engine import Engine
from promptkit.errors import RequestError
from promptkit.inputs import MAX_INPUT_BYTES
from promptkit.requests import InputRef, RunRequest

_REQUEST_COMMANDS = {
    "run": "run a prompt and print its answer",
    "validate": "check that a request would pass preparation; calls no model",
    "render": "print the messages that a request would send; calls no model",
    "requirements": "print the inputs and variables that a prompt may need",
}


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="promptkit",
        description="Run versioned prompts on OpenAI-compatible endpoints, and check their answers.",
        epilog="Exit status: 0 done, 1 the call failed, 2 bad request or definition, 3 output rejected.",
    )
    parser.add_argument("--version", action="version", version=f"promptkit {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        _add_common(subparser)
        return subparser

    for name, summary in _REQUEST_COMMANDS.items():
        _add_request(command(name, summary))
    command("list", "list the prompts and profiles, with the fault of any that is unusable")
    add = command("smoke", "send each of your profiles one tiny structured request").add_argument
    add("--profile", action="append", default=[], metavar="ID", help="try this profile instead; repeatable")
    add("--backend", action="append", default=[], metavar="ID", help="try this backend's profiles instead")
    add("--all", action="store_true", help="try every profile, the built-in ones too")
    return parser


def _add_common(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document, for errors too")
    parser.add_argument(
        "--verbose", action="store_true", help="show the provider's message and an answer's faults"
    )
    add = parser.add_argument_group("sources (repeatable; the first wins)").add_argument
    for kind in ("prompts", "profiles", "backends"):
        add(f"--{kind}", action="append", default=[], metavar="PATH", help=f"a file or directory of {kind}")
    add("--config", action="append", default=[], metavar="PATH", help="a file with collections of all three")
    add("--namespace", metavar="KEY", help="the key in --config that holds the collections")
    add("--schemas", metavar="DIR", help="where schema_path is found (default: beside the prompt)")


def _add_request(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("prompt", metavar="PROMPT", help="the prompt's id")
    add = parser.add_argument_group("request").add_argument
    add("--prompt-version", metavar="V", help="needed where the prompt has several")
    add("--profile", metavar="ID", help="default: the prompt's default_profile")
    add("--var", action="append", default=[], metavar="K=V", help="a text variable")
    add(
        "--var-json", action="append", default=[], metavar="K=JSON", help="a number, boolean, list or mapping"
    )
    add(
        "--input", action="append", default=[], metavar="NAME=PATH", help="an input file; - is standard input"
    )
    add("--session-id", metavar="ID", help="replaces the prompt's session_id")
    add("--key-from", metavar="VARIABLE", help="send this environment variable's value as the request's key")
    add = parser.add_argument_group("overrides (--endpoint with --model needs no profile)").add_argument
    add("--endpoint", metavar="URL")
    add("--model", metavar="NAME")
    add("--temperature", type=float, metavar="T")
    add("--max-tokens", type=int, metavar="N")
    add("--timeout", type=float, metavar="SECONDS")
    add("--max-retries", type=int, metavar="N")


def build_engine(arguments: argparse.Namespace) -> Engine:
    if arguments.namespace and not arguments.config:
        raise RequestError("--namespace needs --config")
    return Engine(
        prompts=arguments.prompts,
        profiles=arguments.profiles,
        backends=arguments.backends,
        config=[Source(path, namespace=arguments.namespace) for path in arguments.config],
        schemas=arguments.schemas,
        loader=_read_stream,
    )


def build_request(arguments: argparse.Namespace) -> RunRequest[Any]:
    """The one reading of the arguments, so that `validate` checks exactly what `run` would send."""
    if not arguments.prompts and not arguments.config:
        raise RequestError("say where the prompts are, with --prompts PATH or --config PATH")
    variables = [*_pairs("--var", arguments.var), *map(_json_pair, _pairs("--var-json", arguments.var_json))]
    paths = _unique("input", _pairs("--input", arguments.input))
    if list(paths.values()).count("-") > 1:
        raise RequestError("only one input can come from standard input")
    profile = arguments.profile
    if profile is None and arguments.endpoint and arguments.model:
        profile = Profile("command-line")
    return RunRequest(
        arguments.prompt,
        version=arguments.prompt_version,
        profile=profile,
        vars=_unique("variable", variables),
        inputs={name: _input(path) for name, path in paths.items()},
        session_id=arguments.session_id,
        api_key=_key(arguments.key_from),
        execution=ExecutionOverrides(
            endpoint=arguments.endpoint,
            model=arguments.model,
            temperature=arguments.temperature,
            max_tokens=arguments.max_tokens,
            timeout_seconds=arguments.timeout,
            max_retries=arguments.max_retries,
        ),
    )


def _pairs(option: str, given: list[str]) -> list[tuple[str, str]]:
    parts = [item.partition("=") for item in given]
    if not all(name and equals for name, equals, _ in parts):
        raise RequestError(f"{option} takes a name, an equals sign and a value, with no space between")
    return [(name, value) for name, _, value in parts]


def _json_pair(pair: tuple[str, str]) -> tuple[str, Any]:
    try:
        return pair[0], json_values.loads(pair[1])
    except json_values.JsonError as error:
        raise RequestError(f"--var-json {pair[0]} is not JSON ({error}); use --var for text") from None


def _unique(kind: str, pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    named = {}
    for name, value in pairs:
        if name in named:
            raise RequestError(f"the {kind} {name!r} is given twice")
        named[name] = value
    return named


def _key(variable: str | None) -> str | None:
    if variable is not None and not os.environ.get(variable, "").strip():
        raise RequestError("--key-from takes the name of an environment variable that is set")
    return os.environ[variable] if variable else None


def _input(path: str) -> Path | InputRef:
    """The loader reads streams, so only when they are needed. A shell leaves `NAME=~/x` unexpanded."""
    file = Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    is_stream = path == "-" or (os.path.exists(file) and file.is_fifo())  # noqa: PTH110 - never raises
    return InputRef(path) if is_stream else file


def _read_stream(path: str) -> bytes:
    if path == "-":
        return sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    with Path(path).open("rb") as pipe:
        return pipe.read(MAX_INPUT_BYTES + 1)
