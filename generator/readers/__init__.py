"""Reads a result file of any format into results and problems.

A format is a module with `recognises` and `read`, and a line in `FORMATS`.
"""

from typing import Protocol

from generator.model.limits import within_memory
from generator.model.problems import input_error
from generator.model.results import Reading
from generator.readers import lines, pgn
from generator.readers.checks import check_reading
from generator.readers.containers.archives import is_archive, members
from generator.readers.containers.parts import join_parts, sheets_of
from generator.readers.crosstables import trf, uscf, wall_chart
from generator.readers.programs import bgstats, coronate, sevilla
from generator.readers.source import Source
from generator.readers.tables import Tables, explain_unread, has_named_columns
from generator.readers.tables.bare_header import bare_header_of, read_bare_header
from generator.readers.tables.neighbours import pass_over_unlikely_sheets


class Format(Protocol):
    """What the module of each format provides."""

    def recognises(self, source: Source) -> bool:
        """Returns whether the file's content is of this format."""

    def read(self, source: Source, reading: Reading) -> None:
        """Adds the file's results and problems to `reading`, or raises `InputError`."""


# The first to recognise a file reads it, so the more distinctive come first.
FORMATS: dict[str, Format] = {
    "bgstats": bgstats,
    "coronate": coronate,
    "sevilla": sevilla,
    "pgn": pgn,
    "trf": trf,
    "uscf": uscf,
    "wall-chart": wall_chart,
    **dict.fromkeys(("finishing-order", "games", "player-rows", "places"), Tables()),
    "lines": lines,
}

LAYOUTS = """\
These layouts are understood (docs/formats.md has more):
  result lines       Ann Ash 1-0 Bob Birch
  a game per row     date,white,black,result
                     2024-03-07,Ann Ash,Bob Birch,1-0
  a table of places  date,Ann,Bob,Cat + Dan
                     2024-03-07,2,1,3
  places as columns  date,1st,2nd,3rd
                     2024-03-07,Bob,Ann,Cat + Dan
  a row per player   date,game,player,team,place
                     2024-03-07,Azul,Ann,red,2
  BG Stats           the app's JSON export
  a wall chart       1,Ann Ash,3w1,2b½   or   1,Ann Ash,W3,D2
  all-play-all grid  Name,1,2,3
                     Ann Ash,X,1,½
  FIDE TRF           a pairing program's rating report
  US Chess crosstable  1 | ANN ASH |2.0 |W 3|W 2|
  PGN                [White "Ann Ash"] [Black "Bob Birch"] [Result "1-0"]"""


def read(source: Source) -> Reading:
    """Returns all that can be read of a file. Bad input goes into its `problems`, never raised."""
    reading = Reading(source.path)
    with reading.problems.catching(), within_memory(source.at()):
        if is_archive(source):
            files = [(file.part, read(file)) for file in members(source, reading.problems)]
            join_parts(reading, files, "file")
        elif source.is_workbook and source.opened is None:
            sheets = [(sheet.part, read(sheet)) for sheet in sheets_of(source)]
            pass_over_unlikely_sheets([sheet for _, sheet in sheets], reading.problems)
            join_parts(reading, sheets, "sheet")
        else:
            _read_single_file(source, reading)
    reading.problems.extend(source.warnings)
    if not (reading.results or reading.problems.has_errors or bare_header_of(reading)):
        _report_no_results(source, reading)
    reading.problems.sort(key=lambda problem: problem.origin)
    return reading


def _report_no_results(source: Source, reading: Reading) -> None:
    is_explained = any(problem.kind == "unread-table" for problem in reading.problems)
    is_table = not reading.format or isinstance(FORMATS.get(reading.format), Tables)
    hint = explain_unread(source, reading) if is_table and not is_archive(source) else ""
    hint = "The warning on its table says how to have it read." if is_explained else hint
    message = "no results found in this file"
    if reading.tables and all(table.left_out_as for table in reading.tables):
        message += f", which holds {reading.tables[0].left_out_as}"
    reading.problems.error("no-results", source.at(), message, hint or LAYOUTS)


def _read_single_file(source: Source, reading: Reading) -> None:
    with reading.problems.catching():
        reading.format = _format_of(source)
        if reading.format:
            FORMATS[reading.format].read(source, reading)
        else:
            reading.skipped = sum(bool(line.strip()) for line in source.lines)
        if not reading.results:
            read_bare_header(source, reading)
    check_reading(reading)


def _format_of(source: Source) -> str:
    named = source.options.format
    if named is None and has_named_columns(source):
        return "games"
    if named is None:
        return next((name for name, module in FORMATS.items() if module.recognises(source)), "")
    if named not in FORMATS:
        hint = f"In club.toml, leave `format` out or set it to one of: {', '.join(FORMATS)}."
        raise input_error(
            "unknown-format", source.at(), f'there is no format "{named}"', hint, named
        )
    return named
