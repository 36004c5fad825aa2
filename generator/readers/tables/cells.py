"""Tells what kind of thing a table's cell holds, from its text alone."""

import re
from enum import Enum, auto
from functools import lru_cache

from generator.model.sides import Colour
from generator.readers.tables.scores import GROUPED
from generator.text.calendar_dates import is_date, is_yearless, parse_time
from generator.text.entrants import is_nobody
from generator.text.numbers import parse_place
from generator.text.result_words import parse_result
from generator.text.scorelines import parse_sets

YES = frozenset({"1", "y", "yes", "true", "t", "x", "✓", "✔", "✅", "ja", "oui", "si", "sí"})
NO = frozenset({"", "-", "0", "n", "no", "false", "f", "nein", "non", "✗", "❌"})
WON = frozenset(
    {
        "w",
        "win",
        "won",
        "wins",
        "winner",
        "victory",
        "sieg",
        "gewonnen",
        "gagné",
        "beat",
        "beats",
        "defeated",
    }
)
LOST = frozenset(
    {"l", "loss", "lose", "lost", "loses", "loser", "defeat", "verloren", "perdu", "lost to"}
)
DREW = frozenset(
    {"d", "draw", "drew", "drawn", "tie", "tied", "remis", "stalemate", "jigo", "drew with"}
)
EVERYONE = {
    "all",
    "everyone",
    "everybody",
    "we",
    "us",
    "players",
    "co-op",
    "coop",
    "the game",
    "game",
}
"""Who wins a cooperative game."""
COLOUR_LETTERS: dict[str, Colour] = {"w": "white", "b": "black", "s": "black"}

_MARKS = YES | NO | WON | LOST | DREW | {"white", "black", "b"}
_PHRASE = re.compile(
    r"(?:i|we|white|black|home|away|(?:player|team|p) ?[12ab]) (?:wins?|won|lost|drew)\b.{0,30}"
    r"|[bw] ?\+ ?\S{0,8}"
)
_SUMS = r"(?:(?:grand|sub|match|team|final) ?-?)?(?:totals?|sum|summe|gesamt|totaal|totale|итого)"
_TALLIES = "average|avg|mean|best|worst|score|points|wins|won|played|games|count"
_SUM = re.compile(rf"(?:{_SUMS}|average|avg)\b.{{0,15}}", re.IGNORECASE)
# `Games night` and `Best of three` sum nothing up.
_TALLY = re.compile(
    rf"(?:(?:final|match|team) ?)?(?:{_TALLIES})(?:[\W\d_]+(?:{_TALLIES}|{_SUMS}))?[\W\d_]*",
    re.IGNORECASE,
)
_LETTER = re.compile(r"[^\W\d_½]")
_FIGURES = re.compile(r"(?!=)[-–0-9½ .,:;/+()%*=?#$£€]+")
_CODE = re.compile(r'://|\{[{%]|</|": ')
_LONGEST_NAME, _MOST_WORDS = 120, 6
_LIST = re.compile(r"[,;/&+|]| and ")


class Holding(Enum):
    """What a cell holds."""

    EMPTY = auto()
    """Nothing, or a stand-in for nothing such as `-` or `#N/A`."""
    NUMBER = auto()
    DATE = auto()
    TIME = auto()
    RESULT = auto()
    """`1-0`, `21-15`, `6-4 3-6`, `White wins`."""
    FIGURES = auto()
    """Digits and signs that are none of the above."""
    MARK = auto()
    """A word such as `W`, `yes` or `Black`, which may also be a name."""
    NAME = auto()
    TEXT = auto()


VALUES = frozenset({Holding.NUMBER, Holding.DATE, Holding.TIME, Holding.RESULT, Holding.FIGURES})
"""The kinds that are never a player."""


@lru_cache(maxsize=1 << 16)
def kind_of(text: str) -> Holding:
    """Returns what a tidy cell holds."""
    lower = text.lower()
    if len(text) > 10 * _LONGEST_NAME:
        return Holding.TEXT
    if lower in ("", "-") or is_nobody(text):
        return Holding.EMPTY
    if parse_place(text) is not None or GROUPED.fullmatch(text):
        return Holding.NUMBER
    if lower in _MARKS:
        return Holding.MARK
    if parse_result(text) or _PHRASE.fullmatch(lower):
        return Holding.RESULT
    if any(map(str.isdigit, text)):
        if is_date(text) or is_yearless(text):
            return Holding.DATE
        if parse_time(text) and (text[0] == "0" or text.count(":") > 1 or lower.endswith("m")):
            return Holding.TIME
        if parse_sets(text):
            return Holding.RESULT
        if _FIGURES.fullmatch(text):
            return Holding.FIGURES
    short = len(text) <= _LONGEST_NAME and all(
        part.strip().count(" ") < _MOST_WORDS for part in _LIST.split(text)
    )
    return (
        Holding.NAME if short and _LETTER.search(text) and not _CODE.search(text) else Holding.TEXT
    )


def is_marked_unrated(rated: str, unrated: str) -> bool:
    """Returns whether these cells, in lower case, of such columns say that a game doesn't count."""
    return rated in NO - {""} or rated in ("unrated", "casual", "friendly") or unrated not in NO


def is_total(text: str) -> bool:
    """Returns whether the cell labels a row that sums up others: `Total`, `Average`, `Best`."""
    if _TALLY.fullmatch(text):
        return True
    if not _SUM.fullmatch(text):
        return False
    _, *rest = text.replace(",", " ").split()
    # `Sum, Ann` is a person, and `Total War` a game.
    is_name = bool(rest) and rest[0].istitle() and not is_total(rest[0])
    return len(_LETTER.findall("".join(rest))) < 8 and not is_name


def may_be_surname(total: str) -> bool:
    """Returns whether a label of totals may as well be a player's name, as `Best` may."""
    return not _SUM.fullmatch(total) and total.isalpha()
