"""Walking a tree of openings: its moves, board, address, filters, games and failures."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import pgn

ANN, BOB = "Ann Ash", "Bob Birch"
PLAYED = [
    (ANN, BOB, "1-0", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4", "2023.01.01", "180+2"),
    (ANN, BOB, "1/2-1/2", "e4 e5 Nf3 Nc6 Bc4", "2024.01.02", "600+0"),
    (ANN, BOB, "0-1", "e4 c5", "2024.01.03", "180+2"),
    (ANN, "Secret Sorrel", "1-0", "e3 e6 e4 e5 Nf3 Nc6 Bb5", "2024.01.04", "180+2"),
    (BOB, ANN, "0-1", "d4 d5", "2024.01.05", "180+2"),
]
ROSTER = "name,aliases,hidden\nAnn Ash,Ann Alder,\nBob Birch,,\nSecret Sorrel,,yes"
TREE, CLUB_TREE = "openings/ann-ash/tree.html", "opening-tree.html"


@pytest.fixture(scope="module")
def site(build_site):
    games = [pgn(*game, Date=date, TimeControl=clock) for *game, date, clock in PLAYED]
    return build_site(
        {
            "club.toml": "[openings]\nmax_plies = 6",
            "players.csv": ROSTER,
            "results/a.pgn": "".join(games).replace(ANN, "Ann Alder", 1),
        }
    )


@pytest.fixture
def home(site):
    return f"{site.as_uri()}/"


def expect_moves(page, *rows):
    """Each row is a move, its games and its score."""
    patterns = [re.compile(rf"^{re.escape(move)} {n} game.* {score}% ") for move, n, score in rows]
    expect(page.locator(".tree-move:visible")).to_have_text(patterns)


def play(page, move):
    page.locator(".tree-move", has_text=move).click()


def expect_board(page, placement):
    expect(page.locator("[data-board]")).to_have_attribute("data-fen", re.compile(f"^{placement} "))


def test_the_start_keeps_its_link_to_lichess_after_a_walk(page, home):
    page.goto(home + TREE)
    built = page.locator(".analyse").get_attribute("href")
    play(page, "1. e4")
    expect(page.locator(".analyse")).not_to_have_attribute("href", built)
    page.go_back()
    expect(page.locator(".analyse")).to_have_attribute("href", built)


def test_moves_are_walked_and_back_undoes_each(page, site, address_of):
    page.goto(address_of(site) + TREE)
    expect_moves(page, ("1. e4", 3, 50), ("1. e3", 1, 100))
    assert page.evaluate("Object.keys(clubrankData)") == ["words"]
    play(page, "1. e4")
    expect_moves(page, ("1... e5", 2, 75), ("1... c5", 1, 0))
    expect(page.locator(".tree-move").last).to_contain_text("Sicilian Defense")
    bar = page.locator(".tree-move .results").first
    expect(bar).to_have_attribute("viewBox", "0 0 2 1")
    assert [part.get_attribute("width") for part in bar.locator("rect").all()] == ["1", "1"]
    play(page, "1... e5")
    expect_moves(page, ("2. Nf3", 3, 83))
    expect_board(page, "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR")
    expect(page.locator(".analyse")).to_have_attribute(
        "href", "https://lichess.org/analysis/pgn/e4_e5?color=white"
    )
    assert page.url.endswith("#colour=white&line=e2e4-e7e5")
    page.reload()
    expect_moves(page, ("2. Nf3", 3, 83))
    page.go_back()
    expect_moves(page, ("1... e5", 2, 75), ("1... c5", 1, 0))
    page.go_back()
    expect_moves(page, ("1. e4", 3, 50), ("1. e3", 1, 100))
    expect_board(page, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR")


def test_next_plays_the_commonest_move_or_returns_to_where_the_reader_was(page, home):
    page.goto(home + TREE)
    page.keyboard.press("ArrowRight")
    expect_moves(page, ("1... e5", 2, 75), ("1... c5", 1, 0))
    page.locator(".tree-move").last.press("Enter")
    expect(page.locator("[data-remarks]")).to_have_text("1 game ended here.")
    page.get_by_label("Go to the start").click()
    expect_moves(page, ("1. e4", 3, 50), ("1. e3", 1, 100))
    page.get_by_label("Next move").click()
    page.get_by_label("Next move").click()
    expect(page.locator("[data-title]")).to_have_text("Sicilian Defense")
    page.keyboard.press("ArrowLeft")
    expect_moves(page, ("1... e5", 2, 75), ("1... c5", 1, 0))
    assert page.url.endswith("line=e2e4")


def test_filters_keep_the_position_and_are_in_the_address(page, home):
    page.goto(f"{home}{TREE}#line=e2e4")
    page.get_by_label("Speed").select_option("blitz")
    expect_moves(page, ("1... c5", 1, 0), ("1... e5", 1, 100))
    page.get_by_label("Period").select_option("2023")
    expect_moves(page, ("1... e5", 1, 100))
    assert page.url.endswith("#colour=white&speed=blitz&period=2023&line=e2e4")
    page.get_by_role("radio", name="Black").check()
    expect(page.get_by_text("None of the chosen games")).to_be_visible()
    expect(page.locator("[data-board]")).to_have_attribute("data-side", "black")
    page.go_back()
    page.go_back()
    expect_moves(page, ("1... c5", 1, 0), ("1... e5", 1, 100))
    expect(page.get_by_label("Period")).to_have_value("")


@pytest.mark.parametrize("address", [TREE, CLUB_TREE])
@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("e2e4-e7e5-g1f3-b8c6-f1b5-a7a6", "The tree ends here, as it follows each game for 6 half"),
        ("e2e4-e7e5-g1f3-b8c6", "The tree ends here for 1 game, which took 6 half-moves"),
        ("e2e4-h7h5-<b>", "a move that isn’t in these games"),
    ],
)
def test_the_page_says_why_a_line_stops(page, home, address, line, remark):
    page.goto(f"{home}{address}#line={line}")
    expect(page.locator("[data-remarks]")).to_contain_text(remark)


@pytest.mark.parametrize("address", [TREE, CLUB_TREE])
def test_a_positions_games_open_at_it_and_back_returns_to_them(page, home, address):
    page.goto(f"{home}{address}#line=e2e4-e7e5")
    expect_moves(page, ("2. Nf3", 3, 83))
    page.locator("[data-position] summary").click()
    rows = page.locator(".opening-games li")
    expect(rows).to_contain_text(["Anonymous", "2 Jan 2024", "1 Jan 2023"])
    rows.first.get_by_role("link").click()
    page.wait_for_url(re.compile("game.html.*ply=4"))
    expect_board(page, "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR")
    page.go_back()
    expect(rows).to_have_count(3)


def test_the_clubs_tree_has_each_game_once_with_whites_score(page, site, address_of):
    page.goto(address_of(site) + "openings.html")
    page.get_by_role("link", name="Move by move").click()
    first_moves = ("1. e4", 3, 50), ("1. d4", 1, 0), ("1. e3", 1, 100)
    expect_moves(page, *first_moves)
    play(page, "1. d4")
    expect(page.locator(".tree-summary")).to_contain_text("White 0 · drawn 0 · Black 1")
    page.go_back()
    expect_moves(page, *first_moves)


def test_the_first_moves_of_both_colours_read_without_scripts(browser, home):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(home + TREE)
        expect_moves(page, ("1. e4", 3, 50), ("1. e3", 1, 100), ("1. d4", 1, 100))


def test_a_phone_has_the_board_and_the_moves_on_one_screen(page, home):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(home + TREE)
    play(page, "1. e4")
    expect_moves(page, ("1... e5", 2, 75), ("1... c5", 1, 0))
    for part in ("[data-board]", "[data-controls]", ".tree-moves"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_former_name_leads_to_the_same_position(page, home):
    page.goto(f"{home}openings/ann-alder/tree.html#line=e2e4", wait_until="commit")
    page.wait_for_url(f"{home}{TREE}#line=e2e4")


def test_a_withheld_name_is_in_no_file(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert [path for path in files if b"sorrel" in path.read_bytes().lower()] == []


@pytest.mark.parametrize(
    ("address", "lost"),
    [(TREE, "ann-ash.js"), (CLUB_TREE, "index.js"), (CLUB_TREE, "positions/0.js")],
)
def test_a_failed_load_says_so_and_can_be_tried_again(browser, home, address, lost):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(f"**/{lost}", lambda route: route.abort(), times=1)
        page.goto(home + address)
        play(page, "1. e4")
        expect(page.get_by_text("The games didn’t load")).to_be_visible()
        expect_moves(page)
        page.get_by_role("button", name="Try again").click()
        expect_moves(page, ("1... e5", 2, 75), ("1... c5", 1, 0))


def test_the_clubs_list_of_games_can_be_tried_again(browser, home):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/games/0.js", lambda route: route.abort(), times=1)
        page.goto(f"{home}{CLUB_TREE}#line=d2d4&games=open")
        page.get_by_role("button", name="didn’t load").click()
        expect(page.locator(".opening-games li")).to_contain_text(["0–1Bob Birch – Ann Ash"])
