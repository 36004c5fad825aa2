"""Fetches a finished Lichess arena or Swiss, as one PGN file."""

from collections.abc import Iterator, Sequence

from generator.fetching.answers import FetchError
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.lichess.lichess_api import (
    LICHESS,
    WITH_PGN,
    LichessGame,
    LichessTournament,
    day_of,
    stream_of,
)
from generator.fetching.kinds.lichess.swiss_rounds import in_rounds
from generator.fetching.kinds.server_games import as_file, tags_of, with_tags

ARENA, SWISS = "tournament", "swiss"
"""The two systems, as Lichess's addresses have them."""


def fetch_arena(job: FetchJob) -> Iterator[Download]:
    """Yields an arena's file, once."""
    return _fetch_once(job, ARENA)


def fetch_swiss(job: FetchJob) -> Iterator[Download]:
    """Yields a Swiss's file, once."""
    return _fetch_once(job, SWISS)


def _fetch_once(job: FetchJob, system: str) -> Iterator[Download]:
    if job.stored.names():
        return
    tournament = details_of(job, system, job.entry.address.key)
    if day_of(tournament.start) < job.entry.since:
        job.warn("this tournament began before `from`, so it isn't fetched", "Take `from` out.")
    elif not tournament.has_ended or (pgn := tournament_pgn(job, system, tournament)) is None:
        job.warn("this tournament has not finished", "Fetch again when it has.")
    elif not pgn:
        job.warn("this tournament has no games", "Take its entry out.")
    else:
        yield Download(file_name(tournament), pgn)


def file_name(tournament: LichessTournament) -> str:
    """Returns the name of a tournament's file, which is the same for every source."""
    return f"{day_of(tournament.start)}-{tournament.id}.pgn"


def details_of(job: FetchJob, system: str, key: str) -> LichessTournament:
    """Returns a tournament with its statistics. Raises `FetchError` if there is none."""
    answer = job.client.get(f"/api/{system}/{key}", service=LICHESS, accept="application/json")
    return LichessTournament.sent_by(answer.host, answer.json())


def tournament_pgn(
    job: FetchJob, system: str, tournament: LichessTournament, team: str = ""
) -> bytes | None:
    """Returns an ended tournament's file, or None while a game is still in play.

    Of a team battle it has only the games of `team`, if that is given. Raises `FetchError` if
    games are missing, as they are from a stream that ends early.
    """
    path = f"/{system}/{tournament.id}"
    games = stream_of(LichessGame, job.client, f"/api{path}/games", **WITH_PGN)
    if any(game.is_in_play for game in games):
        return None
    # A Swiss is held against its report instead, as its statistics may count forfeits otherwise.
    if tournament.stats and len(games) < (tournament.stats.games if system == ARENA else 0):
        hint = "Fetch again later. If it stays so, download its games into results/ yourself."
        raise FetchError(f"Lichess sent {len(games)} of its {tournament.stats.games} games", hint)
    games = sorted((game for game in games if game.has_result), key=lambda game: game.created_at)
    if system == SWISS:
        pgns = in_rounds(games, job.client.get(f"{path}.trf", service=LICHESS).body)
    else:
        pgns = _of_team([game.pgn for game in games], team)
    tags = {"Event": tournament.name, "Tournament": LICHESS.usual_base + path}
    return as_file(with_tags(pgn, tags) for pgn in pgns)


def _of_team(pgns: Sequence[str], team: str) -> list[str]:
    """Returns a battle's games that the team played, and all those of an ordinary arena."""
    return [
        pgn
        for pgn, tags in zip(pgns, map(tags_of, pgns), strict=True)
        if not team or "WhiteTeam" not in tags or team in (tags["WhiteTeam"], tags.get("BlackTeam"))
    ]
