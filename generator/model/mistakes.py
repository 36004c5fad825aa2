"""A poor opening move that a player has made again and again."""

from dataclasses import dataclass

from generator.model.club import Contest


@dataclass(frozen=True, slots=True)
class Mistake:
    """One move in one position. All moves are in SAN, and all chances are the player's own."""

    moves: tuple[str, ...]
    """The order by which the player most often reached the position."""
    epd: str
    name: str
    """The opening's."""
    played: str
    games: tuple[Contest, ...]
    """Those in which the player made the move, oldest first."""
    points: float
    """What the player scored in them."""
    best_chance: float
    """The winning chance, from 0 to 1, after the best move."""
    chance: float
    """The same after the move that was played."""
    better: tuple[str, ...]
    """The best move and the short line that follows it. Empty if the evaluations name none."""
    good: tuple[str, ...]
    """The moves known to be good here, best first."""
    all_good_known: bool
    """Whether an engine looked for them, so that any other move is known to be worse."""
    games_since: int
    """How often the player has since reached the position and chosen another move."""
    stopped: bool
    """Whether those games are enough to say that the player has given the move up."""

    @property
    def side(self) -> int:
        """0 if the player had White, and 1 if Black."""
        return len(self.moves) % 2

    @property
    def score(self) -> float:
        """The player's share of the points in those games."""
        return self.points / len(self.games)

    @property
    def loss(self) -> float:
        return self.best_chance - self.chance
