import pytest
from playwright.sync_api import expect

from tests.support import ratings_of

GAMES = "2024-01-05 Ann Ash 1-0 Zoë Birch\n2024-02-09 Zoë Birch draw Ann Ash\n"
GAMES += "2024-02-10 Cy Cole 1-0 Zoë Birch\n"


def test_two_players_are_compared_at_an_address_that_can_be_shared(page, build_site, address_of):
    site = build_site({"club.toml": "", "results/a.txt": GAMES})
    page.goto(address_of(site) + "players/ann-ash.html")
    page.get_by_role("link", name="Compare").click()
    expect(page.get_by_label("First player")).to_have_value("Ann Ash")
    page.get_by_label("Second player").fill("zoe")
    page.get_by_role("option", name="Zoë Birch").click()
    expect(page.locator("h1")).to_have_text("Ann Ash and Zoë Birch")
    page.reload()
    expect(page.locator("#record dd")).to_have_text(["1", "1", "0"])
    expect(page.locator("#meetings tbody tr")).to_have_text(
        ["9 Feb 2024 Draw", "5 Jan 2024 Ann Ash"]
    )
    expect(page.locator("#curves polyline")).to_have_count(2)
    ratings = ratings_of(site)
    chance = 1 / (1 + 10 ** ((ratings["Zoë Birch"] - ratings["Ann Ash"]) / 400))
    expect(page.locator("#forecast")).to_contain_text(f"Ann Ash is expected to score {chance:.0%}")


@pytest.mark.parametrize(
    "options", ["provisional_games = 3\nprovisional_k = 50", 'system = "glicko2"']
)
@pytest.mark.parametrize(("row", "result"), [(0, "1-0"), (1, "draw"), (2, "0-1")])
def test_the_next_game_would_do_what_it_then_does(page, build_site, options, row, result):
    def built(games):
        return build_site({"club.toml": f"[lists.main]\n{options}", "results/a.txt": games})

    site = built(GAMES)
    before, after = map(ratings_of, (site, built(f"{GAMES}2024-02-10 Ann Ash {result} Zoë Birch")))
    page.goto(f"{site.as_uri()}/compare.html#a=ann-ash&b=zoe-birch")
    cells = page.locator("#outcomes tbody tr").nth(row).locator("td")
    expect(cells).to_have_count(2)
    shown = [float(text.replace("−", "-")) for text in cells.all_inner_texts()]
    wanted = [after[name] - before[name] for name in ("Ann Ash", "Zoë Birch")]
    assert shown == pytest.approx(wanted, abs=0.07)


def test_a_comparison_keeps_to_the_lists_that_both_are_in(page, build_site):
    toml = '[lists.main]\n[lists.night]\n[[results]]\nfiles = "a.txt"\n'
    toml += '[[results]]\nfiles = "b.csv"\nlist = "night"'
    night = "Ann Ash,Zoë Birch,Di Dale\n3,2,1\n2,1,3\n"
    site = build_site({"club.toml": toml, "a.txt": GAMES, "b.csv": night})
    page.goto(f"{site.as_uri()}/compare.html#a=ann-ash&b=zoe-birch")
    page.get_by_role("link", name="Night").click()
    expect(page.locator("#record dd")).to_have_text(["0", "0", "2"])
    page.goto(f"{site.as_uri()}/compare.html#a=cy-cole&b=di-dale")
    expect(page.locator("#message")).to_have_text("These two are in no list together.")


def test_the_mastheads_search_works_beside_the_pickers(page, build_site):
    site = build_site({"club.toml": "", "results/a.txt": GAMES})
    page.goto((site / "compare.html").as_uri())
    expect(page.get_by_role("combobox", name="First player")).to_be_visible()
    page.get_by_role("button", name="Search").click()
    page.get_by_role("dialog").get_by_role("combobox").fill("cole")
    page.get_by_role("option", name="Cy Cole").click()
    expect(page.locator("h1")).to_have_text("Cy Cole")


def test_scores_are_told_from_the_right_side_and_totalled(page, build_site):
    games = "date,player1,player2,score\n2024-01-05,Bob,Ann,6-4 3-6 7-5\n2024-01-06,Bob,Ann,1-6 2-6"
    site = build_site({"club.toml": "", "results/a.csv": games})
    page.goto(f"{site.as_uri()}/compare.html#a=ann&b=bob")
    expect(page.locator("#meetings tbody .n")).to_have_text(
        ["Ann 2–06–1, 6–2", "Bob 2–16–4, 3–6, 7–5"]
    )
    totals = (1 + 2, 2 + 0, 4 + 6 + 5 + 6 + 6, 6 + 3 + 7 + 1 + 2)
    expect(page.locator("#totals td")).to_have_text(list(map(str, totals)))
    page.goto(f"{site.as_uri()}/players/ann.html#g1")
    expect(page.locator(".detail")).to_contain_text("The score was 1–2 (4–6, 6–3, 5–7).")
