"""A site's files into its draft, by several processes where that pays."""

import gc
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from generator.model.problems import Origin, Problems
from generator.model.progress import Progress
from generator.output import Draft
from generator.pages import sitemap
from generator.pages.files import Page, Share, SiteFile
from generator.pages.site import Site, Wave
from generator.render.site import assets, rendered
from generator.workers import Workers, can_fork

PAGES_LIMIT = 1_000_000_000
"""In bytes: the most that GitHub Pages will host."""
_NEAR_THE_LIMIT = 0.9 * PAGES_LIMIT
# In games. A worker that isn't forked must import everything, and compute the ratings again.
_WORTH_A_FORK, _WORTH_A_FRESH_START = 1_000, 30_000
_SHARES = 16
_FILES_PER_SWEEP = 100


class _Written(NamedTuple):
    draft: Draft
    pages: list[str]
    """For the sitemap."""


def write_site(site: Site, draft: Draft, processes: int, progress: Progress) -> None:
    """The bytes are the same however many processes there are."""
    if len(site.report.club.contests) < (_WORTH_A_FORK if can_fork() else _WORTH_A_FRESH_START):
        processes = 1
    progress.begin("Computing ratings")
    site.report.rate()
    with Workers[_Written]() as workers:
        for number in range(processes - 1):
            workers.start(_job(site, draft, Wave.RATED, [Share(number, processes - 1)]))
        progress.begin("Computing strengths")
        site.analyse()
        progress.begin("Writing pages", site.expected_files // processes)
        own = site.files() if processes == 1 else _shared_out(site, draft, workers, processes)
        pages = _write(site, draft, chain(assets(site), own), progress).pages
        for written in workers.results():
            draft.merge(written.draft)
            pages += written.pages
    if closing := list(site.sitemaps(sorted(pages))):
        _write(site, draft, closing, Progress())


def warn_of_size(draft: Draft, place: Origin, problems: Problems) -> None:
    if draft.size >= _NEAR_THE_LIMIT:
        problems.warning(
            "site-size",
            place,
            f"the site is {draft.size / 1e6:,.0f} MB, and GitHub Pages takes 1,000 MB at most",
            "To shrink it, in club.toml: lower `max_populations` under [performance] or "
            "`max_plies` under [openings], or give a list a `from` date or fewer `frozen` lists.",
        )


def _shared_out(
    site: Site, draft: Draft, workers: Workers[_Written], processes: int
) -> Iterator[SiteFile]:
    """Our part of the second wave. Each core that falls idle gets a new worker with some of it."""
    shares = [Share(number, _SHARES) for number in range(_SHARES)]
    # Without a fork, a worker is too slow to start for anything but a whole part.
    idle = processes - 1 - (workers.busy() if can_fork() else 0)
    while shares:
        each = len(shares) // (idle + 1)
        for _ in range(idle if each else 0):
            workers.start(_job(site, draft, Wave.ANALYSED, shares[-each:]))
            del shares[-each:]
        yield from site.part(Wave.ANALYSED, shares.pop(0))
        idle = processes - 1 - workers.busy() if can_fork() else 0


def _job(site: Site, draft: Draft, wave: Wave, shares: list[Share]) -> Callable[[], _Written]:
    return partial(_write_part, site, draft.branch(), wave, shares)


def _write_part(site: Site, draft: Draft, wave: Wave, shares: list[Share]) -> _Written:
    return _write(site, draft, chain(*(site.part(wave, share) for share in shares)), Progress())


def _write(site: Site, draft: Draft, files: Iterable[SiteFile], progress: Progress) -> _Written:
    pages = []
    gc.freeze()  # The collector is paused. A sweep looks only at what is new since the last.
    for done, (file, data) in enumerate(rendered(site, files), 1):
        draft.write(file.address, data)
        if isinstance(file, Page) and sitemap.is_listed(file):
            pages.append(file.address)
        progress.reach(done)
        if not done % _FILES_PER_SWEEP:
            gc.collect(0)
    return _Written(draft, pages)
