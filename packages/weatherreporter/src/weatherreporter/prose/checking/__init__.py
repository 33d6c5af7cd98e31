"""Holding prose against the facts that it was written from."""

from weatherreporter.prose.checking.check import check_prose
from weatherreporter.prose.checking.finding import Finding

__all__ = ["Finding", "check_prose"]
