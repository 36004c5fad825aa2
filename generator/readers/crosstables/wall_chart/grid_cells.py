"""Reads the cells of an all-play-all grid, in whichever way its two halves bear out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from generator.model.results import Outcome
from generator.model.sides import Colour, points_against
from generator.readers.checks import is_rare
from generator.text.entrants import is_bye
from generator.text.numbers import parse_number
from generator.text.result_words import parse_result
from generator.text.scorelines import Sets, match_score, parse_sets

GRID_HINT = (
    "Write the score of this row's player: 1, ½ or 0, + or - for a forfeit, and 1 ½ for two "
    "games. Leave the cell empty until the game is played."
)


class GridGame(NamedTuple):
    """One game in a cell, as the row's player had it."""

    outcome: Outcome
    points: float
    sets: Sets = ()
    colour: Colour = ""

    def reversed(self) -> "GridGame":
        """Returns the game as the opponent had it."""
        sets = tuple((theirs, own) for own, theirs in self.sets)
        return GridGame(self.outcome, 1 - self.points, sets, _OTHER_COLOUR[self.colour])


Pair = tuple[int, int]
"""The start numbers of a cell's row and column."""
Games = dict[Pair, list[GridGame] | None]
"""Each cell's games, or None where it can't be read."""


@dataclass(frozen=True, slots=True)
class GridReading:
    """A grid's games, and the guess that they rest on."""

    games: Games
    guess: str = ""
    """Empty, or one of `points`, `scores`, `sums` and `halves`."""
    own_scoring: bool = False
    """The totals are in the game's own units."""


_OTHER_COLOUR: dict[Colour, Colour] = {"white": "black", "black": "white", "": ""}
_WIN, _DRAW, _LOSS = (GridGame(Outcome.PLAYED, points) for points in (1.0, 0.5, 0.0))
_DEFAULTED = GridGame(Outcome.FORFEIT, 0.0)
_MARKS = {
    **dict.fromkeys("1w", _WIN),
    **dict.fromkeys("½=d", _DRAW),
    **dict.fromkeys("0l", _LOSS),
    "+": GridGame(Outcome.FORFEIT, 1.0),
    "-": _DEFAULTED,
}
_SPELLINGS = [
    (re.compile(pattern), mark)
    for pattern, mark in (
        (r"(?<![0-9])(?:0?[.,]50?|1/2)(?![0-9])|draw|remis", "½"),
        (r"(?<=^[013])[.,]0+$", ""),
        (r"1 ?(?:ff?|def|d|k)\b", "+"),
        (r"0 ?(?:ff?|def|d|k)\b|[–—−]", "-"),
        (r"win|won", "1"),
        (r"loss|lost", "0"),
        (r"(?<![0-9])\.|\.(?![0-9])|[ ,;/&*?·_]", ""),
    )
]
_BOTH_SIDES = re.compile(r"\w ?[-–:] ?\w")
_LETTER_AND_SCORE = re.compile(r"([wld]) ?(?=\(?[0-9])", re.IGNORECASE)
_WHITE = re.compile(r"\b(?:white|wei(?:ß|ss)|wit|blancs|blancas)\b", re.IGNORECASE)
_BLACK = re.compile(r"\b(?:black|schwarz|zwart|noirs|negras)\b", re.IGNORECASE)
_HOME = re.compile(r"\b(?:home|heim|thuis)\b.*\b(?:away|gast|uit)\b", re.IGNORECASE)
_MOST_GAMES = 4
_SUMS = {2.0: [_WIN, _WIN], 1.5: [_WIN, _DRAW], 1.0: [_DRAW, _DRAW]}


