"""Tries each layout on each table of a file, and keeps the one that fits."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.readers.containers.sheets import Grid, Row
from generator.readers.source import ColumnSetting, Source
from generator.readers.tables import game_per_row, player_per_column, player_per_row
from generator.readers.tables.columns import Column, describe_columns, is_role, listed, sample_of
from generator.readers.tables.diary import is_diary, owner_of, with_owner
from generator.readers.tables.found import FoundTable
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.neighbours import without_nested, without_unlikely
from generator.readers.tables.occasions import Occasions
from generator.readers.tables.plan import Plan
from generator.readers.tables.regions import Region, side_by_side, stacked_regions
from generator.text.names import fold

READERS = {
    "games": game_per_row.read,
    "finishing-order": game_per_row.read,
    "player-rows": player_per_row.read,
    "places": player_per_column.read,
}


def find_tables(grids: list[Grid], source: Source) -> list[FoundTable]:
    """Returns the tables of these grids, in the file's order."""
    tables = [table for grid in grids for table in _tables_of(grid, source)]
    tables = [part for table in tables for part in _by_shape(table, source)]
    if any(grid.has_keys for grid in grids):
        tables = without_nested(tables)
    if not all(grid.has_keys for grid in grids):
        tables = _fitted_together(tables, source)
    return without_unlikely(tables) if tables[1:] and not source.options.columns else tables


def _by_shape(table: FoundTable, source: Source) -> list[FoundTable]:
    """Parts off the rows whose players stand in other columns, as doubles may among singles."""
    plan = table.plan
    if not plan or plan.layout != "games" or not table.region.header:
        return [table]
    sides = [column for role in side_roles(plan) for column in plan[role]]
    spare = [c for c in plan.unused if c.holds_names and not any(map(_overlaps(c), sides))]
    if len(spare) < 2:
        return [table]
    rows: tuple[list[Row], list[Row]] = [], []
    for row in table.region.rows:
        rows[any(row.cells[column.index] for column in spare)].append(row)
    parts = [fitted(table.grid, replace(table.region, rows=own), source) for own in rows if own]
    are_read = len(parts) == 2 and all(part.plan for part in parts)
    return [part._replace(is_interleaved=True) for part in parts] if are_read else [table]


def _overlaps(column: Column) -> Callable[[Column], bool]:
    """Returns a test of whether another column is ever filled in the same row."""
    return lambda other: any(map(all, zip(column.cells, other.cells, strict=True)))


def _fitted_together(tables: list[FoundTable], source: Source) -> list[FoundTable]:
    """Gives tables that look alike, as an event's rounds do, one plan from all their rows."""
    alike: dict[tuple[object, ...], list[int]] = {}
    for index, table in enumerate(tables):
        alike.setdefault(_look(table), []).append(index)
    tables = list(tables)
    for first, *others in (group for group in alike.values() if group[1:]):
        regions = [tables[index].region for index in (first, *others)]
        whole = replace(regions[0], rows=[row for region in regions for row in region.rows])
        joint = fitted(tables[first].grid, whole, source)
        if all(plan.region is whole for plan in joint.plans) and (joint.plans or whole.header):
            for index, region in zip((first, *others), regions, strict=True):
                plans = [replace(plan, region=region) for plan in joint.plans]
                tables[index] = FoundTable(tables[index].grid, region, joint.columns, plans, whole)
    return tables


def _look(table: FoundTable) -> tuple[object, ...]:
    """Returns the table's header, or else its width and what its first columns hold."""
    if table.is_interleaved:
        return (id(table),)
    if table.region.header:
        return tuple(table.region.header.cells)
    held = [column.kinds.most_common(1)[0][0] for column in table.columns if column.kinds]
    return len(table.columns), *held[:4]


