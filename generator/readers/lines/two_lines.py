"""Joins a pairing to a result that stands on the next line: `Ann v Bob`, then `Ann wins 2-0`."""

import re
from collections.abc import Iterable, Iterator

from generator.readers.lines.markup import Line
from generator.readers.lines.one_line import parse_line
from generator.readers.lines.vocabulary import VERSUS

_POINTS_SO_FAR = re.compile(r" \([0-9.½]{1,4} ?(?:pts?|points)\)")
_LABEL = re.compile(r"^(?:result|score|ergebnis|résultat|resultado) ?: ?", re.IGNORECASE)
_LONGEST = 200


def with_results_joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Yields the lines, with one in place of two that tell a game only together."""
    pairing: Line | None = None
    for line in lines:
        if pairing and (joined := _joined(pairing, line)):
            yield joined
            pairing = None
            continue
        if pairing:
            yield pairing
        pairing = line if len(line.text) < _LONGEST and VERSUS.search(line.text) else None
        if not pairing:
            yield line
    if pairing:
        yield pairing


def _joined(pairing: Line, result: Line) -> Line | None:
    if len(result.text) > _LONGEST or result.sent or VERSUS.search(_without_score(result.text)):
        return None
    text = f"{_POINTS_SO_FAR.sub('', pairing.text)}: {_LABEL.sub('', result.text)}"
    are_halves = not parse_line(pairing.text) and not parse_line(result.text)
    return pairing._replace(text=text) if are_halves and parse_line(text) else None


def _without_score(text: str) -> str:
    return re.sub(r"[0-9½] [-–] [0-9½]", "", text)
