"""Reads corrections.csv: changes to results whose files shouldn't be edited."""

from dataclasses import dataclass
from pathlib import Path

from generator.config.csv_files import CsvRow
from generator.config.own_tables.dated_rows import dated_rows, row_error
from generator.model import limits
from generator.model.dates import Date
from generator.model.problems import Origin, Problems
from generator.text.numbers import parse_whole
from generator.text.result_words import RESULT_HINT, Verdict, parse_result

COLUMNS = (
    *("player1", "player2", "date", "event", "round", "game", "nth"),
    *("new_result", "new_player1", "new_player2", "note"),
)


@dataclass(frozen=True, slots=True)
class Amendment:
    """One row of corrections.csv: which game is meant, and what to change in it."""

    origin: Origin
    players: tuple[str, str]
    date: Date
    event: str
    round: str
    game_title: str
    nth: int | None
    """Which of several games that fit, from 1."""
    void: bool
    verdict: Verdict | None
    """The new result, with the first of `players` as its first side."""
    finishing_order: tuple[tuple[str, ...], ...]
    """For more than two sides: the names in each place."""
    new_players: tuple[str, str]
    note: str


def read_corrections(path: Path, within: Path, problems: Problems) -> list[Amendment]:
    """Returns the file's valid rows, and adds the mistakes in the others to `problems`."""
    amendments = []
    for origin, cells, date in dated_rows(path, within, COLUMNS, problems):
        with problems.catching():
            amendments.append(_amendment(origin, cells, date))
    return amendments


def _amendment(origin: Origin, cells: CsvRow, date: Date) -> Amendment:
    def require(condition: object, message: str, hint: str) -> None:
        if not condition:
            raise row_error("correction", origin, cells, message, hint)

    players = cells["player1"], cells["player2"]
    require(all(players), "this row doesn't name two players", "Fill in player1 and player2.")
    written, new_players = cells["new_result"], (cells["new_player1"], cells["new_player2"])
    limits.NAME_LENGTH.check(max(map(len, players + new_players)), origin)
    hint = "Fill in new_result (a result, or void), new_player1 or new_player2."
    require(written or any(new_players), "this row changes nothing", hint)
    nth = parse_whole(cells["nth"])
    hint = "Write 1 for the first game that fits, 2 for the second, or nothing."
    require(not cells["nth"] or (nth and nth > 0), "`nth` is not a number", hint)
    void = written.lower() == "void"
    places = written.split(">") if ">" in written or " = " in written else []
    order = tuple(tuple(name.strip() for name in place.split(" = ")) for place in places)
    verdict = parse_result(written) if written and not void else None
    hint = f"{RESULT_HINT} Or write void, or a finishing order: Ann > Bob = Cat."
    require(verdict or void or order or not written, f"{written} is not a result", hint)
    return Amendment(
        origin=origin,
        players=players,
        date=date,
        event=cells["event"],
        round=cells["round"],
        game_title=cells["game"],
        nth=nth,
        void=void,
        verdict=verdict,
        finishing_order=order,
        new_players=new_players,
        note=cells["note"],
    )
