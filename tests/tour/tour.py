"""A member's tour of the example club, in WebKitGTK and Firefox at a phone's width.

`make tour` runs it. The file's name keeps it out of a plain `pytest`.
"""

import csv
import shutil

import chess
import chess.pgn
import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.hosting import hosted
from tests.support import write_files
from tests.tour import browsers
from tests.tour.visitor import WATCH_FOR_FAULTS, Visitor

LIST = "lists/main/index.html"
NAMES = ".ranking .name a"
PLAYER = "players/anika-deshmukh.html"
PAGES = {
    "first": "index.html",
    "list": LIST,
    "player": PLAYER,
    "crosstable": "events/spring-open-2026.html",
    "bracket": "events/knockout-cup-2025-26.html",
    "league": "events/house-league-2025-26.html",
    "strength": "lists/main/strength.html",
    "performance": "lists/main/performance.html",
    "openings": "openings/anika-deshmukh.html",
}
FAULTS = {"thrown": "throw new Error('thrown')", "rejected": "Promise.reject('rejected')"}


@pytest.fixture(scope="module")
def root(example_site, tmp_path_factory):
    """The address of a copy of the site, in which each page's first script watches for faults."""
    site = shutil.copytree(example_site, tmp_path_factory.mktemp("tour") / "site")
    first = site / "static/catalogue.js"
    first.write_bytes(first.read_bytes() + WATCH_FOR_FAULTS.encode())
    write_files(site, {f"{name}.js": script for name, script in FAULTS.items()})
    with hosted(site) as address:
        yield address


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def downloads(engine, tmp_path_factory):
    return tmp_path_factory.mktemp(engine)


@pytest.fixture(scope="module")
def driver(engine, downloads):
    with getattr(browsers, engine)(downloads) as driver:
        yield driver


@pytest.fixture
def member(driver, root, patience):
    """The test fails on any fault that a page has kept."""
    member = Visitor(driver, root, patience)
    member.open("about.html")
    yield member
    assert member.take_faults() == ""


@pytest.fixture(scope="module")
def ratings(example_site):
    """The rows of the main list's export, by name."""
    with (example_site / "data/lists/main/ratings.csv").open(encoding="utf-8-sig") as file:
        return {row["player"]: row for row in csv.DictReader(file)}


def saved(member, downloads, pattern):
    """Waits for a download. Firefox makes an empty file first, and then replaces it."""
    files = member.until(lambda: [one for one in downloads.glob(pattern) if one.stat().st_size])
    return files[0]


@pytest.mark.parametrize("fault", FAULTS)
def test_an_uncaught_error_is_noticed(member, fault):
    script = "document.head.appendChild(document.createElement('script')).src = arguments[0]"
    member.driver.execute_script(script, f"{fault}.js")
    assert fault in member.until(member.take_faults)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_fits_the_phone(member, page):
    member.open(PAGES[page])
    member.find(".search > button")
    script = "return [innerWidth, document.documentElement.scrollWidth]"
    assert member.driver.execute_script(script) == [browsers.WIDTH, browsers.WIDTH]


def test_search_leads_to_a_player_and_back(member):
    member.open(LIST)
    member.tap(".search > button")
    member.driver.switch_to.active_element.send_keys("elodie")
    member.tap("[role=option]", "Élodie Garnier")
    member.sees("h1", ["Élodie Garnier"])
    member.back()
    member.sees("h1", ["Club rating"])
    member.sees("dialog", [])


def test_a_list_is_sorted_both_ways(member):
    member.open(LIST)
    cells = "[aria-label='Club rating'] td.figure"
    figures = [int(text.rstrip("?")) for text in member.texts(cells)]
    assert len(set(figures)) > 20
    assert member.find(".sort").value_of_css_property("text-decoration-style") == "dotted"
    for order in ("descending", "ascending"):
        member.tap(".sort", "Rating")
        member.find(f"[aria-sort={order}]", "Rating")
        shown = [int(text.rstrip("?")) for text in member.texts(cells)]
        assert shown == sorted(figures, reverse=order == "descending")


def test_a_filter_is_still_there_after_back(member, ratings):
    wanted = [name for name in ratings if "Desh" in name]
    member.open(LIST)
    member.find(".filter input").send_keys("desh")
    member.sees(NAMES, wanted)
    member.tap(NAMES)
    member.sees("h1", wanted[:1])
    member.back()
    member.sees(NAMES, wanted)
    assert member.find(".filter input").get_property("value") == "desh"


