"""What a source says of its teams, beside their games."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, kw_only=True)
class TeamEntry:
    """A team, with the totals and the rank that the source states."""

    name: str
    match_points: float | None = None
    game_points: float | None = None
    rank: int | None = None


@dataclass(slots=True, kw_only=True)
class TeamList:
    """The teams of one section."""

    entries: list[TeamEntry] = field(default_factory=list)
