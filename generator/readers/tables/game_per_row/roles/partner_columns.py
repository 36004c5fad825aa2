"""Groups the columns of players into sides: each for themselves, or partners."""

from generator.readers.tables.cells import Holding
from generator.readers.tables.columns import Column
from generator.readers.tables.game_per_row.roles.people_columns import share_among
from generator.readers.tables.game_per_row.roles.side_roles import Group, by_side
from generator.readers.tables.plan import Plan


def as_sides(plan: Plan, people: list[Column]) -> list[Group]:
    """Returns the columns as sides."""
    if len(people) == 2:
        return [[column] for column in people]
    outcome = [c for c in plan.columns if c not in people and c.noun in ("score", "place", "")]
    figures = [column for column in outcome if column.holds(Holding.NUMBER) and column.noun]
    for words in (("winner", "loser"), ("white", "black"), ("home", "away")):
        groups = [[column for column in people if column.has(word)] for word in words]
        if all(groups) and sum(map(len, groups)) == len(people):
            return groups
    partners = [column for column in people if column.noun == "partner"]
    leads = [[column] for column in people if column not in partners]
    if len(leads) == 2 == len(partners):
        return [lead + own for lead, own in zip(leads, by_side(partners, leads), strict=True)]
    if groups := _by_shared_word(people, [column for column in outcome if column.noun]):
        return groups
    winner = plan["winner"]
    by_name = bool(winner) and share_among(winner[0], people) > 0.5 and len(winner) == 1
    one_each = len(figures) >= len(people) or (by_name and not _names_several(winner[0]))
    bare = [c for c in outcome if c.holds(Holding.NUMBER) and not c.noun and not c.counts_rows]
    if one_each or len(people) % 2 or len(bare) >= len(people) or _are_ragged(people):
        return [[column] for column in people]
    half = len(people) // 2
    labels = " and ".join(column.label for column in people[:half])
    plan.guess(f"{labels} are taken for partners", people)
    return [people[:half], people[half:]]


def _names_several(column: Column) -> bool:
    return 2 * sum(len(names) > 1 for names in column.names) > column.kinds.total()


def _are_ragged(people: list[Column]) -> bool:
    """Returns whether the last column is often empty while the one before is filled."""
    pairs = list(zip(people[-2].names, people[-1].names, people[1].names, strict=True))
    return 5 * sum(bool(before and second and not last) for before, last, second in pairs) > len(
        pairs
    )


def _by_shared_word(people: list[Column], figures: list[Column]) -> list[Group]:
    """Groups `red_1`, `red_2`, `blue_1` and `blue_2` by the word that their scores have too."""
    scored = {word for column in figures for word in column.heading.qualifiers[:1]}
    choices = []
    for position in (0, -1):
        groups: dict[tuple[str, ...], Group] = {}
        for column in people:
            words = column.heading.qualifiers
            groups.setdefault((words[position],) if words else (), []).append(column)
        sides = list(groups.values())
        if 1 < len(sides) < len(people) and (len(sides) == 2 or len({*map(len, sides)}) == 1):
            linked = {word for key in groups for word in key} <= scored
            adjacent = max(c.index for c in sides[0]) < min(c.index for c in sides[1])
            choices.append((linked, adjacent, -position, sides))
    return max(choices, key=lambda choice: choice[:2])[3] if choices else []
