import csv
import re

import chess
import pytest
from playwright.sync_api import expect

from tests.browser.clock import stop_the_clock

ITALIAN = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d4"
PROMOTION = "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=Q"
SICILIAN = "e4 c5 Nf3 d6"
GAMES = [
    *[("Ann Ash", "Bob Birch", ITALIAN, "1-0")] * 3,
    ("Ann Ash", "Bob Birch", ITALIAN, "1/2-1/2"),
    ("Ann Ash", "Bob Birch", PROMOTION, "0-1"),
    ("Bob Birch", "Ann Ash", SICILIAN, "0-1"),
    ("Bob Birch", "Ann Ash", "d4 d5 c4 e6", "1-0"),
    ("Bob Birch", "Cat Cole", "c4", "1/2-1/2"),
]


def board_after(moves, plies=None):
    board = chess.Board()
    for move in moves.split()[:plies]:
        board.push_san(move)
    return board


@pytest.fixture(scope="module")
def site(build_site):
    pgn = "".join(
        f'[Event "Invented"]\n[Date "2024.03.{day:02}"]\n[White "{white}"]\n[Black "{black}"]\n'
        f'[Result "{result}"]\n\n'
        f"{chess.Board().variation_san(board_after(moves).move_stack)} {result}\n\n"
        for day, (white, black, moves, result) in enumerate(GAMES, 1)
    )
    return build_site({"club.toml": '[[results]]\nfiles = "games.pgn"\n', "games.pgn": pgn})


@pytest.fixture
def address(site, address_of):
    return address_of(site) + "openings/ann-ash.html"


def expect_position(page, moves, plies=None):
    board = page.locator("[data-board]")
    expect(board).to_have_attribute("data-fen", board_after(moves, plies).fen())


def expect_drawn(page, moves, side):
    """The pieces and the marks stand on the right squares of the screen."""
    page.locator("[data-board]").evaluate(
        "board => Promise.all(board.getAnimations({subtree: true}).map(each => each.finished))"
    )
    frame = page.locator("[data-board]").bounding_box()

    def square_of(element):
        box = element.bounding_box()
        column = int((box["x"] + box["width"] / 2 - frame["x"]) / frame["width"] * 8)
        row = int((box["y"] + box["height"] / 2 - frame["y"]) / frame["height"] * 8)
        return chess.square(column, 7 - row) if side == "white" else chess.square(7 - column, row)

    board = board_after(moves)
    pieces = page.locator(".board-pieces use")
    expect(pieces).to_have_count(len(board.piece_map()))
    assert {square_of(piece): piece.get_attribute("href")[-1] for piece in pieces.all()} == {
        square: piece.symbol() for square, piece in board.piece_map().items()
    }
    marks = [square_of(mark) for mark in page.locator(".board-marks use").all()]
    assert marks == [board.peek().from_square, board.peek().to_square]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def animations(page, key):
    """How many pieces start to move or fade at a key."""
    return page.evaluate(
        """key => {
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
            return document.getAnimations().length;
        }""",
        key,
    )


def test_a_click_plays_every_move_up_to_the_final_position(page, address):
    stop_the_clock(page)
    page.goto(address)
    page.get_by_label("Depth").select_option("9")
    page.locator("[data-opening]", has_text="cxb8=Q").click()
    for plies in range(10):
        expect_position(page, PROMOTION, plies)
        page.clock.run_for(600)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect_drawn(page, PROMOTION, "white")


def test_black_plays_from_the_bottom_and_the_address_can_be_shared(page, address):
    page.goto(address)
    page.get_by_label("Black").check()
    expect(page.locator("[data-opening]")).to_have_count(2)
    expect_position(page, SICILIAN)
    page.locator("[data-opening]", has_text="Queen's Gambit Declined").click()
    expect_position(page, "d4 d5 c4 e6")
    shared = page.url
    page.goto("about:blank")
    page.goto(shared)
    expect(page.locator("[aria-pressed=true]")).to_contain_text("1. d4 d5 2. c4 e6")
    expect_drawn(page, "d4 d5 c4 e6", "black")


def test_an_address_that_no_longer_fits_shows_the_default(page, address):
    page.goto(address + "#colour=black&plies=9")
    expect(page.get_by_text("No game as Black lasted 9 half-moves.")).to_be_visible()
    press(page, "Play")
    expect_position(page, "")
    page.goto(address + "#colour=green&plies=99&line=constructor")
    expect_position(page, ITALIAN, 4)


def test_play_pause_and_steps(page, address):
    stop_the_clock(page)
    page.goto(address + "#colour=white&plies=9")
    expect_position(page, ITALIAN)
    press(page, "Play")
    page.clock.run_for(1000)
    press(page, "Pause")
    page.clock.run_for(5000)
    expect_position(page, ITALIAN, 2)
    for name, plies in [("Next move", 3), ("Previous move", 2), ("Go to the end", 9), ("Bc5", 6)]:
        press(page, name)
        expect_position(page, ITALIAN, plies)
    press(page, "Play")
    page.clock.run_for(500)
    expect_position(page, ITALIAN, 7)
    press(page, "Go to the start")
    page.clock.run_for(5000)
    expect_position(page, "")


