"""Finds the columns of ratings and colours, and those that mark a draw or a forfeit."""

from generator.readers.tables.cells import DREW, NO, YES, Holding
from generator.readers.tables.columns import Column, with_noun
from generator.readers.tables.game_per_row.side_roles import (
    by_side,
    side_labels,
    side_meant,
    side_roles,
)
from generator.readers.tables.plan import Plan
from generator.text.numbers import parse_place


def find_marks(plan: Plan) -> None:
    """Gives the plan its columns of ratings and colours, and those that mark draws or forfeits."""
    for noun in ("draw", "forfeit", "rated", "unrated"):
        marks = [c for c in with_noun(plan.unused, noun) if c.heading.known and _holds_marks(c)]
        plan.give(noun, marks[:1])
    roles = side_roles(plan)
    if len(roles) != 2:
        return
    _settle_empty_winners(plan, roles)
    groups = [plan[role] for role in roles]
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


def _settle_empty_winners(plan: Plan, roles: list[str]) -> None:
    """A game with no winner may be drawn or still to play. Another column may say which."""
    others = ("draw", "result", "result2", "score1")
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
