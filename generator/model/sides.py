"""One side of a game, and how the sides of a game finished."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from generator.model.ranks import shared_ranks

Colour = Literal["white", "black", ""]
COLOURS: tuple[Colour, Colour] = ("white", "black")
"""In the order of a game's sides: where colours are known, White comes first."""
TIE = " = "
"""What stands between those who share a place."""
PARTNERS = " + "
"""What stands between the names of players who share a side."""


class Named(Protocol):
    """Anyone with a name: an `Entrant` in a file, or a `Player` of the club."""

    @property
    def name(self) -> str: ...


Who = TypeVar("Who", bound=Named)
Other = TypeVar("Other", bound=Named)


def side_name(players: Sequence[Named]) -> str:
    """Returns `Ann`, or `Ann + Bob` for partners."""
    return players[0].name if len(players) == 1 else PARTNERS.join([p.name for p in players])


class Side(NamedTuple, Generic[Who]):
    """One player, or partners, with all that is known of their part in one game."""

    players: tuple[Who, ...]
    place: int = 0
    """From 1, with ties counted as 1, 2, 2, 4. It is 0 unless the game was played."""
    points: float = 0.0
    """1, ½ or 0. Among more sides, the share of the others that it beat, a tie counting half."""
    score: float | None = None
    """In the game's own units: 11 at table tennis."""
    rating: float | None = None
    """As the file publishes it, from before the game."""
    start_number: int = 0
    """In the section's start list, or 0 if there is none."""
    colour: Colour = ""
    team: str = ""
    """The named body that it plays for: `Millbrook A`."""
    sets: tuple[float, ...] = ()
    """Its score in each set of a match of several. `score` is then the sets that it won."""
    handicap: float = 0
    """How many units of handicap it received, such as stones at Go."""

    @property
    def name(self) -> str:
        return side_name(self.players)

    def with_players(self, players: tuple[Other, ...]) -> "Side[Other]":
        """Returns the same side with other players, who may be of another type."""
        return cast("Side[Other]", tuple.__new__(Side, (players, *self[1:])))


def placed(sides: Iterable[Side[Who]], keys: Sequence[Any]) -> tuple[Side[Who], ...]:
    """Returns the sides with their places and points. The lowest key wins, and equal ones tie."""
    places, others = shared_ranks(keys), max(len(keys) - 1, 1)
    return tuple(
        side._replace(
            place=place, points=(len(keys) - place - (places.count(place) - 1) / 2) / others
        )
        for side, place in zip(sides, places, strict=True)
    )


def points_against(place: int, other: int) -> float:
    """Returns what a place is worth against another: 1, ½ or 0."""
    return 1.0 if place < other else 0.5 if place == other else 0.0
