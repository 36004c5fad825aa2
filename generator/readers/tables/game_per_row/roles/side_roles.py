"""Names a game's sides by their roles, and tells which side another column belongs to."""

import re
from collections.abc import Sequence

from generator.readers.tables.columns import Column
from generator.readers.tables.plan import Plan

Group = list[Column]
"""The columns of one side: one, or one for each partner."""
PAIRS = (("white", "black"), ("player", "opponent"), ("player1", "player2"), ("winner", "loser"))
_FIRST = {"1", "white", "home", "left", "challenger", "winner"}
_SECOND = {"2", "black", "away", "right", "defender", "loser", "opponent"}


def side_roles(plan: Plan) -> list[str]:
    """Returns the roles that name the plan's sides, in order."""
    places = sorted((role for role in plan.roles if role[0].isdigit()), key=lambda r: int(r[:-2]))
    numbered = [role for role in plan.roles if re.fullmatch("player[0-9]+", role)]
    if len(numbered) > 2 or len(places) > 1:
        return places or sorted(numbered, key=lambda role: int(role[6:]))
    pair = next((pair for pair in PAIRS if all(plan[role] for role in pair)), ())
    return list(pair) or ["pairing"] * bool(plan["pairing"])


def side_labels(groups: Sequence[Group]) -> list[set[str]]:
    """Returns for each side the words that all its headers have and no other side's all have."""
    common = [set.intersection(*({*c.heading.qualifiers} for c in group)) for group in groups]
    return [own - set().union(*(c for c in common if c is not own)) for own in common]


def side_meant(qualifiers: Sequence[str], labels: Sequence[set[str]]) -> int | None:
    """Returns the side that words such as `white`, `red` or `2` stand for, if they are clear."""
    for word in qualifiers:
        if found := [index for index, own in enumerate(labels) if word in own]:
            return found[0]
    for word in qualifiers:
        if word.isdigit() and 0 < int(word) <= len(labels):
            return int(word) - 1
        if len(labels) == 2 and word not in ("winner", "loser") and word in _FIRST | _SECOND:
            return int(word in _SECOND)
    return None


def by_side(columns: Sequence[Column], groups: Sequence[Group]) -> list[Group]:
    """Returns the columns that belong to each side, by their headers or else by their order."""
    labels = side_labels(groups)
    meant = [side_meant(column.heading.qualifiers, labels) for column in columns]
    if (
        groups[0][0].heading.qualifiers == ()
        and meant.count(None) * 2 == len(meant)
        and 0 not in meant
    ):
        meant = [side or 0 for side in meant]  # `Score` beside `Opponent's score`
    found = [
        [c for c, own in zip(columns, meant, strict=True) if own == n] for n in range(len(groups))
    ]
    if all(found) or not columns or len(columns) % len(groups):
        return found
    left_to_right = sorted(range(len(groups)), key=lambda side: groups[side][0].index)
    return [list(columns[left_to_right.index(side) :: len(groups)]) for side in range(len(groups))]


def roles_of(groups: list[Group]) -> tuple[str, ...]:
    if len(groups) == 2:
        words = set().union(*side_labels(groups))
        for pair in (("white", "black"), ("winner", "loser")):
            if words.issuperset(pair):
                return pair
        if "opponent" in words:
            return "player", "opponent"
    return tuple(f"player{number}" for number in range(1, len(groups) + 1))


def in_role_order(groups: list[Group], roles: tuple[str, ...]) -> list[Group]:
    """Puts White, the winner or player 1 first, wherever their column stands."""
    labels = side_labels(groups)
    wanted = {"player1": "2", "player": "opponent"}.get(roles[0], roles[-1])
    # `Thornby B` is a team, and no side's number.
    first = wanted in labels[0] and (wanted != "2" or groups[0][0].heading.known)
    return groups[::-1] if len(groups) == 2 and first else groups