def fitted(grid: Grid, region: Region, source: Source) -> FoundTable:
    """Returns the table with the plans that rest on the fewest guesses."""
    columns = describe_columns(region, _named_columns(region, source))
    if is_diary(columns):
        table = fitted(grid, with_owner(region, source), source)
        for guessed in table.plans if not source.options.owner else ():
            guessed.doubts.append(f'these are taken for the games of "{owner_of(region, source)}"')
        if table.plans:
            return table
    plans, failing = [], []
    for fit in (
        game_per_row.fit,
        player_per_row.fit,
        lambda region, columns: player_per_column.fit(region, columns, source.options.values),
    ):
        plan = fit(region, columns)
        if not plan or not _is_allowed(plan.layout, source.options.format):
            continue
        if grid.doubt and not (
            source.options.format or source.options.columns or source.options.values
        ):
            plan.doubts.append(grid.doubt)
        if not _bears_out(plan, source):
            failing += [] if plan.doubts else [plan]
        elif plan.doubts:
            plans.append(plan)
        else:
            return FoundTable(grid, region, columns, [plan])
    # What the headers plainly say is read even if the rows are faulty, so that they are reported.
    plans = plans or failing[:1]
    fewest = min((len(plan.doubts) for plan in plans), default=0)
    return FoundTable(grid, region, columns, [plan for plan in plans if len(plan.doubts) == fewest])


def _named_columns(region: Region, source: Source) -> Mapping[str, ColumnSetting]:
    """In a file that clubrank wrote, each header is its column's role."""
    headers = region.header.cells if region.header and source.options.literal_names else []
    return source.options.columns or {h.lower(): h for h in headers if is_role(h.lower())}


def _bears_out(plan: Plan, source: Source) -> bool:
    """Tries a plan on a sample, and returns whether at least half of its rows give results."""
    rows = sample_of(plan.region)
    trial = replace(plan, region=replace(plan.region, rows=rows), roles=dict(plan.roles), doubts=[])
    harvest = Harvest(source, Occasions(source))
    with harvest.problems.catching():
        READERS[plan.layout](trial, harvest)
    is_worth = any(result.played or not plan.doubts for result in harvest.results)
    return is_worth and 2 * harvest.skipped <= len(rows)


def _is_allowed(layout: str, named: str | None) -> bool:
    """The two formats with a game in each row stand in for each other."""
    return named in (None, layout) or {layout, named} == {"games", "finishing-order"}


def _stacked(grid: Grid, source: Source) -> list[FoundTable]:
    named = {
        fold(one)
        for own in source.options.columns.values()
        for one in listed(own)
        if isinstance(one, str)
    }
    named |= {"date", "game", "event"} if source.options.literal_names else set()
    return [fitted(grid, region, source) for region in stacked_regions(grid, named)]


def _tables_of(grid: Grid, source: Source) -> list[FoundTable]:
    whole = _stacked(grid, source)
    header = next((table.region.header for table in whole if table.region.header), None)
    for blocks in side_by_side(grid, header):
        parts = [_stacked(block, source) for block in blocks if block.rows]
        sure = [any(table.plan and not table.plan.doubts for table in part) for part in parts]
        # Beside the games stand other games, or a table with names of its own, such as standings.
        apart = [
            is_sure
            or any(len(t.columns) > 1 and any(c.holds_names for c in t.columns) for t in part)
            for is_sure, part in zip(sure, parts, strict=True)
        ]
        alone = not any(table.plans for table in whole) and any(t.plans for p in parts for t in p)
        if (any(sure) and sum(apart) > 1 and (sum(sure) > 1 or not _is_one(whole, parts))) or alone:
            return [table for part in parts for table in part]
    return whole


def _is_one(whole: list[FoundTable], parts: list[list[FoundTable]]) -> bool:
    """Returns whether the whole reads well with columns from more than one of its parts."""
    used = [sum(map(len, t.plan.roles.values())) for t in whole if t.plan and not t.plan.doubts]
    own = [sum(map(len, t.plan.roles.values())) for part in parts for t in part if t.plan]
    lines = [{row.line for table in part for row in table.region.rows} for part in parts]
    return bool(used) and max(used) > max(own) and lines.count(lines[0]) == len(lines)
