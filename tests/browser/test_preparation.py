"""The lines that Compare foresees, against chances worked out by hand."""

import datetime

import pytest
from playwright.sync_api import expect

from tests.support import pgn

# Each line has one letter for each game: the player won, drew or lost.
ANN_AS_WHITE = {
    "e4 c5 Nf3 d6": "WWDL",
    "e4 c5 c3": "W",
    "e4 e5 Nf3": "L",
    "d4 Nf6 Nf3 d5": "WWWWD",
    "Nf3 Nf6 d4 d5": "LLLLL",
    "c4 e5": "WWW",
    "b3": "L",
}
BOB_AS_BLACK = {
    "e4 c5 Nf3 Nc6": "WL",
    "e4 c5 Nc3": "WW",
    "e4 e6": "DDD",
    "e4 d5": "L",
    "d4 Nf6 Nf3 g6": "WWWW",
    "d4 d5": "L",
    "Nf3 Nf6 d4 g6": "DD",
    "Nf3 Nf6 d4 e6": "LL",
    "Nf3 d5": "W",
}


@pytest.fixture(scope="module")
def site(build_site):
    games = [
        (*names, dict(zip("WDL", results, strict=True))[letter], moves)
        for lines, names, results in (
            (ANN_AS_WHITE, ("Ann Ash", "Cy Cedar"), ("1-0", "1/2-1/2", "0-1")),
            (BOB_AS_BLACK, ("Cy Cedar", "Bob Birch"), ("0-1", "1/2-1/2", "1-0")),
        )
        for moves, letters in lines.items()
        for letter in letters
    ]
    first_day = datetime.date(2024, 1, 1)
    text = "".join(
        pgn(*game, Date=f"{first_day + datetime.timedelta(n):%Y.%m.%d}")
        for n, game in enumerate(games)
    )
    no_moves = "2024-06-01 Di Dogwood 1-0 Ann Ash"
    return build_site({"club.toml": "", "results/a.pgn": text, "results/b.txt": no_moves})


def test_the_lines_their_chances_and_how_each_has_fared(page, site, address_of):
    page.goto(address_of(site) + "compare.html#a=ann-ash&b=bob-birch")
    expect(page.locator("#prepare")).to_be_visible()
    assert page.evaluate("Object.keys(clubrankData).filter(key => key.includes('openings'))") == []
    page.locator("#prepare summary").click()
    as_white, as_black = (page.locator("#prepare section").nth(n) for n in (0, 1))
    expect(as_black).to_contain_text("too few")
    cards = as_white.locator(".likely-line").evaluate_all(
        "cards => cards.map(card => [...card.querySelectorAll('p, .chance, li > :last-child')]"
        ".map(part => part.textContent))"
    )
    assert cards == [
        # Two orders meet: (5/20 × 4/5 + 5/20 × 4/5) × 6/8. With 2... e6 it is × 2/8: just enough.
        ["about 30%", "1. Nf3 Nf6 2. d4 g6", "never had it", "5 of 6 · 83%"],
        # 3/20, and Bob has never met it.
        ["about 15%", "1. c4", "3 of 3", "never had it"],
        # 6/20 × 4/8 × 4/5, and then Bob has only two games.
        ["about 12%", "1. e4 c5 2. Nf3", "2½ of 4", "1 of 2"],
        # 6/20 × 3/8.
        ["about 11%", "1. e4 e6", "never had it", "1½ of 3"],
        ["about 10%", "1. Nf3 Nf6 2. d4 e6", "never had it", "0 of 2"],
    ]
    expect(as_white.locator(".likely-line > b").nth(3)).to_have_text("French Defense")


@pytest.mark.parametrize(
    ("name", "summary"), [("Ann Ash", "10 games as White"), ("Bob Birch", "6 games as Black")]
)
def test_a_name_leads_as_far_into_their_tree_as_they_have_been(page, site, name, summary):
    page.goto(f"{site.as_uri()}/compare.html#a=bob-birch&b=ann-ash")
    page.locator("#prepare summary").click()
    page.locator(".likely-line").first.get_by_role("link", name=name).click()
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator(".tree-summary")).to_contain_text(summary)
    page.go_back()
    expect(page.locator(".likely-line")).to_have_count(5)


def test_it_is_not_offered_unless_both_have_openings(page, site):
    page.goto(f"{site.as_uri()}/compare.html#a=ann-ash&b=di-dogwood&prepare=open")
    expect(page.locator("#comparison")).to_be_visible()
    expect(page.locator("#prepare")).to_be_hidden()


def test_a_failed_load_says_so_and_can_be_tried_again(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/openings/bob-birch.js", lambda route: route.abort(), times=1)
        page.goto(f"{site.as_uri()}/compare.html#a=ann-ash&b=bob-birch&prepare=open")
        expect(page.locator("#prepare")).to_contain_text("The games didn’t load")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator(".likely-line")).to_have_count(5)