def test_the_chart_follows_the_pointer_and_the_keys(member, ratings):
    member.open(PLAYER)
    plot = member.find("[role=slider]")
    latest = member.texts(".readout")
    assert latest[0].startswith(f"{float(ratings['Anika Deshmukh']['rating']):.0f}")
    last = int(plot.get_attribute("aria-valuemax"))
    ActionChains(member.driver).move_to_element(plot).click().perform()
    member.until(lambda: 0 < int(plot.get_attribute("aria-valuenow")) < last)
    assert member.texts(".readout") != latest
    plot.send_keys(Keys.END)
    member.sees(".readout", latest)
    member.tap(".chart button", "1 year")
    member.until(lambda: 0 < int(plot.get_attribute("aria-valuemax")) < last)


def test_the_board_plays_the_game_that_is_downloaded(member, downloads):
    member.open(PLAYER)
    member.tap("a[href*='game.html']")
    member.tap("[data-download][href]")
    with saved(member, downloads, "*.pgn").open(encoding="utf-8") as file:
        game = chess.pgn.read_game(file)
    assert "Anika Deshmukh" in (game.headers["White"], game.headers["Black"])
    assert not game.errors

    # Where each piece is drawn on the screen, whatever the script believes.
    script = """
        const board = document.querySelector("[data-board]");
        const { left, top, width } = board.getBoundingClientRect();
        return Object.fromEntries([...board.querySelectorAll(".board-pieces use")].map((piece) => {
          const box = piece.getBoundingClientRect();
          const file = Math.floor((box.left + box.width / 2 - left) * 8 / width);
          const row = Math.floor((box.top + box.height / 2 - top) * 8 / width);
          const square = (7 - row) * 8 + file;
          const seen = board.dataset.side === "black" ? 63 - square : square;
          return [seen, piece.getAttribute("href").at(-1)];
        }))"""

    def shows(node):
        pieces = {str(square): str(piece) for square, piece in node.board().piece_map().items()}
        member.until(lambda: member.driver.execute_script(script) == pieces)

    for button, node in [("end", game.end()), ("start", game), ("forward", game.next())]:
        member.tap(f"[data-go={button}]")
        shows(node)
    side = member.find("[data-board]").get_attribute("data-side")
    member.tap("[data-flip]")
    member.find(f"[data-board]:not([data-side={side}])")
    shows(game.next())
    member.back()
    member.sees("h1", ["Anika Deshmukh"])


def test_a_list_is_downloaded(member, downloads, example_site):
    member.open(LIST)
    member.tap(".download", "Ratings (CSV)")
    published = example_site / "data/lists/main/ratings.csv"
    assert saved(member, downloads, "ratings.csv").read_bytes() == published.read_bytes()


def test_back_from_a_game_returns_to_the_chosen_openings(member):
    member.open(PAGES["openings"])
    other = member.find(".colours input:not(:checked)").get_attribute("value")
    member.tap(f".colours [value={other}]")
    member.find(f"[data-board][data-side={other}]")
    member.tap(".opening summary")
    member.tap(".opening-games a[href*='game.html']")
    member.find("h1", "Anika Deshmukh")
    member.find("[data-download][href]")
    member.back()
    member.find(".opening-games a")
    member.find(f".colours [value={other}]:checked")


def test_two_players_are_compared(member):
    member.open(PLAYER)
    member.tap("a.button", "Compare")
    member.find("#pick-b").send_keys("marta")
    member.tap("[role=option]", "Marta Kowalczyk")
    member.sees("h1", ["Anika Deshmukh and Marta Kowalczyk"])
    member.tap("#pick-b")
    member.driver.switch_to.active_element.send_keys("bogdan")
    assert member.find("#pick-b").get_property("value") == "bogdan"
    member.tap("[role=option]", "Bogdan Ionescu")
    member.sees("h1", ["Anika Deshmukh and Bogdan Ionescu"])
    member.tap("#pair a")
    member.sees("h1", ["Anika Deshmukh"])
    member.back()
    member.until(lambda: member.find("#pick-b").get_property("value") == "Bogdan Ionescu")
