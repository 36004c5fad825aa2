"""Joins the two or three lines that some wall charts give each player.

The first line has the name, and each round's colour and opponent. Those below have the rating, and
each round's running total, result or colour.
"""

import re
from collections.abc import Iterator

from generator.readers.containers.sheets import Row
from generator.text.numbers import parse_number

_RUNNING_TOTAL = re.compile(r"(?:(.*) )?([xf]?) ?([0-9]{1,3}(?:[.,][05]|½)?|[.,]5|½)([xf]?)", re.I)
_PAIRING = re.compile(r"([^\W\d_½]{0,2})[ -]*([0-9]{1,4}) ?([^\W\d_½]?)")
_DETAIL = re.compile(r"[xf]? ?[0-9.,½]{1,5}[xf]?|[^\W\d_]|[-+=]*", re.I)
_RESULTS = {1.0: "1", 0.5: "½", 0.0: "0"}


def continues_player(row: Row, name_column: int, rounds: range) -> bool:
    """Returns whether the row only adds to the player above: it has no number and no opponent."""
    return not any(row.cells[:name_column]) and all(
        _DETAIL.fullmatch(row.cells[index]) for index in rounds
    )


def ways_to_join(lines: list[list[Row]], rounds: range) -> Iterator[list[list[str]]]:
    """Yields each way to make one text a round from every player's lines, the plainest first."""
    first = [[own[0].cells[index] for index in rounds] for own in lines]
    joined = [
        [" ".join(row.cells[index] for row in own).strip() for index in rounds] for own in lines
    ]
    yield first
    if joined != first:
        yield joined
    if any(" " in text for texts in joined for text in texts):
        yield [list(_from_running_totals(texts)) for texts in joined]


def _from_running_totals(texts: list[str]) -> Iterator[str]:
    """Rewrites a player's `W 12 1.0`, `B 7 1.5` as `12W1`, `7B½`."""
    before = 0.0
    for text in texts:
        match = _RUNNING_TOTAL.fullmatch(text)
        if (pairing := _PAIRING.fullmatch(text)) and pairing[1]:
            yield f"{pairing[2]}{pairing[1]}*"  # no total yet
            continue
        if not match:
            yield text
            continue
        total = parse_number(match[3]) or 0.0
        mark, before = _RESULTS.get(total - before), total
        pairing = _PAIRING.fullmatch(match[1] or "")
        if mark is None:
            yield f"{text} …"  # which no notation reads
        elif pairing:
            letters = (pairing[1] or pairing[3]).upper()
            by_default = letters in ("X", "F", "FF")
            forfeit = "F" if by_default or match[2] or match[4] else ""
            yield f"{pairing[2]} {'' if by_default else letters} {mark}{forfeit}"
        else:
            yield mark
