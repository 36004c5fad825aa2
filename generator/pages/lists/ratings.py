"""A rating list's pages, with its ratings and games as CSV."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.analysis.players.story import Story, Tally
from generator.analysis.ratings.ranking import RECENT_DAYS, RECENT_GAMES, Ranked
from generator.list_report import ListReport, PartReport
from generator.model import addresses
from generator.model.club import Contest, Player
from generator.model.dates import FOR_GOOD, Date
from generator.model.federations import OfficialRating, federation_title
from generator.model.seasons import whole_date
from generator.render.files import Columns, Export, Page, SiteFile, TablePage, fixed, paged
from generator.report import Report
from generator.text.result_words import RESULT_TEXT
from generator.text.scorelines import write_sets

ROWS_PER_PAGE = 500
_GAMES_AT_ONCE = 1000
LEADERS = 3
"""How many players a page's description names."""
RATING_COLUMNS = ("rank", "player", "rating", "games", "deviation", "provisional", "inactive")
GAME_COLUMNS = (
    *("date", "event", "round", "player1", "player2", "result"),
    # With these columns, reading the file back gives the same ratings.
    *("rating1", "rating2", "colour1", "guest", "order"),
    *("weight", "score1", "score2", "handicap1", "handicap2", "team1", "team2", "sets"),
    *("section", "board", "host"),
)


def files(report: Report) -> Iterator[SiteFile]:
    """Yields each list's pages and its two exports."""
    for rating_list in report.shown_lists:
        is_part = isinstance(rating_list, PartReport)
        ratings = _ratings_export(rating_list)
        columns = tally_columns(report, rating_list)
        has_duels = not is_part and rating_list.contests.is_duel.any()
        for table_page in paged(rating_list.ranking, rating_list.address, ROWS_PER_PAGE):
            active = [row for row in table_page.rows if row.rank]
            data = {
                "list": rating_list,
                "table_page": table_page,
                "active": active,
                "ranks": ranks_on(table_page, active),
                "leaders": rating_list.active[:LEADERS],
                "columns": columns,
                "tallies": {
                    r.player: tally(rating_list, r.player) for r in table_page.rows if columns
                },
                "has_official": any(r.player in rating_list.official for r in rating_list.ranking),
                "inactive": [row for row in table_page.rows if not row.rank],
                "recent_days": RECENT_DAYS,
                "recent_games": RECENT_GAMES,
                "ratings_export": ratings.address,
                "games_export": addresses.list_export(rating_list.name, "games")
                if has_duels
                else "",
            }
            yield Page(table_page.address, "ratings.html", data)
        yield ratings
        if not is_part:
            yield _games_export(rating_list)


def tally_columns(report: Report, rating_list: ListReport) -> tuple[str, ...]:
    """Returns the columns that a list shows beside the number of games; none for chess."""
    if rating_list.has_fields:
        return "wins", "average_place"
    return () if report.is_chess else ("wins",)


def tally(
    rating_list: ListReport, player: Player, after: Date | None = None, until: Date = FOR_GOOD
) -> Tally:
    """Returns the player's results, or only those after one day and up to another."""
    history = rating_list.histories[player]
    days = enumerate(map(whole_date, history.table.played[history.rows]))
    games = [number for number, day in days if (after is None or after < day) and day <= until]
    return Story(player, history).tally(games)


def ranks_on(table_page: TablePage[Any], ranked: Sequence[Ranked]) -> tuple[int | None, ...]:
    """Returns the first and last rank on a page, or nothing if the list has only one page."""
    return (ranked[0].rank, ranked[-1].rank) if table_page.count > 1 and ranked else ()


def _ratings_export(rating_list: ListReport) -> Export:
    return Export(
        addresses.list_export(rating_list.name, "ratings"),
        (*RATING_COLUMNS, "official", "official_date", "official_federation"),
        (
            (*rating_row(row), *_official_cells(rating_list.official.get(row.player)))
            for row in rating_list.ranking
        ),
    )


def _official_cells(official: OfficialRating | None) -> tuple[object, ...]:
    if official is None:
        return None, None, None
    return _int_if_whole(official.rating), official.date, federation_title(official.federation)


def rating_row(row: Ranked) -> tuple[object, ...]:
    """Returns a player's cells under `RATING_COLUMNS`."""
    return (
        *(row.rank, row.player.name, fixed(row.rating, 2), row.games),
        row.deviation and fixed(row.deviation, 2),
        "yes" if row.provisional else "",
        "" if row.rank else "yes",
    )


def _games_export(rating_list: ListReport) -> Export:
    contests = rating_list.contests
    duels = contests if rating_list.all_duels else [c for c in contests if c.is_duel]
    starts = range(0, len(duels), _GAMES_AT_ONCE)
    blocks = (_game_columns(duels[start : start + _GAMES_AT_ONCE], start + 1) for start in starts)
    return Export(addresses.list_export(rating_list.name, "games"), GAME_COLUMNS, Columns(blocks))


def _int_if_whole(rating: float | None) -> float | None:
    return rating if rating is None or rating % 1 else int(rating)


def _game_columns(duels: Sequence[Contest], first: int) -> Sequence[Sequence[object]]:
    """Returns `GAME_COLUMNS` for some games. `first` is the first one's place in the order."""
    sides = ones, others = [[duel.sides[seat] for duel in duels] for seat in (0, 1)]
    pairs = list(zip(ones, others, strict=True))
    boards = [(duel.board, duel.sides[0].team) for duel in duels]
    return (
        [duel.date for duel in duels],
        [duel.event.name if duel.event else "" for duel in duels],
        [duel.round for duel in duels],
        *([side.players[0].name for side in own] for own in sides),
        [RESULT_TEXT[side.points] for side in ones],
        *([_int_if_whole(side.rating) for side in own] for own in sides),
        [side.colour for side in ones],
        [1 if a.players[0].guest else 2 if b.players[0].guest else None for a, b in pairs],
        list(range(first, first + len(duels))),
        [None if duel.weight == 1 else _int_if_whole(duel.weight) for duel in duels],
        *([_int_if_whole(side.score) for side in own] for own in sides),
        *([_int_if_whole(s.handicap) if s.handicap else None for s in own] for own in sides),
        *([side.team for side in own] for own in sides),
        [write_sets(one.sets, other.sets) if one.sets else None for one, other in pairs],
        [duel.section for duel in duels],
        [(board and board.number) or None for board, _ in boards],
        [(1 if team == b.teams[0] else 2) if b and b.has_home else None for b, team in boards],
    )
