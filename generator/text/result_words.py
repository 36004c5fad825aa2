"""Parses the result of a game between two sides."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.model.results import Outcome
from generator.model.sides import Side, Who
from generator.text.decoding import tidy
from generator.text.numbers import parse_number


class Verdict(NamedTuple):
    """How a game between two sides ended: its outcome, and each side's points and place."""

    outcome: Outcome
    points: tuple[float, ...] = (0.0, 0.0)
    places: tuple[int, ...] = (0, 0)

    @property
    def played(self) -> bool:
        return self.outcome is Outcome.PLAYED

    def reversed(self) -> "Verdict":
        """Returns the same verdict with the two sides swapped."""
        return Verdict(self.outcome, self.points[::-1], self.places[::-1])

    def given_to(self, sides: Iterable[Side[Who]]) -> tuple[Side[Who], ...]:
        """Returns the two sides with these points and places."""
        figures = zip(sides, self.points, self.places, strict=True)
        return tuple(side._replace(points=points, place=place) for side, points, place in figures)


FIRST_WON = Verdict(Outcome.PLAYED, (1.0, 0.0), (1, 2))
SECOND_WON = Verdict(Outcome.PLAYED, (0.0, 1.0), (2, 1))
DRAW = Verdict(Outcome.PLAYED, (0.5, 0.5), (1, 1))
UNFINISHED = Verdict(Outcome.UNFINISHED)
PLAYED = {verdict.points[0]: verdict for verdict in (FIRST_WON, SECOND_WON, DRAW)}
"""The verdict of a played game, by the first side's points."""
RESULT_TEXT = {1.0: "1-0", 0.5: "1/2-1/2", 0.0: "0-1"}
"""The result as PGN writes it, by the first side's points."""

RESULT_HINT = "Write 1-0, 0-1 or draw; +:- or -:+ for a forfeit; * for an unfinished game."

_BY_POINTS = {verdict.points: verdict for verdict in PLAYED.values()}


def _forfeit(first: float, second: float) -> Verdict:
    return Verdict(Outcome.FORFEIT, (first, second))


# Keys have no spaces, and a hyphen for every dash or colon.
_WORDS = {
    word: verdict
    for verdict, words in {
        DRAW: "draw drawn drew tie tied remis remise tablas nulle = =-= ½ 1/2",
        _forfeit(1.0, 0.0): "+ +-- +- +/- w/o w/o-def wo-def 1-def 1-f 1-bye walkover",
        _forfeit(0.0, 1.0): "--+ -+ -/+ def-w/o def-wo def-1 f-1 bye-1",
        _forfeit(0.0, 0.0): "--- -/- 0-0 f-f def-def doubleforfeit doubledefault",
        UNFINISHED: "* ? - -- adj adjourned postponed unfinished unplayed notplayed pending "
        "ongoing void cancelled canceled abandoned tba tbc tbd p-p n/a "
        "verlegt verschoben offen uitgesteld doorgeschoven reporté aplazado rinviata",
    }.items()
    for word in words.split()
}
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−:", "-") | {" ": ""})
_GARBLED_HALF = re.compile("â½|ï¿½|\ufffd+")
_FORFEIT_MARK = re.compile(r"\(?(?:forfeit|default|def|ff?|w/o|kl?)\.?\)?")


def is_walkover(text: str) -> bool:
    """Tells whether the text says that a game was won unplayed, but not by which side."""
    return text.lower() in ("w/o", "walkover")


@lru_cache(maxsize=1 << 12)
def parse_result(text: str) -> Verdict | None:
    """Returns the verdict of `1-0`, `½–½`, `Draw`, `+:-` or `*`, or None. Empty is unfinished."""
    word = _GARBLED_HALF.sub("½", tidy(text).lower().translate(_DASHES))
    if not word:
        return UNFINISHED
    if word in _WORDS:
        return _WORDS[word]
    bare, marks = _FORFEIT_MARK.subn("", word)
    first, _, second = bare.partition("-")
    own, other = parse_number(first), parse_number(second)
    if own is None or other is None:
        return None
    if own == other == 0 or (marks and (own, other) in _BY_POINTS):
        return _forfeit(own, other)
    return _BY_POINTS.get((own, other))
