"""Parses the cell for one round of a Swiss: `12w1`, `27:W`, `W17`, `+B12`, `1 (15s)`, `3+/w0`.

A cell is an opponent's number and a mark for the result, in either order, and perhaps a colour.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from generator.model.results import Outcome
from generator.model.sides import Colour
from generator.readers.crosstables.matching import US_CODES, RoundCell
from generator.text.entrants import is_bye

CELL_HINT = (
    "Write the opponent's number and the result as the other cells do, such as 12w1, 12:W or W12."
)

_LONGEST_CELL = 30
_TOKEN = re.compile(r"[0-9]+|[^\s:/()\[\]]")
# The patterns match a cell's tokens, each followed by a space.
_OPPONENT = r"(?P<opponent>[0-9]{1,4}) "
_COLOUR = r"(?P<colour>[^\W\d_½FK]) "
_POINTS = r"(?P<mark>[10½=+<>*?-]) "
_FORFEIT = r"(?P<forfeit>[FK!] (?:F )?)?"
_OPPONENT_FIRST = [
    re.compile(pattern)
    for pattern in (
        rf"{_OPPONENT}{_COLOUR}(?P<mark>[310½=+*?-]) {_FORFEIT}",  # Swiss-Manager, Swiss-Chess
        rf"{_OPPONENT}(?P<mark>[WDLXF]) ",  # Swiss Perfect
        rf"{_OPPONENT}- (?P<mark>[+-]) ",  # a forfeit, with a dash for its colour
        rf"{_OPPONENT}{_POINTS}{_FORFEIT}(?:{_COLOUR})?",
        rf"{_OPPONENT}(?P<mark>[=+?-]) {_FORFEIT}(?P<colour>[WB]) H? ?(?P<stones>[0-9]) ",  # Go
        rf"{_COLOUR}{_OPPONENT}{_POINTS}{_FORFEIT}",
    )
]
_MARK_FIRST = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<mark>[WDLXFZBHU]) (?:- )*{_OPPONENT}(?:(?P<colour>[WB]) )?",  # SwissSys, WinTD
        rf"{_POINTS}{_FORFEIT}{_COLOUR}{_OPPONENT}",  # Vega
        rf"{_POINTS}{_FORFEIT}{_OPPONENT}(?:{_COLOUR})?",  # Papi
        rf"{_POINTS}{_OPPONENT}{_FORFEIT}",
        rf"{_COLOUR}{_POINTS}{_OPPONENT}",
    )
]
_NO_RESULT = re.compile(rf"{_OPPONENT}{_COLOUR}(?:\. )?")
_NO_OPPONENT = re.compile(
    r"-*(?:(?P<mark>[XFZBHU10½=+<>?])(?:(?<![10])-+|(?<=\?)\?|[FK]|BYE)?|BYE)?"
)
_UNPAIRED_WORDS = {
    **dict.fromkeys(("BYE", "PAB", "EXE", "FULL", "FREE", "FREI", "VRIJ"), "B"),
    **dict.fromkeys(("HALF", "HPB"), "H"),
    **dict.fromkeys(("UNP", "ZERO", "ZPB", "ABS", "WD"), "U"),
}
_MARKS = {
    **US_CODES,
    **dict.fromkeys("13", US_CODES["W"]),
    **dict.fromkeys("½=", US_CODES["D"]),
    "0": US_CODES["L"],
    **dict.fromkeys("+>", US_CODES["X"]),
    **dict.fromkeys("-<", US_CODES["F"]),
    **dict.fromkeys(("*", "?", ""), (Outcome.UNFINISHED, 0.0)),
}
_HALF = re.compile(r"1/2$|^1/2(?![0-9])|(?<![0-9])0?[.,]50?(?![0-9])")
_WHOLE = re.compile(r"(?<=[01])[.,]0(?![0-9])")
_NUMBER = re.compile(r"[0-9]+½")
# Some draw the colour as a hollow or a filled shape.
_SIGNS = str.maketrans("‐‑‒–—−○◯□•●■", "------WWWBBB")
_SIGNED = re.compile(r"-?[0-9]{1,4}")
_LONE_POINT = "-1"
# Each language's initials for White and Black.
_COLOUR_PAIRS = "WB WS WZ BN BP BC BČ BS БЧ HS VS VM AN ΛΜ OB"


class CellParts(NamedTuple):
    """A cell's parts as written. What they mean depends on the table's `Notation`."""

    mark: str
    opponent: int = 0
    colour: str = ""
    forfeit: bool = False
    stones: int = 0


@lru_cache(maxsize=1 << 14)
def split_cell(text: str, mark_first: bool = False) -> CellParts | None:
    """Returns a cell's parts, or None. `mark_first` settles a cell such as `1 w 1` or `0:1`."""
    if len(text) > _LONGEST_CELL:
        return None
    plain = _WHOLE.sub("", _HALF.sub("½", text.upper().translate(_SIGNS)))
    compact = plain.replace(" ", "")
    if compact in _UNPAIRED_WORDS:
        return CellParts(_UNPAIRED_WORDS[compact])
    if compact.endswith(":") and compact[:-1].isdecimal():
        return CellParts("", int(compact[:-1]))
    if compact != _LONE_POINT and (lone := _NO_OPPONENT.fullmatch(compact.strip(":"))):
        return CellParts(lone["mark"] or "")
    if _NUMBER.fullmatch(plain):
        return None
    tokens = "".join(f"{token} " for token in _TOKEN.findall(plain))
    orders = _MARK_FIRST + _OPPONENT_FIRST if mark_first else _OPPONENT_FIRST + _MARK_FIRST
    for pattern in (*orders, _NO_RESULT):
        if match := pattern.fullmatch(tokens):
            return _parts(match.groupdict(""))
    if is_bye(text):
        return CellParts("H" if "HALF" in compact else "U" if "ZERO" in compact else "B")
    return None


