"""`pages` leaves a list's strength or performance page out."""

import pytest

from generator import list_report
from generator.model.problems import InputError
from tests.support import text_of

GAMES = {"results/a.txt": "2025-03-01 Ann 1-0 Bob\n2025-03-08 Bob 1-0 Cat\n"}
ANALYSES = {"strength": "estimate", "performance": "performance_groups"}


@pytest.mark.parametrize("kept", [[], ["strength"], ["performance"], ["performance", "strength"]])
def test_a_page_left_out_is_not_computed_linked_or_explained(build_site, monkeypatch, kept):
    for page in ANALYSES.keys() - kept:
        monkeypatch.delattr(list_report, ANALYSES[page])
    site = build_site(GAMES | {"club.toml": f"[lists.main]\npages = {kept}\n"})
    texts = [one.read_text("utf-8") for one in site.rglob("*") if one.suffix in (".html", ".js")]
    for page in ANALYSES:
        found = {
            "page": (site / f"lists/main/{page}.html").exists(),
            "export": (site / f"data/lists/main/{page}.csv").exists(),
            "link": any(f"{page}.html" in text for text in texts),
            "player": page.title() in text_of(site / "players/ann.html"),
            "about": page.title() in text_of(site / "about.html"),
        }
        assert found == dict.fromkeys(found, page in kept)


def test_each_list_has_its_own_choice(build_site):
    settings = '[lists.main]\npages = []\n[lists.all]\nfrom = "2025"\npages = "strength"\n'
    site = build_site(GAMES | {"club.toml": settings})
    assert [page.parent.name for page in site.glob("lists/*/strength.html")] == ["all"]
    assert "main/strength" not in (site / "lists/all/strength.html").read_text("utf-8")


def test_an_unknown_page_is_refused_with_the_choice(build_site):
    with pytest.raises(InputError, match=r"pages.*'strength' or 'performance'"):
        build_site(GAMES | {"club.toml": '[lists.main]\npages = ["strenght"]\n'})
