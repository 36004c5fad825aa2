"""Finds the columns that tell how each game ended, in a table with a game in each row."""

from generator.readers.tables.cells import NO, YES, Holding
from generator.readers.tables.columns import Column, with_noun
from generator.readers.tables.game_per_row.roles.score_columns import (
    are_sets,
    find_figures,
    find_scores,
    follows,
    has_level_scores,
    holds_sets,
    is_told,
    may_be_scores,
)
from generator.readers.tables.game_per_row.roles.side_roles import (
    Group,
    by_side,
    side_labels,
    side_meant,
    side_roles,
)
from generator.readers.tables.plan import Plan
from generator.text.numbers import ordinal

ENDING_ROLES = ("result", "result2", "white_result", "winner", "loser", "score1", "place1")

_RARER_POINTS = (
    (3, 1, "3 is taken for a win and 1 for a draw"),
    (-1, 0, "-1 is taken for a loss and 0 for a draw"),
)
"""A number that stands for a result, the number whose meaning it changes, and how to say so."""


def find_outcome(plan: Plan) -> bool:
    """Gives the plan its columns of results and scores. False if nothing tells who won."""
    roles = side_roles(plan)
    groups = [plan[role] for role in roles]
    if roles == ["pairing"]:
        groups = [groups[0], groups[0]]
    if plan.layout == "finishing-order":
        if find_figures(plan, groups, "score") and has_level_scores(plan, len(groups)):
            doubt = "players with equal scores are taken to finish in the order of their columns"
            plan.guess(f"{doubt} (if they tie, write player1, player2 and so on)", groups[0])
        return True
    if len(groups) > 2:
        return _find_finishes(plan, groups)
    _find_winner(plan, groups)
    _find_results(plan, groups)
    find_scores(plan, groups)
    if roles == ["pairing"] or any(plan[role] for role in ENDING_ROLES):
        if not is_told(plan) and not plan["score1"]:
            find_figures(plan, groups, "place")
        _doubt_the_order(plan, groups)
        return True
    if find_figures(plan, groups, "place"):
        return True
    # Two columns of the same people, and nothing else: a log of who beat whom.
    shared = groups[0][0].people & set().union(*(column.people for column in groups[1]))
    if 4 * len(shared) < len(groups[0][0].people) or _are_fixtures(plan, groups):
        return False
    plan.doubts.append("the first name in a row is taken for the winner")
    plan.roles |= {"winner": plan.roles.pop(roles[0]), "loser": plan.roles.pop(roles[1])}
    return True


def _doubt_the_order(plan: Plan, groups: list[Group]) -> None:
    """Some write a result in the order of the names, and others by the sides' roles."""
    if plan["winner"] or not any(column.holds(Holding.RESULT) for column in plan["result"]):
        return
    first, second = groups[0][0], groups[-1][0]
    if first.has("away") and second.has("home") and not plan["white"]:
        doubt = "1-0 is taken for a win by the away side, whose name stands first"
        plan.guess(doubt, plan["result"])
    elif plan["player1"] and first.index > second.index:
        doubt = f"1-0 is taken for a win by {first.label}, though that column stands second"
        plan.guess(doubt, [first])


def _are_fixtures(plan: Plan, groups: list[Group]) -> bool:
    """`White` and `Home` don't say who won, and a column of a few unknown words may."""
    few = [c for c in plan.unused if not c.noun and 1 < len(c.people) < 4 < c.kinds.total() / 2]
    if few or any(column.noun == "board" for column in plan.columns):
        return True
    return any(group[0].has("white", "home") for group in groups) or any(
        column.noun in ("result", "score") and not column.numbers for column in plan.unused
    )


def _find_finishes(plan: Plan, groups: list[Group]) -> bool:
    """Finds the places, scores or winner of a game of more than two sides."""
    if not plan["winner"]:
        plan.give("winner", [c for c in plan.unused if c.heading.qualifiers == ("winner",)][:1])
    found = [find_figures(plan, groups, noun) for noun in ("place", "score")]
    if any(found) or plan["winner"]:
        return True
    bare = [c for c in plan.unused if may_be_scores(c) and c.index > groups[0][0].index]
    if len(bare) >= len(groups):
        plan.guess("the numbers are taken for scores, of which the highest wins", bare)
        for number, column in enumerate(bare[: len(groups)], 1):
            plan.give(f"score{number}", [column])
        return True
    if not groups[0][0].people & set().union(*(group[0].people for group in groups[1:])):
        return False
    plan.doubts.append("the names in a row are taken to stand in their finishing order")
    plan.layout = "finishing-order"
    for place, role in enumerate(side_roles(plan), 1):
        plan.roles[ordinal(place)] = plan.roles.pop(role)
    return True


def _find_winner(plan: Plan, groups: list[Group]) -> None:
    """Finds a column that gives the winner as a number, a colour or a mark on one side."""
    if side_roles(plan) == ["winner", "loser"] or plan["winner"]:
        return
    for column in plan.unused:
        others = [word for word in column.heading.qualifiers if word != "winner"]
        if not column.has("winner") or column.noun not in (
            "",
            "player",
            "team",
            "colour",
            "number",
        ):
            continue
        side = side_meant(others, side_labels(groups))
        marks = {cell.lower() for cell in column.cells} - {""}
        if not column.kinds or max(column.numbers, default=0) > 2:
            continue
        if side is not None or (marks <= YES | NO and not column.numbers):
            plan.give("result2" if side else "result", [column])
        elif not plan["winner"]:
            plan.give("winner", [column])
            if counts_from_zero(column):
                plan.guess(f"in {column.label}, 0 is taken for the first side", [column])


