"""Lays out a league: its table, its grid, its cards and its players, which pages may divide."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, cast
from urllib.parse import quote

from generator.analysis.events.league import League
from generator.analysis.events.standings import Standings
from generator.analysis.events.team_records import TeamRecord, TeamScore
from generator.model import addresses
from generator.model.club import Event, Partners, Section, TeamMatch
from generator.pages.league.cards import Card, match_cards
from generator.pages.league.squads import SquadRow, squad_rows
from generator.report import Report

MOST_IN_A_GRID = 16
"""With more teams than this, the grid has a column for each round, and not for each opponent."""
MOST_ROUNDS = 40
# The most bytes of HTML that each thing takes, not counting the names and addresses in it.
_ROW, _CELL, _CARD, _BOARD, _LINK = 400, 70, 260, 215, 45


class CardGroup(NamedTuple):
    """The cards of one round, or else of one month."""

    round: str
    month: str
    cards: list[Card]


class LeagueParts(NamedTuple):
    """What one page shows of a league."""

    table: list[TeamRecord]
    grid: list[TeamRecord]
    groups: list[CardGroup]
    squads: list[SquadRow]
    is_whole: bool


@dataclass(eq=False)
class LeagueView:
    """A league's standings, with all that its pages need."""

    event: Event
    section: Section
    standings: League
    cards: dict[TeamMatch, Card]
    squads: list[SquadRow]

    @property
    def opponents(self) -> list[TeamRecord]:
        """The teams that head the grid's columns, if teams do."""
        teams = self.standings.teams
        return teams if self._has_grid and len(teams) <= MOST_IN_A_GRID else []

    @property
    def rounds(self) -> list[str]:
        """The rounds that head the grid's columns, if rounds do."""
        rounds = self.section.rounds
        return (
            rounds if self._has_grid and not self.opponents and len(rounds) <= MOST_ROUNDS else []
        )

    @property
    def _has_grid(self) -> bool:
        league = self.standings
        return len(league.teams) > 2 and not (self.section.is_team_knockout or league.is_partial)

    @property
    def is_home_and_away(self) -> bool:
        """Whether a row of the grid holds only the team's matches at home."""
        pairs = {match.teams for match in self.section.matches if match.teams[1:]}
        has_returns = any(pair[::-1] in pairs for pair in pairs)
        return has_returns and all(match.has_home for match in self.section.matches)

    @property
    def tiebreaks(self) -> list[str]:
        """The codes of the tie-breaks that have a column."""
        league = self.standings
        return [code for code in league.tiebreaks if any(code in t.values for t in league.teams)]

    def cells(self, team: TeamRecord) -> list[list[TeamScore]]:
        """Returns the team's matches in each column of the grid."""
        if not self.opponents:
            return [[s for s in team.scores if s.match.round == name] for name in self.rounds]
        at_home = self.is_home_and_away
        shown = [s for s in team.scores if not at_home or s.match.teams[0] == team.name]
        return [[s for s in shown if s.opponent is other] for other in self.opponents]

    def _items(self) -> tuple[list[TeamRecord], list[TeamRecord], list[Card], list[SquadRow]]:
        teams = self.standings.teams
        return (
            teams if len(self.cards) > 1 or self.section.penalties else [],
            teams if self.opponents or self.rounds else [],
            list(self.cards.values()),
            self.squads,
        )

    def sizes(self) -> list[int]:
        """Returns the most bytes of each row of the table, the grid, the cards and the players."""
        table, grid, cards, squads = self._items()
        link = {
            name: _LINK + len(quote(addresses.team(self.event, name))) + len(name.encode())
            for name in self.event.teams
        }
        longest, columns = max(link.values()), len(self.opponents or self.rounds)
        notes = {t: sum(_ROW + 2 * len(p.note.encode()) for p in t.penalties) for t in table}
        return [
            *(_ROW + link[team.name] + _LINK * len(team.values) + notes[team] for team in table),
            *(_ROW + _LINK * columns + (_CELL + longest) * (len(t.scores) + 1) for t in grid),
            *(_card_size(card) + sum(link[team] for team in card.match.teams) for card in cards),
            *(_ROW + link.get(row.team, 0) + _names_size(row.players) for row in squads),
        ]

    def parts(self, rows: range) -> LeagueParts:
        """Returns the items that these positions in `sizes` stand for."""
        table, grid, cards, squads = items = self._items()
        start, stop, slices = rows.start, rows.stop, []
        for own in items:
            slices.append(slice(max(start, 0), max(stop, 0)))
            start, stop = start - len(own), stop - len(own)
        groups = [
            CardGroup(*key, sorted(group, key=lambda card: not self.is_own(card)))
            for key, group in groupby(cards[slices[2]], self._occasion)
        ]
        is_whole = not rows.start and stop >= 0
        return LeagueParts(table[slices[0]], grid[slices[1]], groups, squads[slices[3]], is_whole)

    def _occasion(self, card: Card) -> tuple[str, str]:
        return (card.match.round, "") if self.section.rounds else ("", card.match.date[:7])

    def is_own(self, card: Card) -> bool:
        """Returns whether one of the club's own teams is in the match."""
        return any(self.event.teams[team].is_own for team in card.match.teams)


def _names_size(players: Partners) -> int:
    return sum((_LINK + len(quote(p.slug))) * bool(p.slug) + len(p.name.encode()) for p in players)


def _card_size(card: Card) -> int:
    sides = (side for row in card.rows for side in row.sides if side)
    boards = sum(_BOARD + (_CELL + len(row.replay)) * bool(row.replay) for row in card.rows)
    return _CARD + boards + sum(_names_size(side.players) for side in sides)


def league_view(final: Standings, number: int, event: Event, report: Report) -> LeagueView:
    """Returns the layout of a league. `number` counts the event's sections from 1."""
    league, table = cast(League, final.detail), final.table
    cards = match_cards(league, table, f"s{number}-" if number > 1 else "")
    return LeagueView(event, table.section, league, cards, squad_rows(event, table, report))
