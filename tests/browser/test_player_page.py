import re

import pytest
from playwright.sync_api import expect

from tests.support import ratings_of

ROSTER = "name,start\nAnn Ash,1480\nBob Birch,1620\nCy Cole,1500\nDi Dale,1400\n"
SEASONS = """date,event,white,black,result
2023-03-01,,Ann Ash,Bob Birch,1-0
2024-05-04,Spring Open,Cy Cole,Ann Ash,0-1
2024-05-04,Spring Open,Ann Ash,Di Dale,1/2-1/2
2024-06-01,,Bob Birch,Ann Ash,1-0
"""


def club(build_site, results, toml="", name="games.csv"):
    return build_site({"club.toml": toml, "players.csv": ROSTER, f"results/{name}": results})


@pytest.fixture(scope="module")
def site(build_site):
    return club(build_site, SEASONS)


def why(page, site, number=1):
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    page.locator(f"#g{number} button").click()
    return page.locator(".detail")


def test_a_game_opens_to_its_arithmetic_and_its_file(page, site, address_of):
    page.goto(address_of(site) + "players/ann-ash.html")
    page.get_by_role("button", name="+17.3: why?").press("Enter")
    expect(page.locator(".detail")).to_contain_text(
        "You were 1480 and Bob Birch 1620, so you were expected to score 0.31. "
        "You won: 25 × (1 − 0.31) = +17.3."
    )
    expect(page.locator(".detail")).to_contain_text("From results/games.csv, line 2.")
    page.keyboard.press("Enter")
    expect(page.locator(".detail")).to_have_count(0)


def test_the_chart_tells_of_a_point_by_pointer_and_by_keyboard(page, site):
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    readout, plot = page.locator(".readout"), page.get_by_role("slider")
    expect(readout).to_contain_text("Lost to Bob Birch 1 Jun 2024")
    plot.press("ArrowLeft")
    expect(readout).to_contain_text("1½ of 2 4 May 2024 · Spring Open")
    plot.hover(position={"x": 60, "y": 60})
    expect(readout).to_have_text("1497 +17.3 Beat Bob Birch 1 Mar 2023")
    page.get_by_role("button", name="1 year").click()
    plot.press("Home")
    expect(readout).to_contain_text("Spring Open")


def test_the_story_counts_results_by_colour_season_and_opposition(page, site):
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    rows = [" ".join(row.split()) for row in page.locator(".story tbody tr").all_inner_texts()]
    assert rows[:8] == [
        "All games 4 2–1–1 62%",
        "With White 2 1–1–0 75%",
        "With Black 2 1–0–1 50%",
        "Against stronger 1 1–0–0 100%",
        "Against similar 2 1–0–1 50%",
        "Against weaker 1 0–1–0 50%",
        "2024 3 1–1–1 50%",
        "2023 1 1–0–0 100%",
    ]
    expect(page.locator("#latest b")).to_have_text(["L", "D", "W", "W"])
    expect(page.locator(".story .rows b")).to_have_text(["1620", "1500"])
    expect(page.locator(".story .stats dd:not(#peak)")).to_have_text(["2", "3"])
    page.locator("#latest li > a").last.click()
    expect(page.locator("#g1 + .detail")).to_contain_text("You won")


def test_a_contest_of_three_is_explained_by_its_pairs(page, build_site):
    site = club(build_site, "Ann Ash,Bob Birch,Cy Cole\n2,1,3\n")
    # (0.3088 + 0.4712) / 3 = 0.26, and 25 × (1/3 − 0.26) = 1.83.
    detail = why(page, site)
    expect(detail).to_contain_text("You were 1480, and the others Bob Birch 1620, Cy Cole 1500.")
    expect(detail).to_contain_text("place 2 of 3, which is worth 0.33: 25 × (0.33 − 0.26) = +1.8")
    expect(page.locator(".story thead").first).to_contain_text("Average place")
    assert not re.search("White|Black|Opening", page.inner_text("body"))


def test_a_team_game_is_explained_by_the_teams_means(page, build_site):
    results = "Ann Ash + Bob Birch 0-1 Cy Cole + Di Dale\n" * 2
    detail = why(page, club(build_site, results, name="games.txt"))
    expect(detail).to_contain_text("Your team averaged 1550 and Cy Cole + Di Dale 1450")
    expect(detail).to_contain_text("You lost: 25 × (0 − 0.64) = −16.0.")
    expect(page.locator("h2:text('Best partners') + table tbody")).to_contain_text("Bob Birch")


def test_a_floor_is_named_where_it_stops_a_fall(page, build_site):
    site = club(build_site, "Ann Ash 0-1 Bob Birch", "[lists.main]\nfloor = 1475", "games.txt")
    expect(why(page, site)).to_contain_text("= −7.7.The floor of 1475 stopped the fall at −5.0.")


