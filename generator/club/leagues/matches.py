"""Gathers a section's boards, and the results that name no player, into matches."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from generator.model.club import Contest, Section, TeamMatch
from generator.model.dates import Date, day_number
from generator.model.problems import Origin
from generator.model.teams import Board, TeamResult
from generator.text.entrants import is_bye

POSTPONED_DAYS = 31
"""A board that a match lacks is taken to be that match's, if it is played within so many days."""


class _Item(NamedTuple):
    date: Date
    origin: Origin
    round: str
    board: Board
    is_dated: bool
    what: Contest | TeamResult


def gather_matches(section: Section, spell: Callable[[str], str]) -> list[TeamMatch]:
    """Returns the matches by round and date. `spell` gives each team one spelling."""
    latest: dict[tuple[str, frozenset[str]], list[TeamMatch]] = {}
    numbers: dict[TeamMatch, set[int]] = {}
    for item in sorted(_items(section), key=attrgetter("date", "origin")):
        what, board = item.what, item.board
        teams = tuple(spell(team) for team in board.teams if not is_bye(team))
        if not teams or len(set(teams)) < len(teams):
            continue
        earlier = latest.setdefault((item.round, frozenset(teams)), [])
        fitting = (m for m in earlier[:-3:-1] if _belongs(item, teams, m, numbers[m]))
        if not (match := next(fitting, None)):
            match = TeamMatch(teams, item.date, item.round, board.has_home)
            earlier.append(match)
            numbers[match] = set()
        numbers[match].add(board.number)
        if isinstance(what, Contest):
            what.board = board._replace(teams=tuple(map(spell, board.teams)))
            what.sides = tuple(side._replace(team=spell(side.team)) for side in what.sides)
            match.boards.append(what)
        else:
            _turn_to(match, what, teams)
            match.empty_boards.append(what)
    matches = list(numbers)
    for match in matches:
        _tidy(match)
    # A team that rests is no match, unless it gets points for it.
    matches = [m for m in matches if m.teams[1:] or m.boards or m.stated]
    if section.rounds:
        order = {name: index for index, name in enumerate(section.rounds)}
        matches.sort(key=lambda match: order.get(match.round, len(order)))
    else:
        matches.sort(key=lambda match: not match.date)
    return matches


def _items(section: Section) -> list[_Item]:
    items = [
        _Item(c.board.day or c.date, c.origin, c.round, c.board, not c.date_is_assumed, c)
        for c in section.contests
        if c.board
    ]
    by_teams: dict[tuple[str, ...], list[_Item]] = {}
    for item in items:
        by_teams.setdefault(item.board.teams, []).append(item)
    for result in section.teams.results:
        date, line = result.date, result.origin.line
        if not date and (result.number or result.shares or result.game_points):
            # Often only a match's first row has its date.
            near = by_teams.get(result.teams, [])
            date = min(near, key=lambda item: abs(item.origin.line - line)).date if near else ""
        board = Board(result.teams, result.number, result.has_home)
        items.append(_Item(date, result.origin, result.round, board, bool(result.date), result))
    return items


def _belongs(item: _Item, teams: tuple[str, ...], match: TeamMatch, numbers: set[int]) -> bool:
    """Returns whether the item is part of an earlier match of its teams and its round."""
    number = item.board.number
    results = [*match.empty_boards[:1], item.what]
    if any(isinstance(result, TeamResult) and result.is_alone for result in results):
        return False
    if match.has_home and item.board.has_home and teams != match.teams:
        return False
    is_taken = bool(number) and number in numbers
    if item.date == match.date:
        # On one day, a board may play twice.
        return not is_taken or item.is_dated or bool(item.round)
    if item.round:
        return not is_taken
    if not (number and match.date and item.date) or is_taken:
        return False
    return day_number(item.date) - day_number(match.date) <= POSTPONED_DAYS


def _turn_to(match: TeamMatch, result: TeamResult, teams: tuple[str, ...]) -> None:
    """Puts the result's figures in the order of the match's teams."""
    written = [index for index, team in enumerate(result.teams) if not is_bye(team)]
    order = [written[teams.index(team)] for team in match.teams]
    result.teams = match.teams
    result.shares = tuple(result.shares[index] for index in order if result.shares)
    result.game_points = tuple(result.game_points[index] for index in order if result.game_points)


def _tidy(match: TeamMatch) -> None:
    """Orders the boards, and tells a row for the whole match from a board that has no number."""
    match.boards.sort(key=lambda contest: contest.board.number if contest.board else 0)
    decided = [one for one in match.empty_boards if one.shares or one.game_points]
    is_numbered = any(c.board and c.board.number for c in match.boards) or any(
        one.number for one in match.empty_boards
    )
    is_alone = not match.boards and len(decided) == 1
    whole = [r for r in decided if not r.number and (r.game_points or is_numbered or is_alone)]
    match.stated = whole[-1] if whole else None
    match.empty_boards = [result for result in decided if result not in whole]
