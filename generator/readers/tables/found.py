"""A table as it was found in a file."""

from typing import NamedTuple

from generator.readers.containers.sheets import Grid
from generator.readers.tables.columns import Column
from generator.readers.tables.plan import Plan
from generator.readers.tables.regions import Region


class FoundTable(NamedTuple):
    """One table of a file, with the ways to read it: none, one, or several that fit as well."""

    grid: Grid
    region: Region
    columns: list[Column]
    plans: list[Plan]
    judged: Region | None = None
    """The rows of all the tables that look like it, if the plans were made from those."""
    passed_over: str = ""
    """Why the file's other tables make it unlikely to hold games, if they do."""
    is_interleaved: bool = False
    """Its rows stand among those of another table, under the same header."""

    @property
    def players(self) -> set[str]:
        """A sample of the cells that name its players."""
        used = (column for plan in self.plans for own in plan.roles.values() for column in own)
        return {cell for column in used if column.holds_names for cell in column.cells}

    @property
    def plan(self) -> Plan | None:
        return self.plans[0] if len(self.plans) == 1 else None
