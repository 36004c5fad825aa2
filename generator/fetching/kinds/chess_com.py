"""Fetches a Chess.com account's games, into a file for each of its monthly archives."""

import re
from collections.abc import Iterator
from datetime import UTC

from pydantic import AwareDatetime, Field

from generator.fetching.answers import FetchError
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.json_shapes import MAY_HAVE_CHANGED, Notes, Shape
from generator.fetching.kinds.server_games import (
    NO_ACCOUNT,
    ServerAccount,
    with_new_games,
    with_tags,
)
from generator.fetching.service import Service
from generator.model.dates import Date

CHESS_COM = Service("CHESSCOM", "https://api.chess.com")
OPEN_MONTHS = 2
"""An archive may be a day out of date, so the month before the newest isn't complete either."""
MOST_FAILURES = 3
"""One bad archive must not hold up the later ones, but so many mean that the server is down."""
_MONTH = re.compile(r".*/([0-9]{4})/([0-9]{2})/?")


class _Archives(Shape):
    archives: list[str]


class _Opponent(Shape):
    username: str


class _ArchivedGame(Shape):
    url: str
    end_time: AwareDatetime = Field(alias="end_time")
    white: _Opponent
    black: _Opponent
    pgn: str = ""
    """Bughouse has none."""

    @property
    def handles(self) -> tuple[str, str]:
        return self.white.username.lower(), self.black.username.lower()

    @property
    def day(self) -> Date:
        return self.end_time.astimezone(UTC).date().isoformat()


class _Archive(Shape):
    games: list[_ArchivedGame]


class _MemberNotes(Notes):
    only_members: bool = False
    complete: dict[Date, bool] = Field(default_factory=dict)
    """The months that needn't be asked for again, with whether they have a file."""


def fetch_member(job: FetchJob) -> Iterator[Download]:
    """Yields the months in which a member has new games."""
    return archived_games(job, ServerAccount(job.entry.address.key.lower(), job.entry.since))


def archived_games(job: FetchJob, account: ServerAccount) -> Iterator[Download]:
    """Yields the months in which an account may have new games, and its notes."""
    notes = _MemberNotes.of(job.stored, account.since, account.folder)
    if notes.only_members and account.opponents is None:
        notes.complete = {}
    notes.only_members = account.opponents is not None
    months, names = _months_of(job, account), set(job.stored.names())
    failures: list[FetchError] = []
    for month in months:
        name = account.file_of(month)
        if month in notes.complete and (name in names or not notes.complete[month]):
            continue
        try:
            download = _month_of(job, account, month)
        except FetchError as error:
            if error.is_refusal:
                raise
            # Without its status, so that the account doesn't pass for closed.
            failures.append(FetchError(f"the games of {month}: {error.message}", error.hint))
            if len(failures) == MOST_FAILURES:
                break
            continue
        if download and download.data:
            yield download
        if month not in months[-OPEN_MONTHS:]:
            notes.complete[month] = not download or bool(download.data)
            yield notes.as_download(account.folder)
    yield notes.as_download(account.folder)
    if failures:
        raise failures[0]


def _months_of(job: FetchJob, account: ServerAccount) -> list[Date]:
    path = f"/pub/player/{account.handle}/games/archives"
    answer = job.client.get(path, service=CHESS_COM, tolerate=(403, *NO_ACCOUNT))
    if answer.status == 403:
        hint = "It wants to know who asks: put an e-mail address in the variable CLUBRANK_CONTACT."
        raise FetchError("Chess.com refuses to answer", hint, answer.status)
    if answer.status in NO_ACCOUNT:
        hint = "Check the name, which may have changed. If the account is gone, take it out."
        raise FetchError("Chess.com has no account of this name", hint, answer.status)
    # Only the month is taken from each address, so that the list can't send us elsewhere.
    found = [
        _MONTH.fullmatch(url) for url in _Archives.sent_by(answer.host, answer.json()).archives
    ]
    if not all(found):
        raise FetchError(f"{answer.host} lists an archive that is no month", MAY_HAVE_CHANGED)
    months = sorted({f"{month[1]}-{month[2]}" for month in found if month})
    return [month for month in months if account.since[:7] <= month <= account.until[:7]]


def _month_of(job: FetchJob, account: ServerAccount, month: Date) -> Download | None:
    """Returns a month's file with any new games, or None if its archive hasn't changed."""
    name = account.file_of(month)
    path = f"/pub/player/{account.handle}/games/{month.replace('-', '/')}"
    answer = job.client.get(path, service=CHESS_COM, validators=job.stored.validators(name))
    if answer.is_unchanged:
        return None
    games = _Archive.sent_by(answer.host, answer.json()).games
    if games and not any(account.handle in game.handles for game in games):
        # Under a name that the roster lacks, a withheld member would be shown.
        hint = "Write its new name here, and keep the old one as an alias in players.csv."
        raise FetchError("this Chess.com account has changed its name", hint)
    wanted = [
        with_tags(game.pgn, {"Link": game.url})
        for game in sorted(games, key=lambda game: game.end_time)
        if game.pgn and account.wants(game.day, game.handles)
    ]
    # If `left` is changed, the rest of its month is wanted, although the archive is the same.
    validators = answer.validators if month < account.until[:7] else None
    return Download(name, with_new_games(job.stored.read(name), wanted), validators)
