"""A match as its card shows it: the teams' scores, and the boards in the teams' order."""

from typing import NamedTuple

from generator.analysis.events.crosstable import Crosstable
from generator.analysis.events.league import League
from generator.analysis.events.team_records import board_award
from generator.model.club import Contest, Player, TeamMatch
from generator.model.results import Outcome
from generator.model.sides import Side
from generator.pages.games import replay_address

_REMARKED = (Outcome.FORFEIT, Outcome.UNRATED, Outcome.VOID)


class CardRow(NamedTuple):
    """One board."""

    number: int
    sides: tuple[Side[Player] | None, ...]
    """None where a team had nobody."""
    figures: tuple[float, ...]
    """The two scores or points. Empty without a result."""
    winner: int | None
    remark: str = ""
    """Why a game of two named players isn't rated, as a catalogue key under `outcome`."""
    replay: str = ""


class Card(NamedTuple):
    """One match, or a bye."""

    match: TeamMatch
    anchor: str
    points: tuple[float, ...]
    """Each team's game points. Empty for a fixture."""
    shares: tuple[float | None, ...]
    rows: list[CardRow]


def match_cards(league: League, table: Crosstable, prefix: str) -> dict[TeamMatch, Card]:
    """Returns the card of each of a section's matches, in their order."""
    scores = {(score.match, team.name): score for team in league.teams for score in team.scores}
    cards = {}
    for number, match in enumerate(table.section.matches, 1):
        own = [scores[match, team] for team in match.teams]
        rows = [_row(contest, match, table) for contest in match.boards]
        for empty in match.empty_boards:
            figures = (*(table.worth[share] if share else 0 for share in empty.shares), 0)[:2]
            rows.append(CardRow(empty.number, (None, None), figures, None))
        rows.sort(key=lambda row: row.number)
        points = tuple(score.game_points for score in own) if match.has_result else ()
        shares = tuple(score.share for score in own)
        cards[match] = Card(match, f"{prefix}m{number}", points, shares, rows)
    return cards


def _row(contest: Contest, match: TeamMatch, table: Crosstable) -> CardRow:
    positions = {side.team: index for index, side in enumerate(contest.sides)}
    indexes = [positions.get(team) for team in (*match.teams, "")[:2]]
    sides = tuple(None if index is None else contest.sides[index] for index in indexes)
    points = [0.0 if index is None else board_award(table, contest, index) for index in indexes]
    scores = [side.score for side in sides if side and side.score is not None]
    has_result = contest.outcome not in (Outcome.UNFINISHED, Outcome.VOID)
    return CardRow(
        number=contest.board.number if contest.board else 0,
        sides=sides,
        figures=tuple(scores if len(scores) == 2 else points) if has_result else (),
        winner=None if points[0] == points[1] else int(points[1] > points[0]),
        remark=contest.outcome.value if all(sides) and contest.outcome in _REMARKED else "",
        replay=(contest.chess and replay_address(contest)) or "",
    )
