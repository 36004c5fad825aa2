"""Tells the columns of players from other columns of words, by their headers and shared names."""

from collections.abc import Iterable
from itertools import combinations

from generator.readers.tables.cells import Holding
from generator.readers.tables.columns import Column
from generator.readers.tables.plan import Plan


def share_among(column: Column, others: Iterable[Column]) -> float:
    """Returns in what share of its rows the column repeats a name of another column."""
    rows = zip(column.names, *(other.names for other in others if other is not column), strict=True)
    found = [any(own & theirs for theirs in rest) for own, *rest in rows if own]
    return sum(found) / len(found) if found else 0


def find_people(plan: Plan, columns: list[Column]) -> list[Column]:
    """Returns the columns of players: by their headers, or else those that share their names."""
    columns = [column for column in columns if column.noun not in ("place", "surname")]
    pinned = [column for column in columns if column.pinned and column.noun != "team"]
    scored = {word for c in plan.columns if c.noun == "score" for word in c.heading.qualifiers}
    said = [
        column
        for column in columns
        if column.heading.is_name
        or column.noun == "forename"
        or (not column.noun and column.has(*scored))  # `Red` beside `Red score`
    ]
    # What a file says once, such as its list of members, stands alike in all its records.
    said = [column for column in said if not ("." in column.header and is_constant(column))] or said
    named = [c for c in said if not c.is_id]
    said = named if len(named) > 1 else said
    plain = [column for column in said if column.heading.known]
    if len(plain) > 1:
        known = set().union(*(column.people for column in plain))
        said = [column for column in said if column in plain or column.people & known]
    coloured = [column for column in said if column.has("white", "black")]
    said = _one_population(
        coloured if len(coloured) > 1 and all(c.noun != "partner" for c in said) else said
    )
    for found in (pinned, said):
        if len(found) > 1:
            return found
    teams = [column for column in columns if column.noun == "team"]
    others = [c for c in columns if c not in teams and (c in said or not is_constant(c))]
    circle = _largest_circle(others)
    if len(teams) > 1 and len(circle) < 2:
        return _with_their_like(_largest_circle(teams), teams) or teams
    if len(circle) < 2:
        # In a single round nobody plays twice.
        circle = [column for column in others if _is_varied(column)] or others
        circle = sorted(circle, key=lambda column: -_words_per_cell(column))[:2]
        if len(circle) == 2 and not _has_results(plan):
            return []
    circle = _with_their_like(circle, others)
    if len(circle) > 1 and any(_is_varied(c) and c.people for c in others if c not in circle):
        labels = " and ".join(column.label for column in circle)
        plan.guess(f"{labels} are taken for the players", circle)
    return sorted(circle, key=lambda column: column.index)


def _one_population(said: list[Column]) -> list[Column]:
    """Leaves out what stands beside a player's name: their user name, or their character."""
    if len(said) == 2 and said[0].heading == said[1].heading and said[0].stem != said[1].stem:
        same = (one & other for one, other in zip(said[0].names, said[1].names, strict=True))
        return said if said[0].people & said[1].people - set().union(*same) else said[:1]
    circle = _with_their_like(_largest_circle([c for c in said if "user" not in c.stem]), said)
    nouned = [column for column in said if column.noun]
    if len(nouned) > 1 and "user" not in nouned[0].stem:
        circle = _with_their_like(_largest_circle(nouned), said) or circle
    known = set().union(*(column.people for column in circle))
    rest = [column for column in said if column not in circle]
    # Partners who always keep their places never mix, and their headers say what they are.
    are_apart = all(c.noun != "partner" and not c.people & known for c in rest)
    return circle if len(circle) == len(rest) and are_apart and _largest_circle(rest) else said


def _with_their_like(found: list[Column], columns: list[Column]) -> list[Column]:
    """Adds the columns whose headers differ from these only in a number."""
    stems = {column.stem for column in found} - {""}
    return [column for column in columns if column in found or column.stem in stems]


def is_constant(column: Column) -> bool:
    """Returns whether every row has the same name."""
    return len(column.people) == 1 and column.kinds.total() > 2


def _is_varied(column: Column) -> bool:
    return 2 * len(set(column.cells)) > column.kinds.total()


def _words_per_cell(column: Column) -> float:
    return sum(min(len(cell.replace(",", " ").split()), 2) for cell in column.cells)


def _has_results(plan: Plan) -> bool:
    """Without shared names, only results show that two columns of names are games."""
    telling = [
        c for c in plan.columns if c.holds(Holding.RESULT) or c.noun == "result" or c.has("winner")
    ]
    scores = [c for c in plan.columns if c.noun == "score" and c.holds(Holding.NUMBER)]
    halves = [c for c in plan.columns if c.numbers and set(c.numbers) <= {0, 0.5, 1}]
    return bool(telling) or len(scores) == 2 or (len(halves) in (1, 2) and not plan.region.header)


def _largest_circle(columns: list[Column]) -> list[Column]:
    """Returns the largest set of columns that names join, or none."""
    circles = [[column] for column in columns]
    for one, other in combinations(columns[:40], 2):
        shared = len(one.people & other.people)
        first, second = (next(c for c in circles if own in c) for own in (one, other))
        if (
            shared * 10 >= min(len(one.people), len(other.people)) > 0
            and shared
            and first is not second
        ):
            first += second
            circles.remove(second)
    joined = [circle for circle in circles if len(circle) > 1]
    return max(joined, key=lambda circle: (len(circle), -circle[0].index), default=[])
