"""Everyone, and each player's summary and history."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from generator.analysis.ranking import Ranked
from generator.analysis.ratings import Step
from generator.model.club import Contest, Player
from generator.pages import addresses
from generator.pages.contests import RESULT_NAMES, Finisher, colour_of, finishing_order, place_of
from generator.pages.files import Page, SiteFile, paged
from generator.pages.performance_summary import summaries
from generator.pages.report import ListReport, Report

PLAYERS_PER_PAGE = 500
GAMES_PER_PAGE = 100


class Membership(NamedTuple):
    """A player's place in one list."""

    list: ListReport
    ranked: Ranked
    address: str


class GameRow(NamedTuple):
    contest: Contest
    result: str
    """`win`, `draw` or `loss`; empty in a contest of more than two sides."""
    place: int
    colour: str
    partners: tuple[Player, ...]
    opponents: tuple[Player, ...]
    opponent_rating: float
    order: list[Finisher]
    """In a contest of more than two sides."""
    change: float
    after: float


def memberships(report: Report, player: Player) -> list[Membership]:
    found: list[Membership] = []
    for rating_list in report.lists:
        if ranked := rating_list.ranked.get(player):
            address = addresses.player_in_list(player, rating_list.name)
            found.append(
                Membership(rating_list, ranked, address if found else addresses.player(player))
            )
    return found


def files(report: Report) -> Iterator[SiteFile]:
    everyone = {
        player: found
        for player in sorted(report.club.players, key=lambda player: player.by_surname)
        if (found := memberships(report, player))
    }
    for leaf in paged(list(everyone.items()), addresses.PLAYERS, PLAYERS_PER_PAGE):
        yield Page(leaf.address, "players.html", {"leaf": leaf, "total": len(everyone)})
    performance = {rating_list: summaries(rating_list) for rating_list in report.lists}
    voided: dict[Player, list[Contest]] = {}
    for contest in report.club.voided:
        for player in chain(*contest.sides):
            voided.setdefault(player, []).append(contest)
    for player, found in everyone.items():
        for membership in found:
            history = membership.list.histories[player]
            games = [_game_row(player, step) for step in reversed(history.steps)]
            data = {
                "player": player,
                "memberships": found,
                "membership": membership,
                "history": history,
                "peak": max(game.after for game in games),
                "record": Counter(
                    game.result or ("win" if game.place == 1 else "loss") for game in games
                ),
                "voided": [c for c in voided.get(player, ()) if membership.list.name in c.lists],
                "has_openings": player in report.opening_games,
                "server_ratings": _server_ratings(player, history.steps),
                "performance": performance[membership.list].get(player),
            }
            for games_leaf in paged(games, membership.address, GAMES_PER_PAGE):
                yield Page(games_leaf.address, "player.html", {**data, "leaf": games_leaf})


def _game_row(player: Player, step: Step) -> GameRow:
    contest, side = step.contest, step.side
    two_sides = len(contest.sides) == 2
    return GameRow(
        contest,
        RESULT_NAMES[contest.score(side)] if two_sides else "",
        0 if two_sides else place_of(contest, side),
        colour_of(contest, side),
        tuple(partner for partner in contest.sides[side] if partner is not player),
        contest.sides[1 - side] if two_sides else (),
        step.side_ratings[1 - side] if two_sides else 0,
        [] if two_sides else finishing_order(contest),
        step.change,
        step.after,
    )


def _server_ratings(player: Player, steps: list[Step]) -> dict[tuple[str, str], float]:
    """An owner's latest rating by server and speed, the most played first."""
    latest: dict[tuple[str, str], float] = {}
    games: Counter[tuple[str, str]] = Counter()
    for step in steps if player.owner else ():
        chess, ratings = step.contest.chess, step.contest.ratings
        # A variant has a rating of its own on the server.
        if chess and chess.server and chess.standard and ratings and (rating := ratings[step.side]):
            gain = chess.tags.get("BlackRatingDiff" if step.side else "WhiteRatingDiff", "")
            games[chess.server, chess.speed] += 1
            known = gain[1:].isascii() and gain[1:].isdigit() and gain[0] in "+-" and len(gain) < 6
            latest[chess.server, chess.speed] = rating + (int(gain) if known else 0)
    return {key: latest[key] for key, _ in games.most_common()}
