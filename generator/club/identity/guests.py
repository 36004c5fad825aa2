"""Finds who owns a personal online export, and who is only a guest in it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from generator.club.batches import Batch
from generator.club.server_files import server_file
from generator.model.club import Contest
from generator.model.problems import Origin, Problems
from generator.text.entrants import Entrants
from generator.text.spellings import name_key
from generator.text.suggestions import nearest

OWNER_SHARE = 0.9
OWNER_GAMES = 20


def mark_guests(batches: Sequence[Batch], problems: Problems) -> None:
    """Marks an owner's opponents as guests. One who is unmarked elsewhere stays a member."""
    regulars = [_regulars(batch) for batch in batches]
    # Exports come month by month, so an owner's games are counted over all of them.
    totals: Counter[str] = Counter()
    for games in regulars:
        totals.update(games)
    for batch, games in zip(batches, regulars, strict=True):
        owners = {name for name in games if totals[name] >= OWNER_GAMES}
        fetched = server_file(batch.file.name)
        if batch.file.entry.owner:
            owners = _named_owner(batch, problems)
        elif fetched.owner:
            owners = {name_key(fetched.owner)}
        elif fetched.team:
            owners = _team_in_battle(batch, fetched.team)
        marked = cache(partial(_with_guests, owners))
        for result in batch.reading.results if owners else ():
            result.sides = tuple([side.with_players(marked(side.players)) for side in result.sides])


def mark_owners(played: Sequence[Contest]) -> None:
    """Marks each member who played a guest as the owner of an export."""
    for contest in played:
        if contest.is_duel:
            first, second = contest.players
            if first.guest != second.guest:
                (second if first.guest else first).owner = True


def _with_guests(owners: set[str], side: Entrants) -> Entrants:
    return tuple(e if name_key(e.name) in owners else e._replace(guest=True) for e in side)


def _appearances(batch: Batch) -> Counter[str]:
    results = batch.reading.results
    return Counter(
        [name_key(e.name) for one in results for side in one.sides for e in side.players]
    )


def _regulars(batch: Batch) -> dict[str, int]:
    """Returns those who are in nearly all of a server's export, with their numbers of games."""
    results = batch.reading.results
    online = sum(bool(result.chess and result.chess.server) for result in results)
    if online * 2 <= len(results) or server_file(batch.file.name).event_id:
        return {}
    return {name: n for name, n in _appearances(batch).items() if n >= OWNER_SHARE * len(results)}


def _team_in_battle(batch: Batch, team: str) -> set[str]:
    """Returns who played for the team, or nobody if the tournament was no team battle."""
    return {
        name_key(side.name)
        for result in batch.reading.results
        if result.chess
        for side, tag in zip(result.sides, ("WhiteTeam", "BlackTeam"), strict=True)
        if result.chess.tags.get(tag) == team
    }


def _named_owner(batch: Batch, problems: Problems) -> set[str]:
    owner, names = batch.file.entry.owner, _appearances(batch)
    if names and name_key(owner) not in names:
        problems.error(
            "owner",
            Origin(batch.reading.path),
            f"`owner` is {owner}, who has no game in this file",
            f"Correct it in club.toml. {nearest(owner, (n for n, _ in names.most_common(3)))}",
        )
    return {name_key(owner)}
