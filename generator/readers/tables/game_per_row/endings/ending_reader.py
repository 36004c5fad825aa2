"""Joins what a row's result, scores and marks say of how its game ended."""

import re
from collections.abc import Sequence

from generator.model.results import Outcome
from generator.readers.pairings import UNKNOWN
from generator.readers.source import Source
from generator.readers.tables.cells import DREW, NO, YES, Holding, is_marked_unrated
from generator.readers.tables.game_per_row.endings.ending import (
    OPEN,
    UNREADABLE,
    WINS,
    Ending,
    RowFault,
    Sides,
)
from generator.readers.tables.game_per_row.endings.scored_endings import ScoreReader
from generator.readers.tables.game_per_row.endings.worded_endings import (
    SAYS_DRAW,
    SAYS_FORFEIT,
    WordReader,
)
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.plan import Plan
from generator.text.entrants import is_error
from generator.text.result_words import (
    DRAW,
    SECOND_WON,
    Verdict,
)
from generator.text.scorelines import tells_of_retirement

_MARKS = ("draw", "forfeit", "rated", "unrated", "status")
_CALLED_OFF = re.compile(
    r"\b(?:abort|cancel|void|annul|anulad|deleted|rejected|unplayed|not played)"
)
_LEVEL = RowFault(
    "columns-disagree",
    "this row has a winner but level scores, so it is taken for a draw",
    "If it was won, correct the score. If it was drawn, add a column called draw and mark it.",
)
_UNSCORED = RowFault(
    "no-score",
    "this row has a winner but, unlike the others, no score; it is rated as a game",
    "If it wasn't played, write w/o for its score. If it was, write the score.",
)
_RETIRED = RowFault(
    "retirement",
    "a player retired, but no winner is named, so the score so far decides the game",
    "Add a column called winner. Or write the score as it counts, with no word of the retirement.",
)


