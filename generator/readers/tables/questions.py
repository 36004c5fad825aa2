"""What is said of a table that was read on a guess, in part, or not at all."""

import json
from dataclasses import replace

from generator.model.problems import Problems
from generator.model.results import Result, Understanding
from generator.readers.containers.records.lookups import NAMESAKE_MARK
from generator.readers.source import ColumnSetting, Source
from generator.readers.tables.cells import Holding
from generator.readers.tables.choosing import fitted
from generator.readers.tables.columns import OWNER, Column
from generator.readers.tables.diary import owner_of
from generator.readers.tables.found import FoundTable
from generator.readers.tables.plan import Plan, as_toml
from generator.text.calendar_dates import is_date_number
from generator.text.sentences import game_sentence

_SEEN = {
    Holding.NAME: "names or words",
    Holding.MARK: "marks",
    Holding.NUMBER: "numbers",
    Holding.DATE: "dates",
    Holding.TIME: "times",
    Holding.RESULT: "results",
    Holding.FIGURES: "figures",
    Holding.TEXT: "text",
}
_MOST_SHOWN = 20
_OF_STANDINGS = {"standing", "score", "place", "rating", "notes", "state", "fide", "uscf", "draw"}


def understanding(table: FoundTable, source: Source) -> Understanding:
    """Returns how the table was read, or what it was left out as."""
    origin, last = source.at(table.region.line), table.region.rows[-1].line
    if not (plan := table.plan):
        seen = "standings or members" if is_standings(table) else ""
        return Understanding(origin=origin, last_line=last, left_out_as=seen)
    by_place = sorted(plan.roles.items(), key=lambda role: role[1][0].index)
    roles = {role: [column.label for column in own] for role, own in by_place}
    if plan.layout == "places":  # Their headers are names, which may be withheld.
        roles["players"] = [f"{len(roles['players'])} columns"]
    unused = [
        column.label for column in plan.unused if column.kinds and not column.header.endswith(" #")
    ]
    return Understanding(
        origin=origin,
        last_line=last,
        layout=plan.layout,
        roles=roles,
        unused=unused,
        is_guess=bool(plan.doubts),
    )


def is_standings(table: FoundTable) -> bool:
    """Returns whether the table has a row for each person, with figures or details about them."""
    named = [
        c for c in table.columns if c.holds_names and c.noun in ("player", "team", "", "surname")
    ]
    once = [c for c in named if len({*c.cells} - {""}) > 0.9 * c.kinds.total()]
    details = [c for c in table.columns if c.noun in _OF_STANDINGS or c.has("winner", "loser")]
    return bool(once and details) and not _has_opponents(table.columns)


def _has_opponents(columns: list[Column]) -> bool:
    columns = [
        c for c in columns if "user" not in c.stem and len(c.people) > min(len(c.cells) - 1, 1)
    ]
    said = [column for column in columns if column.heading.is_name and column.holds_names]
    named = [column for column in columns if column.holds_names]
    shared = any(a.people & b.people for a in named for b in named if a.index < b.index)
    return len({column.heading.qualifiers for column in said}) > 1 or shared


def may_hold_results(table: FoundTable) -> bool:
    """Returns whether a table that wasn't read has results, or names that meet each other."""
    has_names = any(column.holds_names for column in table.columns)
    has_results = any(c.holds(Holding.RESULT) and c.noun != "standing" for c in table.columns)
    meet = _has_opponents(table.columns) and len(table.columns) > 1
    return not is_standings(table) and (bool(table.plans) or (has_names and (has_results or meet)))


def what_was_seen(table: FoundTable, source: Source) -> str:
    """Returns a hint with what each column holds, and the lines for club.toml to fill in."""
    if len(table.plans) == 1:
        return "Its columns are understood, but none of its rows gives a game. Mend those rows."
    if table.plans:
        ways = "\nor\n".join(source.lines_to_set(*_settings(table, p, source)) for p in table.plans)
        return f"It can be read in {len(table.plans)} ways. In club.toml, write:\n{ways}"
    lines = [f"The table at line {table.region.line} has:"]
    for column in [column for column in table.columns if column.kinds][:_MOST_SHOWN]:
        kind = _SEEN[column.kinds.most_common(1)[0][0]]
        example = next(cell for cell in column.cells if cell)[:40]
        header = f" {column.label}" if column.header else ""
        lines.append(f"  {column.index + 1}{header}: {kind}, such as {example}")
    lines.append("To have it read, fill in its columns in club.toml, by header or by number:")
    lines.append(source.lines_to_set('columns = { player1 = "…", player2 = "…", result = "…" }'))
    lines.append("docs/formats/tables.md has the other keys, such as winner, loser and score1.")
    return "\n".join(lines)


