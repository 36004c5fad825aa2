"""A table in which one cell lists all the players of a game: `Ann 34, Bob 20` or `Ann; Bob`."""

import re

from generator.readers.containers.sheets import Row
from generator.readers.placings import Finish
from generator.readers.tables.cells import EVERYONE, Holding, kind_of
from generator.readers.tables.columns import Column
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import NameReader, bare_names
from generator.text.names import fold
from generator.text.numbers import parse_place

_BRACKETS = "[]{} "
_SEPARATORS = [
    re.compile(mark) for mark in (r" ?> ?", r" ?; ?", r" ?\| ?", r" ?, ?(?:and )?| and ")
]
_FIGURE = re.compile(r"(?: ?[:=] ?| | ?\()([+-]?[0-9]+(?:\.[0-9]+)?)\)?$")
_BETWEEN_FIGURES = re.compile(r"[ ,;|/]+|(?<=[0-9]) ?[-–:] ?")


def find_lineup(plan: Plan) -> bool:
    """Gives the plan a column that lists each game's players, and what ranks them."""
    lists = plan["players"] or [column for column in plan.columns if _lists_players(column)]
    is_headed = plan.region.header or plan["players"]
    if (
        len(lists) != 1
        or not is_headed
        or any(_is_a_side(column, lists[0]) for column in plan.columns)
    ):
        return False
    plan.give("players", lists)
    sizes = [len(items) for items in _items_of(lists[0])]
    for column in plan.unused:
        counts = [len(_figures(cell)) for cell in column.cells]
        if 2 * sum(own == size > 1 for own, size in zip(counts, sizes, strict=True)) > len(sizes):
            role = "place" if column.noun == "place" or _are_places(column) else "score"
            plan.roles.setdefault(role, [column])
        elif column.holds_names and not plan["winner"] and column.has("winner"):
            plan.give("winner", [column])
        elif (
            column.holds_names
            and not plan["winner"]
            and not column.noun
            and _is_among(column, lists[0])
        ):
            plan.give("winner", [column])
            plan.guess(f"{column.label} is taken to name the winner", [column])
    if len(plan.roles) == 1 and _has_figures(lists[0]):
        plan.guess(
            "the number beside a name is taken for a score, of which the highest wins", lists
        )
    elif len(plan.roles) == 1 and lists[0].noun not in ("place", "result"):
        plan.guess(f"the names in {lists[0].label} are taken to stand in finishing order", lists)
    return True


def _separator(column: Column) -> re.Pattern[str]:
    """The strongest that most cells have parts sides, so `Ann, Bob; Cat, Dan` is two pairs."""
    cells = [cell for cell in column.cells if cell]
    usual = (
        mark for mark in _SEPARATORS if 2 * sum(map(bool, map(mark.search, cells))) > len(cells)
    )
    return next(usual, _SEPARATORS[-1])


def _items(cell: str, separator: re.Pattern[str]) -> list[str]:
    return [item.strip("\"' ") for item in separator.split(cell.strip(_BRACKETS)) if item]


def _items_of(column: Column) -> list[list[str]]:
    separator = _separator(column)
    return [_items(cell, separator) for cell in column.cells]


def _has_figures(column: Column) -> bool:
    """Returns whether most names have a number beside them."""
    figured = [bool(_FIGURE.search(item)) for items in _items_of(column) for item in items]
    return 2 * sum(figured) > len(figured)


def _lists_players(column: Column) -> bool:
    if column.noun not in ("", "player", "place", "result", "score", "team", "order"):
        return False
    if column.has("winner", "loser") or not column.holds(Holding.NAME, Holding.TEXT):
        return False
    lists = [[fold(_FIGURE.sub("", item)) for item in own] for own in _items_of(column) if own]
    names = [name for own in lists for name in own]
    # `Ash, Ann` is one name, whose parts keep their order.
    later = {name for own in lists for name in own[1:]}
    moving = 4 * sum(own[0] in later or len(own) > 2 for own in lists) > len(lists)
    several = 3 * sum(len(own) > 1 for own in lists) > 2 * len(lists)
    are_names = sum(kind_of(name) is not Holding.TEXT for name in names) > 0.9 * len(names)
    said = column.header.lower() in ("players", "participants", "spieler")
    recur = len(set(names)) < 0.8 * len(names)
    return (
        several
        and are_names
        and (said or recur)
        and (moving or (said and all(" " in n for n in names)))
    )


def _names_in(cell: str) -> set[str]:
    """Beside a list of players, `Ann, Bob` may be two winners as well as one."""
    return bare_names(cell).union(*map(bare_names, _items(cell, _SEPARATORS[-1])))


def _is_among(column: Column, lineup: Column) -> bool:
    rows = zip(map(_names_in, column.cells), lineup.cells, strict=True)
    named = ((names - EVERYONE, fold(cell)) for names, cell in rows)
    among = [any(name in cell for name in names) for names, cell in named if names]
    return 2 * sum(among) > len(among)


def _is_a_side(column: Column, lineup: Column) -> bool:
    """Returns whether another column names people who aren't in the list: their opponents."""
    if column is lineup or lineup.pinned or not (column.heading.is_name and column.holds_names):
        return False
    return not _is_among(column, lineup)


def _figures(cell: str) -> list[float | None]:
    if kind_of(cell) in (Holding.DATE, Holding.TIME, Holding.NAME):
        return []
    return [parse_place(part) for part in _BETWEEN_FIGURES.split(cell.strip(_BRACKETS)) if part]


def _are_places(column: Column) -> bool:
    rows = [figures for figures in map(_figures, column.cells) if figures]
    return column.noun != "score" and all({*row} <= {*range(1, len(row) + 1)} for row in rows)


class Lineups:
    """Reads how the players that a row lists finished."""

    def __init__(self, plan: Plan) -> None:
        self._plan, (self._column,) = plan, plan["players"]
        self._separator = _separator(self._column)
        items = [item for items in _items_of(self._column) for item in items]
        self._figured = _has_figures(self._column)
        self._names = NameReader({self._name(item) for item in items}, literal=False)
        # Some count their places from 0.
        places = (_figures(cell) for column in plan["place"] for cell in column.cells)
        self._first_place = 0 if any(0 in figures for figures in places) else 1

    def _name(self, item: str) -> str:
        return _FIGURE.sub("", item) if self._figured else item

    def _listed(self, row: Row, role: str, players: int) -> list[float | None]:
        figures = _figures(self._plan.text(row.cells, role))
        return figures if len(figures) == players else [None] * players

    def finishes(self, row: Row) -> list[Finish]:
        """Returns the row's sides. They lack places and scores if the lists differ in length."""
        plan, cells = self._plan, row.cells
        items = _items(cells[self._column.index], self._separator)
        places, scores = (self._listed(row, role, len(items)) for role in ("place", "score"))
        if self._figured:
            scores = [
                float(found[1]) if (found := _FIGURE.search(item)) else None for item in items
            ]
        elif not (plan["place"] or plan["score"] or plan["winner"]):
            places = [*range(1, len(items) + 1)]
        winners = set().union(*(_names_in(cells[index]) for index in plan.indexes("winner")))
        sides = []
        for item, place, score in zip(items, places, scores, strict=True):
            players = self._names[self._name(item)].players
            won = any(fold(player.name) in winners for player in players)
            place = None if place is None else place + 1 - self._first_place
            sides += [Finish(players, "", won, place, score)] * bool(players)
        return sides
