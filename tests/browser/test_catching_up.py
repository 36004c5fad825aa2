"""The first page, the records and the pictures of populations, as a reader meets them."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import ratings_of, rows_of

PERFORMANCE = "lists/main/performance.html"
# Ann is 1250 and Bob 1150 after the first game. He was expected to score 0.36, so he gains 64.
CLUB = {
    "club.toml": "[lists.main]\nk = 100\nprovisional_games = 0\n",
    "results/games.csv": "date,event,player1,player2,result\n"
    "2024-01-10,Winter Cup,Ann Ash,Bob Birch,1-0\n"
    "2024-03-20,Spring Cup,Bob Birch,Ann Ash,1-0\n"
    "2024-03-21,Spring Cup,Cy Cedar,Dan Dale,1/2-1/2\n",
}


def test_catching_up_and_going_on_to_the_records(page, address_of, build_site):
    page.goto(address_of(build_site(CLUB)) + "index.html")
    leader = page.locator(".leaders li").first
    expect(leader).to_contain_text("Bob Birch")
    expect(leader.get_by_role("img").first).to_have_accessible_name(
        "From 1200 to 1214 over the last 2 games"
    )
    expect(page.locator("#movers li")).to_have_text(
        ["Bob BirchTo 1214 in 1 game+64", "Ann AshTo 1186 in 1 game−64"]
    )
    expect(page.locator("#upsets li")).to_contain_text("Bob Birch beat Ann Ash 1150 against 1250")
    expect(page.locator("#milestones")).to_contain_text("Cy Cedar played a first game")
    expect(page.locator("#events li")).to_contain_text(["First: Bob Birch", "First: Ann Ash"])
    page.get_by_role("link", name="Records").click()
    expect(page.locator("#rating li").first).to_have_text(
        "1 Ann Ash 10 Jan 2024 1250", use_inner_text=True
    )
    expect(page.locator("#events_won li")).to_contain_text(["Ann Ash", "Bob Birch"])


def test_picking_out_a_line(page, example_site):
    page.goto((example_site / PERFORMANCE).as_uri())
    first, second = page.locator(".courses li").all()[:2]
    rows = rows_of(example_site / "data/lists/main/performance.csv")
    everyone = {row["player"]: int(row["grade"]) for row in rows if row["min_opponents"] == "1"}
    members = [name for name in everyone if name in ratings_of(example_site)]
    best = max(members, key=everyone.get)
    expect(first).to_have_text(f"{best} {everyone[best]}")

    def is_picked(row, other):
        expect(row.locator("path").nth(1)).to_have_css("stroke-width", "3px")
        expect(other.locator("path").nth(1)).to_have_css("stroke-width", "1.5px")

    first.focus()
    page.keyboard.press("Tab")
    is_picked(second, first)
    second.blur()
    first.hover()
    is_picked(first, second)


def test_a_players_grades_lead_to_their_row_of_the_summary(page, example_site):
    page.goto((example_site / "players/judith-abelson.html").as_uri())
    rows = rows_of(example_site / "data/lists/main/performance.csv")
    own = [row["anchored_grade"] for row in rows if row["player"] == "Judith Abelson"]
    own = [grade.replace("-", "−") for grade in own]
    page.get_by_text("Grades by population").click()
    shown = page.locator(".grades tr", has_text="Anchored").locator("td").all_inner_texts()
    assert (shown[0], shown[-1]) == (own[0], own[-1])
    page.get_by_role("link", name="All grades").click()
    expect(page.locator("tbody:target tr").first.locator("td")).to_have_text(own)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_pass_axe_on_a_phone(page, example_site, scheme):
    page.set_viewport_size({"width": 375, "height": 800})
    page.emulate_media(color_scheme=scheme)
    population = "lists/main/performance/group-1/population-32.html"
    for address in "index.html", "lists/games-night/records.html", PERFORMANCE, population:
        page.goto((example_site / address).as_uri())
        # Preloading fetches the style sheets, which file:// forbids.
        results = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})
        assert not results.violations_count, results.generate_report()
