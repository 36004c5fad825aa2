"""Writes a site's files into its draft, in several processes where that pays."""

import gc
from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from generator.model.collector import older_objects_frozen
from generator.model.problems import Origin, Problems
from generator.model.progress import Progress
from generator.output.draft import Draft
from generator.output.workers import Workers, can_fork
from generator.pages import sitemap
from generator.pages.site import Phase, Site
from generator.render.files import Page, Shard, SiteFile

PAGES_LIMIT = 1_000_000_000
"""In bytes: the most that GitHub Pages will host."""
_NEAR_THE_LIMIT = 0.9 * PAGES_LIMIT
_GAMES_WORTH_A_FORK = 1_000
_SHARDS = 32
_FILES_PER_COLLECTION = 100


class _Written(NamedTuple):
    draft: Draft
    pages: list[str]
    """The addresses of the pages for the sitemap."""


def write_site(site: Site, draft: Draft, processes: int, progress: Progress) -> None:
    """Writes every file of the site. The bytes are the same however many processes there are."""
    progress.begin("Computing ratings")
    site.report.rate()
    if processes > 1 and len(site.report.club.contests) >= _GAMES_WORTH_A_FORK and can_fork():
        with older_objects_frozen():
            pages = _write_in_parallel(site, draft, processes - 1, progress)
    else:
        progress.begin("Computing strengths")
        site.report.analyse()
        progress.begin("Writing pages", site.expected_files)
        pages = _write(site, draft, site.files(), progress).pages
    _write(site, draft, site.signposts(sorted(pages)), Progress())


def warn_of_size(draft: Draft, place: Origin, problems: Problems) -> None:
    """Adds a warning if the site is near or past the size that GitHub Pages will host."""
    if draft.size >= _NEAR_THE_LIMIT:
        problems.warning(
            "site-size",
            place,
            f"the site is {draft.size / 1e6:,.0f} MB, and GitHub Pages takes 1,000 MB at most",
            "To shrink it, in club.toml: lower `max_populations` under [performance] or "
            "`max_plies` under [openings], or give a list a `from` date or fewer `frozen` lists.",
        )


def _write_in_parallel(site: Site, draft: Draft, workers: int, progress: Progress) -> list[str]:
    """Writes the site with workers, and returns the addresses for the sitemap.

    Each phase has a pool of its own, forked once the analyses that it needs are done.
    """
    work = partial(_write_shard, site, draft)
    waiting = deque((Phase.ANALYSED, Shard(number, _SHARDS)) for number in range(_SHARDS))
    parts: list[_Written] = []

    def write_one() -> None:
        parts.append(work(waiting.popleft()))
        progress.reach(_SHARDS - len(waiting))

    with Workers(workers, work) as pool:
        for number in range(workers):
            pool.submit((Phase.RATED, Shard(number, workers)))
        progress.begin("Computing strengths")
        site.report.analyse()
        progress.begin("Writing pages", _SHARDS)
        while waiting and pool.unfinished:
            write_one()
        parts += pool.results()
    with Workers(workers if waiting else 0, work) as pool:
        while waiting:
            # A job in reserve for each worker keeps it busy while we write our own.
            while waiting and pool.unfinished < min(2 * workers, len(waiting) - 1):
                pool.submit(waiting.pop())
            write_one()
        parts += pool.results()
    for part in parts:
        draft.merge(part.draft)
    return [address for part in parts for address in part.pages]


def _write_shard(site: Site, draft: Draft, job: tuple[Phase, Shard]) -> _Written:
    return _write(site, draft.branch(), site.shard(*job), Progress())


def _write(site: Site, draft: Draft, files: Iterable[SiteFile], progress: Progress) -> _Written:
    pages = []
    for done, (file, data) in enumerate(site.rendered(files), 1):
        draft.write(file.address, data)
        if isinstance(file, Page) and sitemap.is_listed(file):
            pages.append(file.address)
        progress.reach(done)
        if not done % _FILES_PER_COLLECTION:
            gc.collect(0)  # The collector is paused, and each page leaves cycles behind.
    return _Written(draft, pages)
