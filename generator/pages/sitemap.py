"""The list of pages for search engines (sitemaps.org, version 0.9)."""

from collections.abc import Iterator, Sequence

from generator.model import addresses
from generator.render.files import Page

MOST_ADDRESSES = 50_000
"""The protocol's limit for one file."""
_UNLISTED = {"embed.html", "game.html", "not_found.html", "moved.html", "choice.html"}


def is_listed(page: Page) -> bool:
    """Returns whether the page belongs in the sitemap."""
    return page.address.endswith(".html") and page.template not in _UNLISTED


def files(pages: Sequence[str]) -> Iterator[Page]:
    """Yields one sitemap of these addresses, or an index and its parts if they are too many."""
    starts = range(0, len(pages), MOST_ADDRESSES)
    if len(starts) == 1:
        yield _sitemap(addresses.SITEMAP, "urlset", "url", pages)
        return
    parts = [addresses.sitemap_part(number) for number in range(1, len(starts) + 1)]
    yield _sitemap(addresses.SITEMAP, "sitemapindex", "sitemap", parts)
    for part, start in zip(parts, starts, strict=True):
        yield _sitemap(part, "urlset", "url", pages[start : start + MOST_ADDRESSES])


def _sitemap(address: str, outer: str, inner: str, listed: Sequence[str]) -> Page:
    return Page(address, "sitemap.xml", {"outer": outer, "inner": inner, "listed": listed})
