"""One page that compares any two players, from the data of their own pages."""

from collections.abc import Iterator

from generator.pages import addresses
from generator.pages.files import Page, SiteFile
from generator.pages.report import Report


def files(report: Report) -> Iterator[SiteFile]:
    yield Page(addresses.COMPARE, "compare.html", {})
