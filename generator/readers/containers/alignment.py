"""Makes a character's index its column, in text that is lined up with spaces."""

import re
from collections.abc import Iterable
from unicodedata import east_asian_width, normalize

Line = tuple[int, str]
"""A line's number and its text."""

_CELL_START = re.compile(r"(?<=  )\S")
_FILLER = "\u200b"  # which `tidy` takes out again


def lined_up(lines: Iterable[Line]) -> list[Line]:
    """Returns the lines with plain spaces, and as wide as they look if they line up better so.

    A program counts characters. A typist goes by the screen, where an accent that is stored apart
    takes no room and a Chinese character takes two places.
    """
    counted = [(number, text.replace("\xa0", " ").expandtabs().rstrip()) for number, text in lines]
    shown = [(number, _as_shown(text)) for number, text in counted]
    return counted if shown == counted else min(counted, shown, key=_cell_starts)


def filled_positions(texts: Iterable[str]) -> set[int]:
    """Returns the positions that are not blank in every line."""
    return {index for text in texts for index, character in enumerate(text) if character != " "}


def _as_shown(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c + _FILLER * (east_asian_width(c) in "WF") for c in normalize("NFC", text))


def _cell_starts(lines: list[Line]) -> int:
    return len({found.start() for _, text in lines for found in _CELL_START.finditer(text)})
