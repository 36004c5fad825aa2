"""Writes the hints that say how players.csv joins two people, or parts them."""

import csv
import io
from collections.abc import Mapping, Sequence

from generator.club.identity.people import Person
from generator.config.csv_files import CsvRow
from generator.config.own_tables.roster import COLUMNS, Member
from generator.text.spellings import spoken_form


def how_to_join(one: Person, others: Sequence[Person], roster: Sequence[Member]) -> str:
    """Returns a hint with the row that makes the `others`, who have none, the same as `one`."""
    row = one.member.row if one.member else CsvRow(name=spoken_form(one.own_name))
    changed = CsvRow()
    for other in others:
        column, addition = "aliases", other.own_name
        if one.differs_from(other) and other.ids:  # An alias wouldn't outweigh the ids.
            column, addition = "ids", ids_cell(other)
        changed[column] = "; ".join(filter(None, (changed[column] or row[column], addition)))
    lines = _lines(row | changed, roster)
    if not one.member:
        return f"If they are one, put this in players.csv:\n{lines}"
    line, all_ = one.member.origin.line, " all" if len(others) > 1 else ""
    # The row may hold a date of birth or an address, and a workflow's log may be public.
    if any(row[name] for name in row if name not in COLUMNS):
        columns = " and ".join(f"`{column}`" for column in changed)
        cells = "".join(f"\n    {cell}" for cell in changed.values())
        return f"If they are{all_} one, set {columns} on line {line} of players.csv to:{cells}"
    return f"If they are{all_} one, make these the header and line {line} of players.csv:\n{lines}"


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
