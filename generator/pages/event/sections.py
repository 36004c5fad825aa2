"""Chooses the columns and the notes of a section's table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from generator.analysis.events.crosstable import Competitor
from generator.analysis.events.knockout import Bracket
from generator.analysis.events.rating_changes import Showing, showings
from generator.analysis.events.standings import Standings
from generator.analysis.events.tiebreaks import Values
from generator.config.settings import USUAL_TIEBREAKS
from generator.model.club import Contest, Event, Kind, Section
from generator.model.results import GAME_OUTCOMES, Outcome
from generator.pages.event.bracket import drawn_rounds
from generator.pages.games import RESULT_NAMES
from generator.pages.league.league_view import LeagueView, league_view
from generator.report import Report

_OWN_TEMPLATES = (Kind.KNOCKOUT, Kind.LADDER, Kind.ARENA, Kind.LEAGUE)
MOST_ROUNDS = 200
"""With more rounds, as where every game has its own number, the games are listed instead."""
MOST_IN_A_CELL = 6
"""A cell with more games than this shows their total points instead."""


@dataclass(eq=False, slots=True)
class SectionView:
    """A section's standings, and how its table is laid out."""

    standings: Standings
    name: str
    anchor: str
    """The prefix of each row's id, which the row's number follows."""
    numbers: dict[Competitor, int]
    """Each row's number, from 1."""
    labels: Sequence[int]
    """The numbers by which cells name the rows: the source's own, where it has them."""
    shows_numbers: bool
    grid: bool
    """Whether there is a column for each opponent, as in an all-play-all."""
    rounds: list[str]
    """The rounds that have a column. In a grid, one with no name holds points with no opponent."""
    marks: set[str]
    """The marks in the cells other than a win, a draw or a loss."""
    measures: list[str]
    """The columns of tie-breaks or tallies."""
    summary: list[str]
    """Which of the columns `state`, `pre_rating` and `average_opponent` have any value."""
    notes: list[str]
    """The notes under the table, as catalogue keys under `standings`."""
    games: list[Contest]
    """The results to list, round by round."""
    showings: dict[Competitor, Showing]
    """Empty if no list rates the section."""
    source_order: list[Competitor]
    """The rows as a wall chart has them. Empty if there is none, or if its order is the site's."""
    league: LeagueView | None = None
    """A league has tables of its own, and cards in place of the list of results."""
    pages: list[str] = field(default_factory=list)
    """The address of each row's page."""

    @property
    def section(self) -> Section:
        return self.standings.table.section

    @property
    def template(self) -> str:
        """The template that shows the standings: the kind's own, or the usual table."""
        kind = self.section.kind
        return f"parts/kinds/{kind.value if kind in _OWN_TEMPLATES else 'table'}.html"

    @property
    def shows_each_game(self) -> bool:
        """Whether the standings tell every result too, as a crosstable or a bracket does."""
        if isinstance(bracket := self.standings.detail, Bracket):
            return len(drawn_rounds(bracket)) == len(bracket.rounds)
        return self.has_crosstable and self.standings.table.kind.is_two_sided

    @property
    def has_crosstable(self) -> bool:
        return self.grid or bool(self.rounds)


def section_view(standings: Standings, number: int, event: Event, report: Report) -> SectionView:
    """Returns the layout of a section's table. `number` counts the event's sections from 1."""
    table, lines = standings.table, standings.competitors
    section = table.section
    is_table = section.kind not in _OWN_TEMPLATES
    grid = is_table and table.kind is Kind.ALL_PLAY_ALL
    if grid:
        rounds = [""] * any(len(c.sides) == 1 and c.sides[0].points for c in section.contests)
    else:
        rounds = section.rounds if is_table and len(section.rounds) <= MOST_ROUNDS else []
    names_opponents = grid or (table.kind.is_two_sided and bool(rounds))
    labels = (not grid and _pair_numbers(lines)) or list(range(1, len(lines) + 1))
    summary = {
        "state": any(line.entry and line.entry.state for line in lines),
        "pre_rating": any(line.rating is not None for line in lines),
        "average_opponent": any(line.average_opponent is not None for line in lines),
    }
    is_reordered = is_table and _pair_numbers(lines) and table.competitors != lines
    return SectionView(
        standings,
        name=section.name,
        anchor=f"s{number}-" if number > 1 else "n",
        numbers={line: row for row, line in enumerate(lines, 1)},
        labels=labels,
        shows_numbers=names_opponents and standings.ranks != labels,
        grid=grid,
        rounds=rounds,
        marks=_marks(section.contests, grid=grid) if grid or rounds else set(),
        measures=_measures(standings) if is_table else [],
        summary=[name for name, known in summary.items() if known and is_table],
        notes=_notes(standings, event, has_ratings=summary["pre_rating"]) if is_table else [],
        games=[c for c in _results(section) if not (section.matches and c.board)],
        showings=_showings(standings, report),
        source_order=table.competitors if is_reordered else [],
        league=league_view(standings, number, event, report) if section.matches else None,
    )


