"""Fetches a Lichess team's finished arenas and Swisses, a file for each."""

from collections.abc import Iterator

from pydantic import Field

from generator.fetching.answers import FetchError
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.json_shapes import Notes
from generator.fetching.kinds.lichess.lichess_api import LichessTournament, moment_of, stream_of
from generator.fetching.kinds.lichess.tournament_games import (
    ARENA,
    SWISS,
    details_of,
    file_name,
    tournament_pgn,
)

FIRST_LISTED = 100
_LISTS = {ARENA: "arena", SWISS: "swiss"}


class _TeamNotes(Notes):
    done_before: dict[str, int] = Field(default_factory=dict)
    """By system, the moment before which no tournament began that is still to be fetched."""
    files: list[str] = Field(default_factory=list)
    """If one is deleted, the whole list is looked through again."""
    empty: list[str] = Field(default_factory=list)
    """The ids of those that had no game to store."""


def fetch_team(job: FetchJob) -> Iterator[Download]:
    """Yields the file of each tournament that has finished since the last fetch."""
    team, stored = job.entry.address.key.lower(), set(job.stored.names())
    notes = _TeamNotes.of(job.stored, job.entry.since)
    if not stored.issuperset(notes.files):
        notes.done_before = {}
    for system in _LISTS:
        listed = _listed(job, team, system, notes.done_before.get(system, 0))
        for tournament in listed:
            is_done = file_name(tournament) in stored or tournament.id in notes.empty
            if tournament.has_ended and tournament.nb_players > 1 and not is_done:
                pgn = _pgn_of(job, team, system, tournament)
                if pgn:
                    yield Download(file_name(tournament), pgn)
                    stored.add(file_name(tournament))
                elif pgn is not None:
                    notes.empty.append(tournament.id)
        _note_progress(notes, system, listed, stored)
    notes.files = sorted(stored)
    yield notes.as_download()


def _listed(job: FetchJob, team: str, system: str, done_before: int) -> list[LichessTournament]:
    """Returns the tournaments, oldest first, at least back to those that are done.

    The list has the newest first and can't be paged, so it is asked for at ever greater length.
    """
    path, first = f"/api/team/{team}/{_LISTS[system]}", moment_of(job.entry.since)
    most = FIRST_LISTED
    while True:
        listed = stream_of(LichessTournament, job.client, path, max=most)
        if len(listed) != most or listed[-1].start < max(first, done_before):
            return [one for one in reversed(listed) if one.start >= first]
        most *= 4


def _pgn_of(job: FetchJob, team: str, system: str, listed: LichessTournament) -> bytes | None:
    """Returns a tournament's file, or None if it must wait. A failure is reported."""
    try:
        # Only an arena's own address says how many games it had.
        tournament = details_of(job, system, listed.id) if system == ARENA else listed
        return tournament_pgn(job, system, tournament, team)
    except FetchError as error:
        if error.is_refusal:
            raise
        job.fail(FetchError(f"lichess.org/{system}/{listed.id}: {error.message}", error.hint))
        return None


def _note_progress(
    notes: _TeamNotes, system: str, listed: list[LichessTournament], stored: set[str]
) -> None:
    """A Swiss may last for months, and finish after many that began later."""
    for one in listed:
        if not one.has_ended:
            return
        if one.nb_players > 1 and file_name(one) not in stored and one.id not in notes.empty:
            return
        notes.done_before[system] = max(one.start, notes.done_before.get(system, 0))
