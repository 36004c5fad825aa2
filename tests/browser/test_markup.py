"""A club with markup in all its text, used as a reader would use it."""

import io
import sys

import chess.pgn
import pytest
from playwright.sync_api import expect

from tests.safety.hostile import ANN, BOB, EVENT, FILE_MARKUP, hostile_club

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no file can have these names")

# An error on the console fails the test, even if the element is there only for a moment.
WATCH = """new MutationObserver(() => {
  const found = document.querySelector("evil, [evil]")
    ?? [...document.querySelectorAll("a[href]")].find((a) => !/^(file|https?|blob):$/.test(
      new URL(a.getAttribute("href"), location.href).protocol) && !a.download);
  if (found) console.error(`Markup came alive: ${found.outerHTML}`);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


@pytest.fixture(scope="module")
def site(build_site):
    return build_site(hostile_club())


@pytest.fixture
def visit(page, site):
    page.add_init_script(WATCH)
    return lambda pattern: page.goto(min(site.glob(pattern)).as_uri())


def test_search(page, visit):
    visit("index.html")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("combobox").fill("<evil>")
    expect(page.get_by_role("option").filter(has_text=EVENT)).to_have_count(1)
    page.get_by_role("option").filter(has_text=ANN).click()
    expect(page.locator("h1")).to_have_text(ANN)


@pytest.mark.parametrize("pattern", ["lists/main/index.html", "players.html", "events/cup*.html"])
def test_sorting(page, visit, pattern):
    visit(pattern)
    expect(page.locator("thead button").first).to_be_visible()
    for button in page.locator("thead button:visible").all():
        button.click()
    expect(page.locator("tbody").first).to_contain_text(ANN)


def test_explanations_the_chart_and_the_filter(page, visit):
    visit("players/ann-*.html")
    page.locator("tr[id^=g] button").evaluate_all("all => all.forEach((one) => one.click())")
    details = page.locator(".detail")
    expect(details.filter(has_text=BOB).first).to_be_visible()
    expect(details.filter(has_text=f"{FILE_MARKUP}.pgn").first).to_be_visible()
    for key in ["Home", *["ArrowRight"] * 8, "End"]:
        page.get_by_role("slider").press(key)
    expect(page.locator(".readout")).to_contain_text("<evil>")
    page.get_by_role("searchbox").last.fill("@Bob \"' evil=1 >")
    expect(page.locator("table.games")).to_contain_text(BOB)


def test_comparing(page, visit):
    visit("players/ann-*.html")
    page.get_by_role("link", name="Compare").first.click()
    page.get_by_label("Second player").fill("bob")
    page.get_by_role("option").click()
    expect(page.locator("h1")).to_have_text(f"{ANN} and {BOB}")
    expect(page.locator("#meetings")).to_contain_text(EVENT)


def test_a_replay_and_its_download(page, visit):
    visit("events/cup*.html")
    page.get_by_title("Replay").first.click()
    expect(page.locator("h1")).to_have_text(f"{ANN} – {BOB}")
    page.keyboard.press("End")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PGN").click()
    text = io.StringIO(download.value.path().read_text(encoding="utf-8"))
    game = chess.pgn.read_game(text)
    assert game.headers["White"].replace('\\"', '"') == ANN
    assert (game.errors, game.end().ply(), chess.pgn.read_game(text)) == ([], 6, None)
    assert not set('<>"/') & set(download.value.suggested_filename)


def test_openings(page, visit):
    visit("openings/ann-*.html")
    page.locator("[data-opening]").first.click()
    page.locator("details:has(> summary):visible", has_text="games").first.locator(
        "summary"
    ).click()
    expect(page.locator("details[open]").first).to_contain_text("<evil>")
    page.get_by_label("Black").check()
    visit("openings.html")
    page.locator("[data-opening]").first.click()


@pytest.mark.parametrize(
    "address", ["compare.html#list={0}", "game.html#id={0}", "openings.html#line={0}"]
)
def test_markup_in_an_address(page, site, address):
    page.add_init_script(WATCH)
    page.goto(f"{site.as_uri()}/{address.format('%22%3E%3Cevil%3E')}")
    expect(page.locator("h1")).to_be_visible()


def test_the_policy_would_stop_a_script_that_got_in(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        stopped = page.evaluate("""() => new Promise((done) => {
            document.addEventListener("securitypolicyviolation", () => done(!window.ran));
            const script = Object.assign(document.createElement("script"), { text: "ran = true" });
            document.body.append(script);
            if (window.ran) done(false);
        })""")
    assert stopped