def in_source_order(view: SectionView) -> SectionView:
    """Returns the same table with its rows in the source's order, and no list of results."""
    final = view.standings
    rows = [view.numbers[line] - 1 for line in view.source_order or final.competitors]
    lines = [final.competitors[row] for row in rows]
    values: Values = {name: [column[row] for row in rows] for name, column in final.values.items()}
    ranks = [final.ranks[row] for row in rows]
    return replace(
        view,
        standings=replace(final, competitors=lines, ranks=ranks, values=values),
        numbers={line: row for row, line in enumerate(lines, 1)},
        labels=view.labels if view.grid else [view.labels[row] for row in rows],
        shows_numbers=view.has_crosstable,
        games=[],
        source_order=[],
        pages=[],
    )


def _pair_numbers(lines: Sequence[Competitor]) -> list[int]:
    """Returns each row's number in the source, or none unless each has one of its own."""
    numbers = [line.entry.start_number for line in lines if line.entry]
    return numbers if len(set(numbers) - {0}) == len(lines) else []


def _measures(standings: Standings) -> list[str]:
    values = standings.values
    if not standings.table.kind.is_tournament:
        return [name for name, column in values.items() if any(column)]
    codes = [code for code in standings.order if code in values and code != "DIFF"]
    scores = [name for name in ("for", "against", "DIFF") if name in values]
    # The tie-breaks stand from left to right in the order in which they apply.
    before = sum(code in codes for code in takewhile("DIFF".__ne__, standings.order))
    return [*codes[:before], *scores, *codes[before:]]


def _results(section: Section) -> list[Contest]:
    """Returns the contests by round, without those that are listed as still to be played."""
    waiting = {(game.sides, game.round) for game in section.to_play}
    contests = [
        contest
        for contest in section.contests
        if contest.played
        or not (
            contest.outcome is Outcome.ABSENT
            or (
                contest.outcome is Outcome.UNFINISHED and (contest.lineup, contest.round) in waiting
            )
        )
    ]
    if 0 < len(section.rounds) <= MOST_ROUNDS:
        order = {name: index for index, name in enumerate(section.rounds)}
        contests.sort(key=lambda contest: order[contest.round])
    return contests


def _showings(standings: Standings, report: Report) -> dict[Competitor, Showing]:
    """Partners get their first player's. Someone who is in several rows gets none."""
    section = standings.table.section
    rating_list = report.list_of(section)
    found = showings(rating_list.ratings, section.contests) if rating_list else {}
    rows = Counter(player for line in standings.competitors for player in line.players)
    return {
        line: found[player]
        for line in standings.competitors
        if (player := line.players[0]) in found and rows[player] == 1
    }


def _marks(contests: list[Contest], *, grid: bool) -> set[str]:
    return {
        mark_of(contest, side.points)
        for contest in contests
        if contest.outcome not in GAME_OUTCOMES and not (grid and contest.outcome is Outcome.ABSENT)
        for side in contest.sides
    }


def _notes(standings: Standings, event: Event, *, has_ratings: bool) -> list[str]:
    table, stated = standings.table, event.terms.tiebreaks
    wanted = set(USUAL_TIEBREAKS if stated is None else stated)
    tournament = table.kind.is_tournament
    omitted = wanted - standings.values.keys() if tournament else set()
    unplayed = standings.from_games and any(
        contest.outcome not in GAME_OUTCOMES and any(side.points for side in contest.sides)
        for contest in table.section.contests
    )
    applies = {
        "source_ranks": standings.source_ranks,
        "ranks_outdated": standings.ranks_outdated,
        "from_games": standings.from_games and not unplayed,
        "from_games_and_listed": unplayed,
        "needs_byes": "SB" not in standings.values and omitted & {"BH", "BH-C1", "SB"},
        "needs_ratings": has_ratings and omitted & {"ARO", "TPR"},
        "by_results": table.kind is Kind.CASUAL and not event.terms.own_points,
        "shared_first": _is_first_shared(standings),
        "by_places": table.kind is Kind.MULTIPLAYER,
    }
    return [key for key, holds in applies.items() if holds]


def _is_first_shared(standings: Standings) -> bool:
    """Returns whether honours give first place to more rows than the table does."""
    section = standings.table.section
    first = sum(placing.place == 1 for placing in standings.placings if placing.players)
    return section.finished and not section.is_pool and first > standings.ranks.count(1)


def mark_of(contest: Contest, points: float) -> str:
    """Returns the catalogue key under `mark` for a side that got `points` in the contest."""
    outcome = contest.outcome
    if outcome in GAME_OUTCOMES:
        return RESULT_NAMES[points]
    if outcome is Outcome.FORFEIT:
        return f"forfeit_{RESULT_NAMES[points]}"
    if outcome is Outcome.BYE:
        return "bye" if points >= 1 else "half_bye" if points else "absent"
    return str(outcome.value)
