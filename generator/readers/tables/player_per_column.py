"""A grid of players and games, whose cells hold places, scores, or won and lost.

The players are its header and each row is a game, or the other way round.
"""

import re
from itertools import pairwise
from statistics import median

from generator.model.results import Entrant, Result
from generator.model.sides import Side, placed
from generator.readers.containers.sheets import Row
from generator.readers.placings import leave_unrated
from generator.readers.source import Values
from generator.readers.tables.cells import DREW, EVERYONE, LOST, WON, Holding, is_total, kind_of
from generator.readers.tables.columns import Column, describe_columns
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.occasions import find_occasion
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import NameReader, bare_names
from generator.readers.tables.regions import Region
from generator.readers.tables.scores import Scores, settle_scores
from generator.text.calendar_dates import is_date_number
from generator.text.entrants import ABSENT, is_error
from generator.text.names import fold
from generator.text.numbers import parse_place

# Any other header may be a player, even one called White or Guest.
_BESIDE_PLAYERS = frozenset(
    {"date", "timestamp", "time", "year", "month", "event", "section", "round", "game", "match"}
    | {"board", "number", "notes", "player", "score", "standing", "result", "rating", "change"}
)
_MARKS = dict.fromkeys(WON | DREW, 1.0) | dict.fromkeys(LOST, 2.0)
_WITH_NOUN = re.compile(r"(.*[^\W\d_])(?:'s)?(?:[ _.]|(?=[A-Z]))(?i:score|points|place|rank)")
_LAST = ("dnf", "ret", "dq")
_LOWEST_RATING = 600
_PLACE_HINT = (
    "Write 1 for first place, 2 for second, and nothing for who didn't play. If the numbers are "
    'scores, give this file values = "scores" (or "low-scores") in club.toml.'
)


def fit(region: Region, columns: list[Column], values: Values | None) -> Plan | None:
    """Returns how the table can be read as a grid of players and games, if it can."""
    if not region.header:
        return None
    plan = _with_players_across(region, columns, values)
    if plan is None and (turned := _turned(region, columns)):
        plan = _with_players_across(turned, describe_columns(turned, {}), values)
        if plan and not values:
            plan.doubts.insert(0, "each column is taken for a game among the players at the left")
    return plan


def _with_players_across(
    region: Region, columns: list[Column], values: Values | None
) -> Plan | None:
    players = [column for column in columns if _is_player(column)]
    players = players[1:] if players and _numbers_rows(players[0]) else players
    headers = {fold(_person(column)) for column in players}
    worded = [column for column in players if column.heading.known and len(column.header) > 1]
    if len(players) < 2 or len(headers) < len(players) or 2 * len(worded) > len(players):
        return None
    if len(players) > 2 and len({column.stem for column in players}) == 1:
        return None
    named = [
        c
        for c in columns
        if c not in players and c.holds_names and c.noun != "notes" and not c.has("winner")
    ]
    named = [column for column in named if len(column.people) > 1 or len(column.cells) < 3]
    if any(c.noun in ("player", "team") or (not c.noun and c.people & headers) for c in named):
        return None
    is_summed = any(
        c.noun == "standing" or (named and c.noun == "score") for c in columns if c not in players
    )
    if is_summed and not values:
        return None
    plan = Plan("places", region, columns, {"players": players}, values=values)
    rows = [[c.cells[n] for c in players] for n in range(len(players[0].cells))]
    rows = [row for cells in rows if (row := [c for c in cells if c.lower() not in ABSENT])]
    if not rows or not any(len(row) > 1 for row in rows):
        return None
    winners = [c for c in plan.unused if c.heading.qualifiers == ("winner",) and c.heading.is_name]
    plan.give("winner", [column for column in winners if column.people & headers][:1])
    find_occasion(plan)
    if not values:
        plan.values = "places" if 2 * sum(map(_are_places, rows)) >= len(rows) else "scores"
    are_points = all(
        len(row) == 2 and sum(parse_place(c) or 0 for c in row) in (0, 1) for row in rows
    )
    if (
        are_points
        and not values
        and len(players) > 2
        and any(parse_place(row[0]) == 0.5 for row in rows)
    ):
        plan.values = "scores"
    elif plan.values == "scores" and not values:
        if _are_running_totals(players) or any(
            not column.noun for column in named if _is_varied(column)
        ):
            return None
        plan.values = _by_winners(plan, players) or "scores"
    return plan


