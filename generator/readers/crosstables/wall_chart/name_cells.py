"""Takes what is no part of a name out of a chart's name cells: `3 FM Ann Ash (W) 1850`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.text.numbers import parse_rating

_NUMBERED_NAME = re.compile(r"([0-9]{1,4})[.)]? (?=\w)")
_TITLE = r"(?:[WA]?[GIFC]M|W?NM)"
_LEADING_TITLE = re.compile(rf"{_TITLE} (?=\S+[ ,]\S)")
_WITHDRAWN = re.compile(r" ?\(W\)")
_BRACKETED_RATING = re.compile(r" ?\(([0-9]{3,4})\)$")
_FIGURE = re.compile(rf"\(?(?:[0-9][0-9/P*?]*|{_TITLE}|(?i:unr\.?|unrated)|ID:|[-.]+)\)?,?")
_RATINGS = range(100, 3500)


class NameCell(NamedTuple):
    """A name, and the rating that stood beside it."""

    name: str
    rating: int | None = None


def leading_number(text: str) -> str:
    """Returns `1` for `1. Ann Ash`, or ""."""
    match = _NUMBERED_NAME.match(text)
    return match[1] if match else ""


def without_number(name: str) -> str:
    """Returns `Ann Ash` for `1. Ann Ash`."""
    match = _NUMBERED_NAME.match(name)
    return name[match.end() :] if match else name


def rating_among(words: Sequence[str]) -> int | None:
    """Returns the last of the words that could be a rating, or None."""
    numbers = (int(parse_rating(word.strip("(),")) or 0) for word in reversed(words))
    return next((number for number in numbers if number in _RATINGS), None)


def name_cells(texts: Sequence[str]) -> list[NameCell]:
    """Returns the names in a chart's column.

    Figures after the names go only if most names have them and stay distinct without, so that
    `Player 1` and `Ann (2)` are kept whole.
    """
    names = [_WITHDRAWN.sub("", without_number(text)) for text in texts]
    names = [name[m.end() :] if (m := _LEADING_TITLE.match(name)) else name for name in names]
    cut = list(map(_without_figures, names))
    changed = sum(
        cell.name != name and len(name) - len(cell.name) > 3
        for cell, name in zip(cut, names, strict=True)
    )
    if 2 * changed > len(names) and 4 * len({cell.name for cell in cut}) > 3 * len(names):
        return cut
    return [
        NameCell(name[: m.start()], int(m[1]))
        if (m := _BRACKETED_RATING.search(name, 1))
        else NameCell(name)
        for name in names
    ]


def _without_figures(text: str) -> NameCell:
    words = text.split()
    end = len(words)
    while end > 1 and _FIGURE.fullmatch(words[end - 1]):
        end -= 1
    return NameCell(" ".join(words[:end]), rating_among(words[end:]))
