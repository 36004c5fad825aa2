"""While a random club grows file by file, no frozen list moves unless its own past does."""

import pytest

from tests.growing_club import grow
from tests.support import rows_of

LISTS = """
[lists.elo]
frozen = "quarter"
inactive_days = 100
[lists.by-event]
from = "2000-01-01"
frozen = "month"
period = "event"
[lists.glicko]
from = "2000-01-01"
frozen = "month"
system = "glicko2"
inactive_days = 60
"""


def frozen_lists(site):
    """Each list's figures, by its name and last month. A later file may spell a name more fully."""
    found = {}
    for path in site.glob("data/lists/*/history/*.csv"):
        year, part = path.stem.split("-")
        month = 3 * int(part[1:]) if part.startswith("q") else int(part)
        rows = [{**row, "player": "", "slug": ""} for row in rows_of(path)]
        found[path.parts[-3], f"{year}-{month:02}"] = sorted(tuple(row.values()) for row in rows)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_later_results_leave_a_frozen_list_as_it_was(build_site, seed):
    earlier, compared = {}, set()
    for stage in grow(seed, settings=LISTS):
        later = frozen_lists(build_site(stage.files))
        # A row of the roster may join two players, which changes the past itself.
        first_month = min(stage.days, default="")[: len("2024-03")]
        for key in (key for key in earlier if key[1] < first_month):
            assert later[key] == earlier[key], key
            compared.add(key[0])
        earlier = later
    assert compared == {"elo", "by-event", "glicko"}
