"""A list's contests as NumPy columns, from which ratings, strengths and performance all start."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from generator.model.club import Contest, Partners, Player
from generator.model.dates import Date
from generator.model.sides import Side

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]
Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class ContestTable(tuple[Contest, ...]):
    """Played contests in rating order, with columns that are made when they are first used.

    A column has a value for each contest, for each side, or for each *appearance*, which is one
    player in one contest. All three are in the contests' order.
    """

    @classmethod
    def of(cls, contests: Sequence[Contest]) -> Self:
        """Returns the contests as a table. One that is a table already keeps its columns."""
        return contests if isinstance(contests, cls) else cls(contests)

    def column(self, field: str) -> list[Any]:
        """Returns a field of each contest."""
        return list(map(attrgetter(field), self))

    @cached_property
    def date(self) -> list[Date]:
        return self.column("date")

    @cached_property
    def index_of(self) -> dict[Contest, int]:
        return dict(zip(self, range(len(self)), strict=True))

    # By contest.

    @cached_property
    def side_count(self) -> Ints:
        return _lengths(self.column("sides"))

    @cached_property
    def first_side(self) -> Ints:
        """The index of each contest's first side, and then the number of all sides."""
        return starts_of(self.side_count)

    @cached_property
    def is_duel(self) -> Mask:
        return np.asarray(np.bincount(self.side_contest[self.side], minlength=len(self)) == 2)

    @cached_property
    def weight(self) -> Floats:
        return np.array(self.column("weight"), dtype=float)

    # By side.

    @cached_property
    def sides(self) -> list[Side[Player]]:
        return list(chain.from_iterable(self.column("sides")))

    def side_column(self, field: str) -> list[Any]:
        """Returns a field of each side."""
        return list(map(attrgetter(field), self.sides))

    @cached_property
    def partners(self) -> list[Partners]:
        return self.side_column("players")

    @cached_property
    def side_contest(self) -> Ints:
        return np.repeat(np.arange(len(self)), self.side_count)

    @cached_property
    def side_size(self) -> Ints:
        return _lengths(self.partners)

    @cached_property
    def rival(self) -> Ints:
        """The index of the other side, or -1 in a contest of more than two."""
        first = self.first_side[self.side_contest]
        other = 2 * first + 1 - np.arange(len(first))
        return np.where(self.side_count[self.side_contest] == 2, other, -1)

    @cached_property
    def place(self) -> Ints:
        return np.array(self.side_column("place"), dtype=np.intp)

    @cached_property
    def points(self) -> Floats:
        return np.array(self.side_column("points"), dtype=float)

    @cached_property
    def published(self) -> Floats:
        """The rating in the file, or NaN where there is none."""
        return np.array(self.side_column("rating"), dtype=float)

    # By appearance.

    @cached_property
    def side(self) -> Ints:
        return np.repeat(np.arange(len(self.sides)), self.side_size)

    @cached_property
    def _people(self) -> tuple[list[Player], Ints]:
        appearing = list(chain.from_iterable(self.partners))
        people = sorted(dict.fromkeys(appearing), key=attrgetter("guest"))
        return people, indices_in(people, appearing)

    @property
    def people(self) -> list[Player]:
        """Everyone who plays, by first appearance, with the guests last."""
        return self._people[0]

    @cached_property
    def members(self) -> list[Player]:
        """Everyone but the guests."""
        return [person for person in self.people if not person.guest]

    @property
    def player(self) -> Ints:
        """The index in `people`."""
        return self._people[1]

    @cached_property
    def is_member(self) -> Mask:
        return self.player < len(self.members)

    @cached_property
    def duels(self) -> tuple[Ints, Ints, Ints]:
        """Each duel's index, and those of its first and its second player."""
        contests = self.side_contest[self.side]
        appearances = np.flatnonzero(self.is_duel[contests])
        first, second = appearances[::2], appearances[1::2]
        return contests[first], self.player[first], self.player[second]


def starts_of(lengths: Ints) -> Ints:
    """Returns where each of some runs of these lengths starts, and then where the last ends."""
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.intp)


def joined_ranges(starts: Ints, stops: Ints) -> Ints:
    """Returns the numbers of each range from a start to its stop, one range after another."""
    lengths = stops - starts
    return np.arange(lengths.sum()) + np.repeat(starts - starts_of(lengths)[:-1], lengths)


def indices_in(distinct: Iterable[Key], values: Sequence[Key]) -> Ints:
    """Returns the index of each value among the distinct ones."""
    index = {value: number for number, value in enumerate(distinct)}
    return np.fromiter(map(index.__getitem__, values), np.intp, len(values))


def taken(items: Sequence[Item], indices: Ints) -> list[Item]:
    """Returns the items at these indices."""
    found: list[Item] = np.fromiter(items, object, len(items))[indices].tolist()
    return found


def _lengths(items: Sequence[Sequence[object]]) -> Ints:
    return np.fromiter(map(len, items), np.intp, len(items))