def _parts(written: dict[str, str]) -> CellParts:
    mark, opponent = written.get("mark", ""), int(written["opponent"])
    if not opponent:  # a result against number 0 is a bye
        mark = {"W": "B", "D": "H", "L": "U"}.get(mark, mark)
    forfeit, stones = bool(written.get("forfeit")), int(written.get("stones", 0))
    return CellParts(mark, opponent, written.get("colour", ""), forfeit, stones)


def _is_lone_point(text: str) -> bool:
    return text.translate(_SIGNS).replace(" ", "") == _LONE_POINT


@lru_cache(maxsize=1 << 14)
def names_opponent(text: str) -> bool:
    """Returns whether the cell has an opponent's number and a result."""
    return not _is_lone_point(text) and any(
        written and written.opponent and written.mark not in ("", "B", "H", "U")
        for written in (split_cell(text), split_cell(text, True))
    )


def is_lettered_pairing(text: str) -> bool:
    """Returns whether the cell names an opponent and has a letter, so is no score or figure."""
    return text.upper() != text.lower() and names_opponent(text)


class Notation:
    """What the marks and colour letters mean in one table.

    `late_entries` gives the start number of each label such as `14A`.
    """

    def __init__(
        self, texts: Iterable[str], mark_first: bool, late_entries: Mapping[str, int]
    ) -> None:
        self._mark_first, self._late_entries = mark_first, late_entries
        texts = set(texts)
        # American Go lists write only the opponent's number, with a minus for a loss.
        figures = [text for text in texts if any(map(str.isdigit, text))]
        self._bare_wins = all(map(_SIGNED.fullmatch, figures)) and {"2", "-2"} <= texts
        cells = [self._split(text) for text in texts if not _is_lone_point(text)]
        paired = [cell for cell in cells if cell and cell.opponent]
        letters = {cell.colour for cell in paired} - {""}
        self._has_colours = bool(letters)
        marks = {cell.mark for cell in paired}
        # Beside 1 and 0, or W and L, the signs are forfeits. Alone, they are wins and losses.
        self._signs_are_results = marks.isdisjoint("10L" if letters else "10WL")
        self._one_is_a_draw = "3" in marks and marks.isdisjoint("½=")
        pair = next((pair for pair in _COLOUR_PAIRS.split() if letters <= set(pair)), "")
        self._colours: dict[str, Colour] = {pair[0]: "white", pair[1]: "black"} if pair else {}

    def _split(self, text: str) -> CellParts | None:
        if self._bare_wins and text.isdigit() and int(text):
            text = f"+{text}"
        if self._late_entries:
            text = re.sub(r"[0-9]{1,4}[A-Za-z]", self._as_number, text)
        return split_cell(text, self._mark_first)

    def _as_number(self, label: re.Match[str]) -> str:
        number = self._late_entries.get(label[0])
        return f"{number} " if number else label[0]

    def cell(self, text: str, column: int) -> RoundCell:
        """Returns what the text of a cell means. `column` is its round."""
        written = self._split(text)
        if written is None or (written.mark == "3" and not self._one_is_a_draw):
            return RoundCell(text, column, None)
        mark, opponent, colour, forfeit, stones = written
        if not self._signs_are_results and _is_lone_point(text):
            mark, opponent = "1", 0
        elif mark == "W" and self._has_colours and text[0].isdigit():
            mark, colour = "", "W"  # `12w` beside `7b1` has no result yet
        elif self._one_is_a_draw and mark == "1":
            mark = "½"
        elif self._signs_are_results and opponent:
            mark = {"+": "1", "-": "0"}.get(mark, mark)
        outcome, points = _MARKS[mark]
        if not opponent and mark not in US_CODES.keys() - {""}:
            outcome = Outcome.BYE if points else Outcome.ABSENT
        elif forfeit:
            outcome = Outcome.FORFEIT
        # Pairing programs, which write colours, also write an arbiter's 0-0 or ½-0.
        penalised = bool(colour) and points < 1
        shade = self._colours.get(colour, "")
        return RoundCell(text, column, outcome, points, opponent, shade, penalised, stones=stones)
