"""The page of a player's repeated mistakes: the board's arrows, and the practice."""

import chess
import pytest
from playwright.sync_api import expect

from generator.building import build
from tests.browser.clock import stop_the_clock
from tests.browser.test_every_page import PHONE, faults_at_phone_width
from tests.browser.test_openings import board_after
from tests.browser.test_tap_targets import SMALL
from tests.engine.planted import MATED, club_of
from tests.repeated_mistakes import CLUB, ITALIAN, PAGE, SCHOLARS


@pytest.fixture(scope="module")
def site(build_site):
    return build_site(CLUB)


@pytest.fixture
def practice(page, site):
    page.set_viewport_size(PHONE)
    page.goto((site / PAGE).as_uri())
    page.get_by_role("button", name="Practise").click()
    expect(said(page)).to_contain_text("Find a good move for Black")
    return page


def said(page):
    return page.locator("#practice [role=status]")


def answer(page, text):
    page.fill("#answer", text)
    page.press("#answer", "Enter")
    return said(page)


def tap(page, *names):
    board = page.locator("#practice .board")
    size = board.bounding_box()["width"] / 8
    for square in map(chess.parse_square, names):
        seen = 63 - square if board.get_attribute("data-side") == "black" else square
        board.click(position={"x": (seen % 8 + 0.5) * size, "y": (7.5 - seen // 8) * size})


def shown(page):
    """The pieces on the board that can be seen, and its arrows."""
    board = page.locator(".board:visible")
    arrows = board.locator(".board-arrows > g").evaluate_all(
        "all => all.map(one => `${one.classList} ${one.dataset.move}`)"
    )
    return board.get_attribute("data-fen").split()[0], arrows


def test_the_board_plays_up_to_the_position_shows_both_moves_then_the_better_line(
    page, site, address_of
):
    stop_the_clock(page)
    page.goto(address_of(site) + PAGE)
    assert shown(page) == (board_after(SCHOLARS).board_fen(), ["usual g8f6", "better g7g6"])
    page.locator("[data-mistake]").nth(1).click()
    assert shown(page) == (chess.STARTING_BOARD_FEN, [])
    page.clock.run_for(6000)
    at_the_mistake = (board_after(ITALIAN).board_fen(), ["usual c2c3", "better c4f7"])
    assert shown(page) == at_the_mistake
    page.clock.run_for(6000)
    assert shown(page) == (board_after(f"{ITALIAN} Bxf7+ Kxf7 Qh5+").board_fen(), [])
    page.reload()
    assert shown(page) == at_the_mistake


def test_an_arrow_runs_between_the_middles_of_its_squares(page, site):
    page.goto((site / PAGE).as_uri())
    board = page.locator("[data-viewer] .board").bounding_box()
    head = page.locator(".board-arrows .better path").bounding_box()
    # From Black's side, g6 is the second file and the sixth row, and the arrow points up.
    tip = head["x"] + head["width"] / 2 - board["x"], head["y"] - board["y"]
    assert tip == pytest.approx((board["width"] * 1.5 / 8, board["width"] * 5.5 / 8), abs=1)


def test_a_tapped_move_is_judged_and_the_first_tries_are_counted(practice):
    assert shown(practice) == (board_after(SCHOLARS).board_fen(), [])
    tap(practice, "g8", "f6")
    expect(said(practice)).to_have_text("Nf6 is the old mistake. Try again.")
    tap(practice, "a8", "g7", "g6")
    expect(said(practice)).to_have_text("Yes: g6 is the best move.")
    assert shown(practice)[0] == board_after(f"{SCHOLARS} g6").board_fen()
    practice.get_by_role("button", name="Next").click()
    tap(practice, "c4", "f7")
    expect(said(practice)).to_have_text("Yes: Bxf7+ is the best move.")
    practice.get_by_role("button", name="Next").click()
    expect(said(practice)).to_contain_text("You found 1 of 2 at the first try.")


def test_a_move_may_be_typed_in_any_usual_way(practice):
    practice.get_by_role("button", name="Next").click()
    for text in ("Bxf7+", "bf7", "6. Bxf7!", "c4f7", "c4-f7"):
        expect(answer(practice, "Bxf8")).to_contain_text("That isn’t a move here.")
        expect(answer(practice, text)).to_have_text("Yes: Bxf7+ is the best move.")
    # Without an engine, nothing is known of most moves. The b-pawn isn't the bishop.
    expect(answer(practice, "b3")).to_contain_text("There is no evaluation of b3.")
    expect(answer(practice, "Bb3")).to_contain_text("There is no evaluation of Bb3.")


def test_after_an_engines_search_any_other_move_is_poor(page, stockfish, tmp_path):
    build([club_of(tmp_path, MATED[:2], "")], tmp_path / "site", engine=str(stockfish))
    page.goto((tmp_path / "site/openings/ann/mistakes.html").as_uri())
    expect(page.locator(".lead")).to_have_text("No repeated move in these openings is a mistake.")
    page.goto(f"{(tmp_path / 'site/openings/bob/mistakes.html').as_uri()}#view=practise")
    # The first allows mate too, and the other two are the usual defences.
    expect(answer(page, "a6")).to_have_text("a6 isn’t one of the good moves. Try again.")
    expect(answer(page, "Qe7")).to_contain_text("Yes: Qe7 is")
    expect(answer(page, "g6")).to_contain_text("Yes: g6 is")
    page.get_by_role("button", name="Show me").click()
    expect(said(page)).to_contain_text("The good moves, best first:")
    assert shown(page)[1] in (["better g7g6"], ["better d8e7"])


def test_a_move_is_typed_in_the_sites_own_letters(page, build_site):
    site = build_site(CLUB | {"club.toml": 'language = "de"'})
    page.goto(f"{(site / PAGE).as_uri()}#view=practise")
    page.get_by_role("button", name="Weiter").click()
    expect(answer(page, "Lxf7")).to_have_text("Ja: Lxf7+ ist der beste Zug.")


def test_the_practice_hides_the_answers_until_back(practice):
    assert practice.locator(".mistake:visible").count() == 0
    practice.go_back()
    expect(practice.locator(".mistake:visible")).to_have_count(2)


def test_the_practice_is_accessible_on_a_phone(page, site):
    assert faults_at_phone_width(page, f"{(site / PAGE).as_uri()}#view=practise") == []
    assert page.evaluate(SMALL) == []
