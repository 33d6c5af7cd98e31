"""Go's `text/template` format over JSON values: parse, render, and discover requirements."""

from promptkit.template.compiled import Template, compile_template
from promptkit.template.parser import MAX_TOKENS
from promptkit.template.renderer import Steps
from promptkit.template.requirements import Need, TemplateRequirements, merge_requirements

__all__ = [
    "MAX_TOKENS",
    "Need",
    "Steps",
    "Template",
    "TemplateRequirements",
    "compile_template",
    "merge_requirements",
]
