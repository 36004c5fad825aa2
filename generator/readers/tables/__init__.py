"""Tables in which each game stands once, read by what their cells hold.

A grid is split into `regions`, whose `columns` are described by their values and headers. Each
layout tries to fit a `Plan` to them, and `questions` tells of whatever was guessed or left over.
"""

import re

from generator.model.problems import Problems, input_error
from generator.model.results import Reading
from generator.readers import lines
from generator.readers.checks import softened
from generator.readers.containers.sheets import Row
from generator.readers.lines import looks_like_result
from generator.readers.source import Source
from generator.readers.tables import questions
from generator.readers.tables.cells import Holding, kind_of
from generator.readers.tables.choosing import READERS, find_tables
from generator.readers.tables.columns import ROLES, SAMPLE_ROWS, is_role, listed, named_by
from generator.readers.tables.found import FoundTable
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.occasions import Occasions, Titles
from generator.readers.tables.own_scores import is_export, read_own_scores
from generator.text.names import fold

_HALF = re.compile(r"\s0?,5 ?[-–:] ?0?,5\b")


class Tables:
    """The format of all tables. Which layout a file has is found in reading it."""

    def recognises(self, source: Source) -> bool:
        return bool(source.once(_best_tables))

    def read(self, source: Source, reading: Reading) -> None:
        tables = source.once(_best_tables) or source.once(_plain_tables)
        _check_named_columns(tables, source, reading.problems)
        _read_tables(tables, source, reading)


def has_named_columns(source: Source) -> bool:
    """Returns whether club.toml's `columns` finds this file's games, whatever it looks like."""
    tables = source.once(_best_tables) if source.options.columns else []
    pinned = (
        {c.pinned for c in table.columns}
        for table in tables
        if table.plan and not table.plan.doubts
    )
    return len(source.options.columns) > 1 and any(
        own >= set(source.options.columns) for own in pinned
    )


def _best_tables(source: Source) -> list[FoundTable]:
    """Returns the tables of delimited or of lined-up text; none if it is better read as lines."""
    plain = source.once(_plain_tables)
    fitting = [table for table in plain if table.plans]
    is_named = bool(source.options.format or source.options.columns)
    if fitting and not is_named and _are_result_lines(fitting, source):
        fitting = []
    if any(table.plan and not table.plan.doubts for table in fitting):
        return plain
    if any(sum(column.heading.known for column in table.columns) > 2 for table in plain):
        return plain if fitting else []  # Its delimiter is plain, so its spaces part nothing.
    aligned = find_tables(source.aligned_grids, source)
    if any(map(_is_plainly_a_table, aligned)):
        return aligned
    if fitting:
        return plain
    # Lined-up text has columns only by the look of it, so lines of results come first.
    is_lines = not is_named and lines.recognises(source)
    if is_lines:
        return []
    if any(t.plans and sum(c.heading.known for c in t.columns) > 1 for t in aligned):
        return aligned
    stanzas = find_tables(source.stanza_grids, source)
    return next((own for own in (stanzas, aligned) if any(table.plans for table in own)), [])


def _is_plainly_a_table(table: FoundTable) -> bool:
    """Returns whether it has a header, or bare points for results, as no sentence has."""
    if not table.plan or table.plan.doubts:
        return False
    bare = [c.kinds[Holding.NUMBER] + c.kinds[Holding.MARK] for c in table.plan["result"]]
    headers = [column for column in table.columns if column.header]
    is_sentence = looks_like_result(" ".join(column.header for column in headers))
    are_words = all(column.stem and column.stem.isascii() for column in headers) and not is_sentence
    known = sum(column.heading.known for column in headers)
    headed = known > 1 or (len(headers) > 2 and are_words and len(table.region.rows) > 2)
    return headed or sum(bare) > max(1, len(table.columns[0].cells) / 4)


def explain_unread(source: Source, reading: Reading) -> str:
    """Notes the tables of a file that gave no results. Returns a hint on the likeliest, if any."""
    tables = [table for table in source.once(_plain_tables) if len(table.columns) > 1]
    tables = [table for table in tables if sum(bool(c.kinds) for c in table.columns) > 1]
    if not reading.tables:
        reading.tables = [questions.understanding(table, source) for table in tables]
    others = [table for table in tables if not questions.is_standings(table)]
    if not others:
        return ""
    likeliest = max(others, key=lambda t: (questions.may_hold_results(t), len(t.region.rows)))
    is_wide = likeliest.region.header and len(likeliest.columns) > 2
    is_table = is_wide or questions.may_hold_results(likeliest)
    return questions.what_was_seen(likeliest, source) if is_table else ""


