"""Makes a site's files one at a time, as a preview is asked for them."""

import re
from collections.abc import Iterator
from functools import cached_property

from generator.pages import sitemap
from generator.pages.site import Phase, Site
from generator.render.files import Page, Shard, SiteFile

_SLUG = re.compile(r"(?:data/)?(?:players|events|openings|games)/([^/.]+)")


class OnDemand:
    """The same bytes as a build writes, with only the analyses that each file needs."""

    def __init__(self, site: Site, kind_of: dict[str, int]) -> None:
        """`kind_of` remembers which kind of page made each address, from one site to the next."""
        self._site, self._kind_of = site, kind_of
        self._whole_kinds = [files for phase in Phase for files in site.whole_kinds(phase)]
        self._made: dict[str, SiteFile] = {}
        self._rendered: dict[str, bytes] = {}

    def read(self, address: str) -> bytes | None:
        """Returns the file at an address, or None. Raises `InputError` if a template fails."""
        if address not in self._rendered and (file := self._find(address)):
            [(_, self._rendered[address])] = self._site.rendered([file])
        return self._rendered.get(address)

    def _find(self, address: str) -> SiteFile | None:
        if address in self._made:
            return self._made[address]
        for number, files in self._kinds_to_try(address):
            for file in files:
                self._made.setdefault(file.address, file)
                self._kind_of[file.address] = number
                if file.address == address:
                    return file
        # What is left stands under a former slug, or lists the other files.
        if address in self._addresses:
            return next(file for file in self._site.files() if file.address == address)
        return self._signposts.get(address)

    def _kinds_to_try(self, address: str) -> list[tuple[int, Iterator[SiteFile]]]:
        """Returns each kind's number and its files, the likeliest to have the address first."""
        slug = _SLUG.match(address)
        shard = Shard(slug=slug[1] if slug else "")
        sharded = [files for phase in Phase for files in self._site.sharded_kinds(phase, shard)]
        kinds = list(
            enumerate(sharded + self._whole_kinds if slug else self._whole_kinds + sharded)
        )
        return sorted(kinds, key=lambda kind: kind[0] != self._kind_of.get(address))

    @cached_property
    def _addresses(self) -> dict[str, bool]:
        """Those of all files but the signposts, each with whether the sitemap lists it."""
        return {
            file.address: isinstance(file, Page) and sitemap.is_listed(file)
            for file in self._site.files()
        }

    @cached_property
    def _signposts(self) -> dict[str, SiteFile]:
        pages = sorted(address for address, is_listed in self._addresses.items() if is_listed)
        return {file.address: file for file in self._site.signposts(pages)}