@pytest.mark.parametrize(
    "options",
    [
        "",
        'system = "glicko2"',
        "carry = 0.5\nadvantage = 35",
        'period = "event"\nprovisional_k = 60',
    ],
)
def test_every_sum_is_right_and_the_changes_add_up_to_the_rating(page, build_site, options):
    site = club(build_site, SEASONS, f"[lists.main]\n{options}")
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    for button in page.locator(".games tbody button").all():
        button.click()
    text = page.inner_text(".games").replace("−", "-")
    sums = re.findall(r"([\d.]+) × \(([\d.]+) - ([\d.]+)\) = ([+-]?\d+\.\d)", text)
    assert len(sums) == 4
    for k, actual, expected, change in (map(float, found) for found in sums):
        assert k * (actual - expected) == pytest.approx(change, abs=0.06)
    changes = page.locator(".games tbody td:nth-child(3)").all_inner_texts()
    total = 1480 + sum(float(change.replace("−", "-")) for change in changes)
    assert total == pytest.approx(ratings_of(site)["Ann Ash"], abs=0.25)


def test_undated_games_are_charted_by_number_and_go_on_over_pages(page, build_site):
    site = club(
        build_site, "Ann Ash 1-0 Bob Birch\nAnn Ash 0-1 Bob Birch\n" * 110, name="games.txt"
    )
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    page.get_by_role("button", name="Last 20").click()
    page.get_by_role("slider").press("Home")
    expect(page.locator(".readout")).to_contain_text("Beat Bob Birch Game 201")
    page.get_by_role("link", name="Page 2").click()
    page.locator("#g1 button").click()
    expect(page.locator(".detail")).to_contain_text("= +17.3.")


def test_all_events_can_be_shown(page, build_site):
    rows = [f"2024-0{n}-01,Cup {n},Ann Ash,Bob Birch,1-0\n" for n in range(1, 8)]
    site = club(build_site, "date,event,white,black,result\n" + "".join(rows))
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    page.get_by_role("button", name="Show all events").click()
    expect(page.locator("#events tbody tr").last).to_have_text("Cup 11st of 21/1+17")
    page.locator("#events a").last.click()
    expect(page.locator("h1")).to_have_text("Cup 1")


def test_a_further_events_change_is_rounded_only_once(page, build_site):
    rows = [f"2024-0{n}-01,Cup {n},Ann Ash,Bob Birch,1-0\n" for n in (1, 1, *range(1, 8))]
    results = "date,event,white,black,result\n" + "".join(rows)
    site = build_site({"club.toml": "[lists.main]\nk = 1\n", "results/games.csv": results})
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    page.get_by_role("button", name="Show all events").click()
    # 0.500 + 0.499 + 0.497, though each is shown as +0.5.
    expect(page.locator("#events tbody tr").last).to_have_text(re.compile(r"3/3\+1$"))


def test_house_rules_are_part_of_the_explanation(page, build_site):
    results = "black,white,handicap,score\nAnn Ash,Bob Birch,2,11-3\n"
    rules = "[lists.main]\nk = [[0, 32], [1600, 16]]\nmargin = 2\nhandicap = 70\n"
    # The handicap of 2 × 70 evens the game, and log 9 / log 3 is 2.
    detail = why(page, club(build_site, results, rules))
    for words in (
        "expected to score 0.50. The score was 11–3. You won: 64 × (1 − 0.50) = +32.0.",
        "You received a handicap of 2, which counts as 140 rating points.",
        "K depends on the rating before the game.",
        "A margin of 8 counts 2 times as much as one of 2",
    ):
        expect(detail).to_contain_text(words)


def test_the_chart_has_a_late_adjustment_and_the_official_rating(page, build_site):
    files = {
        "players.csv": ROSTER,
        "adjustments.csv": "date,player,rating\n2024-09-01,Ann Ash,1700\n",
        "official.csv": "date,player,rating\n2023-01-01,Ann Ash,2000\n2024-01-01,Ann Ash,2100\n",
    }
    site = build_site({"club.toml": "", "results/games.csv": SEASONS, **files})
    page.goto(f"{site.as_uri()}/players/ann-ash.html")
    expect(page.locator(".readout")).to_have_text(re.compile("1700 .* by the club 1 Sep 2024"))
    corners = page.locator(".plot .official").get_attribute("points").split()
    (x1, y1), (x2, y2), (x3, y3), (x4, y4) = (map(float, one.split(",")) for one in corners)
    assert (x1, x2, x4) == (0, x3, 100)
    assert y1 == y2 > y3 == y4 >= 0
