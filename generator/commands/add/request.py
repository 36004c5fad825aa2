"""Parses and checks one result as someone typed it.

The message and hint of a problem at `TYPED` may be posted in public. So what was typed stands only
in its `text`, and a shown name goes through `quoted`.
"""

import datetime
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.commands.add.typed_scores import Score, bear_out, parse_scores, places_by
from generator.model.dates import Date
from generator.model.problems import InputError, Origin, Problems
from generator.model.ranks import shared_ranks
from generator.text.calendar_dates import is_date, parse_date
from generator.text.decoding import tidy
from generator.text.entrants import is_bye, parse_players
from generator.text.numbers import parse_whole
from generator.text.result_words import parse_result
from generator.text.scorelines import parse_sets

LONGEST_TEXT = 200
MOST_PLAYERS = 200
TIE = " = "
NO_EVENT = "-"
"""As the event, it keeps a game out of any open pairing or night."""
TYPED = Origin("clubrank add")

_MARKDOWN_SAFE = str.maketrans({"`": "'", "@": "＠", "|": "¦", "<": "‹", ">": "›"})
_LIST_MARK = re.compile(r"([0-9]+(st|nd|rd|th|[.):])+|[-*•]) ")
_SidesAndPlaces = tuple[tuple[tuple[str, ...], ...], tuple[int, ...]]


@dataclass(frozen=True, kw_only=True)
class Request:
    """A result as it was typed, on the command line or in a form."""

    game: tuple[str, str, str] | None = None
    """One side, the result and the other side."""
    order: Sequence[str] = ()
    """In place of `game`: the names in each place, the winner's first."""
    score: str = ""
    date: str = ""
    event: str = ""
    title: str = ""
    lists: Sequence[str] = ()
    new: bool = False
    """Unknown names are newcomers, not typing mistakes."""
    issue: str = ""
    """The form that it came from, as `owner/repository#12`."""


@dataclass(frozen=True, kw_only=True)
class NewResult:
    """A request once it is parsed and checked."""

    sides: tuple[tuple[str, ...], ...]
    places: tuple[int, ...]
    """By side, as `Side.place`."""
    date: Date
    event: str
    title: str
    issue: str
    coloured: bool = False
    """The first side had White."""
    scores: tuple[Score, ...] = ()
    section: str = ""
    round: str = ""
    weight: float = 1.0
    rated: bool = True

    def in_order(self, indexes: Sequence[int]) -> "NewResult":
        """Returns the same result with its sides in another order."""
        return replace(
            self,
            sides=tuple(self.sides[index] for index in indexes),
            places=tuple(self.places[index] for index in indexes),
            scores=tuple(self.scores[index] for index in indexes if self.scores),
        )

    @property
    def names(self) -> list[str]:
        return [name for side in self.sides for name in side]


def quoted(text: str) -> str:
    """Returns the text as a Markdown code span, which can't link, format or mention anyone."""
    return f"`{tidy(text).translate(_MARKDOWN_SAFE)}`"


def parse_request(request: Request, today: datetime.date) -> NewResult:
    """Returns the parsed result.

    Raises `InputError` with every mistake that can be found without the club's files.
    """
    problems = Problems()
    score = request.score
    sides: tuple[tuple[str, ...], ...]
    if request.game:
        first, written, second = request.game
        sides, places = (_side(first), _side(second)), _places(written, score, problems)
        if parse_result(written) is None and not score.strip():
            score = written if places else ""
    else:
        sides, places = _finishing_order(request.order, problems)
    result = NewResult(
        sides=sides,
        places=places,
        scores=_scores(score, len(sides), places, problems),
        date=_date(request.date, today, problems),
        event=tidy(request.event),
        title=tidy(request.title),
        issue=request.issue,
    )
    _check_texts(result, problems)
    if problems:
        raise InputError(problems)
    return result


def _side(text: str) -> tuple[str, ...]:
    return tuple(entrant.name for entrant in parse_players(text))


