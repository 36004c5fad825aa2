"""Recognises a file that has the header of a table of results, and nothing under it yet."""

import re

from generator.model.results import Reading, Understanding
from generator.readers.source import Source
from generator.readers.tables.cells import Holding, kind_of
from generator.readers.tables.columns import listed
from generator.text.headers import Heading, parse_heading
from generator.text.names import fold

ONLY_A_HEADER = "it has only a header so far"
_ROUND = re.compile(r"r ?[0-9]+")
_OF_A_GAME = {"date", "round", "game", "match"}


def read_bare_header(source: Source, reading: Reading) -> None:
    """Notes the header among the reading's tables, if it is one of results and all the file has."""
    rows = [row for grid in source.grids for row in grid.rows[:2]]
    if len(rows) != 1:
        return
    line, cells = rows[0]
    headers = {fold(cell): cell for cell in cells if cell}
    meanings = {key: parse_heading(cell) for key, cell in headers.items()}
    meanings |= dict.fromkeys(filter(_ROUND.fullmatch, headers), Heading("round", known=True))
    for role, setting in source.options.columns.items():
        named = {fold(wanted) for wanted in listed(setting) if isinstance(wanted, str)}
        meanings |= dict.fromkeys(named & headers.keys(), parse_heading(role))
    # A lone row that has lost its header may have words such as `win` and `white` too.
    has_values = any(kind_of(cell) in (Holding.DATE, Holding.RESULT) for cell in headers.values())
    is_known = 2 * sum(heading.known for heading in meanings.values()) > len(meanings)
    if is_known and not has_values and _is_of_results(list(meanings.values())):
        roles: dict[str, list[str]] = {}
        for key, heading in meanings.items():
            roles.setdefault("player" if heading.is_name else heading.noun, []).append(headers[key])
        roles.pop("", None)
        table = Understanding(origin=source.at(line), roles=roles, left_out_as=ONLY_A_HEADER)
        reading.tables, reading.skipped = [table], 0


def bare_header_of(reading: Reading) -> Understanding | None:
    """Returns the header of a file that awaits its results. For any other file it is None."""
    headers = (table for table in reading.tables if table.left_out_as == ONLY_A_HEADER)
    return None if reading.results else next(headers, None)


def _is_of_results(headings: list[Heading]) -> bool:
    """Returns whether it has two sides, or a player's result in a game. A roster has neither."""
    nouns = [heading.noun for heading in headings]
    whose = {h.qualifiers for h in headings if h.known and (h.is_name or h.noun == "team")}
    places = {h.qualifiers for h in headings if h.known and h.noun == "place" and h.qualifiers}
    has_outcome = not {"result", "score", "place"}.isdisjoint(nouns)
    if "standing" in nouns:
        return False
    if len(whose - {()}) > 1 or len(places) > 1 or (len(whose) > 1 and has_outcome):
        return True
    if "pairing" in nouns:
        return has_outcome
    is_wall_chart = nouns.count("round") > 1
    return bool(whose) and (is_wall_chart or (has_outcome and not _OF_A_GAME.isdisjoint(nouns)))
