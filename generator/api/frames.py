"""`read`: a club's games and all that is computed from them, as pandas DataFrames."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from generator import building
from generator.api.sites import AnyPath, BuildError, paths_of
from generator.api.summary import Problem, public_problems, relative_to
from generator.config.content import content_folder
from generator.model.club import Contest
from generator.pages.event.exports import SUMMARY_COLUMNS, summary_export
from generator.pages.openings import player_openings
from generator.pages.performance import performance_pages
from generator.render.files import Export
from generator.report import Report

if TYPE_CHECKING:
    from pandas import DataFrame

Row = Sequence[object]

_GAME_COLUMNS = (
    *("date", "event", "section", "round", "player1", "player2", "result"),
    *("sides", "places", "scores", "path", "line"),
)
_HISTORY_COLUMNS = (
    *("list", "player", "date", "cause", "game", "before", "change", "rating"),
    *("expected", "actual", "deviation"),
)
# Whole numbers that may be missing are floats, as `pandas.read_csv` makes them from an export.
_NUMBERS = {
    int: (
        *("line", "group", "min_opponents", "anchored_grade"),
        *("plies", "wins", "draws", "losses"),
    ),
    float: (
        *("result", "before", "change", "rating", "expected", "actual", "deviation"),
        *("games", "performance", "grade", "anchored_performance"),
        *("total_points", "pre_rating", "average_opponent_pre_rating", "impact"),
    ),
    "Int64": ("game",),
}


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Frames:
    """A club as tables. docs/notebooks.md has their columns."""

    games: "DataFrame"
    histories: "DataFrame"
    populations: "DataFrame"
    events: "DataFrame"
    openings: "DataFrame"
    problems: tuple[Problem, ...]
    """What a build would warn of."""


def read(content: AnyPath | Iterable[AnyPath] = "content") -> Frames:
    """Reads a folder with a club.toml, or result files. Raises `BuildError` for an error."""
    paths = paths_of(content)
    findings, folder = building.check(paths), content_folder(paths)
    problems, report = public_problems(findings.problems, folder), findings.report
    if report is None or findings.problems.has_errors:
        raise BuildError(problems)
    return Frames(
        games=_frame(_GAME_COLUMNS, (_game(one, folder) for one in report.club.contests)),
        histories=_frame(_HISTORY_COLUMNS, _histories(report)),
        populations=_frame(("list", *performance_pages.COLUMNS), _populations(report)),
        events=_frame(("event", *SUMMARY_COLUMNS), _events(report)),
        openings=_frame(("player", *player_openings.COLUMNS), _openings(report)),
        problems=problems,
    )


def _frame(columns: Sequence[str], rows: Iterable[Row]) -> "DataFrame":
    import pandas as pd  # Only now, as it takes longer than a small club's build.

    frame = pd.DataFrame(list(rows), columns=list(columns))
    types = {name: kind for kind, names in _NUMBERS.items() for name in names if name in columns}
    if "date" in columns:
        frame["date"] = pd.to_datetime(frame["date"], format="ISO8601", errors="coerce")
    return frame.astype(types)


def _game(contest: Contest, folder: Path | None) -> Row:
    sides = contest.sides
    two_sides = (sides[0].name, sides[1].name, sides[0].points) if len(sides) == 2 else (None,) * 3
    scores = tuple(side.score for side in sides)
    return (
        *(contest.date, contest.event.name if contest.event else ""),
        *(contest.section, contest.round, *two_sides),
        tuple(tuple(player.name for player in side.players) for side in sides),
        tuple(side.place for side in sides),
        scores if any(score is not None for score in scores) else (),
        *(relative_to(folder, contest.origin.path), contest.origin.line),
    )


def _histories(report: Report) -> Iterator[Row]:
    for rating_list in report.lists:
        table = rating_list.ratings
        figures = table.before, table.change, table.after, table.expected, table.actual
        for player, history in table.histories.items():
            who, own = (rating_list.name, player.name), history.rows
            games = zip(
                table.date[own],
                ["game"] * history.games,
                [contest.number for contest in table.contest[own]],
                *(column[own].tolist() for column in figures),
                [deviation or None for deviation in table.deviation[own].tolist()],
                strict=True,
            )
            # A shift comes before the game that has its number of games before it.
            rows: list[tuple[float, Row]] = list(enumerate(games))
            for shift in history.shifts:
                cause = shift.date, "adjustment" if shift.is_adjustment else "season", None
                change = shift.before, shift.change, shift.after
                rows.append((shift.games - 0.5, (*cause, *change, None, None, None)))
            yield from ((*who, *row) for _, row in sorted(rows, key=lambda item: item[0]))


def _populations(report: Report) -> Iterator[Row]:
    for one in report.lists:
        yield from ((one.name, *row) for row in performance_pages.export(one).rows)


def _events(report: Report) -> Iterator[Row]:
    for event in report.club.events:
        sections = [report.standings(event, section) for section in event.sections]
        yield from ((event.name, *row) for row in summary_export(event, sections).rows)


def _openings(report: Report) -> Iterator[Row]:
    exports = (file for file in player_openings.files(report) if isinstance(file, Export))
    for player, export in zip(report.opening_games, exports, strict=True):
        yield from ((player.name, *row) for row in export.rows)
