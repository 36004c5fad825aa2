"""Assembles many files into one club: identity, duplicates, corrections, order, events, privacy."""

from collections.abc import Sequence

from generator.club.addresses.first_days import first_game_marks
from generator.club.batches import Batch, check_dates, fill_dates
from generator.club.contests import Resolver, check_distinct_players, in_rating_order
from generator.club.corrections import apply_corrections, newcomers
from generator.club.duplicates.finding import drop_duplicates
from generator.club.events.editions import link_events
from generator.club.events.finishing import finish_events
from generator.club.events.naming import fill_events
from generator.club.events.not_begun import announced_events
from generator.club.events.open_pairings import place_results
from generator.club.identity.guests import mark_guests, mark_owners
from generator.club.identity.lookalikes import suggest_merges
from generator.club.identity.people import (
    Mention,
    Person,
    identify,
    mentions_in,
    unmentioned_members,
)
from generator.club.identity.player_addresses import give_addresses
from generator.club.identity.run_on_aliases import check_aliases
from generator.club.identity.shown_names import name_players
from generator.club.identity.simultaneous import simultaneous_sections
from generator.club.lists import select_lists
from generator.club.membership import mark_members
from generator.club.own_records import add_own_records
from generator.club.privacy.juniors import hide_juniors
from generator.club.privacy.unjoined import check_unjoined
from generator.club.privacy.withholding import withhold
from generator.config.content import Content
from generator.model.club import Club, Contest, players_in
from generator.model.problems import Problems
from generator.model.results import GAME_OUTCOMES, Outcome


def assemble(
    batches: Sequence[Batch],
    content: Content,
    problems: Problems,
    named: dict[Mention, Person] | None = None,
) -> Club:
    """Returns the club that the files' results make, and adds what is wrong to `problems`.

    It fills `named` with the person behind each name in the files, which the club mustn't hold.
    """
    check_dates(batches, problems)
    fill_dates(batches, problems)
    former_event_names = fill_events(batches)
    mark_guests(batches, problems)
    mentioned = mentions_in(batches) | newcomers(content)
    mentions = identify(mentioned, content.roster, problems, simultaneous_sections(batches))
    if named is not None:
        named |= mentions
    resolved = [Resolver(batch, mentions).resolve() for batch in batches]
    parts = [part for _, own in resolved for part in own]
    events = link_events(parts, content.settings.competitions, problems)
    by_file = [contests for contests, _ in resolved]
    disputes = drop_duplicates(batches, by_file, problems)
    people = list(dict.fromkeys(mentions.values()))
    apply_corrections(content.corrections, batches, by_file, mentions, problems)
    problems.extend(problem for contest, problem in disputes if not contest.correction)
    contests = in_rating_order(batches, by_file)
    played = [contest for contest in contests if contest.played]
    for number, contest in enumerate(played):
        contest.number = number
    mark_members(people, content, problems)
    if any(person.guest for person in people):
        mark_owners(played)
    first_games = first_game_marks(contests)  # While editions still share their name.
    contests = place_results(contests, content.settings.competitions, problems)
    announced = announced_events(batches, contests, problems)
    events = finish_events(events, contests, former_event_names, announced)
    lists = select_lists(played, content, problems)
    people = _by_first_game(people, played)
    listed = set(players_in(contest for contest in played if contest.lists))
    initials = content.settings.privacy.names == "initial"
    everyone = [*people, *unmentioned_members(content.roster, people)]
    hide_juniors(everyone, played, content, problems)
    withheld = name_players(everyone, initials=initials)
    give_addresses(everyone, listed, first_games, initials=initials)
    lookalikes = check_unjoined(everyone, contests, content, problems)
    titles = {own.origin: event.name for event, own in announced.items()}
    withhold(withheld, everyone, lookalikes, contests, events, titles, content, problems)
    check_distinct_players(contests, problems)
    # A row that joined two lookalikes of a withheld member to each other would show them.
    suggest_merges([p for p in everyone if p not in lookalikes], contests, content, problems)
    check_aliases(everyone, content.roster, problems)
    voided = [c for c in contests if c.correction and c.outcome not in GAME_OUTCOMES]
    club = Club([person.player for person in people], played, events, voided, lists)
    club.unrated = [contest for contest in contests if contest.outcome is Outcome.UNRATED]
    add_own_records(club, everyone, withheld, batches, content, problems)
    return club


def _by_first_game(people: Sequence[Person], played: Sequence[Contest]) -> list[Person]:
    """Returns the people in the order of their first games, and then those who have none."""
    by_player = {person.player: person for person in people}
    active = players_in(played)
    return [by_player[player] for player in active | dict.fromkeys(by_player)]
