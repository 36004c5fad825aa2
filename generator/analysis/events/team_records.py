"""Scores a league's matches, and adds up each team's (docs/leagues.md)."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.analysis.events.crosstable import Crosstable
from generator.model.club import Contest, TeamMatch
from generator.model.results import Outcome
from generator.model.teams import Penalty


class TeamScore(NamedTuple):
    """One team's part in one match."""

    match: TeamMatch
    opponent: TeamRecord | None
    """None in a bye."""
    game_points: float
    conceded: float
    share: float | None
    """1, ½ or 0 for a win, a draw or a loss. None while the match is undecided."""
    match_points: float
    by_board: dict[int, float]
    """Its game points on each board."""


@dataclass(eq=False, slots=True)
class TeamRecord:
    """A row of a league's table."""

    name: str
    scores: list[TeamScore] = field(default_factory=list)
    match_points: float = 0.0
    game_points: float = 0.0
    penalties: list[Penalty] = field(default_factory=list)
    rank: int = 0
    values: dict[str, float | None] = field(default_factory=dict)
    """Its tie-breaks, by code."""
    reached: str = ""
    """In a knockout, its last round."""
    is_still_in: bool = False

    @property
    def tally(self) -> tuple[int, int, int, int]:
        """Its decided matches: played, won, drawn and lost. A bye is none."""
        shares = [
            score.share for score in self.scores if score.opponent and score.share is not None
        ]
        return len(shares), shares.count(1), shares.count(0.5), shares.count(0)


def team_records(table: Crosstable, match_points: tuple[float, ...]) -> list[TeamRecord]:
    """Returns each team's record. `match_points` are those for a win, a draw and a loss."""
    section = table.section
    records = {name: TeamRecord(name) for name in section.team_names}
    worth: dict[float | None, float] = dict(zip((1.0, 0.5, 0.0), match_points, strict=True))
    size = usual_boards(section.matches)
    for match in section.matches:
        boards = _board_points(match, table, size)
        points = _game_points(match, boards)
        shares = _shares(match, points, table)
        for index, team in enumerate(match.teams):
            opponent = records[match.teams[1 - index]] if match.teams[1:] else None
            conceded, share = points[1 - index] if opponent else 0.0, shares[index]
            # A team that doesn't come gets nothing, although a loss may earn a point.
            earned = 0.0 if share == 0 and not match.is_played else worth.get(share, 0.0)
            score = TeamScore(
                match, opponent, points[index], conceded, share, earned, boards[index]
            )
            records[team].scores.append(score)
    for record in records.values():
        record.match_points = round(sum(score.match_points for score in record.scores), 9)
        record.game_points = round(sum(score.game_points for score in record.scores), 9)
    return list(records.values())


def usual_boards(matches: list[TeamMatch]) -> int:
    """Returns how many boards most matches have."""
    sizes = Counter(len(match.boards) + len(match.empty_boards) for match in matches)
    return max(filter(None, sizes), key=lambda size: (sizes[size], size), default=1)


def board_award(table: Crosstable, contest: Contest, index: int) -> float:
    """Returns the game points that a board gives the side of this index."""
    if contest.outcome in (Outcome.UNFINISHED, Outcome.VOID):
        return 0.0
    return table.award((contest, index, None, contest.sides[index].points))


def _board_points(match: TeamMatch, table: Crosstable, size: int) -> list[dict[int, float]]:
    points: dict[str, dict[int, float]] = {team: {} for team in match.teams}
    numbers = [contest.board.number if contest.board else 0 for contest in match.boards]
    # Some sources count the boards through the whole hall.
    before = max(min(numbers, default=1) - 1, 0) // size * size
    for position, (contest, number) in enumerate(zip(match.boards, numbers, strict=True), 1):
        board = number - before if number else position
        for index, side in enumerate(contest.sides):
            if (own := points.get(side.team)) is not None:
                own[board] = own.get(board, 0) + board_award(table, contest, index)
    for position, empty in enumerate(match.empty_boards, len(numbers) + 1):
        for own, share in zip(points.values(), empty.shares, strict=True):
            board = empty.number or position
            own[board] = own.get(board, 0) + _unplayed(table, share)
    if match.stated and match.stated.shares and not any(any(p.values()) for p in points.values()):
        for own, share in zip(points.values(), match.stated.shares, strict=True):
            own.update(dict.fromkeys(range(1, size + 1), _unplayed(table, share)))
    return list(points.values())


def _unplayed(table: Crosstable, share: float) -> float:
    return table.worth[share] if share else 0.0


def _game_points(match: TeamMatch, boards: list[dict[int, float]]) -> tuple[float, ...]:
    """The source's own score stands, unless one of the boards has been corrected."""
    is_corrected = any(contest.correction for contest in match.boards)
    if match.stated and match.stated.game_points and not is_corrected:
        return match.stated.game_points
    return tuple(round(sum(own.values(), 0.0), 9) for own in boards)


def _shares(
    match: TeamMatch, points: tuple[float, ...], table: Crosstable
) -> tuple[float | None, ...]:
    """A match with open boards is decided once they can no longer change its outcome."""
    if match.stated and match.stated.shares:
        return match.stated.shares
    if len(points) == 1:
        full = table.worth[1.0] * len(match.boards)
        return (1.0 if 2 * points[0] > full else 0.5 if points[0] else 0.0,)
    one, other = points
    waiting = 0 if table.section.finished or match.stated else match.open_boards
    if not match.has_result or (waiting and abs(one - other) <= waiting * table.worth[1.0]):
        return None, None
    if one == other:
        return (0.5, 0.5) if one else (0.0, 0.0)
    return float(one > other), float(other > one)
