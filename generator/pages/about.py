"""How the numbers are made, with the club's own settings."""

from collections.abc import Iterator

from generator.pages import addresses
from generator.pages.files import Page, SiteFile
from generator.pages.report import Report


def files(report: Report) -> Iterator[SiteFile]:
    data = {
        "has_populations": any(rating_list.groups for rating_list in report.lists),
        "has_openings": bool(report.opening_games),
        "has_guests": any(player.guest for player in report.club.players),
        "has_fields": any(not contest.is_duel for contest in report.club.contests),
        "max_plies": report.settings.openings.max_plies,
    }
    yield Page(addresses.ABOUT, "about.html", data)