def _are_result_lines(tables: list[FoundTable], source: Source) -> bool:
    """Returns whether these are lines such as `Ash, Ann 1-0 Bob`, which only look like rows."""
    if any(t.grid.container != "text" for t in tables):
        return False
    if any(column.heading.known for table in tables for column in table.columns):
        return False
    rows = [row for t in tables for row in (*t.region.titles, *t.region.rows[:SAMPLE_ROWS])]
    whole = [
        row
        for row in rows
        if _HALF.search(source.lines[row.line - 1]) or any(map(looks_like_result, _words_of(row)))
    ]
    is_guess = all(plan.doubts for table in tables for plan in table.plans)
    return (is_guess or 3 * len(whole) >= len(rows)) and lines.recognises(source)


def _words_of(row: Row) -> list[str]:
    return [cell for cell in row.cells if kind_of(cell) in (Holding.NAME, Holding.TEXT)]


def _plain_tables(source: Source) -> list[FoundTable]:
    for role in source.options.columns:
        if not is_role(role):
            hint = f"In club.toml, the keys of `columns` are: {', '.join(ROLES)}."
            raise input_error("unknown-column", source.at(), f'no column can mean "{role}"', hint)
    return find_tables(source.grids, source)


def _check_named_columns(tables: list[FoundTable], source: Source, problems: Problems) -> None:
    read = [table for table in tables if table.plans] or tables
    for role, setting in source.options.columns.items() if read else ():
        for wanted in listed(setting):
            if not any(named_by(wanted, table.columns) for table in tables):
                header = read[0].region.header
                hint = f"In club.toml, give `columns.{role}` one of this file's headers."
                origin, text = source.at(read[0].region.line), header.text if header else ""
                problems.error(
                    "missing-column", origin, f'there is no column "{wanted}"', hint, text
                )


def _read_tables(tables: list[FoundTable], source: Source, reading: Reading) -> None:
    harvest = Harvest(source, Occasions(source))
    harvest.names = (
        {fold(cell) for table in tables for cell in table.players} if tables[1:] else set()
    )
    firsts, grid = [], None
    for table in tables:
        if table.grid is not grid:
            grid, harvest.occasions.headings = table.grid, Titles()
            if grid.container == "sheet":
                harvest.occasions.begin_sheet(grid.name)
        firsts.append(len(harvest.results))
        if plan := table.plan:
            harvest.occasions.begin(plan)
            READERS[plan.layout](plan, harvest)
            read_own_scores(plan, harvest.results[firsts[-1] :], harvest)
        else:
            _leave_out(table, harvest)
    results = harvest.results
    harvest.finish(reading.problems, of_page=any(t.grid.container == "page" for t in tables))
    warned: set[object] = set()
    for table, first in zip(tables, firsts, strict=True):
        if table.plan or len(table.region.rows) > 1 or questions.is_standings(table):
            reading.tables.append(questions.understanding(table, source))
        if table.plan and (shape := _shape(table)) not in warned:
            warned.add(shape)
            questions.warn_of_namesakes(table, source, reading.problems)
            if table.plan.doubts:
                example = next((result for result in results[first:][:50] if result.played), None)
                questions.warn_of_guess(table, example, source, reading.problems)
            else:
                questions.warn_of_unused(table, source, reading.problems)
    plans = [table.plan for table in tables if table.plan]
    if any(table.is_interleaved for table in tables):
        results.sort(key=lambda result: result.origin.line)
    reading.results += results
    reading.skipped += harvest.skipped
    reading.problems += softened(harvest.problems, len(results))
    reading.format = "+".join(dict.fromkeys(plan.layout for plan in plans))
    reading.in_rating_order = bool(plans) and all(map(is_export, plans))


def _shape(table: FoundTable) -> tuple[object, ...]:
    """Tables of one shape need only one warning."""
    plan = table.plans[0]
    return plan.layout, bool(plan.doubts), len(plan.columns), *plan.roles


def _leave_out(table: FoundTable, harvest: Harvest) -> None:
    """Reports a table that no layout fits, if it may hold results."""
    source, region = harvest.source, table.region
    if table.passed_over or questions.may_hold_results(table):
        fault = "nothing shows who played or who won"
        if table.plans:
            fault = "it fits several layouts"
        elif table.passed_over:
            fault = table.passed_over
        message = f"this table is left out, as {fault}"
        hint = questions.what_was_seen(table, source)
        harvest.problems.warning("unread-table", source.at(region.line), message, hint)
        harvest.skipped += len(region.rows)
    else:
        for row in (*region.titles, *region.rows):
            if row.cells.count("") == len(row.cells) - 1:
                harvest.take_aside(row)
