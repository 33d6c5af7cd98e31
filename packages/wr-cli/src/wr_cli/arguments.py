"""The command line's grammar."""

import argparse
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from datetime import datetime

_VERSION = "0.1.0"
_KINDS = "today, tomorrow, hourly, week, weekend, daily, daily+N, or a weekday"
_EPILOG = """\
Start with `wr batch --sample`, then `wr init "Your Town"`.
Exit codes: 0 done, 1 something failed, 2 usage, config or preflight, 130 interrupted."""


class UsageError(Exception):
    """The arguments are wrong. *command* is the one that they were given to, if that is known."""

    def __init__(self, message: str, command: str = "") -> None:
        super().__init__(message)
        self.command = command


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see `{self.prog} --help`", self.prog.removeprefix("wr").strip())


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    """Raises UsageError, or SystemExit after --help and --version."""
    # argparse would take a southern latitude for an option; with a space in front it is a value.
    arguments = _parser(words).parse_args([f" {w}" if re.match(r"-[0-9.]", w) else w for w in words])
    arguments.profiles = [*arguments.leading_profiles, *getattr(arguments, "profiles", ())]
    if len(arguments.profiles) > 1 and arguments.command != "compare":
        raise UsageError("only `wr compare` takes more than one --profile", arguments.command)
    return arguments


def _parser(words: Sequence[str]) -> _Parser:
    parser = _Parser(
        prog="wr",
        description="Weather reports whose numbers come from the forecast and whose prose is checked.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wr {_VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands", required=True)
    _add_common(parser, profiles="leading_profiles", default=None)
    parser.set_defaults(leading_profiles=[])

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in words:  # Options are slow to add, and only one command will run.
            _add_common(sub, profiles="profiles", default=argparse.SUPPRESS)
        return sub

    batch = command("batch", "write a batch of reports for every location")
    batch.add_argument("name", nargs="?", metavar="NAME", help="default: today, tomorrow, hourly and daily+2")
    batch.add_argument(
        "--only-failed", metavar="SUMMARY", help="redo what that --json summary did not publish"
    )

    generate = command("generate", "write one kind of report")
    compare = command("compare", "write one report with several profiles, side by side")
    for sub in (generate, compare):
        sub.add_argument("kind", metavar="KIND", help=_KINDS)
        sub.add_argument("--date", metavar="D", help="for daily: YYYY-MM-DD, a weekday or +N")
    generate.add_argument("--print", action="store_true", help="also show the report; does not deliver")
    compare.add_argument("--replace", action="store_true", help="replace the bundle that is at --out")

    alerts = command("alerts", "look up alerts only, update the site and announce what is new")
    alerts.add_argument("--regions", action="store_true", help="list the codes of the place's warning feed")

    init = command("init", "write a first config")
    init.add_argument("place", nargs="+", metavar="PLACE", help="a name, a postal code or LAT,LON")
    init.add_argument("--local", metavar="URL", help="a local OpenAI-compatible server, with --model")
    init.add_argument("--model", metavar="M", help="the model's name on that server")

    command("validate", "check the config, prompts and profiles, without network")
    command("profiles", "list the model profiles")

    check = command("check", "fact-check a published report, or edited text")
    edit = command("edit", "replace a published report's text, if its claims hold")
    for sub in (check, edit):
        sub.add_argument("report", metavar="REPORT.json")
        sub.add_argument(
            "--field", action="append", metavar="F", help="headline, day, night, outlook or summary"
        )
        sub.add_argument("--text", action="append", metavar="T", help="the text for that field")
    check.add_argument("--free", action="store_true", help="let pass the words that cannot be read")

    deliver = command("deliver", "send a published report again")
    what = deliver.add_mutually_exclusive_group(required=True)
    what.add_argument("report", nargs="?", metavar="REPORT.json")
    what.add_argument("--test", action="store_true", help="send a test message to every destination")
    return parser


def _add_common(parser: argparse.ArgumentParser, *, profiles: str, default: Any) -> None:
    """A subcommand's copies have no default, which would undo what was given before it."""
    group = parser.add_argument_group("common options")

    def add(*names: str, **settings: Any) -> None:
        group.add_argument(*names, default=default, **settings)

    add("--config", metavar="FILE", help="the config file")
    add("--location", metavar="PLACE", help="a configured name, a place or LAT,LON")
    add("--profile", dest=profiles, action="append", metavar="ID", help="who writes the prose")
    add(
        "--units", type=str.lower, choices=("us", "metric", "uk"), help="default: the config's, or by country"
    )
    add("--language", metavar="TAG", help="en, es, fr or de, with a region if you like: fr-CA")
    add("--out", metavar="DIR", help="the output folder, or the comparison bundle")
    add("--now", type=_instant, metavar="TIME", help="read the forecast as of this ISO 8601 time")
    add("--sample", action="store_true", help="use the bundled, invented forecast")
    add("--llm-debug-dir", metavar="DIR", help="keep each model call's details, privately")
    add("--deliver", action=argparse.BooleanOptionalAction, help="send reports to the distributor, or do not")
    add("--json", action="store_true", help="print the action summary as JSON")
    add("--quiet", "-q", action="store_true", help="print only errors")


def _instant(text: str) -> "datetime":
    from datetime import datetime

    try:
        return datetime.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError("takes a time such as 2024-05-21T13:00-05:00") from None
