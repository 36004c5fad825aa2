"""The interface that every rating system implements. CONTRIBUTING.md shows how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from generator.analysis.ratings.rating_table import History, RatingTable
from generator.analysis.ratings.rules import Rules, win_chance
from generator.model.club import Contest
from generator.model.dates import Date

USUAL_K = 25


class KRules(NamedTuple):
    """What makes K differ between games."""

    boosted: int = 0
    """For how many first games it is raised."""
    by_field: bool = False
    by_rating: bool = False


class Wording(Protocol):
    """The catalogue of words in the site's language, and its way of writing numbers."""

    def __call__(self, key: str, **values: object) -> str: ...
    def num(self, number: float, decimals: int = 0) -> str: ...
    def points(self, number: float) -> str: ...


@dataclass(frozen=True)
class RatingSystem(ABC):
    """A way to rate games. A subclass's fields are its own keys in a list's settings."""

    name: ClassVar[str]
    """What `system` is set to in club.toml."""
    title: ClassVar[str]
    next_game: ClassVar[str]
    """JavaScript for the comparison of two players: the methods `expected(one, other, lead)` and
    `change(one, other, lead, score)`. `lead` is `one`'s, in rating points and with any advantage.
    The players are as `Career.for_scripts` gives them, and `this` has the system's settings."""
    usual_start: ClassVar[float] = 1200
    has_deviation: ClassVar[bool] = False
    choices: ClassVar[Mapping[str, Sequence[float]]] = {}
    """The values of its settings that `clubrank backtest` tries."""

    @abstractmethod
    def rate(self, contests: Sequence[Contest], rules: Rules) -> RatingTable:
        """Rates played contests in order, for everyone but guests."""

    @abstractmethod
    def explanation(self, words: Wording) -> str:
        """Returns a paragraph that tells a member how the system works."""

    @abstractmethod
    def described_settings(self, words: Wording) -> list[str]:
        """Returns its settings as the items of a list."""

    def k_of(self, rating: float, games: int, rules: Rules) -> float:
        """Returns the K of a player with this rating and so many games, if the system has one."""
        return USUAL_K

    def k_rules(self, rules: Rules) -> KRules:
        """Returns what K depends on, for the explanation of a change."""
        return KRules()

    def deviation_on(self, history: History, games: int, day: Date) -> float | None:
        """Returns a player's deviation on a day, after so many games, if the system has one."""
        return None

    def expected_score(self, rating: float, opponent: float, deviation: float) -> float:
        """Forecasts a game, given the deviation of the gap between the two ratings."""
        return win_chance(rating, opponent)
