"""Fetches a Lichess account's games, into a file for each month.

Lichess picks games by when they were created. So a game that is in play when later ones are
fetched is noted, and asked for by itself once it has ended.
"""

from collections.abc import Iterator, Sequence

from pydantic import Field

from generator.fetching.answers import FetchError
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.json_shapes import MAY_HAVE_CHANGED, Notes
from generator.fetching.kinds.lichess.lichess_api import (
    DAY,
    LATEST,
    WITH_PGN,
    LichessGame,
    day_of,
    moment_of,
    stream_of,
)
from generator.fetching.kinds.server_games import NO_ACCOUNT, ServerAccount, with_new_games
from generator.model.dates import FOR_GOOD, Date

PAGE = 1000
"""Games in one request. They take under a minute, which is all that a failure loses."""


class _UserNotes(Notes):
    only_members: bool = False
    newest: int = 0
    """When the newest game that was seen was created, or else the end of `until`."""
    in_play: list[int] = Field(default_factory=list)
    """When those were created that had not ended."""
    months: list[Date] = Field(default_factory=list)
    """Those with a file. One that is deleted is fetched again."""


def fetch_user(job: FetchJob) -> Iterator[Download]:
    """Yields the months in which a user has new games."""
    return account_games(job, ServerAccount(job.entry.address.key.lower(), job.entry.since))


def account_games(job: FetchJob, account: ServerAccount) -> Iterator[Download]:
    """Yields the months in which an account has new games, page by page, and its notes."""
    notes = _notes_of(job, account)
    if notes.in_play:
        yield from _stored(_ended_games(job, account, notes), job, account, notes)
    # The notes never pass `until`, as it may be moved when a member comes back.
    end = LATEST if account.until == FOR_GOOD else moment_of(account.until) + DAY
    while (start := max(notes.newest, moment_of(account.since))) < end:
        # Oldest first, so that a stream that ends early leaves no gap.
        games = _export(job, account, since=start, sort="dateAsc", max=PAGE)
        notes.newest = max([notes.newest, *(min(game.created_at, end) for game in games)])
        yield from _stored(games, job, account, notes)
        if len(games) < PAGE:
            return
        if notes.newest <= start:
            raise FetchError("Lichess sends the same games again and again", MAY_HAVE_CHANGED)


def _notes_of(job: FetchJob, account: ServerAccount) -> _UserNotes:
    notes = _UserNotes.of(job.stored, account.since, account.folder)
    if notes.only_members and account.opponents is None:
        notes = _UserNotes(since=account.since)
    notes.only_members = account.opponents is not None
    names = set(job.stored.names())
    if deleted := [month for month in notes.months if account.file_of(month) not in names]:
        notes.newest = min(notes.newest, moment_of(min(deleted)))
        notes.months = [month for month in notes.months if month not in deleted]
    return notes


def _ended_games(job: FetchJob, account: ServerAccount, notes: _UserNotes) -> list[LichessGame]:
    """Takes the games that are no longer in play off the notes, and returns them."""
    playing = {g.created_at for g in _export(job, account, finished="false") if g.is_in_play}
    games = []
    for created in sorted(set(notes.in_play) - playing):
        games += _export(job, account, since=created - 1, until=created + 1)
    notes.in_play = [created for created in notes.in_play if created in playing]
    return games


def _export(job: FetchJob, account: ServerAccount, **choice: str | int) -> list[LichessGame]:
    path = f"/api/games/user/{account.handle}"
    # `literate` adds the better line to a move that Lichess's analysis faults.
    params = {**WITH_PGN, "literate": "true", "ongoing": "true", **choice}
    try:
        return stream_of(LichessGame, job.client, path, **params)
    except FetchError as error:
        if error.status not in NO_ACCOUNT:
            raise
        hint = "Check the name. If the account is closed, take its entry out."
        raise FetchError("Lichess has no open account of this name", hint, error.status) from None


def _stored(
    games: Sequence[LichessGame], job: FetchJob, account: ServerAccount, notes: _UserNotes
) -> Iterator[Download]:
    by_month: dict[Date, list[str]] = {}
    in_play = set(notes.in_play)
    for game in games:
        day = day_of(game.created_at)
        if len(game.handles) == 2 and account.wants(day, game.handles):
            if game.has_result:
                by_month.setdefault(day[:7], []).append(game.pgn)
            elif game.is_in_play:
                in_play.add(game.created_at)
    for month, own in by_month.items():
        name = account.file_of(month)
        yield Download(name, with_new_games(job.stored.read(name), own))
    notes.in_play, notes.months = sorted(in_play), sorted({*notes.months, *by_month})
    yield notes.as_download(account.folder)
