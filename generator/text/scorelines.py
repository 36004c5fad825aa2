"""Parses a game's score as it is written: `21-15`, or set by set as `6-4 3-6 7-6(5)`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from generator.text.numbers import parse_number

Sets = tuple[tuple[float, float], ...]

_NUMBER = r"(?:[0-9]{1,6}(?:[.,]5(?![0-9]| ?[-–—:/])|\.5|\.0|½)?|½)"
_SET = re.compile(
    rf"[ ,;|(\[]*({_NUMBER}) ?(?:[-‐‑‒–—−:/x]|to) ?({_NUMBER})(?: ?\([0-9]{{1,2}}\))?[)\]]?"
)
_TIE_BREAK = re.compile(r"(?<=[67]-[67]) ?\([0-9]{1,2}[-:][0-9]{1,2}\)")
RETIRED_WORD = "ret|rtd|retired"
_CLOSING = re.compile(rf"[ ,.]*(?:\(?(?:{RETIRED_WORD}|ot|aet)\.?\)?)?", re.IGNORECASE)
_RETIRED = re.compile(rf"(?<![^\W\d])(?:{RETIRED_WORD})\b", re.IGNORECASE)
_MOST_SETS = 40

_TALLY = re.compile(r"([0-3]-[0-3])-[0-3]")
"""Games won, lost and drawn, as card players write a match."""


@lru_cache(maxsize=1 << 14)
def parse_sets(text: str) -> Sets:
    """Returns both sides' scores in each set: one pair for `21-15`, and none for other text."""
    if tally := _TALLY.fullmatch(text):
        text = tally[1]
    text, at = _TIE_BREAK.sub("", text[: 20 * _MOST_SETS]), 0
    sets: list[tuple[float, float]] = []
    while found := _SET.match(text, at):
        sets.append((parse_number(found[1]) or 0.0, parse_number(found[2]) or 0.0))
        at = found.end()
    return tuple(sets) if _CLOSING.fullmatch(text, at) else ()


def tells_of_retirement(text: str) -> bool:
    """Returns whether a score or a note says that a player gave up, so the leader may have lost."""
    return bool(_RETIRED.search(text))


def write_sets(own: Sequence[float], other: Sequence[float]) -> str:
    """Returns two sides' sets as a file has them: `6-4 3-6 7-5`."""
    return " ".join(f"{a:g}-{b:g}" for a, b in zip(own, other, strict=True))


def match_score(sets: Sets) -> tuple[float, float]:
    """Returns a single set's scores, or else how many sets each side won.

    A first pair that sums up the others, as in `2-1 (6-4 3-6 7-5)`, is that count.
    """
    if len(sets) == 1:
        return sets[0]
    return sets_won(without_summary(sets))


def sets_won(sets: Sets) -> tuple[float, float]:
    """Returns how many of the sets each side won."""
    return float(sum(a > b for a, b in sets)), float(sum(a < b for a, b in sets))


def without_summary(sets: Sets) -> Sets:
    """Returns the sets that were played, without a leading count of them or any `0-0`."""
    played = tuple(one for one in sets if any(one))
    rest = played[1:]
    return rest if len(rest) > 1 and played[0] == sets_won(rest) else played
