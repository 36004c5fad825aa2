"""Compiles a rating list's records from its players' feats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress

from generator.analysis.contest_table import ContestTable
from generator.analysis.players.feats import personal_bests, upsets
from generator.analysis.players.pairs import partnerships, rivalries
from generator.analysis.players.podium import Feat, Record, leading, podium
from generator.analysis.ratings.rating_table import RatingTable
from generator.analysis.ratings.rules import Rules
from generator.model.club import Player

KINDS = (
    *("rating", "upset", "win_streak", "unbeaten", "climb", "event_gain"),
    *("wins", "average_place", "partnership", "rivalry", "games", "events_won", "events"),
)
AVERAGES = ("average_place", "partnership")
GAMES_FOR_AN_AVERAGE = 5

Winners = Sequence[Player]
"""The players who won one title."""


def list_records(
    contests: ContestTable, ratings: RatingTable, rules: Rules, winners: Iterable[Winners]
) -> list[Record]:
    """Returns the list's records that anyone holds, in the order of `KINDS`."""
    feats: dict[str, list[Feat]] = {kind: [] for kind in KINDS}
    for kind, feat in personal_bests(ratings.histories, rules.provisional_games):
        feats[kind].append(feat)
    everyone = ((player, history, 0) for player, history in ratings.histories.items())
    feats["upset"] += leading(upsets(ratings, everyone, rules))
    feats["rivalry"] += leading(rivalries(contests))
    titles = Counter(player for players in winners for player in players)
    feats["events_won"] += (Feat(count, (player,)) for player, count in titles.items())
    non_duels = list(compress(contests, (~contests.is_duel).tolist()))
    feats["partnership"] += partnerships(non_duels)
    if all(len(contest.sides) == 2 for contest in non_duels):
        del feats["average_place"]
    records = {kind: _record(kind, found) for kind, found in feats.items()}
    if records["unbeaten"].rows == records["win_streak"].rows:
        del records["unbeaten"]
    return [record for record in records.values() if record.rows]


def _record(kind: str, feats: list[Feat]) -> Record:
    if kind not in AVERAGES:
        return podium(kind, feats)
    # In a young list fewer games qualify: half as many as its most active player has.
    most = max((int(feat.figures[0]) for feat in feats), default=0)
    needed = min(max((most + 1) // 2, 2), GAMES_FOR_AN_AVERAGE)
    qualified = (feat for feat in feats if feat.figures[0] >= needed)
    return podium(kind, qualified, lowest=kind == "average_place", min_games=needed)
