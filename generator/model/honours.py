"""Series and honours: what a club awards beyond the standings of one event."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.club import Event, Partners, Section


class Honour(NamedTuple):
    """One place on the roll of honour, of a player, of partners or of a team."""

    place: int
    players: Partners
    """Empty for a team."""
    team: str = ""


@dataclass(eq=False)
class SeriesSeason:
    """One season of a series, with the events that count towards it."""

    title: str
    slug: str
    season: str
    season_slug: str
    scale: tuple[float, ...] = ()
    """The points for each place. Empty if the events' own points or the scores count."""
    by_scores: bool = False
    best: int | None = None
    events: list[Event] = field(default_factory=list)
    """Oldest first, finished or not."""
    season_goes_on: bool = False
    is_stated: bool = False
    """Whether honours.csv names its winner, which ends it."""

    @property
    def running(self) -> bool:
        goes_on = self.season_goes_on or any(event.running for event in self.events)
        return goes_on and not self.is_stated


@dataclass(eq=False)
class Title:
    """What there was to win in one season: an event, a plate, a division or a series."""

    season: str
    name: str
    section_name: str = ""
    """Empty for an event's only or main title."""
    honours: list[Honour] = field(default_factory=list)
    """Best first."""
    event: Event | None = None
    section: Section | None = None
    series: SeriesSeason | None = None
    line: int = 0
    """Where honours.csv first has it, if it does."""

    @property
    def winners(self) -> list[Honour]:
        return [honour for honour in self.honours if honour.place == 1]
