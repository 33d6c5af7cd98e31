"""What to tell someone who mistyped a name."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 12


def suggestion(typed: str, names: Iterable[str]) -> str:
    """`did you mean 'units'?`, or else the names themselves."""
    known = {name.casefold(): name for name in names}
    if close := get_close_matches(typed[:100].casefold(), known, n=1):
        return f"did you mean {known[close[0]]!r}?"
    listed = list(known.values())
    return f"choose from {', '.join(listed[:_MOST_LISTED])}{', …' if len(listed) > _MOST_LISTED else ''}"
