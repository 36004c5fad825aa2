"""Writes the hints that say how players.csv joins two people, or parts them."""

import csv
import io
from collections.abc import Mapping, Sequence

from generator.club.identity.people import Person
from generator.config.csv_files import CsvRow
from generator.config.roster import COLUMNS, Member
from generator.text.spellings import fullest, spoken_form


def how_to_join(one: Person, other: Person, roster: Sequence[Member]) -> str:
    """Returns a hint with the row that makes the two one person. At most one of them has a row."""
    names = one.own_name, other.own_name
    if other.member or (not one.member and fullest(names) != one.own_name):
        one, other = other, one
    row = one.member.row if one.member else CsvRow(name=spoken_form(one.own_name))
    column, addition = "aliases", other.own_name
    if one.differs_from(other) and other.ids:  # An alias wouldn't outweigh the ids.
        column, addition = "ids", ids_cell(other)
    cell = "; ".join(filter(None, (row[column], addition)))
    if not one.member:
        lines = _lines({**row, column: cell}, roster)
        return f"If they are one, put this in players.csv:\n{lines}"
    line = one.member.origin.line
    # The row may hold a date of birth or an address, and a workflow's log may be public.
    if any(row[name] for name in row if name not in COLUMNS):
        return f"If they are one, set `{column}` on line {line} of players.csv to:\n    {cell}"
    lines = _lines({**row, column: cell}, roster)
    return f"If they are one, make these the header and line {line} of players.csv:\n{lines}"


def how_to_part(person: Person, roster: Sequence[Member]) -> str:
    """Returns a hint that says how to tell someone with no row from a member like them."""
    if person.player.visitor:  # A row would make them a member.
        name = person.own_name.replace("\\", "\\\\").replace('"', '\\"')
        return f'If they are two, put this in club.toml, under [privacy]:\n    allow = ["{name}"]'
    row = {"name": person.own_name, "ids": ids_cell(person)}
    return f"If they are two, add this row instead, under this header:\n{_lines(row, roster)}"


def ids_cell(person: Person) -> str:
    """Returns a person's ids as the roster writes them."""
    ids = (f"{body}:{number}" for body, numbers in person.ids.items() for number in numbers)
    return "; ".join(sorted(one.removeprefix(":") for one in ids))


def _lines(row: Mapping[str, str], roster: Sequence[Member]) -> str:
    """Returns a header and the row, with the roster's own columns and delimiter."""
    layout = roster[0].row if roster else CsvRow()
    header = [*layout.header, *(name for name in row if row[name] and name not in layout.header)]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=layout.delimiter, lineterminator="\n")
    writer.writerows([header, [row.get(name, "") for name in header]])
    return "\n".join(f"    {line}" for line in text.getvalue().splitlines())
