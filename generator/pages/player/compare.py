"""The one page that compares any two players, from the data scripts of their own pages."""

from collections.abc import Iterator
from dataclasses import asdict

from generator.analysis.ratings.rating_system import RatingSystem
from generator.model import addresses
from generator.render.data_files import json_text
from generator.render.files import Asset, Page, SiteFile
from generator.report import Report

SYSTEMS_SCRIPT = "static/js/rating-systems.js"


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the page, and the script in which each list's system says what a game is worth."""
    data = {"systems_script": SYSTEMS_SCRIPT, "can_prepare": len(report.opening_games) > 1}
    yield Page(addresses.COMPARE, "compare.html", data)
    systems = "".join(
        f"  {json_text(one.name)}: {_as_script(one.system)},\n" for one in report.lists
    )
    script = f"(window.clubrankData ??= {{}}).ratingSystems = {{\n{systems}}};\n"
    yield Asset(SYSTEMS_SCRIPT, script.encode())


def _as_script(system: RatingSystem) -> str:
    """Returns a JavaScript object with the system's settings and its `next_game` code."""
    return f"{{ ...{json_text(asdict(system))},{system.next_game}}}"