def read_grid(texts: Mapping[Pair, str], corner: str, low_wins: bool) -> GridReading | None:
    """Returns the games of a grid's cells, or None if they make no grid.

    `corner` is the header above the names, which may say that rows had White or played at home.
    """
    diagonal = [text for (row, column), text in texts.items() if row == column]
    cells = {pair: text for pair, text in texts.items() if pair[0] != pair[1]}
    zeros = any(parse_number(text) == 0 for text in diagonal)
    filled = zeros or any(parse_number(t) or _DRAW in (games_in(t) or ()) for t in diagonal)
    if zeros:  # a grid that starts as all zeros
        blank = {pair for pair, text in cells.items() if parse_number(text) == 0}
        cells = {p: "" if p in blank and p[::-1] in blank else text for p, text in cells.items()}
    games = {pair: games_in(text, low_wins) for pair, text in cells.items()}
    if not any(_MARKS["+"] in (own or ()) for own in games.values()):
        # With no forfeit won, a dash only marks a game that is still to be played.
        games = {p: own and [g for g in own if g != _DEFAULTED] for p, own in games.items()}
    reading = _as_numbers(cells, games, low_wins) or _as_results(cells, games, corner)
    if reading and filled:
        # Any table of figures has a full diagonal, so only the mirror shows that this is a grid.
        agreeing, differing = _mirrored(games if reading.guess == "halves" else reading.games)
        if reading.guess == "scores" or agreeing < 3 or not is_rare(differing, agreeing):
            return None
    return reading


@lru_cache(maxsize=1 << 12)
def games_in(text: str, low_wins: bool = False) -> list[GridGame] | None:
    """Returns the games in a cell such as `1`, `1 ½`, `0-1` or `21-15`, or None."""
    if is_bye(text) or text.lower() in ("p", "pp"):  # postponed
        return []
    if _BOTH_SIDES.search(text):
        if verdict := parse_result(text):
            return [GridGame(verdict.outcome, verdict.points[0])]
        if game := _scored_game(text, low_wins):
            return [game]
    marks = text.lower()
    for spelling, mark in _SPELLINGS:
        marks = spelling.sub(mark, marks)
    if len(marks) <= _MOST_GAMES and all(mark in _MARKS for mark in marks):
        return [_MARKS[mark] for mark in marks]
    verdict = parse_result(text)
    return [] if verdict and verdict.outcome is Outcome.UNFINISHED else None


def _scored_game(text: str, low_wins: bool) -> GridGame | None:
    """Returns the game of `21-15` or `6-4 3-6 7-5`. `L 3-1` has the winner's score first."""
    letter = _LETTER_AND_SCORE.match(text)
    if not (sets := parse_sets(text[letter.end() :] if letter else text)):
        return None
    game = _by_score(sets, low_wins)
    if letter and game.points != _MARKS[letter[1].lower()].points:
        game = game.reversed()
    return game


def _by_score(sets: Sets, low_wins: bool) -> GridGame:
    own, theirs = match_score(sets)
    lead = theirs - own if low_wins and len(sets) == 1 else own - theirs
    return GridGame(Outcome.PLAYED, points_against(0, (lead > 0) - (lead < 0)), sets)


def _mirrored(games: Games) -> tuple[int, int]:
    """Counts the pairs of filled cells that tell the same games, and those that don't."""
    same = [
        own is not None and reply is not None and _points(own) == _points(reply, reverse=True)
        for (row, column), own in games.items()
        if row < column and own != [] and (reply := games.get((column, row), [])) != []
    ]
    return same.count(True), same.count(False)


def _points(games: list[GridGame], reverse: bool = False) -> list[tuple[float, Sets]]:
    told = (game.reversed() for game in games) if reverse else games
    return sorted((game.points, game.sets) for game in told)


