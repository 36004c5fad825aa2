"""A table with a game in each row."""

from generator.readers.tables.cells import Holding
from generator.readers.tables.columns import Column, sample_of
from generator.readers.tables.game_per_row.duels import DuelReader
from generator.readers.tables.game_per_row.lineups import Lineups, find_lineup
from generator.readers.tables.game_per_row.many_sides import ContestReader, SideColumns
from generator.readers.tables.game_per_row.mirrored import told_once
from generator.readers.tables.game_per_row.roles.mark_columns import find_marks
from generator.readers.tables.game_per_row.roles.outcome_columns import ENDING_ROLES, find_outcome
from generator.readers.tables.game_per_row.roles.side_columns import BETWEEN_SIDES, find_sides
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.occasions import find_occasion
from generator.readers.tables.own_scores import is_export
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import NameReader
from generator.readers.tables.regions import Region
from generator.text.result_words import parse_result


def fit(region: Region, columns: list[Column]) -> Plan | None:
    """Returns how the table can be read with a game in each row, if it can."""
    plan = Plan("games", region, columns)
    for column in columns:
        if column.pinned and column.pinned != "notes":
            plan.roles.setdefault(column.pinned, []).append(column)
    is_free = plan["players"] or not (side_roles(plan) or plan["player"])
    if is_free and find_lineup(plan):
        plan.layout = "finishing-order"
        find_marks(plan)
        find_occasion(plan)
        return plan
    if "player2" in plan.roles and "player" in plan.roles:
        plan.roles.setdefault("player1", plan.roles.pop("player"))
    if "score" in plan.roles:
        plan.roles.setdefault("result", plan.roles.pop("score"))
    roles = side_roles(plan)
    if roles and roles[0][0].isdigit():
        plan.layout = "finishing-order"
    elif not (roles and any(plan[role] for role in ENDING_ROLES)):
        plan.roles = {role: plan[role] for role in roles}
        if not ((roles or find_sides(plan)) and find_outcome(plan)):
            return None
    find_marks(plan)
    find_occasion(plan)
    _doubt_the_view(plan)
    return plan


def _doubt_the_view(plan: Plan) -> None:
    """Notes where `1-0` may be meant from White's side or from the first name's."""
    written = [column for column in plan["result"] if not column.pinned]
    if not (written and any(parse_result(cell) and "1" in cell for cell in written[0].cells)):
        return
    if plan["white"] and plan["black"][0].index < plan["white"][0].index:
        plan.doubts.append("1-0 is taken for a win by White, whose name stands second")
    elif plan["opponent"] and any("b" in cell.lower() for c in plan["colour1"] for cell in c.cells):
        plan.doubts.append(
            "1-0 is taken for a win by the first name, also with Black "
            "(if it means White, write white_result for result)"
        )


def read(plan: Plan, harvest: Harvest) -> None:
    """Adds a result for each row, and reports those that give none."""
    if plan["players"]:
        ContestReader(plan, harvest, Lineups(plan).finishes).read()
        return
    roles = side_roles(plan)
    cells = {row.cells[index] for index in plan.indexes(*roles) for row in plan.region.rows}
    if roles == ["pairing"]:
        cells = {name for cell in cells for name in BETWEEN_SIDES.split(cell)}
    numbered = all(c.pinned and c.holds(Holding.NUMBER) for role in roles for c in plan[role])
    several = all(
        c.noun == "team" or c.stem in ("winners", "losers") for role in roles for c in plan[role]
    )
    literal = is_export(plan) or harvest.source.options.literal_names
    names = NameReader(
        cells, literal=literal, numbers=numbered, lists=several, others=harvest.names
    )
    if len(roles) > 2 or plan.layout == "finishing-order" or _lists_losers(plan, names):
        ContestReader(plan, harvest, SideColumns(plan, names, harvest.source).finishes).read()
    else:
        first = len(harvest.results)
        DuelReader(plan, names, harvest).read()
        harvest.results[first:] = told_once(harvest.results[first:], plan)


def _lists_losers(plan: Plan, names: NameReader) -> bool:
    """Returns whether one winner mostly beats several losers, who are then no partners."""
    if side_roles(plan) != ["winner", "loser"]:
        return False
    counts = [
        [
            sum(len(names[row.cells[index]].groups) for index in plan.indexes(role))
            for role in side_roles(plan)
        ]
        for row in sample_of(plan.region)
    ]
    several = [winners for winners, losers in counts if losers > 1]
    return 2 * several.count(1) > len(several) and len(plan["winner"]) == 1