def _person(column: Column) -> str:
    """Returns the name in a header, also in `Ann score` or a record's `scores.Ann`."""
    if found := _WITH_NOUN.fullmatch(column.header):
        return found[1]
    outer, dot, inner = column.header.rpartition(".")
    return (
        inner
        if dot and inner and " " not in outer and len(outer) > 3 and outer.islower()
        else column.header
    )


def _is_player(column: Column) -> bool:
    is_person = (_person(column) != column.header and not column.heading.known) or not (
        (column.noun in _BESIDE_PLAYERS and column.heading.known) or column.heading.set_number
    )
    if column.pinned or not is_person or column.heading.qualifiers == ("winner",):
        return False
    marks = sum(
        cell.lower() in _MARKS or cell.lower() in ABSENT - {"", "-"} for cell in column.cells
    )
    figures = column.kinds[Holding.NUMBER] + marks >= column.kinds.total() / 2
    return (
        figures
        and kind_of(column.header) in (Holding.NAME, Holding.MARK, Holding.TEXT)
        and not is_total(column.header)
    )


def _numbers_rows(column: Column) -> bool:
    """Returns whether it counts up through the rows, starting again as boards do in each round."""
    numbers = column.numbers
    counts = all(after in (before + 1, 1) for before, after in pairwise(numbers))
    return counts and len(numbers) == len(column.cells) > 5 and 2 * numbers.count(1) < len(numbers)


def _is_varied(column: Column) -> bool:
    return len(column.people) == column.kinds.total() > 2


def _place(cell: str, players: int) -> float | None:
    word = cell.lower()
    return players if word in _LAST else _MARKS.get(word) or parse_place(cell)


def _are_places(row: list[str]) -> bool:
    places = [_place(cell, len(row)) for cell in row]
    return all(place in range(1, len(row) + 1) for place in places) and (
        1 in places or len({*places}) == 1
    )


def _are_running_totals(players: list[Column]) -> bool:
    """Returns whether the numbers are ratings or sums so far, which are no game's."""
    steps = [(b - a, b) for column in players for a, b in pairwise(column.numbers)]
    if len(steps) < 4:
        return False
    rated = median(b for _, b in steps) > _LOWEST_RATING and all(abs(s) < b / 10 for s, b in steps)
    return rated or (all(step >= 0 for step, _ in steps) and len(steps) > 2 * len(players))


def _by_winners(plan: Plan, players: list[Column]) -> Values | None:
    """Returns which way scores count, if a column of winners shows it. Else notes the guess."""
    for winner in (column for column in plan.columns if column.has("winner")):
        for best in (max, min):
            agreeing = 0
            for n, names in enumerate(winner.names):
                scores = {
                    fold(_person(c)): s
                    for c in players
                    if (s := parse_place(c.cells[n])) is not None
                }
                agreeing += bool(scores) and best(scores.values()) in map(scores.get, names)
            if agreeing > 0.7 * winner.kinds.total():
                return "scores" if best is max else "low-scores"
    plan.doubts.append("the numbers are taken for scores, of which the highest wins")
    return None


def _turned(region: Region, columns: list[Column]) -> Region | None:
    """Returns the table with rows for columns, if its rows are players and its columns games."""
    assert region.header
    names = next((column for column in columns if column.holds_names), None)
    games = [
        column
        for column in columns
        if column.holds(Holding.NUMBER, Holding.MARK)
        and (
            kind_of(column.header) is Holding.DATE
            or column.heading.set_number
            or (column.noun in ("match", "round") and column.heading.qualifiers)
        )
    ]
    numbers = {number for column in games for number in column.numbers}
    if not names or len(games) < 2 or numbers <= {0, 0.5, 1} or not _is_unique(names):
        return None
    rows = [
        row
        for row in region.rows
        if row.cells[names.index] and not is_total(row.cells[names.index])
    ]
    dated = kind_of(games[0].header) is Holding.DATE
    header = Row(
        region.header.line, ["date" if dated else "notes", *(r.cells[names.index] for r in rows)]
    )
    turned = [Row(header.line, [c.header, *(row.cells[c.index] for row in rows)]) for c in games]
    return Region(header, turned, region.titles)


def _is_unique(column: Column) -> bool:
    names = [cell for cell in column.cells if cell]
    return len(set(names)) == len(names)


