"""While a random club grows, no address goes dead or changes hands."""

import hashlib
import re
import unicodedata
from itertools import combinations

import pytest

from tests.addresses.built_club import Built, broken_promises
from tests.growing_club import grow
from tests.support import rows_of

TWO_LISTS = '[lists.main]\n[lists.recent]\nfrom = "2023-01-01"\n'
INITIALS = '[privacy]\nnames = "initial"\n'
SURNAMES = "alder|aspen|birch|cedar|zelkova|9000000"


@pytest.fixture(scope="module", params=range(4))
def builds(request, tmp_path_factory):
    seed = request.param
    settings = TWO_LISTS * (seed % 4 > 1) + INITIALS * (seed % 2)
    stages = grow(seed, settings=settings)
    return [Built(tmp_path_factory.mktemp("club"), stage.files) for stage in stages]


def test_every_address_reaches_whom_it_did(builds):
    for earlier, later in combinations(builds, 2):
        assert broken_promises(earlier, later) == []


def test_surnames_and_ids_show_unless_the_club_withholds_them(builds):
    last = builds[-1]
    files = [path for path in last.site.rglob("*") if path.is_file()]
    files = [path for path in files if not path.is_relative_to(last.site / "static")]
    shown = " ".join(f"{path.relative_to(last.site)} {path.read_text('utf-8')}" for path in files)
    initials = INITIALS in (last.site.parent / "content/club.toml").read_text("utf-8")
    assert bool(re.search(rf"\b({SURNAMES})", shown, re.IGNORECASE)) != initials


def first_come(names):
    """The slugs of the first release: the name's, and if that is taken, with hash upon hash."""
    taken = []
    for name in names:
        plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
        slug = stem = "-".join(re.findall(r"[a-z0-9]+", plain.lower()))
        suffix = name
        while slug in taken:
            suffix = hashlib.sha256(suffix.encode()).hexdigest()[:6]
            slug = f"{stem}-{suffix}"
        taken.append(slug)
    return taken


def test_first_come_addresses_and_exports_work(builds):
    for built in builds:
        players = [player for player in built.club.players if player.slug != "bobby"]
        slugs = first_come(re.sub(r" \(\d+\)$", "", player.name) for player in players)
        for player, slug in zip(players, slugs, strict=True):
            assert player in built.reached(f"players/{slug}.html")
            assert player in built.reached(f"openings/{slug}.html")
            exports = built.site / "data/openings"
            assert rows_of(exports / f"{slug}.csv") == rows_of(exports / f"{player.slug}.csv")
        events = built.club.events
        for event, slug in zip(events, first_come(one.name for one in events), strict=True):
            assert event in built.reached(f"events/{slug}.html")
            for name in ("players", "standings"):
                old, new = (
                    built.site / f"data/events/{one}/{name}.csv" for one in (slug, event.slug)
                )
                assert old.read_bytes() == new.read_bytes()