def _as_numbers(cells: Mapping[Pair, str], marks: Games, low_wins: bool) -> GridReading | None:
    """Reads cells of one number each, where they are no chess results: 3-1-0, sums or scores."""
    numbers = {pair: n for pair, text in cells.items() if (n := parse_number(text)) is not None}
    values = set(numbers.values())
    pairs = {p: (n, numbers[p[::-1]]) for p, n in numbers.items() if p[::-1] in numbers}
    agreeing, differing = _mirrored(marks)
    sums = [own + theirs for own, theirs in pairs.values()]
    if 3 in values and values <= {0, 1, 3} and is_rare(sums.count(4), len(sums) - sums.count(4)):
        results = {3.0: [_WIN], 1.0: [_DRAW], 0.0: [_LOSS]}
        return _as_results(cells, marks | {p: results[n] for p, n in numbers.items()}, "")
    if 2 * len(pairs) <= len(numbers) or values <= {0, 0.5, 1}:
        return None
    if min(values) < 0 or any((2 * value) % 1 for value in values):
        return None
    unpaired: Games = marks | dict.fromkeys(numbers)
    if 1.5 in values and set(sums) <= {1, 2}:
        summed: Games = {p: _summed(*both) for p, both in pairs.items()}
        return GridReading(unpaired | summed, "sums" if (1, 1) in pairs.values() else "")
    if agreeing > differing:
        return None
    if set(sums) == {2}:
        won: Games = {p: [GridGame(Outcome.PLAYED, own / 2)] for p, (own, _) in pairs.items()}
        return GridReading(unpaired | won, "points")
    ties = sum(own == theirs for own, theirs in pairs.values())
    if 0 in sums or 2 * ties > len(pairs) or len(pairs) < 4:
        return None  # counts of wins or of meetings
    scored: Games = {pair: [_by_score((both,), low_wins)] for pair, both in pairs.items()}
    return GridReading(unpaired | scored, "scores", own_scoring=True)


def _summed(own: float, theirs: float) -> list[GridGame]:
    """Returns the one or two games that give these totals."""
    if own + theirs == 1:
        return [GridGame(Outcome.PLAYED, own)]
    return _SUMS.get(own) or [game.reversed() for game in _SUMS[theirs]]


def _as_results(cells: Mapping[Pair, str], games: Games, corner: str) -> GridReading | None:
    """Reads cells that each tell who won, and fills in a half that was left empty."""
    played = sum(any(g.outcome is Outcome.PLAYED for g in own or ()) for own in games.values())
    if played <= sum(own is None for own in games.values()):
        return None
    scored = any(game.sets for own in games.values() for game in own or ())
    white, black = _WHITE.search(corner), _BLACK.search(corner)
    if white and black:
        colour: Colour = "white" if white.start() < black.start() else "black"
        # A result such as 1-0 is White's, whoever has the row.
        turned = {p for p, text in cells.items() if colour == "black" and _BOTH_SIDES.search(text)}
        games = {
            p: own and [(g.reversed() if p in turned else g)._replace(colour=colour) for g in own]
            for p, own in games.items()
        }
    if (white and black) or _HOME.search(corner):
        return GridReading(_both_legs(games), own_scoring=True)
    whole = {pair for pair, own in games.items() if own and _BOTH_SIDES.search(cells[pair])}
    agreeing, differing = _mirrored(games)
    repeats = sum(cells[pair] == cells.get(pair[::-1]) for pair in whole)
    if len(whole) >= played > repeats and differing > 1 and not is_rare(differing, agreeing):
        return GridReading(_both_legs(games), "halves", own_scoring=True)
    halves = {row < column for (row, column), own in games.items() if own}
    games = dict(games)
    for pair, own in list(games.items()):
        reply = games.get(pair[::-1])
        if not own or reply is None:
            continue
        mirror = [game.reversed() for game in own]
        # Only half of the grid is filled in, or a spreadsheet has turned 01 into 1.
        if len(halves) == 1 or (mirror == [_LOSS, *reply] if reply else pair in whole):
            games[pair[::-1]] = mirror
    return GridReading(games, own_scoring=scored)


def _both_legs(games: Games) -> Games:
    """Gives each cell the games of the opposite cell too, as these are other games."""
    return {
        pair: None if own is None else own + [g.reversed() for g in games.get(pair[::-1]) or ()]
        for pair, own in games.items()
    }
