"""Tells matches of teams from games whose players merely have a club beside their names."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.model.results import Meeting

_FEW = 0.1
"""The share of exceptions that slips and rearranged games may make."""


def are_team_matches(meetings: Sequence[Meeting[Any]]) -> bool:
    """Returns whether most games are boards of matches, in which teams field several players."""
    seated = [(meeting, meeting.board) for meeting in meetings if meeting.board]
    if not seated or 2 * len(seated) <= sum(len(meeting.sides) > 1 for meeting in meetings):
        return False
    first = seated[0][1].source
    if first and any(entry.match_points for entry in first.entries):
        return True
    between_mates = sum(board.teams[0] == board.teams[1] for _, board in seated)
    if between_mates > _FEW / 2 * len(seated):
        return False
    lineups: dict[tuple[str, frozenset[str]], set[frozenset[Any]]] = {}
    with_top_board = set()
    for meeting, board in seated:
        match = meeting.round or board.day or meeting.date, frozenset(board.teams)
        lineups.setdefault(match, set()).add(frozenset(meeting.lineup))
        if board.number == 1:
            with_top_board.add(match)
    sizes = [len(pairs) for pairs in lineups.values()]
    if 2 * sizes.count(1) >= sum(sizes):
        return False
    if seated[0][1].has_home or len(with_top_board) >= (1 - _FEW) * len(lineups):
        return True
    # In an individual event, a club's players meet those of several clubs at once.
    opponents = Counter((occasion, team) for occasion, teams in lineups for team in teams)
    return sum(count > 1 for count in opponents.values()) <= _FEW * len(opponents)
