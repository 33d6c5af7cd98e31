"""Sending published reports on, by webhook or through Apprise."""

from weatherreporter.distributor.dispatch import Distributor, Receipt

__all__ = ["Distributor", "Receipt"]
