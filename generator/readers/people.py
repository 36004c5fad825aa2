"""Names, teams, byes and federation ids."""

import re
from functools import lru_cache

from generator.model.problems import Origin
from generator.model.results import Entrant, Outcome, Result
from generator.readers.decoding import tidy
from generator.readers.result_words import Verdict

Side = tuple[Entrant, ...]

ABSENT = frozenset({"", "-", "–", "—", "x", "dnp", "n/a", "na", "absent"})
"""What a table says, in lower case, of someone who didn't play."""

_BYE = re.compile(
    r"[-–(\[* ]*(?:(?:half|full|zero)[- ](?:point[- ])?)?(?:bye|spielfrei|freilos)[-–)\]* ]*",
    re.IGNORECASE,
)


@lru_cache(maxsize=1 << 16)
def parse_side(text: str) -> Side:
    """One person, or a team such as `Ann + Bob`. Nobody for an empty text."""
    return tuple(Entrant(name) for name in tidy(text).split(" + ") if name)


@lru_cache(maxsize=1 << 16)
def is_bye(name: str) -> bool:
    """Whether this opponent is a pairing program's word for none."""
    return bool(_BYE.fullmatch(tidy(name)))


def federation_ids(federation: str, text: str) -> tuple[str, ...]:
    """The id as `Entrant.ids` has it, such as `("fide:1503014",)`. None for 0 or a placeholder."""
    number = tidy(text).upper().removesuffix(".0").lstrip("0")
    real = number.isalnum() and any(map(str.isdigit, number))
    return (f"{federation}:{number}",) if real else ()


def side_name(side: Side) -> str:
    return " + ".join(entrant.name for entrant in side)


def pairing(origin: Origin, first: Side, second: Side, verdict: Verdict) -> Result:
    """The result between two sides."""
    outcome, places, points = verdict
    return Result(
        origin=origin, sides=(first, second), outcome=outcome, places=places, points=points
    )


def make_bye(result: Result, side: int) -> None:
    """Turn a pairing into a bye for one of its sides, worth what the result gave it, else 1."""
    points = 1.0 if result.outcome is Outcome.UNFINISHED else result.score(side)
    result.outcome, result.places, result.points = Outcome.BYE, (), (points,)
    result.sides, result.ratings = (result.sides[side],), result.ratings[side : side + 1]
    result.coloured, result.scores, result.chess = False, (), None
