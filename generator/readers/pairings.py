"""Builds the result of a game between two sides, and turns one into a bye."""

from functools import lru_cache

from generator.model.problems import Origin
from generator.model.results import Entrant, Outcome, Result
from generator.model.sides import COLOURS, Colour, Side
from generator.text.entrants import Entrants, bye_points
from generator.text.result_words import Verdict

Figures = tuple[float | None, ...]
"""A rating or a score for each of two sides."""

UNKNOWN: Figures = (None, None)
_NO_COLOURS: tuple[Colour, Colour] = ("", "")


def pairing(
    origin: Origin,
    first: Entrants,
    second: Entrants,
    verdict: Verdict,
    *,
    scores: Figures = UNKNOWN,
    ratings: Figures = UNKNOWN,
    coloured: bool = False,
) -> Result:
    """Returns the result between two sides. With `coloured`, the first had White."""
    outcome, points, places = verdict
    colours = COLOURS if coloured else _NO_COLOURS
    one = _side(first, places[0], points[0], scores[0], ratings[0], colours[0])
    other = _side(second, places[1], points[1], scores[1], ratings[1], colours[1])
    return Result((one, other), origin, outcome)


# Most sides of a long file are repeats, and sharing them halves its memory.
@lru_cache(maxsize=1 << 16)
def _side(
    players: Entrants,
    place: int,
    points: float,
    score: float | None,
    rating: float | None,
    colour: Colour,
) -> Side[Entrant]:
    return Side(players, place, points, score, rating, 0, colour)


def make_bye(result: Result, index: int, name: str = "") -> None:
    """Turns a pairing into a bye for the side at `index`, worth its points.

    With no result, it is worth what its `name` says, such as `Half-point bye`, or else 1.
    """
    side = result.sides[index]
    points = bye_points(name) if result.outcome is Outcome.UNFINISHED else side.points
    result.sides = (side._replace(place=0, points=points, score=None, colour=""),)
    result.outcome, result.chess = Outcome.BYE, None
