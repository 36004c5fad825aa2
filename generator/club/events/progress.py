"""Tells whether a section is finished, and which of its games are still to be played."""

import math
import re
from collections import Counter
from itertools import combinations

from generator.club.leagues.settling import is_league_over
from generator.model.club import Contest, Event, Kind, OpenGame, Partners, Section
from generator.model.dates import Date, day_number
from generator.model.results import Outcome
from generator.text.round_names import is_first_leg, players_left

RECENT_DAYS = 120
"""A ladder or a league with a game so near the club's latest may go on, although none is listed."""
STALE_DAYS = 366
SHORT_DAYS = 7


def judge_progress(event: Event, latest: Date, stated: bool | None) -> None:
    """Sets `finished` and `to_play` in the event's sections, and whether the event is running."""
    played = [c.date for section in event.sections for c in section.contests if c.played and c.date]
    last = max(played, default=_end_of_season(event))
    idle = day_number(latest) - day_number(last) if last and latest else 0
    for section in event.sections:
        section.to_play = [] if stated else _open_games(section)
        is_recent = bool(played) and idle <= RECENT_DAYS
        section.finished = _is_finished(event, section, is_recent) if stated is None else stated
    if event.finished:  # What a pool left unplayed no longer matters.
        for section in event.sections:
            section.finished, section.to_play = True, []
    for section in event.sections:
        if section.kind is Kind.KNOCKOUT and not section.players_left and _has_one_left(section):
            _name_last_rounds(section)
    event.running = not event.finished and (stated is False or idle <= STALE_DAYS)


def _end_of_season(event: Event) -> Date:
    """Returns about the last day of an undated event's season: `2024` or `2024-25`. Else ""."""
    years = re.match(r"(\d{4})([-–]\d)?", event.season)
    return "" if not years else f"{int(years[1]) + 1}-06-30" if years[2] else f"{years[1]}-12-31"


def is_open(contest: Contest) -> bool:
    """Returns whether it is a pairing that awaits its result.

    A game that was begun, and one of a game night, is unfinished for good.
    """
    has_begun = contest.game_title or (contest.chess and contest.chess.moves)
    return contest.outcome is Outcome.UNFINISHED and len(contest.sides) == 2 and not has_begun


def _open_games(section: Section) -> list[OpenGame]:
    if any(entry.rank for entry in section.entries) or section.kind is Kind.MULTIPLAYER:
        return []
    waiting = [contest for contest in section.contests if is_open(contest)]
    if section.kind is Kind.KNOCKOUT and section.rounds and waiting:
        last = section.last_rounds()
        waiting = [
            contest
            for contest in waiting
            if contest.round in ("", section.third_place)
            or all(last[side] == contest.round for side in contest.lineup)
        ]
    games = [OpenGame(c.lineup, c.round, "" if c.date_is_assumed else c.date) for c in waiting]
    if section.kind is Kind.ALL_PLAY_ALL:
        met = {frozenset(contest.lineup) for contest in section.contests}
        sides = {entry.players: None for entry in section.entries}
        sides |= {side: None for contest in section.contests for side in contest.lineup}
        games += (OpenGame(pair) for pair in combinations(sides, 2) if frozenset(pair) not in met)
    return games


def _is_finished(event: Event, section: Section, is_recent: bool) -> bool:
    if section.to_play:
        return False
    if section.kind is Kind.KNOCKOUT:
        return _has_one_left(section)
    if section.kind is Kind.LADDER:
        return not is_recent
    if section.kind in (Kind.CASUAL, Kind.MULTIPLAYER) and is_recent:
        # People play whom they like until the season ends, unless it was all within a week.
        dates = [contest.date for contest in section.contests if contest.date] or [""]
        return not dates[0] or day_number(dates[-1]) - day_number(dates[0]) <= SHORT_DAYS
    if section.kind is Kind.LEAGUE:
        return is_league_over(section, is_recent, event.terms.tiebreaks or ())
    if section.kind is Kind.SWISS and is_recent and not section.entries:
        # Fewer rounds than could leave one player ahead, on several days.
        players = len({side for contest in section.contests for side in contest.lineup})
        days = len({contest.date for contest in section.contests})
        return days == 1 or len(section.rounds) >= math.log2(players) - 1
    return True


def _has_one_left(section: Section) -> bool:
    """Returns whether the last round is one decided tie, and no other winner awaits a game."""
    rounds = [name for name in section.rounds if name and name != section.third_place]
    leads: dict[str, Counter[Partners]] = {name: Counter() for name in rounds}
    for contest in section.contests:
        for side in contest.sides if contest.round in leads else ():
            others = sum(other.points for other in contest.sides if other is not side)
            points = 1 if contest.outcome is Outcome.BYE else side.points
            leads[contest.round][side.players] += round(2 * (points - others))
    final = leads[rounds[-1]] if rounds else Counter()
    semi_finals = leads[rounds[-2]] if rounds[1:] else Counter()
    beaten_by_finalists = {
        side
        for contest in section.contests
        if contest.round in rounds[-2:-1] and not final.keys().isdisjoint(contest.lineup)
        for side in contest.lineup
    }
    awaiting = any(
        lead > 0 and side not in beaten_by_finalists and side not in final
        for side, lead in semi_finals.items()
    )
    if len(final) != 2 or not any(final.values()) or awaiting:
        return False
    return players_left(rounds).get(rounds[-1], 2) <= 2 and not is_first_leg(rounds[-1])


def _name_last_rounds(section: Section) -> None:
    """Counts back from a numbered final to the quarter-finals, while the numbers fit."""
    for name, left in zip(filter(None, reversed(section.rounds)), (2, 4, 8), strict=False):
        sides = {side for c in section.contests if c.round == name for side in c.lineup}
        if not left // 2 < len(sides) <= left:
            break
        section.players_left[name] = left
