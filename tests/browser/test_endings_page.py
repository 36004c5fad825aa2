"""The page of how the games go, and the sentences that lead to it."""

import pytest

from tests.browser.test_every_page import faults_at_phone_width
from tests.online_games import export
from tests.support import text_of

ADDRESS = "openings/ann/endings.html"
GAMES = export(
    (12, 0, "won on time", "180", 30, 95),
    (3, 0, "won - game abandoned", "180", 30, 95),
    (10, 1, "won by resignation", "180", 100, 95),
    (10, 1, "won by checkmate", "5400+30", 3725, 4000),
    (1, 0.5, "drawn by 50-move rule", "60"),
)
HEADLINE = "Ann lost 12 of 15 lost games on time (80%). Of the wins, 0% came that way."


def test_the_headline_leads_to_the_page(page, build_site):
    site = build_site({"club.toml": "", "results/a.pgn": GAMES})
    for address in ("index.html", "players/ann.html"):
        assert faults_at_phone_width(page, f"{site.as_uri()}/{address}") == []
        assert HEADLINE in page.inner_text(".finding")
        page.click(".finding a")
        page.wait_for_url(f"**/{ADDRESS}")
    assert page.locator(".finding").all_inner_texts() == [
        HEADLINE,
        "With less than a quarter of the time left at move 20, Ann scored 0% in 15 games, "
        "against 100% with more.",
    ]
    blitz, rapid = (" ".join(one.split()) for one in page.locator(".timed").all_inner_texts())
    assert "10 won 15 lost Resignation 10 100% 0 Time 0 12 80% Abandoned 0 3 20%" in blitz
    assert "Own clock 0:30 Opponents 1:35" in blitz
    assert "Short of time 15 games 0% Not short 10 games 100%" in blitz
    assert "Own clock 1:02:05 Opponents 1:06:40" in rapid
    assert "Rival" not in (site / ADDRESS).read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "scheme"), [("de", "dark"), ("fr", "light"), ("es", "dark")])
def test_it_is_accessible_on_a_narrow_phone(page, build_site, language, scheme):
    site = build_site({"club.toml": f'language = "{language}"', "results/a.pgn": GAMES})
    page.emulate_media(color_scheme=scheme)
    assert faults_at_phone_width(page, (site / ADDRESS).as_uri()) == []
    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_an_even_record_is_said_to_show_nothing(build_site):
    games = export((10, 0, "won on time"), (10, 1, "won on time"))
    site = build_site({"club.toml": "", "results/a.pgn": games})
    assert "don’t show that the clock helps or harms" in text_of(site / ADDRESS)
    assert "on time" not in text_of(site / "index.html")


def test_only_an_owner_has_the_page(example_site):
    assert not list(example_site.rglob("endings.html"))


@pytest.mark.parametrize(("clocks", "compared"), [((90, 91), "less"), ((91, 90), "more")])
def test_the_other_findings(build_site, clocks, compared):
    games = export(
        (12, 1, "won on time", "180", *clocks),
        (10, 0, "won by resignation", "180", *clocks),
        (3, 1, "won by checkmate", "180", 9, 9),
    )
    text = text_of(build_site({"club.toml": "", "results/a.pgn": games}) / ADDRESS)
    assert "Ann won 12 of 15 won games on time (80%). Of the losses, 0% came that way." in text
    assert f"Ann had {compared} time than the opponent in 22 of 25 games." in text
    assert "Short of time in 3 games, too few to give a score." in text
