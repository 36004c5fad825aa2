"""Writes a site's files into its draft, in several processes where that pays."""

import gc
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from generator.model.collector import older_objects_frozen
from generator.model.problems import Origin, Problems
from generator.model.progress import Progress
from generator.output.draft import Draft
from generator.pages import sitemap
from generator.pages.site import Phase, Site
from generator.render.files import Page, SiteFile, batched
from generator.report import PlacingsByNumber
from generator.workers import Workers, can_fork, tickets

PAGES_LIMIT = 1_000_000_000
"""In bytes: the most that GitHub Pages will host."""
_NEAR_THE_LIMIT = 0.9 * PAGES_LIMIT
_GAMES_WORTH_A_FORK = 1_000
_SHARDS = 64
_FILES_AT_ONCE = 100


class _Written(NamedTuple):
    draft: Draft
    pages: list[str]
    """The addresses of the pages for the sitemap."""
    placings: PlacingsByNumber
    """Those that a worker has found for the events' pages, and the players' pages need too."""


def write_site(site: Site, draft: Draft, processes: int, progress: Progress) -> None:
    """Writes every file of the site. The bytes are the same however many processes there are."""
    progress.begin("Computing ratings")
    site.report.rate()
    is_large = len(site.report.club.contests) >= _GAMES_WORTH_A_FORK
    with older_objects_frozen():
        if processes > 1 and is_large and can_fork():
            pages = []
            for phase in Phase:
                pages += _write_phase(site, draft, phase, processes - 1, progress)
        else:
            progress.begin("Computing strengths")
            site.analyse()
            progress.begin("Writing pages", site.expected_files)
            pages = _write(site, draft, site.files(), progress)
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


def _write_phase(
    site: Site, draft: Draft, phase: Phase, workers: int, progress: Progress
) -> list[str]:
    """Writes a phase's files with workers, and returns the addresses for the sitemap.

    The workers are forked anew, so that they inherit the analyses that the phase needs.
    """

    portions = site.portions(phase, _SHARDS)

    def taken(progress: Progress) -> Iterator[SiteFile]:
        for number in numbers:
            progress.reach(int(phase is Phase.ANALYSED), number / len(portions))
            yield from portions[number]

    with (
        tickets(len(portions)) as numbers,
        Workers(workers, partial(_write_in_worker, site, draft, taken(Progress()))) as pool,
    ):
        for _ in range(workers):
            pool.submit(phase)
        if phase is Phase.RATED:
            progress.begin("Computing strengths")
            site.analyse()
            progress.begin("Writing pages", len(Phase))
        pages = _write(site, draft, taken(progress), Progress())
        for part in pool.results():
            draft.merge(part.draft)
            site.report.add_placings(part.placings)
            pages += part.pages
    return pages


def _write_in_worker(site: Site, draft: Draft, files: Iterator[SiteFile], phase: Phase) -> _Written:
    branch = draft.branch()
    pages = _write(site, branch, files, Progress())
    return _Written(branch, pages, site.report.found_placings() if phase is Phase.RATED else {})


def _write(site: Site, draft: Draft, files: Iterable[SiteFile], progress: Progress) -> list[str]:
    pages, done = [], 0
    # A batch at a time is made, rendered and written, so each step stays in the processor's cache.
    rendered = site.rendered(chain.from_iterable(batched(files, _FILES_AT_ONCE)))
    for batch in batched(rendered, _FILES_AT_ONCE):
        for file, data in batch:
            draft.write(file.address, data)
            if isinstance(file, Page) and sitemap.is_listed(file):
                pages.append(file.address)
        progress.reach(done := done + len(batch))
        gc.collect(0)  # The collector is paused, and each page leaves cycles behind.
    return pages
