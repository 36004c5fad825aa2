"""Gives a Lichess Swiss's games their rounds and byes, which only its TRF report has."""

from collections.abc import Iterator, Sequence

from generator import readers
from generator.fetching.answers import FetchError
from generator.fetching.kinds.lichess.lichess_api import LichessGame
from generator.fetching.kinds.server_games import tags_of, with_tags
from generator.model.results import Outcome, Result
from generator.readers.source import ReadOptions, Source

_RESULTS = {1.0: "1-0", 0.5: "1/2-1/2"}
_FORFEITS = {(1.0, 0.0): "+:-", (0.0, 1.0): "-:+"}


def in_rounds(games: Sequence[LichessGame], report: bytes) -> list[str]:
    """Returns the PGN of the games, oldest first, with `Round` tags and with a game for each bye.

    Raises `FetchError` unless the games and the report tell of the same pairings.
    """
    waiting: dict[tuple[str, ...], list[LichessGame]] = {}
    for game in reversed(games):
        waiting.setdefault(game.handles, []).append(game)
    played: dict[str, list[str]] = {}
    unplayed: dict[str, list[Result]] = {}
    for result in _results_in(report):
        if own := waiting.get(tuple(player.name.lower() for player in result.players)):
            pgn = with_tags(own.pop().pgn, {"Round": result.round})
            played.setdefault(result.round, []).append(pgn)
        elif result.played:
            raise FetchError("Lichess sent fewer games than its report of the rounds has")
        else:
            unplayed.setdefault(result.round, []).append(result)
    if any(waiting.values()):
        raise FetchError("Lichess's report of the rounds lacks some of the games")
    spellings = {
        name.lower(): name
        for tags in (tags_of(game.pgn) for game in games)
        for name in (tags.get("White", ""), tags.get("Black", ""))
    }
    pgns: list[str] = []
    first = tags_of(games[0].pgn) if games else {}
    for number in sorted({*played, *unplayed}, key=int):
        first = tags_of(played[number][0]) if number in played else first
        moment = {tag: text for tag, text in first.items() if tag.startswith("UTC")}
        pgns += played.get(number, [])
        pgns += _without_moves(unplayed.get(number, []), spellings, moment)
    return pgns if games else []


def _results_in(report: bytes) -> list[Result]:
    # The report's other lines aren't needed, and its dates are in the server's language.
    players = b"\n".join(line for line in report.splitlines() if line.startswith(b"001"))
    reading = readers.read(Source("report.trf", players, ReadOptions(format="trf")))
    if any(p.severity == "error" and p.kind != "no-results" for p in reading.problems):
        raise FetchError("Lichess's report of the rounds is cut short or damaged")
    return reading.results


def _without_moves(
    results: Sequence[Result], spellings: dict[str, str], moment: dict[str, str]
) -> Iterator[str]:
    """Yields the PGN of each bye and forfeit. An absence needs none."""
    for result in results:
        names = [spellings.get(player.name.lower(), player.name) for player in result.players]
        points = tuple(side.points for side in result.sides)
        if len(names) == 1 and points[0]:
            white, black, text = names[0], "BYE", _RESULTS[points[0]]
        elif len(names) == 2 and result.outcome is Outcome.FORFEIT:
            white, black, text = names[0], names[1], _FORFEITS.get((points[0], points[1]), "-:-")
        else:
            continue
        tags = {"Event": "", "Round": result.round, "White": white, "Black": black, "Result": text}
        yield with_tags("", tags | moment) + (text if black == "BYE" else "*")
