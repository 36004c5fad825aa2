"""Fills in an event, a section or a round that is typed only on the first of its rows."""

from itertools import pairwise

from generator.readers.tables.cells import is_total
from generator.readers.tables.plan import Plan
from generator.readers.tables.regions import filled

_ROLES = ("event", "section", "round")
"""From the outermost. A new one ends those within it."""


def dittos(plan: Plan) -> dict[int, dict[str, str]]:
    """Returns what rows take from the rows above, by the `id` of their cells and then by role."""
    columns = [column for role in _ROLES for column in plan[role]]
    gapped = (column for column in columns if column.kinds and "" in column.cells)
    # The site's own games.csv, which has an `order`, leaves nothing out.
    if plan["order"] or not any(_is_never_repeated(column.cells) for column in gapped):
        return {}
    rows = [r.cells for r in plan.region.rows if filled(r) > 1 and not is_total(r.cells[0])]
    written = {role: [plan.text(cells, role) for cells in rows] for role in (*_ROLES, "date")}
    carried = _carried_roles(written) if rows else set()
    found, above = {}, dict.fromkeys(_ROLES, "")
    for number, cells in enumerate(rows):
        is_new = False
        for role in _ROLES:
            name = written[role][number]
            if name not in ("", above[role]) or is_new:
                above[role], is_new = name, True
        found[id(cells)] = {role: above[role] for role in carried}
    return found


def _carried_roles(written: dict[str, list[str]]) -> set[str]:
    """An empty cell may also mean a friendly, so more than its column must show a ditto."""
    once = {role for role in _ROLES if written[role][0] and _is_never_repeated(written[role])}
    dated = [number for number, date in enumerate(written["date"]) if date]
    carried = {role for role in once if dated and all(written[role][n] for n in dated)}
    occasions = zip(*(written[role] for role in _ROLES), strict=True)
    rounds = [" ".join(names) for names in occasions if names[-1]]
    is_spaced = not any(map(all, pairwise(written["round"])))
    if "round" in once and rounds[1:] and is_spaced and _is_never_repeated(rounds):
        carried.add("round")
    # A game that has a round is part of an event.
    return once if "round" in carried or all(written["round"]) else carried


def _is_never_repeated(cells: list[str]) -> bool:
    return not any(cell and cell == below for cell, below in pairwise(cells))
