"""A game as one line tells it, before the rest of the file is consulted."""

from dataclasses import dataclass
from enum import Enum, auto

from generator.model.problems import Problems
from generator.readers.source import Source
from generator.text.result_words import Verdict
from generator.text.scorelines import Sets

LINE_HINT = "A result line is `Ann Ash 1-0 Bob Birch`, `Ann beat Bob` or `Ann 21-15 Bob`."
REMARK_HINT = "Start a remark with #."


class Form(Enum):
    """How a line tells who won. Only the first is rare in ordinary prose."""

    RESULT = auto()
    """`Ann 1-0 Bob`"""
    WORD = auto()
    """`Ann draw Bob`"""
    VERB = auto()
    """`Ann beat Bob`, perhaps with a score"""
    SCORES = auto()
    """`Ann 21-15 Bob`, or `Ida 10, Otto 8, Una 5`"""
    ORDER = auto()
    """`Ann > Bob = Cat`"""
    PAIRING = auto()
    """`Ann v Bob`, which is still to play"""


@dataclass(slots=True)
class TypedGame:
    """What a line says. Its fields are corrected in place as the file is understood."""

    form: Form
    names: list[str]
    """Each side as it is typed, with any rating, colour or chatter."""
    verdict: Verdict | None = None
    """For two sides, unless the scores decide."""
    scores: tuple[float, ...] = ()
    sets: Sets = ()
    places: tuple[float, ...] = ()
    """Each side's sort key, where there is no verdict. The lowest wins."""
    starred: int | None = None
    """The side that is marked as the winner, where scores are level: `Ann 10 *`."""
    bracketed: str = ""
    """A word in brackets after the last name, which may be a remark or part of the name."""
    date: str = ""
    section: str = ""
    round: str = ""
    title: str = ""
    teams: tuple[str, ...] = ()
    board: int = 0
    line: int = 0
    text: str = ""


@dataclass(slots=True)
class Doubts:
    """Collects the warnings about a file's games."""

    source: Source
    problems: Problems
    left_out: int = 0

    def warn(self, kind: str, game: TypedGame, message: str, hint: str) -> None:
        """Warns of a game that is read all the same."""
        self.problems.warning(kind, self.source.at(game.line), message, hint, game.text)

    def leave_out(self, game: TypedGame, reason: str, hint: str) -> None:
        """Warns of a game that the caller drops."""
        self.warn("unreadable-line", game, f"{reason}, so it is left out", hint)
        self.left_out += 1