def warn_of_guess(
    table: FoundTable, example: Result | None, source: Source, problems: Problems
) -> None:
    """Reports what was guessed, with a game as it was understood and the lines that confirm it."""
    plan = table.plans[0]
    message = f"this table is read on a guess: {'; '.join(plan.doubts)}"
    if example:
        message += f". Line {example.origin.line} is read as: {game_sentence(example)}"
    if settings := _settings(table, plan, source):
        hint = "If that is right, confirm it in club.toml; if not, correct these lines there:\n"
        hint += source.lines_to_set(*settings)
    else:
        hint = "If that is wrong, name the columns in club.toml, as docs/formats/tables.md shows."
    problems.warning("guess", source.at(table.region.line), message, hint)


def warn_of_namesakes(table: FoundTable, source: Source, problems: Problems) -> None:
    """Reports a name that the file's list of players has under two ids."""
    for name in sorted(name for name in table.players if NAMESAKE_MARK in name)[:1]:
        message = f'two ids have the same name, so they are two players, such as "{name}"'
        hint = "If they are one person, give them both spellings as aliases in players.csv."
        problems.warning("namesakes", source.at(table.region.line), message, hint)


def suspects(plan: Plan) -> list[tuple[Column, str]]:
    """Returns the unused columns that look like part of the games, each with what it holds."""
    people = set().union(*(c.people for own in plan.roles.values() for c in own if c.holds_names))
    found = []
    for column in plan.unused:
        if column.noun in ("notes", "timestamp", "change", "time") or not column.kinds:
            continue
        repeats = column.has("winner", "loser") or "id" in column.header.lower()[-2:]
        shared = 2 * len(column.people & people) > len(column.people)
        if column.holds_names and not repeats and (shared or (_is_called_player(column))):
            found.append((column, "players' names"))
        elif column.holds(Holding.RESULT) and column.noun in ("result", "game", "standing", ""):
            found.append((column, "results"))
        elif not plan["date"] and _may_be_dates(column):
            found.append((column, "dates"))
    return found


def _may_be_dates(column: Column) -> bool:
    """Returns whether it holds dates, or what a spreadsheet may have made of them."""
    if not column.header and column.numbers:
        return all(is_date_number(f"{number:.0f}") for number in column.numbers)
    is_figures = column.holds(Holding.NUMBER, Holding.FIGURES)
    return column.holds(Holding.DATE) or (
        column.noun == "date" and "dat" in column.stem and is_figures
    )


def _is_called_player(column: Column) -> bool:
    return (
        column.heading.known and column.noun in ("player", "partner") and "user" not in column.stem
    )


def warn_of_unused(table: FoundTable, source: Source, problems: Problems) -> None:
    """Reports the unused columns that look like names, results or dates."""
    found = suspects(table.plans[0])
    names = [table.plans[0].name_of(column) for column, _ in found]
    for column, held in found[:1]:
        setting = as_toml({**source.options.columns, "notes": names if names[1:] else names[0]})
        hint = (
            "If it is part of the games, give it its role in `columns`. If not, write in club.toml:"
        )
        message = f"{column.label} seems to hold {held}, but is not used"
        message += "".join(f", nor is {other.label}" for other, _ in found[1:])
        origin = source.at(table.region.line)
        problems.warning(
            "unused-column", origin, message, f"{hint}\n{source.lines_to_set(setting)}"
        )


def _settings(table: FoundTable, plan: Plan, source: Source) -> list[str]:
    """Returns the lines that make this plan certain, or none if they fail when tried."""
    columns: dict[str, ColumnSetting] = plan.as_setting()
    if unused := [plan.name_of(column) for column, _ in suspects(plan)]:
        columns["notes"] = unused
    values = plan.values or source.options.values
    if plan.layout == "places":
        columns = dict(source.options.columns)
    is_diary = plan.columns[-1].header == OWNER
    owner = owner_of(table.region, source) if is_diary else source.options.owner
    if is_diary:
        columns = {role: own for role, own in columns.items() if own != OWNER}
    options = replace(source.options, columns=columns, values=values, owner=owner)
    tried = fitted(table.grid, table.judged or table.region, Source(source.path, b"", options)).plan
    if not tried or tried.doubts or _places(tried) != _places(plan):
        return []
    others = {"values": values, "owner": owner * is_diary}
    lines = [f"{key} = {json.dumps(own, ensure_ascii=False)}" for key, own in others.items() if own]
    return [as_toml(columns)] * bool(columns) + lines


def _places(plan: Plan) -> dict[str, list[int]]:
    return {role: plan.indexes(role) for role in plan.roles if role != "notes"}