def read(plan: Plan, harvest: Harvest) -> None:
    """Adds a result for each row, and reports those that give none."""
    players = plan["players"]
    names = NameReader([_person(column) for column in players], literal=False)
    are_places = plan.values == "places"
    scores = (
        None
        if are_places
        else settle_scores(plan.region.rows, plan.indexes("players"), harvest.source)
    )
    _check_unnamed_columns(plan, harvest)
    for row in plan.region.rows:
        entries = [
            (c, row.cells[c.index]) for c in players if row.cells[c.index].lower() not in ABSENT
        ]
        labels = [row.cells[column.index] for column in plan.columns if column not in players]
        lone = len(entries) == 1 and _place(entries[0][1], 1) is not None
        lone = lone and not (are_places and is_date_number(entries[0][1]))
        if _sums_up(labels) or (not lone and len(entries) < 2 and harvest.take_aside(row)):
            continue
        if len(entries) == 1:
            message = f"only {entries[0][0].header} has a place in this row, so it is left out"
            hint = "Fill in the other players' places, or delete the row."
            harvest.leave_out(row, "lone-player", message, hint)
        elif nameless := [c.header for c, _ in entries if not names[_person(c)].players]:
            message = f'the header "{nameless[0]}" names no player, so this row is left out'
            harvest.leave_out(row, "missing-player", message, "Head that column with a name.")
        elif entries and (values := _values(row, entries, scores, harvest)):
            sign = -1 if plan.values == "scores" else 1
            sides = [
                Side(names[_person(column)].players, score=None if are_places else value)
                for (column, _), value in zip(entries, values, strict=True)
            ]
            lost = _not_named_as_winner(plan, row, sides, harvest)
            keys = [(own, sign * value) for own, value in zip(lost, values, strict=True)]
            result = Result(placed(sides, keys), harvest.source.at(row.line))
            marks = {cell.lower() for _, cell in entries}
            if marks <= WON or marks <= LOST or not any(values):
                leave_unrated(result)
            harvest.add(result, row)


def _not_named_as_winner(
    plan: Plan, row: Row, sides: list[Side[Entrant]], harvest: Harvest
) -> list[bool]:
    """Returns it for each side, and warns of a winner who is none of them."""
    winner = plan.text(row.cells, "winner")
    winners = bare_names(winner).union(*map(bare_names, winner.split(", "))) - EVERYONE
    lost = [winners.isdisjoint(fold(who.name) for who in side.players) for side in sides]
    if winners and all(lost) and kind_of(winner) is Holding.NAME:
        message = f'the winner "{winner}" is none of this row\'s players, so its numbers decide'
        origin, hint = harvest.source.at(row.line), "Write one of their names."
        harvest.problems.warning("unknown-winner", origin, message, hint, row.text)
    return lost


def _sums_up(labels: list[str]) -> bool:
    """Returns whether a row is a total. One with a date is a game, whatever it is called."""
    return any(map(is_total, labels)) and Holding.DATE not in map(kind_of, labels)


def _values(
    row: Row, entries: list[tuple[Column, str]], scores: Scores | None, harvest: Harvest
) -> list[float]:
    """Returns each player's place or score; none if one of them is wrong, which is reported."""
    values = []
    for column, cell in entries:
        value = _place(cell, len(entries)) if scores is None else scores[cell]
        if is_error(cell):
            fault = "error-cell", f"{column.header} has the error {cell}", "Mend the formula."
        elif scores is None and value not in range(1, len(entries) + 1):
            message = (
                f'{column.header} has "{cell}", which is not a place among {len(entries)} players'
            )
            fault = "illegal-place", message, _PLACE_HINT
        elif value is None:
            message = f'{column.header} has "{cell}", which is not a score'
            fault = "bad-score", message, "Write a number, or nothing for who didn't play."
        else:
            values.append(value)
            continue
        harvest.leave_out(row, *fault, error=True)
        return []
    return values


def _check_unnamed_columns(plan: Plan, harvest: Harvest) -> None:
    """A column with no header may hold dates, remarks or row numbers, but not someone's places."""
    first = plan["players"][0].index
    for column in (column for column in plan.unused if not column.header and column.index > first):
        for row in plan.region.rows:
            if parse_place(row.cells[column.index]) is not None and not column.pinned:
                message = f"column {column.index + 1} has a place but no player"
                hint = (
                    f"Put the player's name at the top of the column, on line {plan.region.line}."
                )
                harvest.problems.error(
                    "unnamed-column", harvest.source.at(row.line), message, hint, row.text
                )
                break
