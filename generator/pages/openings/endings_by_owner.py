"""Who has a page of how their games go, and what it says."""

from generator.analysis.endings.how_games_go import HowGamesGo, how_games_go
from generator.model.club import Player
from generator.report import Report


def endings_of(report: Report, player: Player) -> HowGamesGo | None:
    """Returns how the games of an export's owner go. Anyone else has no such page."""
    return report.once(_by_owner).get(player) if player.owner else None


def has_endings(report: Report, player: Player) -> bool:
    """Tells whether the site has a page at `addresses.endings(player)`."""
    return endings_of(report, player) is not None


def _by_owner(report: Report) -> dict[Player, HowGamesGo | None]:
    return {
        player: how_games_go(player, games)
        for player, games in report.opening_games.items()
        if player.owner
    }
