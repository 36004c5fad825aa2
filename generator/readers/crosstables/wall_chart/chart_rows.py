"""Reads what a wall chart says of each player, apart from their games."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from generator.model.results import Entrant, Entry
from generator.readers.containers.sheets import Row
from generator.readers.crosstables.wall_chart.name_cells import NameCell, name_cells
from generator.readers.source import Source
from generator.text.entrants import federation_ids, parse_players
from generator.text.headers import parse_heading
from generator.text.numbers import parse_number, parse_rating, parse_whole

_ABOUT_A_PLAYER = frozenset(
    {
        "player",
        "surname",
        "forename",
        "rating",
        "state",
        "score",
        "place",
        "section",
        "fide",
        "uscf",
    }
)
_WORD = re.compile(r"[^\W\d_]")
_STATE = re.compile("[A-Z]{2,3}")


def chart_meaning(text: str) -> str | None:
    """Returns what a header means, if it is one that a crosstable has beside its rounds."""
    heading = parse_heading(text, misspelt=False)
    meaning = "notes" if heading.noun == "number" else heading.noun
    return (
        meaning if heading.known and not heading.qualifiers and meaning in _ABOUT_A_PLAYER else None
    )


def whole_number(text: str) -> int | None:
    """Returns a start number or a rank, also if written `3.` or `3=`, or None."""
    return parse_whole(text.strip("=.)"))


def player_columns(header: Row | None, rows: Sequence[Row], games: range) -> dict[str, int]:
    """Returns each meaning's column, by header or else by content. Empty if none has names."""
    columns: dict[str, int] = {}
    for index, text in enumerate(header.cells if header else ()):
        meaning = chart_meaning(text)
        # `Player` may head the start numbers, beside `Name`.
        is_numbers = meaning == "player" and not any(_WORD.search(row.cells[index]) for row in rows)
        if index not in games and meaning and not is_numbers:
            columns.setdefault(meaning, index)
    if "surname" in columns:
        if "player" in columns:
            columns.setdefault("forename", columns["player"])
        columns["player"] = columns["surname"]
    before = {index: [row.cells[index] for row in rows] for index in range(games.start)}
    if header and columns.keys().isdisjoint(("forename", "surname")) and "player" in columns:
        first = columns["player"]
        if first + 1 in before and not header.cells[first + 1] and _are_split(before, first):
            columns |= {"forename": first, "player": first + 1}
    if "player" not in columns:
        unclaimed = (index for index in before if index not in columns.values())
        free = (index for index in unclaimed if _may_be_names(before[index], header is not None))
        letters = {i: len(_WORD.findall("".join(set(before[i])))) for i in free}
        if not any(letters.values()):
            return {}
        spread = {i: len(set(filter(_WORD.search, cells))) for i, cells in before.items()}
        columns["player"] = max(letters, key=lambda index: letters[index] * spread[index])
    for index, cells in before.items():
        if header is None and (meaning := _guess_meaning(cells, index < columns["player"])):
            columns.setdefault(meaning, index)
    columns.pop("surname", None)
    return columns


def _are_split(cells: dict[int, list[str]], first: int) -> bool:
    """Returns whether a column of single words has surnames beside it, and no clubs."""
    names = [pair for pair in zip(cells[first], cells[first + 1], strict=True) if pair[0]]
    surnames = {
        surname for forename, surname in names if " " not in forename and surname[3:4].isalpha()
    }
    return len(surnames) > 0.7 * len(names)


def _may_be_names(cells: list[str], has_header: bool) -> bool:
    """Tells names from sections and states. Without a header, initials count as states."""
    distinct = len(set(cells))
    if 2 * sum(map(bool, map(_STATE.fullmatch, cells))) > len(cells):
        return has_header and distinct == len(cells)
    return 4 * distinct >= len(cells) and 2 * sum(map(bool, map(_WORD.search, cells))) > len(cells)


def _state(text: str) -> str:
    code = normalize("NFKC", text).upper().removesuffix(".")
    return code if _STATE.fullmatch(code) else text


def _guess_meaning(cells: list[str], before_name: bool) -> str | None:
    if before_name:
        repeats = all(map(_WORD.search, cells)) and 2 * len(set(cells)) <= len(cells)
        return "section" if repeats else None
    if 2 * sum(100 <= (parse_rating(cell) or 0) < 3500 for cell in cells) > len(cells):
        return "rating"
    return "state" if 2 * sum(map(bool, map(_STATE.fullmatch, cells))) > len(cells) else None


def column_roles(header: Row | None, columns: dict[str, int], games: range) -> dict[str, list[str]]:
    """Returns the columns of each role by header, or else by position."""

    def shown(index: int) -> str:
        return (header.cells[index] if header else "") or f"column {index + 1}"

    roles = {meaning: [shown(index)] for meaning, index in columns.items()}
    return roles | {"results": list(map(shown, games))}


def player_entries(
    rows: Sequence[Row], start_numbers: Sequence[int], columns: dict[str, int], source: Source
) -> list[Entry[Entrant]]:
    """Returns the rows' entries in the start list, given the columns from `player_columns`."""
    names = name_cells([row.cells[columns["player"]] for row in rows])
    return [_entry(*own, columns, source) for own in zip(rows, start_numbers, names, strict=True)]


def _entry(
    row: Row, start_number: int, named: NameCell, columns: dict[str, int], source: Source
) -> Entry[Entrant]:
    cells = {meaning: row.cells[index] for meaning, index in columns.items()}
    name = _whole_name(cells.get("forename", ""), named.name)
    side = parse_players(name)
    ids = federation_ids("fide", cells.get("fide", ""))
    if len(cells.get("uscf", "")) == 8:  # under the same header, a shorter number is a rating
        ids += federation_ids("uscf", cells["uscf"])
    return Entry(
        origin=source.at(row.line),
        start_number=start_number,
        players=tuple(
            who._replace(start_number=start_number, ids=ids if len(side) == 1 else ())
            for who in side
        ),
        spelling=name,
        state=_state(cells.get("state", "")),
        total=parse_number(cells.get("score", "")),
        rating=int(parse_rating(cells.get("rating", "")) or 0) or named.rating,
        rank=whole_number(cells.get("place", "")),
    )


def _whole_name(forename: str, surname: str) -> str:
    """Joins the two, unless either is a column of whole names that the other repeats a part of."""
    part, whole = sorted((forename, surname), key=len)
    return whole if {*part.split()} < {*whole.split()} else f"{forename} {surname}".strip()
