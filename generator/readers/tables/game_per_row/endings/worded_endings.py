"""Reads how a game of two sides ended from the columns that give its result or its winner."""

import re

from rapidfuzz import fuzz

from generator.model.results import Outcome
from generator.readers.pairings import UNKNOWN
from generator.readers.tables.cells import DREW, LOST, NO, WON, YES, Holding, kind_of
from generator.readers.tables.columns import Column
from generator.readers.tables.game_per_row.endings.ending import (
    OPEN,
    UNREADABLE,
    WINS,
    Ending,
    RowFault,
    Sides,
)
from generator.readers.tables.game_per_row.endings.scored_endings import ScoreReader
from generator.readers.tables.game_per_row.roles.outcome_columns import counts_from_zero
from generator.readers.tables.game_per_row.roles.score_columns import are_sets
from generator.readers.tables.game_per_row.roles.side_roles import (
    side_labels,
    side_meant,
    side_roles,
)
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import bare_names
from generator.text.entrants import is_bye
from generator.text.headers import parse_heading
from generator.text.names import fold
from generator.text.numbers import parse_number
from generator.text.result_words import (
    DRAW,
    FIRST_WON,
    PLAYED,
    SECOND_WON,
    UNFINISHED,
    Verdict,
    parse_result,
)
from generator.text.scorelines import parse_sets, tells_of_retirement

_WALKOVER = parse_result("w/o")
_VERB = re.compile(
    r"(?P<who>.+?) (?:(?P<won>wins?|won|victory|gewinnt|gagne|gana)"
    r"|(?P<lost>lost|loses|resign(?:s|ed)))"
    r"\b(?P<rest>.*)|(?:won by|win for|winner:?) (?P<by>.+)"
)
_GO = re.compile(r"([bw]) ?\+ ?(\S*)")
SAYS_DRAW = re.compile(
    r"\b(?:draw|drawn|drew|tie|tied|stalemate|remis|repetition|agreed|jigo|patt)\b"
)
SAYS_FORFEIT = re.compile(
    r"\b(?:forfeit(?:ed)?|default(?:ed)?|walk ?-?over|w/o|no[- ]?(?:show|start)|kampflos)\b"
)
_MONTH_OF_2000 = re.compile(r"[a-zäé]{3,4}\.?[- ]00")
"""What a spreadsheet shows for `1-0`."""
_BEATEN = {"resigned", "checkmated", "timeout"}
_NEAR_MISS = 75
_DATED = RowFault(
    "result-as-date",
    "a spreadsheet has made a date or a time of this row's result, so the game is left out",
    "Format the column as text and type the result again, or write win, draw or loss.",
)
_DISAGREEING = RowFault(
    "columns-disagree",
    "this row's columns disagree on who won, so the game is left out",
    "Correct the result or the winner.",
)


