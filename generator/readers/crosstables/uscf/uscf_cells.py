"""Parses a round's cell in the crosstables that US Chess prints: `W  21`, `W--21`, `B YE`."""

import re

from generator.readers.crosstables.matching import US_CODES, RoundCell

CELL_HINT = (
    "Write W, D or L and the opponent's number; X or F for a forfeit; B or H for a bye; "
    "U for not paired."
)
_INDEPENDENT_CODES = ("N", "R", "S")
_CELL = re.compile(r"([A-Z])[ -]*+([0-9]{1,6})?|-*+")
_SPELT_OUT = {"BYE": "B", "UNP": "U"}


def parse_cell(column: int, text: str) -> RoundCell:
    """Returns what the cell of round `column` means. Its outcome is None if it can't be read."""
    upper = text.upper()
    match = _CELL.fullmatch(_SPELT_OUT.get(upper.replace(" ", "").replace("-", ""), upper))
    if not match or (code := match[1] or "") not in US_CODES:
        return RoundCell(text, column, None)
    opponent = int(match[2] or 0)
    return RoundCell(
        text, column, *US_CODES[code], opponent, independent=code in _INDEPENDENT_CODES
    )
