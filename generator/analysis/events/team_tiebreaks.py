"""FIDE's tie-breaks for teams (docs/leagues.md)."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.analysis.events.team_records import TeamRecord, TeamScore

Group = list[TeamRecord]
Key = tuple[float, ...]


class TeamRules(NamedTuple):
    """What the tie-breaks need to know of a league. Points are by unit: M or G."""

    win: dict[str, float]
    """The most that one match gives."""
    draw: dict[str, float]
    rounds: list[str]
    """Those that have been played."""
    boards: int
    """Those of the largest match."""
    is_round_robin: bool
    """If so, a defaulted match counts as any other."""
    year: int
    """Of FIDE's regulations."""


def split_by(group: Group, key: Callable[[TeamRecord], Key]) -> list[Group]:
    """Returns the teams in groups of equal keys, the highest first."""
    keys = {team: key(team) for team in group}
    ordered = sorted(group, key=keys.__getitem__, reverse=True)
    return [list(equal) for _, equal in groupby(ordered, keys.__getitem__)]


def break_tie(code: str, group: Group, rules: TeamRules) -> list[Group]:
    """Returns the group as one tie-break parts it, best first, and sets the teams' `values`."""
    if code == "GP":
        return split_by(group, lambda team: (team.game_points,))
    if "SB" in code:
        values = {team: sonneborn_berger(team, code, rules) for team in group}
        for team in group:
            team.values[code] = values[team]
        return split_by(group, lambda team: (values[team],))
    if code == "BC":
        counts = {team: sum(n * p for n, p in enumerate(_boards(team, rules), 1)) for team in group}
        for team in group:
            team.values[code] = counts[team]
        is_level = len({team.game_points for team in group}) == 1
        return split_by(group, lambda team: (-counts[team],)) if is_level else [group]
    if code == "EDE":
        parts = _by_encounter(group, "MG", rules)
    elif code == "TBR":
        parts = split_by(group, lambda team: _boards(team, rules))
    else:
        parts = split_by(group, lambda team: _without_bottom_boards(_boards(team, rules)))
    place = 1
    for part in parts if parts[1:] else ():
        for team in part:
            team.values[code] = place
        place += len(part)
    return parts


def _boards(team: TeamRecord, rules: TeamRules) -> Key:
    """Returns the team's game points on each board, from the top."""
    numbers = range(1, rules.boards + 1)
    return tuple(sum(score.by_board.get(n, 0.0) for score in team.scores) for n in numbers)


def _without_bottom_boards(points: Key) -> Key:
    return tuple(sum(points[:kept]) for kept in range(len(points) - 1, 0, -1))


def _earned(score: TeamScore, unit: str) -> float:
    return score.match_points if unit == "M" else score.game_points


def _total(team: TeamRecord, unit: str) -> float:
    return sum(_earned(score, unit) for score in team.scores)


def _adjusted_total(team: TeamRecord, unit: str, rules: TeamRules) -> float:
    """For its opponents, the rounds after a team has left a Swiss count as draws."""
    if rules.is_round_robin:
        return _total(team, unit)
    by_round = {score.match.round: score for score in team.scores}
    total = _total(team, unit)
    for name in reversed(rules.rounds):
        score = by_round.get(name)
        if score and (score.match.is_played or score.share in (1, None)):
            break
        if not (score and score.opponent):
            total += rules.draw[unit] - (_earned(score, unit) if score else 0)
    return total


def _dummy_total(team: TeamRecord, unit: str, absent: TeamRecord | None, rules: TeamRules) -> float:
    """An unplayed round is a match against a team with the same total, which 2026's rules cap."""
    cap = _adjusted_total(absent, unit, rules) if absent else len(rules.rounds) * rules.draw[unit]
    return min(_total(team, unit), cap) if rules.year >= 2026 else _total(team, unit)


def sonneborn_berger(team: TeamRecord, code: str, rules: TeamRules) -> float:
    """Returns the sum of each opponent's total times the points scored against it.

    The code's second letter is the unit of the total, and its third that of the points.
    """
    total_unit, own_unit = code[1], code[2]
    terms, absences = [], []
    for score in team.scores:
        if score.share is None or (rules.is_round_robin and not score.opponent):
            continue
        is_unplayed = not (score.match.is_played or rules.is_round_robin)
        if score.opponent and not is_unplayed:
            total = _adjusted_total(score.opponent, total_unit, rules)
        else:
            total = _dummy_total(team, total_unit, score.opponent, rules)
        terms.append((total, total * _earned(score, own_unit)))
        if is_unplayed and score.share < 1:
            absences.append(terms[-1][1])
    if not rules.is_round_robin and len(team.scores) < len(rules.rounds):
        terms.append((_dummy_total(team, total_unit, None, rules), 0.0))
        absences.append(0.0)
    cut = 0.0
    if code.endswith("-C1") and terms:
        cut = max(min(terms)[1], min(absences, default=0.0))
    return round(sum(value for _, value in terms) - cut, 9)


def _by_encounter(group: Group, units: Sequence[str], rules: TeamRules) -> list[Group]:
    """Parts the teams by their matches with each other, and then each part that is still level."""
    for index, unit in enumerate(units if group[1:] else ()):
        parts = _encounter_parts(group, unit, rules)
        if parts[1:]:
            return [own for part in parts for own in _by_encounter(part, units[index:], rules)]
    return [group]


def _encounter_parts(group: Group, unit: str, rules: TeamRules) -> list[Group]:
    """Unless all have met, only a team that no missing result could catch is set apart."""
    tied = set(group)
    points, missing = {}, {}
    for team in group:
        against: dict[TeamRecord, list[float]] = {}
        for score in team.scores:
            counts = score.share is not None and (score.match.is_played or rules.is_round_robin)
            if counts and score.opponent and score.opponent in tied:
                against.setdefault(score.opponent, []).append(_earned(score, unit))
        points[team] = round(sum(sum(own) / len(own) for own in against.values()), 9)
        missing[team] = len(group) - 1 - len(against)
    if not any(missing.values()):
        return split_by(group, lambda team: (points[team],))
    best = max(group, key=points.__getitem__)
    rest = [team for team in group if team is not best]
    is_clear = all(points[best] > points[team] + missing[team] * rules.win[unit] for team in rest)
    return [[best], rest] if is_clear else [group]
