"""The bundle in which `compare` publishes several profiles' reports."""

from weatherreporter.comparison.bundle import publish_bundle
from weatherreporter.comparison.destination import check_destination

__all__ = ["check_destination", "publish_bundle"]