def counts_from_zero(winners: Column) -> bool:
    """Returns whether the sides are 0 and 1. Otherwise they are 1 and 2, and 0 is a draw."""
    return 0 in winners.numbers and not winners.uses(2, beside=0)


def _find_results(plan: Plan, groups: list[Group]) -> None:
    unused = plan.unused
    said = [c for c in with_noun(unused, "result") if c.kinds or not is_told(plan)]
    # `Has result` or `Result confirmed` says the same of every game.
    said = [column for column in said if _is_plain(column) or len(set(column.cells)) > 1]
    written = [
        column
        for column in unused
        if column.holds(Holding.RESULT, share=0.5)
        and column.noun in ("", "score", "set", "game", "match", "result")
    ]
    sets = [column for column in written if holds_sets(column)]
    # A spreadsheet may have made dates of most of a set's scores, and it is still a set.
    stems = {column.stem for column in sets if column.heading.set_number}
    sets = [
        c for c in unused if c in sets or (c.stem in stems and c.heading.set_number and c.kinds)
    ]
    # A deciding set may have a header of its own, such as `Tiebreak`.
    after = [c for c in unused if sets and c.index == sets[-1].index + 1 and holds_sets(c)]
    if len(sets) > 2 and not are_sets(sets):
        sets, after = sets[:-1], sets[-1:]
    if len(sets) > 1 and are_sets(sets) and not any(column in said for column in sets):
        plan.give("result", sets + [c for c in after if c.noun in ("", "standing", "draw")])
        return
    pair = by_side(
        [column for column in said if column.heading.qualifiers or len(said) == 2], groups
    )
    if len(said) > 1 and all(pair) and not any(column in written for column in said):
        if not all(own[0].holds(Holding.NUMBER) for own in pair):
            plan.give("result", pair[0][:1])
            plan.give("result2", pair[1][:1])
        return
    scores = [c for c in unused if c.noun == "score"]
    paired = any(not c.header and c.numbers and follows(c, scores, plan) for c in unused)
    lone = scores if len(scores) == 1 and _holds_points(scores[0]) and not paired else []
    plain = [column for column in said if column.heading.known or column in written]
    found = (
        [c for c in plain if c in written]
        or plain
        or written
        or lone
        or _unheaded(plan)
        or _in_words(said, plan)
    )
    if not found or plan["result"]:
        return
    column = found[0]
    side = side_meant(column.heading.qualifiers, side_labels(groups)) if column in plain else 0
    is_second = side and not column.holds(Holding.RESULT)
    plan.give("result2" if is_second else "result", [column])
    if column.uses(2, beside=0) and column.holds(Holding.NUMBER) and not plan["winner"]:
        plan.guess(f"in {column.label}, 1 and 2 are taken for the side that won", [column])
    for odd, swayed, meaning in _RARER_POINTS:
        # One such number may be a slip, and it would turn other games into draws.
        is_lone = column.numbers.count(odd) == 1 and column.uses(odd, beside=swayed)
        if is_lone and swayed in column.numbers and 0.5 not in column.numbers:
            plan.guess(f"in {column.label}, {meaning}", [column])
    # A scoreline beside a result in words keeps its scores.
    plan["result"].extend(c for c in sets[:1] if column not in written)


def _is_plain(column: Column) -> bool:
    return column.heading.known and not column.header.lower().startswith(("has", "is"))


def _in_words(said: list[Column], plan: Plan) -> list[Column]:
    """Returns the columns of results with an odd header, if no other says who won."""
    scored = len(with_noun(plan.unused, "score")) > 1
    return (
        [] if is_told(plan) or scored else [c for c in said if c.holds(Holding.NAME, Holding.TEXT)]
    )


def _holds_points(column: Column) -> bool:
    return column.holds(Holding.MARK) or (
        bool(column.numbers) and set(column.numbers) <= {0, 0.5, 1}
    )


def _unheaded(plan: Plan) -> list[Column]:
    """Returns a lone column of 1, ½ and 0, of W and L, or of 1 and 2, if no header tells more."""
    if is_told(plan):
        return []
    free = [column for column in plan.unused if not column.noun]
    numbers = [column for column in free if may_be_scores(column)]
    words = [c for c in free if c.holds(Holding.MARK, Holding.RESULT) and not _holds_colours(c)]
    small = [c for c in numbers if set(c.numbers) <= {-1, 0, 0.5, 1, 2}]
    if len(numbers) > 1 and not words and len(small) != 1:
        return []
    if any(column.noun == "score" and column.holds(Holding.NUMBER) for column in plan.unused):
        return []
    for column in (words or small)[:1]:
        first, second = sorted(plan[role][0].index for role in (side_roles(plan) * 2)[:2])
        is_verb = column in words and first < column.index < second
        if not is_verb and 0.5 not in column.numbers and 2 not in column.numbers:
            plan.guess(f"{column.label} is taken for the first side's result", [column])
        return [column]
    return []


def _holds_colours(column: Column) -> bool:
    return {cell.lower() for cell in column.cells} <= {"", "w", "b"}
