"""The `wr` command."""

from wr_cli.entry import main

__all__ = ["main"]
