"""Gives each league its teams and matches, and tells how it is played and whether it is over."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from generator.club.leagues.matches import gather_matches
from generator.model.club import THIRD_PLACE, Event, Kind, Section, TeamMatch
from generator.model.dates import Date, day_number
from generator.model.teams import BOARD_TIEBREAKS, Team, TeamList
from generator.text.names import fold
from generator.text.round_names import players_left, round_keys
from generator.text.slugs import Slugs

CONGRESS_DAYS = 21
"""An event within so many days that has enough rounds is a Swiss, not the start of a league."""


def share_out_team_lists(events: Sequence[Event]) -> None:
    """Gives each section what its sources say of its teams.

    Where one file holds several seasons, a result with no players goes to the nearest in time.
    """
    holders: dict[TeamList, dict[Section, Event]] = {}
    for event in events:
        for section in event.sections:
            for contest in section.contests:
                if contest.board and contest.board.source:
                    holders.setdefault(contest.board.source, {})[section] = event
    for source, sections in holders.items():
        for section in sections:
            own = section.teams
            own.entries += source.entries
            own.match_points = own.match_points or source.match_points
            own.rounds = own.rounds or source.rounds
        for result in source.results:
            days = {section: _days_from(event, result.date) for section, event in sections.items()}
            min(days, key=days.__getitem__).teams.results.append(result)


def _days_from(event: Event, date: Date) -> int:
    if not (date and event.first_date):
        return 0
    day = day_number(date)
    return max(day_number(event.first_date) - day, day - day_number(event.last_date), 0)


def settle_leagues(event: Event, stated: Kind | None) -> None:
    """Sets the matches of the event's leagues, and its teams."""
    spellings: dict[str, str] = {}

    def spell(team: str) -> str:
        return spellings.setdefault(" ".join(fold(team).casefold().split()), team)

    for section in event.sections:
        if section.kind is not Kind.LEAGUE:
            _forget_clubs(section)
            continue
        teams = section.teams
        teams.entries = [replace(entry, name=spell(entry.name)) for entry in teams.entries]
        if section.rounds:
            names = dict.fromkeys([*section.rounds, *(result.round for result in teams.results)])
            section.rounds = sorted(filter(None, names), key=round_keys(names).__getitem__)
            section.rounds += [""] * ("" in names)
        section.matches = gather_matches(section, spell)
        if not section.matches:
            section.kind = section.pairing
        elif (stated is Kind.KNOCKOUT and not section.is_pool) or _losers_drop_out(section):
            section.is_team_knockout = bool(section.rounds)
            section.players_left = players_left(section.rounds)
    event.teams = _teams(event)


def _forget_clubs(section: Section) -> None:
    """Outside a league, a team in PGN or TRF is a player's club, which may identify them."""
    for contest in section.contests:
        if (contest.chess and contest.board) or (section.entries and contest.sides[0].team):
            contest.sides = tuple(side._replace(team="") for side in contest.sides)
        contest.board = None


def _teams(event: Event) -> dict[str, Team]:
    """A team is the club's own if members played most of its games, and others are visitors'."""
    lead_of_members: Counter[str] = Counter()
    for section in event.sections:
        lead_of_members.update(dict.fromkeys(section.team_names, 0))
        for match in section.matches:
            for side in (side for contest in match.boards for side in contest.sides):
                lead_of_members[side.team] += sum(-1 if p.visitor else 1 for p in side.players)
    has_visitors = any(lead < 0 for lead in lead_of_members.values())
    slugs = Slugs()
    return {
        name: Team(slugs.claim(name), has_visitors and lead > 0)
        for name, lead in sorted(lead_of_members.items())
    }


def _losers_drop_out(section: Section) -> bool:
    rounds = [name for name in section.rounds if name]
    left = players_left(rounds)
    order = {name: index for index, name in enumerate(rounds) if left.get(name) != THIRD_PLACE}
    opponents: dict[tuple[int, str], set[str]] = {}
    leads: Counter[tuple[int, str]] = Counter()
    last: dict[str, int] = {}
    for match in (match for match in section.matches if match.round in order):
        index = order[match.round]
        last |= dict.fromkeys(match.teams, index)
        for team, lead in _leads(match).items():
            leads[index, team] += lead
            opponents.setdefault((index, team), set()).update(match.teams)
    losers = [(index, team) for (index, team), lead in leads.items() if lead < 0]
    if any(last[team] > index for index, team in losers) or section.teams.entries:
        return False
    if any(len(teams) > 2 for teams in opponents.values()):
        return False
    return bool(left) or (len(last) > 3 and sum(i < len(order) - 1 for i, _ in losers) > 1)


def _leads(match: TeamMatch) -> dict[str, int]:
    """Returns each team's lead over the other, in half points. It is 0 while boards are open."""
    if len(match.teams) < 2:
        return {}
    sides = [side for contest in match.boards for side in contest.sides]
    points = [sum(side.points for side in sides if side.team == team) for team in match.teams]
    lead = points[0] - points[1] + sum(one.shares[0] - one.shares[1] for one in match.empty_boards)
    if match.stated:
        one, other = match.stated.game_points or match.stated.shares
        lead = one - other
    halves = 0 if match.open_boards else round(2 * lead)
    return {match.teams[0]: halves, match.teams[1]: -halves}


def is_league_over(section: Section, is_recent: bool, tiebreaks: Sequence[str]) -> bool:
    """Returns whether no match is listed as to come, and none is missing from a recent league."""
    matches = [match for match in section.matches if match.teams[1:]]
    if not all(match.has_result for match in matches):
        return False
    if section.is_team_knockout:
        boards_decide = any(code in BOARD_TIEBREAKS for code in tiebreaks)
        return _has_had_its_final(section, boards_decide)
    if section.teams.entries:
        return section.teams.rounds <= len(section.rounds)
    teams = section.team_names
    days = [day_number(match.date) for match in matches if match.date]
    if not (is_recent and days):
        return True
    if max(days) - min(days) <= CONGRESS_DAYS and len(section.rounds) >= math.log2(len(teams)):
        return True
    meetings = Counter(frozenset(match.teams) for match in matches)
    is_whole = 2 * len(meetings) == len(teams) * (len(teams) - 1)
    return is_whole and len({meetings[frozenset(pair)] for pair in combinations(teams, 2)}) == 1


def _has_had_its_final(section: Section, boards_decide: bool) -> bool:
    rounds = [name for name in section.rounds if name and name != section.third_place]
    in_round = {name: [m for m in section.matches if m.round == name] for name in rounds[-2:]}
    if not rounds:
        return True
    finalists = {team for match in in_round.get(rounds[-1], ()) for team in match.teams}
    semi_finals = in_round[rounds[-2]] if rounds[1:] else []
    is_anyone_waiting = any(finalists.isdisjoint(match.teams) for match in semi_finals)
    is_earlier = section.players_left.get(rounds[-1], 2) > 2
    if len(finalists) != 2 or is_anyone_waiting or is_earlier:
        return False
    return boards_decide or not _is_level(in_round[rounds[-1]], min(finalists))


def _is_level(legs: Sequence[TeamMatch], team: str) -> bool:
    """Returns whether a tie has ended level, both in matches and in game points."""
    leads = [_leads(match).get(team, 0) for match in legs]
    wins = sum((lead > 0) - (lead < 0) for lead in leads)
    return not (wins or sum(leads) or any(match.open_boards for match in legs))
