"""ECMA-262 patterns, matched in bounded time.

A pattern is translated for the linear-time engine that ships in pydantic's core. That engine has no
lookaround, so such a pattern goes to `re`, on text short enough for its worst case.
"""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

MAX_PATTERN_CHARS = 2000
MAX_GROUP_NESTING = 30
MAX_BACKTRACKING_STEPS = 50_000_000

_Ranges: TypeAlias = list[tuple[int, int]]

_LAST = 0x10FFFF
_CLASSES: dict[str, _Ranges] = {
    "d": [(0x30, 0x39)],
    "w": [(0x30, 0x39), (0x41, 0x5A), (0x5F, 0x5F), (0x61, 0x7A)],
    "s": [
        *((0x09, 0x0D), (0x20, 0x20), (0xA0, 0xA0), (0x1680, 0x1680), (0x2000, 0x200A), (0x2028, 0x2029)),
        *((0x202F, 0x202F), (0x205F, 0x205F), (0x3000, 0x3000), (0xFEFF, 0xFEFF)),
    ],
}
_CONTROLS = {"t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "0": 0, "b": 8}
# Each assertion in the linear engine's syntax, and in `re`'s.
_ASSERTIONS = {
    **dict.fromkeys(("^", r"\A"), (r"\A", r"\A")),
    **dict.fromkeys(("$", r"\z", r"\Z"), (r"\z", r"\Z")),
    r"\b": (r"(?-u:\b)", r"(?a:\b)"),
    r"\B": (r"(?-u:\B)", r"(?a:(?!\b))"),
}
_CHARACTER = (
    r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
    r"|\\u[0-9a-fA-F]{4}|\\u\{[0-9a-fA-F]{1,6}\}|\\x[0-9a-fA-F]{2}"
    r"|\\c[A-Za-z]|\\[pP]\{[\w=]+\}|\\.|[^\\]"
)
_MEMBER = rf"({_CHARACTER})(?:-({_CHARACTER}))?"
_TOKEN = (
    r"(?P<open>\((?:\?(?::|<?[=!]|P?<\w+>))?)|(?P<repeat>(?:[*+?]|\{[0-9]{1,9}(?:,[0-9]{0,9})?\})\??)"
    rf"|\[(?P<set>(?:\\.|[^\\\]])*)\]|{_CHARACTER}|\\"
)


class PatternError(ValueError):
    """The message continues the words "the pattern ..."."""


class Pattern(NamedTuple):
    """`size` counts its characters and classes with counts written out, which decides its memory.

    `worst_steps` gives the cost for a text's length, where that is not linear.
    """

    search: Callable[[str], object]
    size: int
    worst_steps: Callable[[int], float] | None = None


class _Cost(NamedTuple):
    """Backtracking can try `choices` times each way to share the text among `repeats` open repeats."""

    repeats: float = 0
    choices: int = 1

    def then(self, other: "_Cost") -> "_Cost":
        return _Cost(self.repeats + other.repeats, self.choices * other.choices)

    def steps(self, chars: int) -> float:
        return math.inf if self.repeats > 50 else math.comb(chars + int(self.repeats), chars) * self.choices


class _Piece(NamedTuple):
    """`ways` is the cost that multiplies what follows; `probes` are costs that end inside the piece."""

    linear: str
    backtracking: str
    ways: _Cost = _Cost()
    probes: tuple[_Cost, ...] = ()
    size: int = 1


@lru_cache(maxsize=2048)
def compile_pattern(source: str) -> Pattern:
    from pydantic_core import SchemaError, SchemaValidator, core_schema

    if len(source) > MAX_PATTERN_CHARS:
        raise PatternError(f"is longer than {MAX_PATTERN_CHARS:,} characters")
    flags = "(?i)" if source.startswith("(?i)") else ""
    tokens = list(re.finditer(_TOKEN, source.removeprefix(flags), re.DOTALL))[::-1]
    piece = _alternatives(tokens, 0)
    if tokens:
        raise PatternError("has a ) without its (")
    try:
        linear = core_schema.str_schema(pattern=flags + piece.linear, regex_engine="rust-regex")
        return Pattern(SchemaValidator(linear).isinstance_python, piece.size)
    except SchemaError:
        return _backtracking(flags, piece)


def _backtracking(flags: str, piece: _Piece) -> Pattern:
    try:
        search = re.compile(flags + piece.backtracking).search
    except re.error as error:
        raise PatternError(f"is not supported: {error.msg}") from None
    start = _Cost(0 if piece.backtracking.startswith(r"\A") else 1)
    costs = [start.then(cost) for cost in (piece.ways, *piece.probes)]

    def steps(chars: int) -> float:
        return sum(cost.steps(chars) for cost in costs)

    if steps(32) > MAX_BACKTRACKING_STEPS:
        raise PatternError(
            "could take too long to match; drop its lookaround or its largest count, or split it with allOf"
        )
    return Pattern(search, piece.size, steps)


def _alternatives(tokens: list[re.Match[str]], depth: int) -> _Piece:
    options = [_sequence(tokens, depth)]
    while tokens and tokens[-1][0] == "|":
        tokens.pop()
        options.append(_sequence(tokens, depth))
    if len(options) == 1:
        return options[0]
    return _Piece(
        f"(?:{'|'.join(option.linear for option in options)})",
        f"(?:{'|'.join(option.backtracking for option in options)})",
        _Cost(max(each.ways.repeats for each in options), sum(each.ways.choices for each in options)),
        tuple(probe for option in options for probe in option.probes),
        sum(option.size for option in options),
    )


def _sequence(tokens: list[re.Match[str]], depth: int) -> _Piece:
    whole = _Piece("", "")
    while tokens and tokens[-1][0] not in ("|", ")"):
        piece = _atom(tokens, depth)
        if tokens and tokens[-1]["repeat"]:
            piece = _repeated(piece, tokens.pop()[0])
        whole = _Piece(
            whole.linear + piece.linear,
            whole.backtracking + piece.backtracking,
            whole.ways.then(piece.ways),
            whole.probes + tuple(map(whole.ways.then, piece.probes)),
            whole.size + piece.size,
        )
    return whole


def _repeated(piece: _Piece, repeat: str) -> _Piece:
    counts = {"*": "0,", "+": "1,", "?": "0,1"}.get(repeat[0], repeat.strip("{}?")).split(",")
    least, most = int(counts[0]), int(counts[-1]) if counts[-1] else None
    if most is not None and most < least:
        raise PatternError(f"has the count {repeat} the wrong way round")
    rounds = _Cost(1) if most is None else _Cost(0, most - least + 1)
    if piece.ways == _Cost():
        ways = rounds
    elif most is None or most > 50 or piece.ways.choices > MAX_BACKTRACKING_STEPS:
        ways = _Cost(math.inf)
    else:
        ways = rounds.then(_Cost(piece.ways.repeats * max(most, 1), piece.ways.choices**most))
    before_probe = _Cost() if most == 1 else ways.then(_Cost(0, max(least, 1)))
    probes = (*map(before_probe.then, piece.probes), *([_Cost(0, least)] if least > 1 else ()))
    return _Piece(
        f"(?:{piece.linear}){repeat}",
        f"(?:{piece.backtracking}){repeat}",
        ways,
        probes,
        piece.size * (most or least or 1),
    )


def _atom(tokens: list[re.Match[str]], depth: int) -> _Piece:
    token = tokens.pop()
    if token["open"]:
        if depth >= MAX_GROUP_NESTING:
            raise PatternError(f"nests groups more than {MAX_GROUP_NESTING} deep")
        inner = _alternatives(tokens, depth + 1)
        if not tokens:
            raise PatternError("has a ( without its )")
        tokens.pop()
        if token[0][-1] not in "=!":
            return inner
        probes = (inner.ways, *inner.probes)
        return _Piece(
            f"{token[0]}{inner.linear})", f"{token[0]}{inner.backtracking})", _Cost(), probes, inner.size
        )
    if token["repeat"]:
        raise PatternError(f"has a {token[0][0]} with nothing to repeat")
    if token[0] in _ASSERTIONS:
        return _Piece(*_ASSERTIONS[token[0]])
    if token[0] in ("[", "\\"):
        raise PatternError("ends inside a [ or an escape")
    if token[0] == ".":
        text = r"[^\n\r\u2028\u2029]"
    else:
        text = f"[{_member(token[0])}]" if token["set"] is None else _set(token["set"])
    return _Piece(text, text)


def _set(content: str) -> str:
    if re.search(r"\[:\^?[a-z]+:$", content):
        raise PatternError("uses a POSIX class; write a range, such as [a-z]")
    negated = content.startswith("^")
    members = ""
    for low, high in re.findall(_MEMBER, content.removeprefix("^"), re.DOTALL):
        # Beside a class such as \w, a hyphen is itself.
        joiner = "-" if not re.search(r"^\\[dwsp]|\0\\[dwsp]", f"{low}\0{high}", re.IGNORECASE) else r"\x2d"
        members += _member(low) + (joiner + _member(high) if high else "")
    if not members:
        members, negated = _ranges([(0, _LAST)]), not negated
    return f"[{'^' if negated else ''}{members}]"


def _member(source: str) -> str:
    """One character or class escape, as it is written inside brackets in both engines."""
    if len(source) == 1:
        return _code(ord(source))
    letter = source[1]
    if letter.lower() in _CLASSES:
        ranges = _CLASSES[letter.lower()]
        if letter.isupper():
            edges = zip([(0, -1), *ranges], [*ranges, (_LAST + 1, 0)], strict=True)
            ranges = [(before[1] + 1, after[0] - 1) for before, after in edges]
        return _ranges(ranges)
    if len(source) == 2:
        if letter not in _CONTROLS and letter.isascii() and letter.isalnum():
            raise PatternError(f"uses {source}; backreferences and unknown escapes are not supported")
        return _code(_CONTROLS.get(letter, ord(letter)))
    if letter in "pP":
        return source
    if letter == "c":
        return _code(ord(source[2]) % 32)
    high, *low = (int(digits, 16) for digits in re.findall("[0-9a-fA-F]+", source[2:]))
    return _code(0x10000 + ((high & 0x3FF) << 10) + (low[0] & 0x3FF) if low else high)


def _ranges(ranges: _Ranges) -> str:
    return "".join(f"{_code(low)}-{_code(high)}" for low, high in ranges)


def _code(code: int) -> str:
    return f"\\U{code:08x}"
