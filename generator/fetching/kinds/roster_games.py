"""Fetches the games of each account that players.csv names, into a folder for each."""

from collections.abc import Iterator

from generator.config.own_tables.roster import Member
from generator.config.source_addresses import SourceAddress
from generator.fetching.answers import FetchError
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.chess_com import archived_games
from generator.fetching.kinds.lichess.user_games import account_games
from generator.fetching.kinds.server_games import NO_ACCOUNT, ServerAccount
from generator.model.dates import FOR_GOOD
from generator.model.seasons import last_day

_SERVERS = {"lichess-user": account_games, "chesscom-member": archived_games}
_HOW = "In `ids` in players.csv, write lichess:NAME or chess.com:NAME, or the profile's address."


def fetch_roster(job: FetchJob) -> Iterator[Download]:
    """Yields the new games of each account in turn. One that fails stops no other."""
    accounts = {own: member for member in job.roster for own in member.accounts}
    if not accounts:
        job.warn("no row of players.csv names an account on Lichess or Chess.com", _HOW)
    for kind in _SERVERS:
        holders = {own.key: member for own, member in accounts.items() if own.kind == kind}
        yield from _games_on(kind, holders, job)


def _games_on(kind: str, holders: dict[str, Member], job: FetchJob) -> Iterator[Download]:
    opponents = frozenset(holders) if job.entry.roster == "members" else None
    for done, (handle, member) in enumerate(holders.items()):
        # Progress and messages give the row and not the handle, which may be withheld.
        job.progress.begin(f"Fetching for {member.origin}, account {done + 1} of {len(holders)}")
        until = last_day(member.left) if member.left else FOR_GOOD
        folder = f"{SourceAddress(kind, handle).folder}/"
        try:
            yield from _SERVERS[kind](
                job, ServerAccount(handle, job.entry.since, until, opponents, folder)
            )
        except FetchError as error:
            if error.status in NO_ACCOUNT:
                hint = "Check its spelling. If it is closed, move the bare handle to `aliases`."
                job.problems.warning("fetch", member.origin, error.message, hint)
            elif error.is_refusal:
                job.fail(error)
                return
            else:
                job.problems.error("fetch", member.origin, error.message, error.hint)
