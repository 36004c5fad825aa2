"""Finds the columns of ratings, colours and user names, and those that mark a draw or a forfeit."""

from generator.readers.tables.cells import DREW, NO, YES, Holding
from generator.readers.tables.columns import Column, with_noun
from generator.readers.tables.game_per_row.roles.people_columns import share_among
from generator.readers.tables.game_per_row.roles.side_roles import (
    Group,
    by_side,
    side_labels,
    side_meant,
    side_roles,
)
from generator.readers.tables.plan import Plan
from generator.text.numbers import parse_place

_HANDICAP = {"hcp", "hc", "vorgabe"}
_STATUS = {"status", "state", "termination", "reason", "ending", "estado", "stato", "statut"}


def find_marks(plan: Plan) -> None:
    """Gives the plan its columns of ratings and colours, and those that mark draws or forfeits."""
    for noun in ("draw", "forfeit", "rated", "unrated"):
        marks = [c for c in with_noun(plan.unused, noun) if c.heading.known and _holds_marks(c)]
        plan.give(noun, marks[:1])
    roles = side_roles(plan)
    if len(roles) != 2:
        return
    _settle_empty_winners(plan, roles)
    if not plan["status"]:
        columns = (*plan.unused, *plan["draw"])
        plan.give("status", [c for c in columns if c.stem in _STATUS and c.holds_names][:1])
    if plan["status"] and plan["status"] == plan["draw"]:
        del plan.roles["draw"]
    groups = [plan[role] for role in roles]
    _find_handles(plan, groups)
    _find_handicaps(plan, groups)
    # Elsewhere a weight is more likely a board game's complexity.
    is_export = {"colour", "guest", "order"} <= {column.stem for column in plan.columns}
    if not plan["weight"]:
        plan.give(
            "weight",
            [c for c in plan.unused if c.pinned == "weight" or (is_export and c.stem == "weight")],
        )
    ratings = [
        c for c in with_noun(plan.unused, "rating") if c.holds(Holding.NUMBER) or _is_exact(c)
    ]
    if max(map(len, groups)) == 1:
        for number, own in enumerate(by_side(ratings, groups), 1):
            plan.give(f"rating{number}", own[:1] if not plan[f"rating{number}"] else ())
    for column in with_noun(plan.unused, "colour"):
        is_first = not side_meant(column.heading.qualifiers, side_labels(groups))
        if is_first and roles[0] != "white" and not plan["colour1"]:
            plan.give("colour1", [column])


def _find_handles(plan: Plan, groups: list[Group]) -> None:
    """Finds the sides' user names, if it is by these that the winner is named."""
    for winner in plan["winner"][:1]:
        if not winner.holds_names or share_among(winner, [*groups[0], *groups[1]]) > 0.5:
            return
        named = [c for c in plan.unused if c.holds_names and share_among(winner, [c])]
        # A user name goes with one player, wherever they stand.
        named = [c for c in named if any(_goes_with(c, group[0]) for group in groups)]
        own = [found[:1] for found in by_side(named, groups)]
        if all(own) and share_among(winner, [*own[0], *own[1]]) > 0.8:
            plan.give("handle1", own[0])
            plan.give("handle2", own[1])


def _find_handicaps(plan: Plan, groups: list[Group]) -> None:
    """Finds one column of handicaps, or one for each side."""
    said = [
        c
        for c in plan.unused
        if c.stem in _HANDICAP or "handicap" in c.stem or "handicap" in c.pinned
    ]
    said = [column for column in said if column.pinned != "notes"]
    for column in (c for c in said if c.pinned or (c.numbers and c.holds(Holding.NUMBER))):
        side = side_meant(column.heading.qualifiers, side_labels(groups))
        role = column.pinned or ("handicap" if side is None else f"handicap{side + 1}")
        plan.roles.setdefault(role, [column])


def _goes_with(one: Column, other: Column) -> bool:
    pairs = {pair for pair in zip(one.cells, other.cells, strict=True) if all(pair)}
    return len(pairs) == len({first for first, _ in pairs}) == len({second for _, second in pairs})


def _settle_empty_winners(plan: Plan, roles: list[str]) -> None:
    """A game with no winner may be drawn or still to play. Another column may say which."""
    others = ("draw", "status", "result", "result2", "score1")
    if not plan["winner"] or roles[0] == "winner" or any(plan[role] for role in others):
        return
    winners = plan["winner"][0].cells
    empty = [row for row, cell in enumerate(winners) if not cell]
    telling = [c for c in plan.unused if any(c.cells[row].lower() in DREW for row in empty)]
    plan.give("draw", telling[:1])
    has_draws = any(cell.lower() in DREW for cell in winners)
    if empty and any(winners[empty[0] :]) and not (telling or has_draws):
        doubt = "a game with no winner is taken as still to be played (for a draw, write draw)"
        plan.guess(doubt, plan["winner"])


def _is_exact(column: Column) -> bool:
    return column.heading.known and len(column.heading.qualifiers) == 1 and len(column.people) < 3


def _holds_marks(column: Column) -> bool:
    marks = {cell.lower() for cell in column.cells} - YES - NO
    return column.pinned != "" or (len(marks) < 4 and not any(map(parse_place, marks)))
