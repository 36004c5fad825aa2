"""The page that explains how the numbers are made, with the club's own settings."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.analysis.ratings.forecasts import (
    COIN_TOSS,
    EARLIER_GAMES,
    MIN_FORECAST_GAMES,
    CalibrationBand,
    calibration,
    games_in,
    log_loss,
    own_forecasts,
)
from generator.list_report import ListReport
from generator.model import addresses
from generator.render.files import Page, SiteFile
from generator.report import Report


class TrackRecord(NamedTuple):
    """How well a list's ratings predicted its own games."""

    games: int
    log_loss: float
    bands: list[CalibrationBand]


def _track_record(rating_list: ListReport) -> TrackRecord | None:
    """Returns None if the list has too few games to judge its forecasts by."""
    forecasts = own_forecasts(rating_list.ratings)
    games = games_in(forecasts)
    if games < MIN_FORECAST_GAMES:
        return None
    return TrackRecord(games, log_loss(forecasts), calibration(forecasts))


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the About page."""
    data = {
        "has_strengths": any("strength" in rating_list.tabs for rating_list in report.lists),
        "has_populations": any(rating_list.has_groups for rating_list in report.lists),
        "has_openings": bool(report.opening_games),
        "has_guests": any(player.guest for player in report.club.players),
        "has_visitors": any(player.visitor for player in report.club.players),
        "has_fields": not all(rating_list.all_duels for rating_list in report.lists),
        "forecasts": {rating_list: _track_record(rating_list) for rating_list in report.lists},
        "systems": list({one.system.name: one.system for one in report.lists}.values()),
        "earlier_games": EARLIER_GAMES,
        "coin_toss": COIN_TOSS,
        "max_plies": report.settings.openings.max_plies,
    }
    yield Page(addresses.ABOUT, "about.html", data)
