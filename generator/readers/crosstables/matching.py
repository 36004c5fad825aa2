"""Matches the two cells that a crosstable has for each game, and makes one result of them.

Every format with a row per player and a cell per round is read into these types.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.model.dates import Date
from generator.model.problems import Problem, Problems
from generator.model.results import Entrant, Entry, Outcome, Result
from generator.model.sides import Colour, Side
from generator.readers.pairings import pairing
from generator.text.result_words import PLAYED, Verdict
from generator.text.scorelines import Sets, match_score, without_summary

COLOUR_LETTERS: dict[str, Colour] = {"W": "white", "B": "black"}
US_CODES = {
    "W": (Outcome.PLAYED, 1.0),
    "D": (Outcome.PLAYED, 0.5),
    "L": (Outcome.PLAYED, 0.0),
    "N": (Outcome.PLAYED, 1.0),
    "R": (Outcome.PLAYED, 0.5),
    "S": (Outcome.PLAYED, 0.0),
    "X": (Outcome.FORFEIT, 1.0),
    "Z": (Outcome.FORFEIT, 0.5),
    "F": (Outcome.FORFEIT, 0.0),
    "B": (Outcome.BYE, 1.0),
    "H": (Outcome.BYE, 0.5),
    "U": (Outcome.ABSENT, 0.0),
    "": (Outcome.ABSENT, 0.0),
}

PAIRED = (Outcome.PLAYED, Outcome.FORFEIT, Outcome.UNFINISHED, Outcome.UNRATED)


@dataclass(slots=True, eq=False)
class RoundCell:
    """One player's account of one game or unplayed round."""

    text: str
    """As the file has it, for messages."""
    round: int
    outcome: Outcome | None
    """None for a cell that couldn't be read, which its reader has reported."""
    points: float = 0.0
    opponent: int = 0
    """A start number, or 0 for none."""
    colour: Colour = ""
    independent: bool = False
    """The director gave each player a result of their own, so the two needn't agree."""
    sets: Sets = ()
    """The player's score and the opponent's, in the game or in each of its sets."""
    stones: int = 0
    """The game's handicap at Go, which Black receives."""


@dataclass(slots=True, eq=False)
class ChartRow:
    """One player's entry in the start list, and their cells."""

    entry: Entry[Entrant]
    cells: list[RoundCell]

    def report_unread_cells(self, hint: str, problems: Problems) -> None:
        """Adds an error to `problems` for each cell that couldn't be read."""
        for cell in self.cells:
            if cell.outcome is None:
                place = f"result against number {cell.opponent}" if cell.opponent else ""
                message = f"{self.entry.spelling}'s {place or f'round {cell.round}'} can't be read"
                problems.error("bad-cell", self.entry.origin, message, hint, cell.text)


@dataclass(slots=True)
class WallChart:
    """The crosstable of one section."""

    event: str = ""
    section: str = ""
    date: Date = ""
    all_play_all: bool = False
    """If so, a game's two cells may be in different columns, and its round is unknown."""
    columns_are_rounds: bool = False
    """Each column is a round, even in an all-play-all."""
    own_scoring: bool = False
    """The file sets its own point values, so totals needn't be sums of 1 and ½."""
    round_dates: dict[int, Date] = field(default_factory=dict)
    rows: list[ChartRow] = field(default_factory=list)
    roles: dict[str, list[str]] = field(default_factory=dict)
    """The columns that have each role, for `clubrank check`."""
    end_column: int = 0
    """The index of the first column after the results, where another chart may start."""
    guess: Problem | None = None
    """The warning to give, if the cells could be read in another way."""

    @property
    def has_rounds(self) -> bool:
        return self.columns_are_rounds or not self.all_play_all


def matched_results(
    table: WallChart, row_by_number: dict[int, ChartRow], problems: Problems
) -> Iterator[tuple[RoundCell, Result | None]]:
    """Yields each game or unplayed round once: its first cell, and its result or None if faulty."""
    cells = [(row, cell) for row in table.rows for cell in row.cells]
    if table.has_rounds:
        cells.sort(key=lambda item: item[1].round)
    # The opponent's cell for a game (the reply) is in the same round, or in a grid under the
    # player's own start number.
    cells_at: dict[tuple[ChartRow, int], list[RoundCell]] = {}
    for row, cell in cells:
        cells_at.setdefault((row, cell.round if table.has_rounds else cell.opponent), []).append(
            cell
        )
    matched: set[RoundCell] = set()
    for row, cell in cells:
        if cell in matched:
            continue
        matched.add(cell)
        if cell.outcome is None:
            yield cell, None
        elif cell.outcome not in PAIRED or (
            cell.outcome is not Outcome.PLAYED and not cell.opponent
        ):
            yield cell, _one_sided_result(row, cell, cell.outcome)
        elif (other := row_by_number.get(cell.opponent)) is None or other is row:
            _report_opponent(row, cell, problems)
            yield cell, None
        else:
            columns = cells_at.get(
                (other, cell.round if table.has_rounds else row.entry.start_number), []
            )
            replies = [
                reply
                for reply in columns
                if reply.opponent == row.entry.start_number
                and reply.outcome in PAIRED
                and reply not in matched
            ]
            reply = max(replies, key=lambda reply: _likeness(cell, reply), default=None)
            if reply:
                matched.add(reply)
            if reply and (_agree(cell, reply) or (cell.independent and reply.independent)):
                yield cell, _game(row, cell, other, reply, problems)
            elif not reply and cell.outcome is not Outcome.PLAYED:
                yield cell, _one_sided_result(row, cell, cell.outcome)
            else:
                suspects = columns if table.has_rounds else other.cells
                if reply or all(suspect.outcome for suspect in suspects):
                    shown = [reply] if reply else columns if table.has_rounds else []
                    where = f"in round {cell.round}" if table.has_rounds else "for their game"
                    _report_disagreement(row, cell, where, other, shown, problems)
                yield cell, None


