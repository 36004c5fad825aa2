"""Parses the score of a typed result: `11-7`, `6-4 3-6 7-5`, or `52 47 31` for more sides."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.model.ranks import shared_ranks
from generator.text.decoding import tidy
from generator.text.numbers import parse_number
from generator.text.scorelines import match_score, parse_sets, without_summary

_BETWEEN_SCORES = re.compile(r"[,;/]? +|[;/]|(?<=[0-9½])[-–:](?=[-0-9])")
_HIGHEST = 10**9


class Score(NamedTuple):
    """One side's score, and its score in each set."""

    total: float
    sets: tuple[float, ...] = ()


def parse_scores(text: str, sides: int) -> tuple[Score, ...]:
    """Returns a score for each side in the order typed, or none if the text doesn't give that."""
    text = tidy(text)
    if sides == 2 and (sets := parse_sets(text)):
        played = without_summary(sets) if len(sets) > 1 else ()
        by_side = tuple(zip(*played, strict=True)) or ((), ())
        return tuple(map(Score, match_score(sets), by_side))
    parts = _BETWEEN_SCORES.split(text)
    numbers = [parse_number(part) for part in (parts if len(parts) == sides else text.split(","))]
    scores = tuple(Score(n) for n in numbers if n is not None and abs(n) < _HIGHEST)
    return scores if len(scores) == len(numbers) == sides else ()


def places_by(scores: Sequence[Score]) -> tuple[int, ...]:
    """Returns the places that the scores give, where the highest wins."""
    return tuple(shared_ranks([-score.total for score in scores]))


def bear_out(scores: Sequence[Score], places: Sequence[int]) -> bool:
    """Returns whether the scores fit the places.

    Of two sides the higher wins. Among more, the lowest may, and a tie-break may part equals.
    """
    if len(scores) == 2:
        return places_by(scores) == tuple(places)
    steps = list(pairwise(sorted(zip(places, (score.total for score in scores), strict=True))))
    if any(one != other for (place, one), (later, other) in steps if place == later):
        return False
    return len({one < other for (_, one), (_, other) in steps if one != other}) < 2
