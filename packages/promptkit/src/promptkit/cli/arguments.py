"""The commands and their options."""

import argparse

from promptkit import __version__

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
