"""Finds the columns that hold a game's sides, in a table with a game in each row."""

import re

from generator.readers.lines import looks_like_result
from generator.readers.lines.vocabulary import VERSUS
from generator.readers.tables.cells import Holding
from generator.readers.tables.columns import Column
from generator.readers.tables.game_per_row.roles.partner_columns import as_sides
from generator.readers.tables.game_per_row.roles.people_columns import (
    find_people,
    is_constant,
    share_among,
)
from generator.readers.tables.game_per_row.roles.side_roles import (
    Group,
    by_side,
    in_role_order,
    roles_of,
)
from generator.readers.tables.plan import Plan
from generator.text.numbers import ordinal

BETWEEN_SIDES = re.compile(f"{VERSUS.pattern}| [:x] ", re.IGNORECASE)
"""Under a header, a few more signs part two names than do in a sentence."""
_ORDINAL = re.compile(
    r"[0-9](?:st|nd|rd|th|er|e|º|°|\.)(?!\w)|^[0-9]+$|first|second|third|runner|last|platz", re.I
)
_LAST = 99


def find_sides(plan: Plan) -> bool:
    """Gives the plan its sides and any column that names the winner. False if it has no sides."""
    columns = [column for column in plan.columns if _may_name_people(column)]
    # In a short table, a slip or two mustn't hide `Red 2` beside `Red 1`.
    stems = {column.stem for column in columns} - {""}
    columns = [
        c for c in plan.columns if c in columns or (c.stem in stems and c.kinds[Holding.NAME])
    ]
    others = [column for column in columns if not column.has("winner", "loser")]
    if len(others) < 2 and any(map(_holds_pairings, plan.columns)) and _find_pairing(plan):
        return True
    if _find_places(plan, columns):
        return True
    columns = _without_winner(plan, columns)
    bare_teams = _bare_teams(columns)
    columns = [column for column in columns if column not in bare_teams]
    groups = _named_by_winner(plan, columns)
    people = [column for group in groups for column in group] or find_people(plan, columns)
    if len(people) < 2:
        return _find_pairing(plan)
    if _are_standings(plan, people):
        return False
    groups = groups or as_sides(plan, _with_surnames(plan, people))
    roles = roles_of(groups)
    if roles == ("winner", "loser"):
        plan.roles.pop("winner", None)
    for role, group in sorted(
        zip(roles, in_role_order(groups, roles), strict=True), key=lambda p: p[0]
    ):
        plan.give(role, group)
    if len(groups) == 2:
        groups = [plan[role] for role in roles]
        teams = [c for c in columns if c.noun == "team" and c not in people] or bare_teams
        for noun, found in (("team", teams), ("surname", plan.roles.pop("surname", []))):
            if len(found) == 2 and all(both := by_side(found, groups)):
                plan.give(f"{noun}1", both[0])
                plan.give(f"{noun}2", both[1])
    return True


def _bare_teams(columns: list[Column]) -> list[Column]:
    """Returns `Home` and `Away`, if they stand beside `Home player` and `Away player`."""
    sided = [column for column in columns if column.heading.qualifiers in (("home",), ("away",))]
    nouns = sorted(column.noun for column in sided)
    bare = [column for column in sided if not column.noun and not column.pinned]
    return bare if nouns == ["", "", "player", "player"] and len(bare) == 2 else []


def _may_name_people(column: Column) -> bool:
    nouns = ("", "player", "partner", "team", "place", "result", "forename", "surname")
    return column.noun in nouns and column.holds_names and not _holds_pairings(column)


def _holds_pairings(column: Column) -> bool:
    pairings = sum(" vs" in cell.lower() and bool(VERSUS.search(cell)) for cell in column.cells)
    return 2 * pairings > column.kinds.total()


