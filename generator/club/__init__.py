"""Many files into one club: identity, order and events."""

from collections.abc import Sequence

from generator.club.batches import Batch, fill_dates, fill_events
from generator.club.contests import Resolver, check_distinct_players, in_rating_order
from generator.club.events import finish_events, link_events
from generator.club.guests import mark_guests
from generator.club.identity import Person, identify
from generator.club.naming import name_players
from generator.config.roster import Member
from generator.model.club import Club, Contest, Player
from generator.model.problems import Problems
from generator.model.results import Outcome


def assemble(batches: Sequence[Batch], roster: Sequence[Member], problems: Problems) -> Club:
    fill_dates(batches, problems)
    fill_events(batches)
    mark_guests(batches, problems)
    mentions = identify(batches, roster, problems)
    resolved = [Resolver(batch, mentions).resolve() for batch in batches]
    events = link_events([part for _, parts in resolved for part in parts])
    contests = in_rating_order(batches, [contests for contests, _ in resolved])
    played = [contest for contest in contests if contest.outcome is Outcome.PLAYED]
    for number, contest in enumerate(played):
        contest.number = number
    players = _finish_players(list(mentions.values()), played)
    check_distinct_players(contests, problems)
    return Club(players, played, finish_events(events, contests))


def _finish_players(people: Sequence[Person], played: Sequence[Contest]) -> list[Player]:
    by_player = {person.player: person for person in people}
    for player, person in by_player.items():
        player.guest = person.guest
        player.start = person.member.start if person.member else None
    active = dict.fromkeys(p for contest in played for side in contest.sides for p in side)
    players = list(active | dict.fromkeys(by_player))
    name_players([by_player[player] for player in players], active)
    for contest in played:
        if contest.is_duel:
            (first,), (second,) = contest.sides
            if first.guest != second.guest:
                (second if first.guest else first).owner = True
    return players