def test_arrow_keys_step_and_stop_at_the_ends(page, address):
    page.goto(address + "#colour=white&plies=2")
    expect_position(page, ITALIAN, 2)
    for key, plies in [("Right", 2), ("Left", 1), ("Left", 0), ("Left", 0), ("Right", 1)]:
        page.keyboard.press(f"Arrow{key}")
        expect_position(page, ITALIAN, plies)


def test_castling_slides_both_pieces(page, address):
    page.goto(address + "#colour=white&plies=7")
    expect_position(page, ITALIAN, 7)
    assert animations(page, "ArrowLeft") == 2


def test_reduced_motion_goes_straight_to_the_position(page, address):
    stop_the_clock(page)
    page.emulate_media(reduced_motion="reduce")
    page.goto(address)
    page.locator("[data-opening]").last.click()
    expect_position(page, PROMOTION, 4)
    assert animations(page, "ArrowLeft") == 0
    expect_position(page, PROMOTION, 3)


def test_the_board_stays_in_view_on_a_phone(page, site, font):
    page.set_viewport_size({"width": 375, "height": 560})
    font.open(page, (site / "openings/ann-ash.html").as_uri())
    page.locator("[data-opening]").last.click()
    expect(page.locator("[data-board]")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_default_choice_reads_without_javascript(browser, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        # 3 wins and a draw: (3 + ½) · (1 − ½).
        expect(page.locator("[data-opening]")).to_have_text(
            [
                re.compile(r"\+1\.75.*1\. e4 e5 2\. Nf3 Nc6.*3 won · 1 drawn · 0 lost", re.S),
                re.compile(r"−0\.50.*1\. e4 a6 2\. e5 d5.*0 won · 0 drawn · 1 lost", re.S),
            ]
        )
        expect(page.locator(".board-pieces use")).to_have_count(32)
        expect_position(page, ITALIAN, 4)


def test_a_player_with_only_a_draw_has_an_empty_page(page, site, address_of):
    page.goto(address_of(site) + "openings/cat-cole.html")
    expect(page.get_by_text("No opening here has more wins than losses.")).to_be_visible()
    expect_position(page, "")


def test_the_export_has_what_the_page_shows(site):
    with (site / "data/openings/ann-ash.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == (1 + 2 * 8) + 2 * 4
    assert {
        "colour": "black",
        "plies": "2",
        "moves": "e4 c5",
        "epd": board_after("e4 c5").epd(),
        "name": "Sicilian Defense",
        "wins": "1",
        "draws": "0",
        "losses": "0",
        "impact": "0.5000",
    } in rows


def test_the_games_behind_an_opening_lead_to_their_replay(page, address):
    page.goto(address + "#colour=black&plies=2")
    card = page.locator(".opening", has_text="Sicilian Defense")
    expect(card.get_by_role("link", name="Analyse on Lichess")).to_have_attribute(
        "href", "https://lichess.org/analysis/pgn/e4_c5?color=black"
    )
    card.get_by_text("1 game").click()
    expect(card.get_by_role("listitem")).to_have_text([re.compile("Won.*Bob Birch.*6 Mar 2024")])
    card.get_by_role("link", name="Replay").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bob Birch – Ann Ash")
    expect_drawn(page, "e4 c5", "black")


def test_the_board_can_be_flipped(page, address):
    page.goto(address)
    press(page, "Flip the board")
    expect_drawn(page, "e4 e5 Nf3 Nc6", "black")


def test_there_is_no_filter_where_the_games_are_alike(page, address):
    page.goto(address)
    expect(page.locator("[data-choose] select")).to_have_count(1)


def test_the_clubs_page_tells_what_is_played_how_it_scores_and_by_whom(page, site, address_of):
    page.goto(address_of(site) + "openings.html")
    # White has 3 wins and a draw in the Italian, a win in the Queen's Gambit and one more draw.
    expect(page.locator(".lead")).to_contain_text("in 8 games, of which White scores 62%")
    first = page.locator(".opening").first
    expect(first).to_contain_text(
        re.compile(r"Italian Game\s+50% 4 games.*White 3 · drawn 1 · Black 0.*scores 88%", re.S)
    )
    expect_position(page, ITALIAN, 5)
    page.locator("[data-opening]", has_text="Sicilian Defense").click()
    expect_position(page, "e4 c5")
    page.reload()
    expect_position(page, "e4 c5")
    first.locator("summary").click()
    expect(first.get_by_role("listitem")).to_have_text(["Ann Ash 3½ of 4", "Bob Birch ½ of 4"])
    expect(page.get_by_role("row", name="Cat Cole")).to_contain_text("English Opening 1 game")
    first.get_by_role("link", name="Bob Birch").click()
    expect(page).to_have_url(re.compile("openings/bob-birch.html"))


def test_back_from_a_replay_returns_to_the_same_opening(page, address):
    page.goto(address)
    card = page.locator(".opening").last
    expect(card.locator("[data-opening]")).to_have_attribute("aria-pressed", "false")
    line = card.locator("[data-opening]").get_attribute("data-opening")
    card.locator("summary").click()
    card.get_by_role("link", name="Replay").first.click()
    expect(page.locator("[data-download]")).to_be_visible()
    page.go_back()
    expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-opening", line)
    expect(card.get_by_role("link", name="Replay").first).to_be_in_viewport()