def _agree(cell: RoundCell, reply: RoundCell) -> bool:
    """Returns whether the two players' cells agree on the result."""
    total = cell.points + reply.points
    adds_up = total == 1 if cell.outcome is Outcome.PLAYED else total <= 1
    same_score = not (cell.sets and reply.sets) or cell.sets == tuple(s[::-1] for s in reply.sets)
    return adds_up and same_score and cell.outcome is reply.outcome


def _likeness(cell: RoundCell, reply: RoundCell) -> tuple[bool, bool]:
    return _agree(cell, reply), cell.colour != reply.colour


def _one_sided_result(row: ChartRow, cell: RoundCell, outcome: Outcome) -> Result:
    entry = row.entry
    return Result((Side(entry.players, points=cell.points),), entry.origin, outcome)


def _game(
    row: ChartRow, cell: RoundCell, other: ChartRow, reply: RoundCell, problems: Problems
) -> Result:
    origin = row.entry.origin
    names = f"{row.entry.spelling} and {other.entry.spelling} (line {other.entry.origin.line})"
    if cell.colour and cell.colour == reply.colour and cell.outcome is Outcome.PLAYED:
        message = f"{names} both have {cell.colour}, so the game is read without colours"
        problems.warning("same-colour", origin, message, "Correct one of the colours.", cell.text)
    coloured = cell.colour != reply.colour
    if coloured and (cell.colour == "black" or reply.colour == "white"):
        row, cell, other, reply = other, reply, row, cell
    outcome = cell.outcome or Outcome.PLAYED
    if not _agree(cell, reply):
        message = f"{names} were given results that don't add up to 1, so the game isn't rated"
        hint = "To have it rated, write it as an ordinary win, draw or loss."
        problems.warning("split-result", origin, message, hint, f"{cell.text} | {reply.text}")
        outcome = Outcome.UNRATED
    played = outcome is Outcome.PLAYED
    verdict = PLAYED[cell.points] if played else Verdict(outcome, (cell.points, reply.points))
    one, two = row.entry, other.entry
    ratings = one.rating, two.rating
    result = pairing(origin, one.players, two.players, verdict, ratings=ratings, coloured=coloured)
    if cell.sets:
        sets = without_summary(cell.sets) if len(cell.sets) > 1 else ()
        result.sides = tuple(
            side._replace(score=match_score(cell.sets)[at], sets=tuple(s[at] for s in sets))
            for at, side in enumerate(result.sides)
        )
    if cell.stones and coloured:
        result.sides = result.sides[0], result.sides[1]._replace(handicap=cell.stones)
    return result


def _report_opponent(row: ChartRow, cell: RoundCell, problems: Problems) -> None:
    entry = row.entry
    if cell.opponent == entry.start_number:
        kind, fault = "self-play", "plays against themselves"
    elif cell.opponent:
        kind, fault = "unknown-opponent", f"meets number {cell.opponent}, who isn't in the table,"
    else:
        kind, fault = "unknown-opponent", "has a game with no opponent"
    message = f"{entry.spelling} {fault} in round {cell.round}"
    hint = "Correct the opponent's number, or check that the whole table was copied."
    problems.error(kind, entry.origin, message, hint, cell.text)


def _report_disagreement(
    row: ChartRow,
    cell: RoundCell,
    where: str,
    other: ChartRow,
    replies: list[RoundCell],
    problems: Problems,
) -> None:
    theirs = " | ".join(reply.text for reply in replies)
    problems.error(
        "rows-disagree",
        row.entry.origin,
        f'{row.entry.spelling} has "{cell.text}" {where}, but '
        f'{other.entry.spelling} on line {other.entry.origin.line} has "{theirs}"',
        "Correct one of the two rows, so that both tell the same result.",
        cell.text,
    )
