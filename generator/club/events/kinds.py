"""Classifies a section by how it was played, from its games unless club.toml says."""

import re
from collections import Counter
from collections.abc import Collection

from generator.club.leagues.recognising import are_team_matches
from generator.model.club import THIRD_PLACE, Kind, Partners, Section
from generator.model.results import Outcome
from generator.text.round_names import players_left, round_keys

_ARENA = re.compile(
    r"\b(?:arena|team battle)(?: \([\d-]+\))?$|lichess\.org/tournament/", re.IGNORECASE
)
_CUP = re.compile(r"cup\b|knock-?out|\bk\.?o\b|plate\b|pokal|coupe\b|copa\b", re.IGNORECASE)
_ROUND_ROBIN = re.compile(r"all.?play.?all|round.?robin|\bpool|\bpoule|rundenturnier", re.I)
_LARGEST_UNFINISHED_GRID = 24


def classify(section: Section, event_name: str = "", stated: Kind | None = None) -> None:
    """Sets the section's rounds, pairing and kind. What a source or the club says stands."""
    section.rounds = _rounds(section)
    title = f"{event_name} {section.name}"
    stated = stated or _kind_on_lichess(section)
    section.pairing = section.kind = _pairing(section, title, stated)
    if section.pairing is Kind.MULTIPLAYER:
        return
    if stated and stated is not Kind.KNOCKOUT:
        section.kind = stated
    elif _is_league(section):
        section.kind = Kind.LEAGUE
    elif stated or _is_knockout(section, title):
        section.kind = Kind.KNOCKOUT
        section.players_left = players_left(section.rounds)
    elif _is_arena(section, event_name):
        section.kind = Kind.ARENA


def _kind_on_lichess(section: Section) -> Kind | None:
    """Returns the kind of a fetched tournament. With guests, it has only one team's games."""
    systems = (contest.chess.lichess_system for contest in section.contests if contest.chess)
    system = next(systems, "")
    if not system or any(p.guest for contest in section.contests for p in contest.players):
        return None
    return Kind(system)


def _pairing(section: Section, title: str, stated: Kind | None) -> Kind:
    listed = {entry.players for entry in section.entries}
    sides = {side.players for contest in section.contests for side in contest.sides}
    competitors = len(section.entries) + len(sides - listed)
    if any(len(contest.sides) > 2 for contest in section.contests):
        return Kind.MULTIPLAYER
    if stated in (Kind.LADDER, Kind.ARENA):
        return Kind.CASUAL
    if stated is Kind.SWISS and section.rounds:
        return Kind.SWISS
    if Kind.ALL_PLAY_ALL in (stated, section.kind) or _everyone_met(section, competitors):
        return Kind.ALL_PLAY_ALL
    if _is_unfinished_grid(section, competitors, title):
        return Kind.ALL_PLAY_ALL
    if section.rounds:
        return Kind.MATCH if competitors == 2 else Kind.SWISS
    return Kind.CASUAL


def _is_unfinished_grid(section: Section, competitors: int, title: str) -> bool:
    """Returns whether no pair has met twice, and its name or most pairs' meeting shows the plan."""
    if section.entries or not 3 < competitors <= _LARGEST_UNFINISHED_GRID or _is_league(section):
        return False
    pairs = [frozenset(contest.lineup) for contest in section.contests if len(contest.sides) == 2]
    share = len(set(pairs)) / (competitors * (competitors - 1) / 2)
    is_named = bool(_ROUND_ROBIN.search(title)) and not players_left(section.rounds)
    return len(set(pairs)) == len(pairs) and (is_named or (share > 0.6 and not section.rounds))


def _is_arena(section: Section, event_name: str) -> bool:
    """An export has only its owner's games, and so no arena's standings."""
    chess = section.contests[0].chess
    return (
        chess is not None
        and chess.server == "Lichess"
        and bool(_ARENA.search(event_name) or _ARENA.search(chess.tags.get("Event", "")))
        and not any(player.guest for contest in section.contests for player in contest.players)
    )


def _is_league(section: Section) -> bool:
    """A server's team battle has no matches."""
    chess = section.contests[0].chess if section.contests else None
    return are_team_matches(section.contests) and not (
        chess and _ARENA.search(chess.tags.get("Event", ""))
    )


def _is_knockout(section: Section, title: str) -> bool:
    """Returns whether those who lose play no further round, while the winners do."""
    rounds = [name for name in section.rounds if name]
    left = players_left(rounds)
    if not rounds or section.entries or section.kind is Kind.ALL_PLAY_ALL:
        return False
    order = {name: index for index, name in enumerate(rounds) if left.get(name) != THIRD_PLACE}
    if _has_far_too_many_losers(section, order):
        return False
    last: dict[Partners, int] = {}
    leads: Counter[tuple[int, Partners, Partners]] = Counter()
    for contest in section.contests:
        if (index := order.get(contest.round)) is None:
            continue
        for side in contest.sides:
            last[side.players] = max(last.get(side.players, 0), index)
        if len(contest.sides) == 2 and contest.outcome is not Outcome.VOID:
            for own, other in (contest.sides, contest.sides[::-1]):
                leads[index, own.players, other.players] += round(2 * (own.points - other.points))
    losers = [(index, side) for (index, side, _), lead in leads.items() if lead < 0]
    opponents = Counter((index, side) for index, side, _ in leads)
    playing_on = sum(last[side] > index for index, side in losers)
    # A slip or a lucky loser is allowed for.
    if 10 * playing_on > len(losers) or 10 * (opponents.total() - len(opponents)) > len(opponents):
        return False
    if left or (_CUP.search(title) and len(order) > 1):
        return len(last) > 2 or bool(left)
    is_a_field = len(last) > 3 and not section.is_one_sides_record
    return sum(index < len(order) - 1 for index, _ in losers) > 1 and is_a_field


def _has_far_too_many_losers(section: Section, rounds: Collection[str]) -> bool:
    """Returns whether single games give far more losers than players, as in most Swisses."""
    games = [c for c in section.contests if c.round in rounds and len(c.sides) == 2]
    paired = {(game.round, side.players) for game in games for side in game.sides}
    decided = sum([game.played and game.sides[0].points != 0.5 for game in games])
    return len(paired) == 2 * len(games) and decided > 1.5 * len({side for _, side in paired})


def _rounds(section: Section) -> list[str]:
    contests = Counter([contest.round for contest in section.contests])
    unnumbered = contests.pop("", 0)
    if unnumbered > contests.total():
        return []
    return sorted(contests, key=round_keys(contests).__getitem__) + [""] * bool(unnumbered)


def _everyone_met(section: Section, competitors: int) -> bool:
    """Returns whether every pair of sides met.

    On a wall chart they must have met equally often: a long Swiss may run out of opponents.
    """
    pairs = competitors * (competitors - 1) // 2
    if competitors < 3 or len(section.contests) < pairs:
        return False
    meetings: Counter[frozenset[Partners]] = Counter(
        frozenset(contest.lineup) for contest in section.contests if len(contest.sides) == 2
    )
    return len(meetings) >= pairs and not (section.entries and len({*meetings.values()}) > 1)