class WordReader:
    """Reads the results and winners of one table."""

    def __init__(self, plan: Plan, scores: ScoreReader) -> None:
        self._plan, self._roles, self._scores = plan, side_roles(plan), scores
        groups = [plan[role] for role in self._roles] * (2 // len(self._roles))
        self._labels = side_labels(groups)
        self._headers = [fold(group[0].header) for group in groups]
        self._winner_first = self._roles[0] == "winner"
        self._told = [] if self._winner_first else [*plan["winner"], *plan["loser"]]
        self._results = [*plan["result"], *plan["white_result"], *plan["result2"]]
        scorelines = [column for column in self._results if column in scores.scorelines]
        self._sets = self._results if scorelines and are_sets(self._results) else scorelines
        self.names_winner = self._winner_first or bool(self._told) or self._sets != self._results
        """Whether anything but a score tells who won."""
        self.columns = self._told + self._results

    def read(self, cells: list[str], sides: Sides) -> Ending | RowFault:
        """Reads the columns that give a result or name the winner."""
        sets = [parse_sets(cells[c.index]) for c in self._sets]
        found = [self._named(column, cells[column.index], sides) for column in self._told]
        if len(sets) > 1 and (fault := self._unread_set(cells)):
            found.append(fault)
        elif len(sets) > 1 and any(sets):
            found.append(self._scores.of_sets(sum(sets, ())))
        else:
            found += [self._result(column, cells[column.index], sides) for column in self._results]
        endings = [one for one in found if isinstance(one, Ending) and one is not OPEN]
        scored = next((one for one in endings if one.scores != UNKNOWN), None)
        is_given_up = any(tells_of_retirement(cells[column.index]) for column in self._results)
        if self._winner_first:
            is_level = scored and scored.verdict == DRAW and not is_given_up
            worded = (e for e in endings if e is not scored and e.verdict not in WINS)
            first = next(worded, scored if scored and is_level else Ending(FIRST_WON))
            verdict = first.verdict
            verdict = verdict.reversed() if verdict.points[0] < verdict.points[1] else verdict
            endings = [Ending(verdict), *filter(None, [scored])]
        if not endings:
            return next((one for one in found if isinstance(one, RowFault)), OPEN)
        stated = [one for one in endings if one is not scored] or endings
        stated = [one for one in stated if one.verdict is not UNFINISHED] or stated
        if len(stated) == 2 and stated[0].verdict in WINS and stated[1].verdict == _WALKOVER:
            return Ending(Verdict(Outcome.FORFEIT, stated[0].verdict.points))  # whoever had it
        if len({one.verdict.points for one in stated if not one.by_colour}) > 1:
            return _DISAGREEING
        ending = next((one for one in stated if not one.verdict.played), stated[0])
        if _DATED in found:
            message = (
                "a spreadsheet has made a date of this row's score, so only its winner is read"
            )
            return ending._replace(warning=_DATED._replace(message=message))
        if scored and scored is not ending and ending.verdict.played:
            # Beside a named winner, a score is often written from the winner's side.
            if scored.verdict != ending.verdict and not is_given_up:
                scored = scored.reversed()
            return ending._replace(scores=scored.scores, sets=scored.sets)
        return ending

    def _unread_set(self, cells: list[str]) -> RowFault | None:
        """Finds figures that are no set. Without that set, the others might name another winner."""
        for text in (cells[column.index] for column in self._results):
            if any(map(str.isdigit, text)) and not (parse_sets(text) or parse_result(text)):
                return _DATED if _is_dated(text) else UNREADABLE
        return None

    def _named(self, column: Column, text: str, sides: Sides) -> Ending | RowFault:
        """Reads a cell that gives the winner or the loser as a name, a colour or a number."""
        number = parse_number(text)
        if number is not None and not any(text in names for names in sides):
            first = 0 if counts_from_zero(column) else 1
            verdicts = {-1: DRAW, 0: DRAW, 0.5: DRAW} | {first: FIRST_WON, first + 1: SECOND_WON}
            ending: Ending | RowFault = (
                Ending(verdicts[number]) if number in verdicts else UNREADABLE
            )
        else:
            ending = self._by_side(fold(text), sides) or self._in_words(text, sides, column)
        if ending is UNREADABLE and kind_of(text) is Holding.NAME:
            ending = _near_miss(text, sides)
        is_loser = isinstance(ending, Ending) and column in self._plan["loser"]
        return (
            ending.reversed()
            if is_loser and isinstance(ending, Ending) and ending is not OPEN
            else ending
        )

    def _by_side(self, word: str, sides: Sides) -> Ending | None:
        """Returns a win for the side that a name, a header or a label such as `Red` stands for."""
        if not word:
            return None
        names = bare_names(word) | {word}
        for meant in (
            [index for index, own in enumerate(sides) if word in own],
            [index for index, own in enumerate(sides) if names & own],
            [index for index, header in enumerate(self._headers) if word == header],
        ):
            if len(meant) == 1:
                return Ending(WINS[meant[0]])
        heading = parse_heading(word, misspelt=False)
        words = heading.qualifiers
        if words in (("white",), ("black",)):
            return Ending(WINS[words == ("black",)], by_colour=True)
        if word in ("w", "b") and self._roles[0] == "white":
            return Ending(WINS[word == "b"])
        if word in ("h", "a") and "home" in self._labels[0] | self._labels[1]:
            words = ("home" if word == "h" else "away",)
        if len(words) == 1 and heading.noun in ("", "player", "team") and not word.isdigit():
            side = side_meant(words, self._labels) if words[0] not in ("winner", "loser") else None
            return None if side is None else Ending(WINS[side])
        return None

    def _result(self, column: Column, text: str, sides: Sides) -> Ending | RowFault:
        """Reads a cell of a column of results."""
        ending = self._as_written(column, text, sides)
        if isinstance(ending, RowFault) or ending is OPEN:
            return ending
        if column in self._plan["white_result"]:
            return ending._replace(by_colour=True)
        is_seconds = column in self._plan["result2"] and not ending.by_colour
        # A score follows the order of the columns, even where Black's stands first.
        left, right = (self._plan[role][0].index for role in (self._roles * 2)[:2])
        turned = right < left and ending.scores != UNKNOWN and self._roles[0] == "white"
        return ending.reversed() if is_seconds or turned else ending

    def _as_written(self, column: Column, text: str, sides: Sides) -> Ending | RowFault:
        word, number = text.lower(), parse_number(text)
        if column in self._scores.scorelines and (sets := parse_sets(text)):
            return self._scores.of_sets(sets)
        if number is not None:
            verdict = _points_meaning(column).get(number)
            return Ending(verdict) if verdict and text != "01" else UNREADABLE
        if _is_dated(text) and not parse_result(text):
            return _DATED
        if word in WON - {"w"} or word in YES - {"x"} or (word == "w" and _is_lettered(column)):
            return Ending(FIRST_WON)
        if word in LOST or word in _BEATEN or word in NO - {"", "-"}:
            return Ending(SECOND_WON)
        if word == "x" and 2 in column.numbers:
            return Ending(DRAW)
        if word in ("d", "t") or (word in DREW and not any(word in names for names in sides)):
            return Ending(DRAW)
        if is_bye(text) and any(word in names for names in sides):
            return OPEN  # The word only repeats the opponent's cell, and names no winner.
        named = None if parse_result(text) else self._by_side(fold(text), sides)
        return named or (Ending(FIRST_WON) if word in WON else self._in_words(text, sides, column))

    def _in_words(self, text: str, sides: Sides, column: Column) -> Ending | RowFault:
        """Reads `1-0`, `White wins`, `I lost`, `B+R` or `draw agreed`."""
        word = fold(text)
        if verdict := parse_result(text):
            return Ending(verdict) if text else OPEN
        ending: Ending | None = None
        if go := _GO.fullmatch(word):
            ending = Ending(WINS[go[1] == "b"], by_colour=True)
            word = "forfeit" if go[2] in ("f", "forfeit") else word
        elif said := _VERB.fullmatch(word):
            who = said["who"] or said["by"]
            ending = Ending(FIRST_WON) if who in ("i", "we") else self._by_side(who, sides)
            ending = ending.reversed() if ending and said["lost"] else ending
        first, _, rest = word.partition(" ")
        if not ending and rest and (verdict := parse_result(first)) and verdict.played:
            ending = Ending(verdict)  # `1-0 on time`
        elif not ending and rest and first in WON | LOST:
            ending = Ending(WINS[first in LOST])  # `Won by resignation`, `W 3-1`
        if SAYS_FORFEIT.search(word) and (ending or self._winner_first):
            ending = ending or Ending(FIRST_WON)
            return ending._replace(verdict=Verdict(Outcome.FORFEIT, ending.verdict.points))
        if not ending and (SAYS_DRAW.search(word) or word in DREW | {"x", "none", "nobody"}):
            return Ending(DRAW)
        return ending or UNREADABLE


def _is_dated(text: str) -> bool:
    is_moment = kind_of(text) in (Holding.DATE, Holding.TIME)
    return is_moment or bool(_MONTH_OF_2000.fullmatch(text.lower()))


def _points_meaning(column: Column) -> dict[float, Verdict]:
    """Returns what each number means in a column of results. One slip doesn't change the others."""
    numbers = set(column.numbers)
    if column.uses(-1, beside=0) and not (0.5 in numbers and 0 in numbers):
        return {1: FIRST_WON, 0: DRAW, -1: SECOND_WON}
    if 0.5 in numbers or not (column.uses(2, beside=0) or column.uses(3, beside=1)):
        return PLAYED
    if column.uses(2, beside=0):
        return {1: FIRST_WON, 2: SECOND_WON, 0: DRAW} if numbers <= {0, 1, 2} else {}
    return {3: FIRST_WON, 1: DRAW, 0: SECOND_WON} if numbers <= {0, 1, 3} else {}


def _near_miss(text: str, sides: Sides) -> Ending | RowFault:
    """Reads a winner who is named by part of their name, or with a slip."""
    word = fold(text)
    parts = [any({*word.split()} <= {*re.split("[ ,]+", name)} for name in own) for own in sides]
    if sum(parts) == 1:
        return Ending(WINS[parts[1]])
    first, second = (max((fuzz.ratio(word, name) for name in own), default=0) for own in sides)
    if max(first, second) >= _NEAR_MISS and abs(first - second) > 10:
        side = "first" if first > second else "second"
        message = f'the winner "{text}" is a near miss of the {side} name, and is taken for it'
        return Ending(
            WINS[second > first], warning=RowFault("near-miss", message, "Correct the spelling.")
        )
    message = f'the winner "{text}" is neither of this row\'s players, so the game is left out'
    return RowFault("unknown-winner", message, "Write one of their names, or draw.")


def _is_lettered(column: Column) -> bool:
    """Returns whether the column's W is a win, beside L or D, and not White."""
    return not {"l", "d"}.isdisjoint(map(str.lower, column.cells)) and "b" not in column.people
