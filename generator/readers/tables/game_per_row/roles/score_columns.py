"""Finds the columns that hold each side's score or place."""

from itertools import pairwise

from generator.readers.tables.cells import Holding
from generator.readers.tables.columns import Column, with_noun
from generator.readers.tables.game_per_row.roles.side_roles import (
    Group,
    by_side,
    side_roles,
)
from generator.readers.tables.plan import Plan
from generator.text.numbers import parse_place
from generator.text.result_words import parse_result
from generator.text.scorelines import parse_sets

_RATINGS = 600, 3500


def has_level_scores(plan: Plan, sides: int) -> bool:
    columns = [column for number in range(1, sides + 1) for column in plan[f"score{number}"]]
    return any(one == other for pair in pairwise(columns) for one, other in _figures(pair))


def is_told(plan: Plan) -> bool:
    return any(plan[role] for role in ("result", "result2", "white_result", "winner", "loser"))


def find_figures(plan: Plan, groups: list[Group], noun: str) -> bool:
    columns = [c for c in with_noun(plan.unused, noun) if c.holds(Holding.NUMBER) or not c.kinds]
    found = by_side(columns, groups)
    if not all(found[:2]) or not found[0][0].kinds:
        return False
    for number, own in enumerate(found, 1):
        totals = [column for column in own if "tot" in column.header.lower()]
        plan.give(f"{noun}{number}", (totals or own)[:1])
    if max(map(len, found)) > 1 and not any("tot" in c.header.lower() for c in found[0]):
        plan.guess(f"{found[0][0].label} and its like are taken for the {noun}s", found[0])
    return True


def holds_sets(column: Column) -> bool:
    lines = [cell for cell in column.cells if parse_sets(cell) and not parse_result(cell)]
    return 2 * len(lines) > column.kinds.total()


def are_sets(columns: list[Column]) -> bool:
    """Returns whether the headers differ only in a number, as `Set 1` and `Set 2` do."""
    return len({column.stem for column in columns}) == 1


def may_be_scores(column: Column) -> bool:
    numbers = sorted(column.numbers)
    if column.noun or not column.holds(Holding.NUMBER) or column.holds_dates or not numbers:
        return False
    return not column.counts_rows and not _RATINGS[0] < numbers[len(numbers) // 2] < _RATINGS[1]


def find_scores(plan: Plan, groups: list[Group]) -> None:
    """Finds each side's score, in one column or in one for each set."""
    unused = [c for c in plan.unused if c.holds(Holding.NUMBER, share=0.5) or not c.kinds]
    said = [c for c in unused if c.noun in ("score", "result") or c.heading.set_number]
    pinned = [column for column in said if column.pinned]
    # Beside `1-0`, points are those that the players brought to the round.
    if any(c.holds(Holding.RESULT) and not holds_sets(c) for c in plan["result"]):
        unused = said = [column for column in said if "score" in column.stem]
    # A merged header leaves the second of its two columns without one.
    said += [c for c in unused if c.kinds and not c.header and follows(c, said, plan)]
    labelled = [c for c in unused if c.kinds and c.heading.is_name and not c.counts_rows]
    bare = [column for column in unused if may_be_scores(column)]
    wins = [c for c in unused if c.heading.qualifiers and c.stem.endswith("wins")]
    untold = () if is_told(plan) else (labelled, wins)
    for columns in (pinned, said, *untold, bare):
        columns = sorted(columns, key=lambda column: column.index)
        first, second = by_side(columns, groups)
        if pairs := list(zip(first, second, strict=False)):
            break
    else:
        pairs = list(pairwise(bare))[:1]
    sets = [pair for pair in pairs if pair[0].heading.set_number]
    if not sets and len(pairs) > 1 and are_sets([pair[0] for pair in pairs]) and pairs[0][0].header:
        sets = pairs
    pairs = [pair for pair in pairs if pair[0].kinds or pair[1].kinds] or pairs[: not is_told(plan)]
    if not pairs or (pairs[0][0] in bare and not _agree(plan, pairs[0])):
        return
    if len(sets) < 2:
        sets = [_likeliest(plan, pairs)]
    one, other = sets[0]
    is_alike = one.heading.qualifiers or other.heading.qualifiers or other.stem in ("", one.stem)
    if not is_alike and not is_told(plan):
        plan.guess(f"{one.label} and {other.label} are taken for the two sides' scores", sets[0])
    plan.give("score1", [one for one, _ in sets])
    plan.give("score2", [other for _, other in sets])


def follows(column: Column, said: list[Column], plan: Plan) -> bool:
    between = plan.columns[max(column.index - 2, 0) : column.index]
    return any(c in said for c in between[-1:]) or (
        len(between) == 2 and between[0] in said and not between[1].kinds
    )


def _agree(plan: Plan, pair: tuple[Column, Column]) -> bool:
    """Returns whether two columns with no telling header can be scores, and notes the guess."""
    rows = _figures(pair)
    if is_told(plan):
        return side_roles(plan) == ["winner", "loser"] and all(a >= b for a, b in rows)
    if not all(a + b == 1 for a, b in rows):
        labels = f"{pair[0].label} and {pair[1].label}"
        plan.guess(f"{labels} are taken for scores, of which the higher wins", pair)
    return True


def _figures(pair: tuple[Column, Column]) -> list[tuple[float, float]]:
    rows = zip(map(parse_place, pair[0].cells), map(parse_place, pair[1].cells), strict=True)
    return [(one, other) for one, other in rows if one is not None and other is not None]


def _likeliest(plan: Plan, pairs: list[tuple[Column, Column]]) -> tuple[Column, Column]:
    """Returns the pair that decides the games, where there are several such as sets and points."""
    words = ("set", "game", "frame", "leg", "result", "score", "goal", "")
    best = min(pairs, key=lambda p: [w in p[0].header.lower() for w in words].index(True))
    signs = {tuple((a > b) - (a < b) for a, b in _figures(pair)) for pair in pairs}
    if len(signs) > 1 and not is_told(plan):
        plan.guess(f"{best[0].label} and {best[1].label} are taken for the scores", best)
    return best
