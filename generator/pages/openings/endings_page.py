"""The page of how the games go, for the owner of a personal export."""

from collections.abc import Iterator

from generator.analysis.endings.significance import LEAST_GAMES
from generator.model import addresses
from generator.pages.openings.endings_by_owner import endings_of
from generator.pages.player.tabs import player_views
from generator.render.files import Page, SiteFile
from generator.report import Report


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the page of each owner who has enough games."""
    for player, games in report.opening_games.items():
        if endings := endings_of(report, player):
            data = {
                "player": player,
                "views": player_views(report, player),
                "endings": endings,
                "servers": {game.chess.server for game in games if game.chess},
                "least_games": LEAST_GAMES,
                "clock_face": clock_face,
            }
            yield Page(addresses.endings(player), "endings.html", data)


def clock_face(seconds: float) -> str:
    """Returns a time as a chess clock shows it, rounded down: `1:21`, or `1:05:00`."""
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
