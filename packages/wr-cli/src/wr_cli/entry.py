"""From arguments to an exit code. The library is imported only once the arguments are known to be good."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from types import FrameType

from wr_cli.arguments import UsageError, parse_arguments
from wr_cli.console import Console, Exit


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    console = Console(as_json="--json" in words, quiet="--quiet" in words or "-q" in words)
    action = ""
    try:
        with _termination_as_interrupt():
            arguments = parse_arguments(words)
            action = arguments.command
            from wr_cli.commands import run

            code = run(arguments, console)
    except UsageError as error:
        console.refuse(error.command or action, "configuration", str(error))
        code = Exit.USAGE
    except KeyboardInterrupt:
        console.refuse(action, "cancelled", "interrupted")
        code = Exit.INTERRUPTED
    return int(Exit.FAILED if code == Exit.DONE and console.lost_output else code)


@contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """SIGTERM, which systemd and `timeout` send, ends a run as cleanly as Ctrl-C."""

    def interrupt(number: int, frame: FrameType | None) -> None:
        handler = signal.getsignal(signal.SIGINT)
        (handler if callable(handler) else signal.default_int_handler)(number, frame)

    previous = None
    with suppress(ValueError):  # Only the main thread has signals.
        previous = signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        if previous is not None:
            signal.signal(signal.SIGTERM, previous)
