"""How a table is to be read: which column has which role, and what of that is a guess."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.readers.source import ColumnSetting, Values
from generator.readers.tables.columns import Column
from generator.readers.tables.regions import Region


@dataclass(eq=False)
class Plan:
    """One way to read a table. Its roles are the keys of `columns` in club.toml."""

    layout: str
    """The format's name."""
    region: Region
    columns: list[Column]
    roles: dict[str, list[Column]] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    """What was guessed, each as a clause: `the first name is the winner`."""
    values: Values | None = None
    """What numbers were taken for, as `values` in club.toml."""

    def give(self, role: str, columns: Iterable[Column]) -> None:
        """Gives a role to these columns, unless there are none."""
        if found := list(columns):
            self.roles[role] = found

    def guess(self, doubt: str, columns: Iterable[Column]) -> None:
        """Notes a guess about these columns, unless club.toml has named them all."""
        if not all(column.pinned for column in columns):
            self.doubts.append(doubt)

    def __getitem__(self, role: str) -> list[Column]:
        return self.roles.get(role, [])

    def indexes(self, *roles: str) -> list[int]:
        """Returns the places in a row of these roles' cells."""
        return [column.index for role in roles for column in self[role]]

    def text(self, cells: list[str], role: str) -> str:
        """Returns what a row's cells hold for this role, or "" if no column has it."""
        return "".join([cells[column.index] for column in self[role]])

    @property
    def unused(self) -> list[Column]:
        """The columns that have no role."""
        used = {column for columns in self.roles.values() for column in columns}
        return [column for column in self.columns if column not in used]

    def as_setting(self) -> dict[str, ColumnSetting]:
        """Returns the value of `columns` that names these roles."""
        setting: dict[str, ColumnSetting] = {}
        for role, columns in self.roles.items():
            names = [self.name_of(column) for column in columns]
            if role != "players" or self.layout != "places":
                setting[role] = names if len(names) > 1 else names[0]
        return setting

    def name_of(self, column: Column) -> str | int:
        """Returns the column's header if no other has it, and else its position."""
        unique = [other.header.lower() for other in self.columns].count(column.header.lower()) == 1
        return column.header if column.header and unique else column.index + 1


def as_toml(setting: dict[str, ColumnSetting]) -> str:
    """Returns the line of club.toml that sets `columns`."""
    pairs = (f"{role} = {json.dumps(value, ensure_ascii=False)}" for role, value in setting.items())
    return f"columns = {{ {', '.join(pairs)} }}"
