"""Finding the words that a Markdown viewer or a mail client would turn into links unasked."""

import re
from collections.abc import Callable

# Each sign starts at its punctuation and looks back, which lets `re` skip all other characters.
_SIGN = re.compile(
    r":/|//|@|:(?<=mailto:)|:(?<=xmpp:)|\.(?<=www\.)|\.(?<=[\w-]\.)[^\W\d_]{2}|\.(?<=\d\.)\d+\.\d+\.\d",
    re.IGNORECASE,
)
# Brackets, quotes and markup end a word, so that they are escaped like any others.
_WORD = re.compile(r"""([^\s<>()\[\]{}`|\\*"]+)""")


def escape_addresses(text: str, *, plain: Callable[[str], str], address: Callable[[str], str]) -> str:
    """*text* with each address passed through *address*, and all else through *plain*."""
    if not _SIGN.search(text):
        return plain(text)
    pieces = []
    for piece in _WORD.split(text):
        if _SIGN.search(piece):
            word = piece.rstrip(".,;:!?")
            pieces += [address(word), plain(piece[len(word) :])]
        else:
            pieces.append(plain(piece))
    return "".join(pieces)
