"""The model writer. This is the only importer of promptkit, and none of its types gets out."""

from weatherreporter.promptkit_adapter.writer import ModelWriter

__all__ = ["ModelWriter"]