def _places(written: str, score: str, problems: Problems) -> tuple[int, ...]:
    """Returns two sides' places by the result, which may be a score, or else by the score."""
    text = written.strip() or score
    verdict = parse_result(text)
    if verdict and verdict.played:
        return verdict.places
    if not verdict and (scores := parse_scores(text, 2)) and parse_sets(tidy(text)):
        if any(a.total != b.total for a, b in zip(parse_scores(score, 2), scores, strict=False)):
            problems.error("score", TYPED, "there are two scores", "Give only one.", score)
        return places_by(scores)
    message = "this is not the result of a played game"
    hint = (
        "Write 1-0 if the first side won, 0-1 if the second did, or draw; or the score, with the "
        "first side's in front: 11-7, or 6-4 3-6 7-5."
    )
    problems.error("result", TYPED, message, hint, text)
    return ()


def _scores(text: str, sides: int, places: Sequence[int], problems: Problems) -> tuple[Score, ...]:
    if not (text.strip() and places):
        return ()
    scores = parse_scores(text, sides)
    if not scores:
        example = "11-7, or 6-4 3-6 7-5 for sets" if sides == 2 else "52 47 31"
        hint = f"Give each side's, in the order of the names: {example}."
        problems.error("score", TYPED, f"this is not the score of {sides} sides", hint, text)
    elif not bear_out(scores, places):
        hint = (
            "Give the scores in the order of the names. Where the lower of two scores wins, or a "
            "tie-break decides, leave them out."
        )
        problems.error("score", TYPED, "the score doesn't bear out the result", hint, text)
    return scores


def _finishing_order(order: Sequence[str], problems: Problems) -> _SidesAndPlaces:
    sides: list[tuple[str, ...]] = []
    lines: list[int] = []
    for number, text in enumerate(map(tidy, order)):
        if _LIST_MARK.match(text) or " > " in text:
            hint = "Give each place by itself, the winner's first, with nothing but its names."
            problems.error("place", TYPED, "a place has more than names in it", hint, text)
        tied = [_side(side) for side in text.split(TIE)]
        lines += [number] * len(tied)
        sides += tied
    return tuple(sides), tuple(shared_ranks(lines))


def _date(text: str, today: datetime.date, problems: Problems) -> Date:
    date = parse_date(text) if text.strip() else today.isoformat()
    hint = f"Write the day as year-month-day, such as {today}."
    if not date or len(date) < len("2025-03-14"):
        unclear = date is None and is_date(text)
        message = "day and month could be either way round" if unclear else "the date is not a day"
        problems.error("date", TYPED, message, hint, text)
    # A day's grace, as the club may be in another time zone.
    elif date > (today + datetime.timedelta(days=1)).isoformat():
        problems.error("date", TYPED, "the date is in the future", hint, text)
    return date or ""


def _check_texts(result: NewResult, problems: Problems) -> None:
    def require(condition: object, message: str, hint: str, text: str = "") -> None:
        if not condition:
            problems.error("typed", TYPED, message, hint, text)

    names = result.names
    hint = "Name at least two players or teams, and leave no place empty."
    require(len(result.sides) > 1 and all(result.sides), "a side is missing", hint)
    hint = "Add a larger contest as a file."
    require(len(names) <= MOST_PLAYERS, f"there are more than {MOST_PLAYERS} players", hint)
    hint = "Only played games are added."
    require(not any(map(is_bye, names)), "a bye is not a game", hint)
    hint = "Put a word before the number."
    require(parse_whole(result.title) is None, "a bare number can't be a game's title", hint)
    for text in (*names[:MOST_PLAYERS], result.event, result.title):
        message = f"a name is longer than {LONGEST_TEXT} characters"
        require(len(text) <= LONGEST_TEXT, message, "Shorten it.", text)
        is_text = all(unicodedata.category(char) not in ("Cc", "Cs") for char in text)
        require(is_text, "a name has a character that isn't text", "Type it again.", text)
