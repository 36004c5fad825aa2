"""What the club wrote or drew itself."""

from collections.abc import Iterator

from generator.config.content import Content
from generator.pages import addresses
from generator.pages.files import Asset, Page, SiteFile


def files(content: Content) -> Iterator[SiteFile]:
    for page in content.pages:
        yield Page(addresses.own_page(page.slug), "prose.html", {"page": page})
    for address, data in content.static.items():
        yield Asset(address, data)