def _find_places(plan: Plan, columns: list[Column]) -> bool:
    """Columns headed `1st` and `2nd`, or `Winner` and `Runner-up`, hold a finishing order."""
    places: dict[int, Group] = {}
    for column in plan.columns:
        words = column.heading.qualifiers
        says_place = column.noun == "place" or _ORDINAL.search(column.header) or column.pinned
        if column.noun not in ("", "place", "player") or (column.kinds and column not in columns):
            continue
        if words in (("winner",), ("last",)):
            places.setdefault(1 if words == ("winner",) else _LAST, []).append(column)
        elif says_place and len(words) == 1 and words[0].isdigit() and column.noun != "player":
            places.setdefault(int(words[0]), []).append(column)
    if not {1, 2} <= places.keys() or not places[1][0].kinds or max(places) > _LAST:
        return False
    placed = [column for group in places.values() for column in group]
    # Beside a column of players, `1` and `2` head a crosstable's rounds.
    if places[2][0].header.isdigit() and any(c.heading.is_name for c in columns if c not in placed):
        return False
    plan.layout = "finishing-order"
    for place, group in sorted(places.items()):
        plan.give(ordinal(place), group)
    return True


def _without_winner(plan: Plan, columns: list[Column]) -> list[Column]:
    """Sets aside a column that repeats the winner's or the loser's name, and returns the others."""
    telling = [c for c in columns if c.has("winner", "loser") or c.noun == "result"]
    rest = [column for column in columns if column not in telling]
    losers = [column for column in telling if column.has("loser")]
    if len(rest) > 1 and not (losers and all(share_among(c, rest) < 0.5 for c in telling)):
        winners = [c for c in telling if c.has("winner") and c.heading.known]
        # `winner.name` beside `winner.id`: only the former is found among the sides.
        plan.give("winner", [c for c in winners if share_among(c, rest) > 0.5] or winners[:1])
        plan.give("loser", [] if plan["winner"] else [c for c in losers if c.heading.known][:1])
        if not plan["winner"] and len(rest) > 2:
            unnamed = [c for c in reversed(rest) if not c.heading.is_name and c.noun != "team"]
            repeating = max(unnamed, key=lambda column: share_among(column, rest), default=None)
            if repeating and share_among(repeating, rest) >= 0.8:
                plan.give("winner", [repeating])
                plan.guess(f"{repeating.label} is taken to name the winner", [repeating])
                rest.remove(repeating)
        return rest
    return [column for column in columns if column.noun != "result"]


def _are_standings(plan: Plan, people: list[Column]) -> bool:
    """Returns whether each row counts up the wins and losses of one person, who has two names."""
    counts = [c for c in plan.columns if c.noun == "standing" and not c.heading.qualifiers]
    are_alike = len({column.heading.qualifiers for column in people}) == 1
    return len(counts) > 1 and are_alike and not any(column.pinned for column in people)


def _named_by_winner(plan: Plan, columns: list[Column]) -> list[Group]:
    """Returns the sides whose headers the winner's cells repeat, as `red` does for `Red 1`."""
    cells = {cell for column in plan["winner"] for cell in column.cells if cell.isalpha()}
    groups = [
        [c for c in columns if c.stem == cell.lower() and not c.noun] for cell in sorted(cells)
    ]
    groups = sorted(filter(None, groups), key=lambda group: group[0].index)
    return groups if len(groups) == 2 else []


def _with_surnames(plan: Plan, people: list[Column]) -> list[Column]:
    """Finds the second part of names that stand in two columns, or partners under one header."""
    surnames = [column for column in plan.columns if column.noun == "surname"]
    beside = [plan.columns[c.index + 1] for c in people if c.header and plan.columns[c.index + 1 :]]
    beside = [column for column in beside if not column.header and column.holds_names]
    if len(people) == 2 == len(beside) and not surnames:
        if any(one.people & other.people for one in people for other in beside):
            for own, partner in zip(people, beside, strict=True):
                partner.heading = own.heading
            return sorted(people + beside, key=lambda column: column.index)
        plan.guess("the columns with no header are taken for surnames", beside)
        surnames = beside
    plan.give("surname", surnames)
    return people


def _find_pairing(plan: Plan) -> bool:
    """Finds a column whose cells each name both sides, as `Ann - Bob` and `Ann beat Bob` do."""
    for column in plan.columns:
        cells = [cell for cell in column.cells if cell]
        both = [c for c in cells if len(BETWEEN_SIDES.split(c)) == 2 or looks_like_result(c)]
        wordy = column.holds(Holding.NAME, Holding.TEXT) and column.noun not in ("notes", "event")
        if (
            wordy
            and not is_constant(column)
            and len(both) > 0.7 * len(cells)
            and plan.region.header
        ):
            plan.give("pairing", [column])
            return True
    return False
