"""Ranks a league's teams: by match points and tie-breaks, or in a cup by the round reached."""

from collections import Counter
from typing import NamedTuple

from generator.analysis.events.crosstable import Crosstable
from generator.analysis.events.standings import Placing, Standings
from generator.analysis.events.team_records import (
    TeamRecord,
    TeamScore,
    team_records,
    usual_boards,
)
from generator.analysis.events.team_tiebreaks import Group, TeamRules, break_tie, split_by
from generator.model.club import Event, Section
from generator.model.ranks import shared_ranks
from generator.model.teams import BOARD_TIEBREAKS, TEAM_TIEBREAKS

USUAL_MATCH_POINTS = (2.0, 1.0, 0.0)


class League(NamedTuple):
    """A league's table."""

    teams: list[TeamRecord]
    """Best first."""
    match_points: tuple[float, ...]
    tiebreaks: list[str]
    """The codes that part teams on equal match points, in order."""
    source_ranks: bool
    is_partial: bool
    """Whether the files hold only one team's matches, so that nobody can be said to lead."""


def rank(final: Standings, event: Event) -> None:
    """Gives the standings their `League` as `detail`, and their `team_placings`."""
    table, terms = final.table, event.terms
    section = table.section
    worth = terms.match_points or section.teams.match_points or USUAL_MATCH_POINTS
    teams = team_records(table, worth)
    codes = [code for code in terms.tiebreaks or () if code in TEAM_TIEBREAKS]
    if not codes and terms.tiebreaks != ():
        codes = ["GP"]
    is_rescored = terms.own_points or worth != (section.teams.match_points or USUAL_MATCH_POINTS)
    given = {} if is_rescored else _take_stated_totals(teams, table)
    by_name = {team.name: team for team in teams}
    for penalty in section.penalties:
        by_name[penalty.team].penalties.append(penalty)
        by_name[penalty.team].match_points += penalty.change
    rules = _rules(table, worth, len(teams), final.rules)
    if section.is_team_knockout:
        groups = _by_round_reached(teams, section, codes, rules)
    else:
        groups = split_by(teams, lambda team: (round(team.match_points, 9),))
        for code in codes:
            groups = [part for group in groups for part in break_tie(code, group, rules)]
    ordered = [team for group in groups for team in group]
    ranks = shared_ranks([number for number, group in enumerate(groups) for _ in group])
    source_ranks = len(given) == len(teams) and not (table.corrected or section.penalties)
    for team, own in zip(ordered, ranks, strict=True):
        team.rank = given[team] if source_ranks else own
    ordered.sort(key=lambda team: team.rank)
    is_partial = _is_of_one_team(teams, section)
    final.detail = League(ordered, worth, codes, source_ranks, is_partial)
    if len({team.rank for team in ordered}) > 1 and not is_partial:
        final.team_placings = [Placing(t.rank, (), t.match_points, t.name) for t in ordered]


def _take_stated_totals(teams: Group, table: Crosstable) -> dict[TeamRecord, int]:
    """Gives the teams the source's totals, unless a correction outdates them. Returns its ranks."""
    entries = {entry.name: entry for entry in table.section.teams.entries}
    # Some programs write zeros and start numbers until they have worked the table out.
    if not any(entry.match_points or entry.game_points for entry in entries.values()):
        return {}
    corrected = {
        team
        for match in table.section.matches
        if table.corrected and any(contest.correction for contest in match.boards)
        for team in match.teams
    }
    ranks = {}
    for team in teams:
        if (entry := entries.get(team.name)) and team.name not in corrected:
            if entry.match_points is not None:
                team.match_points = entry.match_points
            if entry.game_points is not None:
                team.game_points = entry.game_points
            if entry.rank:
                ranks[team] = entry.rank
    return ranks


def _rules(table: Crosstable, worth: tuple[float, ...], teams: int, year: int) -> TeamRules:
    section = table.section
    boards = usual_boards(section.matches)
    pairs = {frozenset(match.teams) for match in section.matches if match.teams[1:]}
    rounds = list(dict.fromkeys(m.round for m in section.matches if m.round and m.has_result))
    return TeamRules(
        win={"M": worth[0], "G": boards * table.worth[1.0]},
        draw={"M": worth[1], "G": boards * table.worth[0.5]},
        rounds=rounds,
        boards=max([boards, *(len(m.boards) + len(m.empty_boards) for m in section.matches)]),
        is_round_robin=not rounds or 2 * len(pairs) == teams * (teams - 1),
        year=year,
    )


def _is_of_one_team(teams: Group, section: Section) -> bool:
    in_all = any(len(team.scores) == len(section.matches) for team in teams)
    return in_all and len(teams) > 2 and not section.is_team_knockout


def _by_round_reached(
    teams: Group, section: Section, codes: list[str], rules: TeamRules
) -> list[Group]:
    """Whoever plays on has won. Those who are still in share the lead."""
    order = {
        name: n for n, name in enumerate(section.rounds) if name and name != section.third_place
    }
    last: dict[TeamRecord, list[TeamScore]] = {}
    for team in teams:
        rounds = [score.match.round for score in team.scores if score.match.round in order]
        team.reached = max(rounds, key=order.__getitem__, default="")
        last[team] = [score for score in team.scores if score.match.round == team.reached]
    for team, scores in last.items():
        opponent = scores[-1].opponent if scores else None
        plays_on = opponent and order.get(opponent.reached, -1) > order.get(team.reached, -1)
        is_beaten = plays_on or (opponent and _has_lost(scores, last[opponent], codes, rules))
        team.is_still_in = bool(team.reached) and not is_beaten
    bronze: Counter[TeamRecord] = Counter(
        team
        for team in teams
        for score in team.scores
        if section.third_place and score.match.round == section.third_place and score.share == 1
    )

    def key(team: TeamRecord) -> tuple[float, ...]:
        reached = order.get(team.reached, -1)
        is_through = not section.finished or reached == max(order.values(), default=0)
        return (
            (len(section.rounds), 0) if team.is_still_in and is_through else (reached, bronze[team])
        )

    return split_by(teams, key)


def _has_lost(
    own: list[TeamScore], other: list[TeamScore], codes: list[str], rules: TeamRules
) -> bool:
    """Compares two teams by the matches of their tie alone."""
    if any(score.share is None for score in own):
        return False
    pair = [
        TeamRecord("", tie, sum(s.share or 0 for s in tie), sum(s.game_points for s in tie))
        for tie in (own, other)
    ]
    groups = split_by(pair, lambda team: (team.match_points, team.game_points))
    for code in (code for code in codes if code in BOARD_TIEBREAKS):
        groups = [part for group in groups for part in break_tie(code, group, rules)]
    return pair[0] not in groups[0]
