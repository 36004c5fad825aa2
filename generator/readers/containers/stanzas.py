"""Makes a grid of text that gives each game a few lines: `White: Ann`, or `1st Ann`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.model import limits
from generator.model.problems import Origin
from generator.model.sides import TIE
from generator.readers.containers.sheets import Grid, Row
from generator.text.calendar_dates import find_date
from generator.text.decoding import tidy
from generator.text.headers import parse_heading
from generator.text.numbers import ordinal

_PLACED = re.compile(
    r"=?([1-9][0-9]?)(?:[.)]|st|nd|rd|th)[=:]? (?:[-–] )?(\D[^(,:]*?)(?:[(,:]| [-–0-9]|$)"
)
_KEYED = re.compile(r"([^\W\d_][^:=]{0,40}?) ?(?:[:=](?: |$)| (?:[-–] )?(?=-?[0-9.]+$))(.*)")
_BULLET = re.compile(r"^[-*+•] ")
_LONGEST_LINE = 200
_OTHER = "(notes)"
"""The header for the lines between stanzas, which no key can be."""
_FEWEST_RANKINGS = 2
_RANKINGS = "each list of places is taken for one game, and not for standings"


class _Stanza(NamedTuple):
    """The lines of one game, or a line between games."""

    line: int
    cells: dict[str, str]
    """By header."""


def stanza_grids(lines: Iterable[tuple[int, str]], path: str) -> list[Grid]:
    """Returns a grid with a row for each stanza, or none unless they make up much of the text."""
    texts = [(number, _BULLET.sub("", tidy(text))) for number, text in lines]
    stanzas = list(_stanzas(texts))
    games = [stanza for stanza in stanzas if len(stanza.cells) > 1]
    entries = [value for game in games for value in game.cells.values()]
    is_code = 2 * sum(value.endswith((",", ";", "{", "[")) for value in entries) > len(entries)
    if len(entries) <= len(stanzas) - len(games) or is_code:
        return []
    headers = [_OTHER, *dict.fromkeys(header for game in games for header in game.cells)]
    origin = Origin(path, games[0].line)
    limits.COLUMNS.check(len(headers), origin)
    limits.TABLE_CELLS.check(len(headers) * len(stanzas), origin)
    are_rankings = ordinal(1) in headers
    if are_rankings and len(games) < _FEWEST_RANKINGS:
        return []
    written = dict(texts)
    rows = [Row(origin.line, headers)]
    for line, cells in stanzas:
        own = cells if len(cells) > 1 else {_OTHER: written[line]}
        rows.append(Row(line, [own.get(header, "") for header in headers]))
    return [Grid(rows, "records", doubt=_RANKINGS * are_rankings)]


def _stanzas(texts: list[tuple[int, str]]) -> Iterator[_Stanza]:
    """A stanza ends at any other line, or where one of its keys comes again."""
    stanza, last_key = _Stanza(0, {}), ""
    for number, text in texts:
        key, value = _entry(text)
        is_tie = key == last_key and key[:1].isdigit()
        is_other = not key and any(map(str.isalnum, text))
        is_gap = not text and len(stanza.cells) > 1 and _is_list(stanza)
        if stanza.cells and (is_gap or is_other or (key in stanza.cells and not is_tie)):
            yield stanza
            stanza = _Stanza(0, {})
        if is_other:
            yield _Stanza(number, {})
        elif key:
            stanza = stanza if stanza.cells else _Stanza(number, {})
            stanza.cells[key] = f"{stanza.cells[key]}{TIE}{value}" if is_tie else value
        last_key = key
    if stanza.cells:
        yield stanza


def _is_list(stanza: _Stanza) -> bool:
    """Returns whether it ranks people or gives their scores, and so has no keys to come again."""
    return all(
        key[0].isdigit() or value.lstrip("-")[:1].isdigit() for key, value in stanza.cells.items()
    )


def _entry(text: str) -> tuple[str, str]:
    """Returns a line's key and value, or two empty texts."""
    if len(text) > _LONGEST_LINE:
        return "", ""
    if placed := _PLACED.match(text):
        return ordinal(int(placed[1])), placed[2].strip()
    keyed = _KEYED.fullmatch(text)
    if not keyed or (":" not in text and (find_date(text) or _is_counted(keyed[1]))):
        return "", ""
    return keyed[1], keyed[2]


def _is_counted(word: str) -> bool:
    """`Game 2` and `Round 3` are headings, where `Ann 2` is a score."""
    heading = parse_heading(word, misspelt=False)
    return heading.known and heading.noun in ("game", "match", "round", "board")
