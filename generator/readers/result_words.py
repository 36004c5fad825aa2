"""The ways of writing the result of a game between two sides."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Outcome
from generator.readers.decoding import tidy
from generator.readers.numbers import parse_number


class Verdict(NamedTuple):
    """The fields of a `Result` that say how it ended."""

    outcome: Outcome
    places: tuple[int, ...] = ()
    points: tuple[float, ...] = ()

    @property
    def shares(self) -> tuple[float, ...]:
        """The points of each side, whether or not the game was played."""
        return self.points or _SHARES[self.places]


FIRST_WON = Verdict(Outcome.PLAYED, FIRST_WINS)
SECOND_WON = Verdict(Outcome.PLAYED, SECOND_WINS)
DRAW = Verdict(Outcome.PLAYED, DRAWN)
UNFINISHED = Verdict(Outcome.UNFINISHED, points=(0.0, 0.0))
RESULT_HINT = "Write 1-0, 0-1 or draw; +:- or -:+ for a forfeit; * for an unfinished game."

_SHARES: dict[tuple[int, ...], tuple[float, ...]] = {
    FIRST_WINS: (1.0, 0.0),
    SECOND_WINS: (0.0, 1.0),
    DRAWN: (0.5, 0.5),
}
_PLAYED = {_SHARES[verdict.places]: verdict for verdict in (FIRST_WON, SECOND_WON, DRAW)}


def _forfeit(first: float, second: float) -> Verdict:
    return Verdict(Outcome.FORFEIT, points=(first, second))


# Keys have no spaces, and a hyphen for every dash or colon.
_WORDS = {
    word: verdict
    for verdict, words in {
        DRAW: "draw drawn drew tie tied remis remise tablas nulle = =-= ½ 1/2",
        _forfeit(1.0, 0.0): "+-- +- +/- w/o w/o-def wo-def 1-def walkover",
        _forfeit(0.0, 1.0): "--+ -+ -/+ def-w/o def-wo def-1",
        _forfeit(0.0, 0.0): "--- -/- 0-0 def-def doubleforfeit doubledefault",
        UNFINISHED: "* ? - -- adj adjourned postponed unfinished unplayed notplayed pending "
        "ongoing void cancelled canceled abandoned tba tbc tbd p-p n/a",
    }.items()
    for word in words.split()
}
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−:", "-") | {" ": ""})
_FORFEIT_MARK = re.compile(r"\(?(?:forfeit|default|def|ff?|w/o|kl?)\.?\)?")


@lru_cache(maxsize=1 << 12)
def parse_result(text: str) -> Verdict | None:
    """What `1-0`, `½–½`, `Draw`, `+:-` or `*` says. Empty is unfinished; nonsense is None."""
    word = tidy(text).lower().translate(_DASHES)
    if not word:
        return UNFINISHED
    if word in _WORDS:
        return _WORDS[word]
    bare, marks = _FORFEIT_MARK.subn("", word)
    first, _, second = bare.partition("-")
    own, other = parse_number(first), parse_number(second)
    if own is None or other is None:
        return None
    if own == other == 0 or (marks and (own, other) in _PLAYED):
        return _forfeit(own, other)
    return _PLAYED.get((own, other))
