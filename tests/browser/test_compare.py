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


def test_the_list_is_named_and_a_change_of_list_is_said(page, build_site):
    toml = '[lists.main]\ntitle = "Chess"\n[lists.night]\n[[results]]\nfiles = "a.txt"\n'
    toml += '[[results]]\nfiles = "b.txt"\nlist = "night"'
    site = build_site({"club.toml": toml, "a.txt": GAMES, "b.txt": "Ann Ash 1-0 Zoë Birch"})
    page.goto(f"{site.as_uri()}/compare.html#list=night&a=ann-ash&b=zoe-birch")
    current = page.locator("#lists [aria-current]:visible")
    expect(current).to_have_text("Night")
    expect(page.locator("#message")).to_be_empty()
    page.get_by_label("Second player").fill("cole")
    page.get_by_role("option", name="Cy Cole").click()
    expect(current).to_have_text("Chess")
    expect(page.locator("#message")).to_have_text(
        "Cy Cole isn’t in the list “Night”, so this comparison is in “Chess”."
    )


def test_a_rating_is_rounded_once(page, build_site):
    # Equals move by half of K, to 1508.502 and 1491.498.
    toml = "[lists.main]\nstart = 1500\nk = 17.004"
    site = build_site({"club.toml": toml, "results/a.txt": "Ann Ash 1-0 Cy Cole"})
    page.goto(f"{site.as_uri()}/compare.html#a=ann-ash&b=cy-cole")
    expect(page.locator("#pair b")).to_have_text(["1509", "1491"])


def test_typing_in_a_filled_field_replaces_the_name(page, build_site):
    site = build_site({"club.toml": "", "results/a.txt": GAMES})
    page.goto(f"{site.as_uri()}/compare.html#a=ann-ash&b=zoe-birch")
    field = page.get_by_role("combobox", name="Second player")
    expect(field).to_have_value("Zoë Birch")
    field.click(position={"x": 30, "y": 15})
    page.keyboard.type("cole")
    expect(field).to_have_value("cole")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Ann Ash and Cy Cole")
    page.keyboard.type("zo")
    field.click()
    page.keyboard.type("e")
    expect(field).to_have_value("zoe")


BROKEN_WORDS = """() => {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def test_long_names_stay_whole_on_a_phone(page, build_site, font):
    games = "2024-01-05 Maximiliane Featherstonehaugh 1-0 Konstantinos Papadopoulos"
    site = build_site({"club.toml": "", "results/a.txt": games})
    page.set_viewport_size({"width": 320, "height": 700})
    pair = "a=maximiliane-featherstonehaugh&b=konstantinos-papadopoulos"
    font.open(page, f"{site.as_uri()}/compare.html#{pair}")
    expect(page.locator("#pair b")).to_have_count(2)
    assert page.evaluate(BROKEN_WORDS) == []
    for element in page.locator("html, #pickers input").all():
        assert element.evaluate("element => element.scrollWidth <= element.clientWidth")
