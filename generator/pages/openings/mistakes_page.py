"""A player's repeated mistakes: their page, their CSV and their study."""

from collections.abc import Iterator, Sequence

from generator.model import addresses
from generator.model.club import Player
from generator.model.mistakes import Mistake
from generator.model.sides import COLOURS
from generator.pages.player.tabs import player_views
from generator.render.files import WHOLE, Asset, Export, Page, Shard, SiteFile, fixed
from generator.render.words import Words
from generator.report import Report

COLUMNS = ("colour", "moves", "epd", "played", "games", "score", "better", "loss")
MOST_SHOWN = 64
"""On the page and in the study. A study on Lichess holds no more chapters."""


def has_mistakes_page(report: Report, player: Player) -> bool:
    """Returns whether a player has the page. After an engine's search, finding none is news too."""
    return player in report.mistakes or bool(report.mistakes_judge)


def games_with(mistakes: Sequence[Mistake]) -> int:
    """Returns how many games have any of the mistakes."""
    return len({game for mistake in mistakes for game in mistake.games})


def files(report: Report, shard: Shard = WHOLE) -> Iterator[SiteFile]:
    """Yields the page and the downloads of each player of the shard."""
    players = [player for player in report.opening_games if has_mistakes_page(report, player)]
    for player in shard.of(players, lambda player: player.slug):
        yield from _files_of(report, player, report.mistakes.get(player, []))


def _files_of(report: Report, player: Player, mistakes: Sequence[Mistake]) -> Iterator[SiteFile]:
    # Imported late, so that a club without mistakes doesn't load python-chess for them.
    from generator.pages.openings.lichess_study import study
    from generator.pages.openings.mistake_cards import mistake_card

    cards = [mistake_card(mistake) for mistake in mistakes[:MOST_SHOWN]]
    data = {
        "player": player,
        "views": player_views(report, player),
        "cards": cards,
        "total": len(mistakes),
        "games": games_with(mistakes),
        "judge": report.mistakes_judge,
    }
    yield Page(addresses.mistakes(player), "mistakes.html", data)
    yield Export(addresses.mistakes_export(player, "csv"), COLUMNS, list(map(_row, mistakes)))
    if cards:
        text = study(player, cards, Words(report.settings.language))
        yield Asset(addresses.mistakes_export(player, "pgn"), text.encode())


def _row(mistake: Mistake) -> tuple[object, ...]:
    return (
        COLOURS[mistake.side],
        " ".join(mistake.moves),
        mistake.epd,
        mistake.played,
        len(mistake.games),
        fixed(mistake.score, 4),
        mistake.better[0] if mistake.better else None,
        fixed(mistake.loss, 4),
    )