class EndingReader:
    """Reads the endings of one table. What its spellings mean is settled from the whole column."""

    def __init__(self, plan: Plan, source: Source) -> None:
        self._plan = plan
        self._winner_first = side_roles(plan)[0] == "winner"
        self._scores = ScoreReader(plan, source)
        self._words = WordReader(plan, self._scores)
        notes = [c for c in plan.columns if c.noun == "notes" and c.heading.known and not c.pinned]
        self.notes = [column.index for column in notes]
        said = [column.index for column in self._words.columns]
        self._deciding = said or self._scores.indexes
        marks = plan.indexes(*_MARKS)
        self.indexes = [*said, *self._scores.indexes, *marks]
        """The cells of a row that its ending depends on, apart from its `notes`."""
        self.needs_names = any(column.kinds[Holding.NAME] for column in self._words.columns)
        """Whether it depends on the players' names too."""
        self._trusts_scores = True
        self._usually_scored = False

    def settle(self, sample: Sequence[tuple[list[str], Sides]]) -> None:
        """Sees whether games usually have scores, and drops those that contradict the results."""
        both = [
            (told.verdict, scored.verdict)
            for cells, sides in sample
            if isinstance(told := self._words.read(cells, sides), Ending) and told.verdict.played
            if isinstance(scored := self._scores.read(cells), Ending) and scored.verdict.played
        ]
        agreeing = sum(told == scored for told, scored in both)
        if both and not agreeing and DRAW not in {v for pair in both for v in pair}:
            self._scores.low_wins = not self._scores.low_wins
        elif agreeing < 0.8 * len(both) and not self._winner_first:
            self._trusts_scores = False
            for role in ("score1", "score2"):
                self._plan.roles.pop(role, None)
        endings = [ending for row in sample if isinstance(ending := self.read(*row), Ending)]
        scored_games = sum(ending.scores != UNKNOWN for ending in endings)
        self._usually_scored = scored_games > 4 * sum(map(_lacks_score, endings))

    def read(self, cells: list[str], sides: Sides) -> Ending | RowFault:
        """Returns how the row's game ended, or why that can't be told."""
        if error := next((cells[index] for index in self._deciding if is_error(cells[index])), ""):
            message = f"this row has the error {error}, so the game is left out"
            return RowFault("error-cell", message, "Mend the formula, or type the value.")
        told = self._words.read(cells, sides)
        scored = self._scores.read(cells) if self._trusts_scores else OPEN
        ending = self._combined(told, scored)
        if isinstance(ending, Ending) and ending.verdict.played and self._hides_who_retired(cells):
            ending = ending._replace(warning=_RETIRED)
        if self._usually_scored and isinstance(ending, Ending) and _lacks_score(ending):
            ending = ending._replace(warning=ending.warning or _UNSCORED)
        return self._marked(ending, cells) if isinstance(ending, Ending) else ending

    def _combined(self, told: Ending | RowFault, scored: Ending | RowFault) -> Ending | RowFault:
        if isinstance(told, RowFault):
            return scored if told is UNREADABLE and _is_played(scored) else told
        if told is OPEN:
            return scored
        if isinstance(scored, RowFault) or scored.scores == UNKNOWN or told.scores != UNKNOWN:
            return told
        if scored.verdict == told.verdict:
            return told._replace(scores=scored.scores, sets=scored.sets)
        if self._winner_first and scored.verdict == SECOND_WON:
            return scored.reversed()
        if self._winner_first and told.verdict in WINS and scored.verdict == DRAW:
            return scored._replace(warning=_LEVEL)
        if not (told.verdict.played and scored.verdict in WINS) or told.by_colour:
            return told
        message = "this row's scores don't bear out its result, so they are left out"
        return told._replace(warning=RowFault("columns-disagree", message, "Correct one of them."))

    def notes_forfeit(self, cells: list[str]) -> bool:
        """Returns whether a remark in the row speaks of a forfeit."""
        return any(
            cells[index] and SAYS_FORFEIT.search(cells[index].lower()) for index in self.notes
        )

    def notes_retirement(self, cells: list[str]) -> bool:
        """Returns whether a remark in the row says that a player gave up."""
        return any(cells[index] and tells_of_retirement(cells[index]) for index in self.notes)

    def _hides_who_retired(self, cells: list[str]) -> bool:
        """Returns whether a player gave up, and only the score so far could tell who."""
        in_score = any(tells_of_retirement(cells[index]) for index in self._deciding)
        return not self._words.names_winner and (in_score or self.notes_retirement(cells))

    def _marked(self, ending: Ending, cells: list[str]) -> Ending:
        """Applies the columns that mark a draw, a forfeit or a game that isn't rated."""
        draw, forfeit, rated, unrated, status = (
            self._plan.text(cells, role).lower() for role in _MARKS
        )
        if draw in YES | DREW | {"=", "½"} or SAYS_DRAW.search(
            f"{draw} {status * (ending is OPEN)}"
        ):
            scores = ending.scores if ending.verdict == DRAW else UNKNOWN
            ending = Ending(DRAW, scores)
        if not ending.verdict.played:
            return ending
        if _CALLED_OFF.search(status):
            return OPEN
        if forfeit not in NO or SAYS_FORFEIT.search(status):
            return ending._replace(verdict=Verdict(Outcome.FORFEIT, ending.verdict.points))
        if is_marked_unrated(rated, unrated):
            return ending._replace(verdict=Verdict(Outcome.UNRATED, ending.verdict.points))
        if self.notes_forfeit(cells):
            message = "this row's note speaks of a forfeit, but its result is rated as a game"
            hint = "If it wasn't played, write +:- or -:+, or add a column called forfeit."
            return ending._replace(warning=RowFault("forfeit-note", message, hint))
        return ending


def _lacks_score(ending: Ending) -> bool:
    return ending.verdict in WINS and ending.scores == UNKNOWN


def _is_played(ending: Ending | RowFault) -> bool:
    return isinstance(ending, Ending) and ending.verdict.played
