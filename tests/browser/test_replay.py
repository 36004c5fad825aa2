import io
import re

import chess
import chess.pgn
import pytest
from playwright.sync_api import expect

from tests.support import pgn

ENDING = "r3k2r/8/8/8/3pP3/8/1p4P1/R3K2R b KQkq e3 0 30"
GAMES = {
    "castling": ("d4 e5 Nc3 Nf6 Bf4 Bb4 Qd2 O-O O-O-O", {}),
    "passant": ("e4 a6 e5 d5 exd6 a5 dxc7 a4 b4 axb3 cxb8=N b2 a3 bxa1=Q", {}),
    "no passant": ("e4 d6 e5 a6 exd6 e5 Nc3 a5 Nd5 a4 Nf4 Qf6 Nh5 Qf5 Nf4 g5 Ng6 hxg6", {}),
    "set up": ("dxe3 O-O b1=R Rfxb1 O-O-O", {"FEN": ENDING}),
    # The king stays where it is, and then changes places with its rook.
    "shuffled": (
        "O-O O-O-O",
        {"FEN": "2rk3r/8/8/8/8/8/2P2PPP/R5KR w HAhc - 0 1", "Variant": "960"},
    ),
}
OPPONENTS = dict(
    zip(GAMES, ["Bob Birch", "Cat Cole", "Dan Dale", "Eve Elm", "Fay Fir"], strict=True)
)


def boards(name):
    moves, tags = GAMES[name]
    board = chess.Board(tags.get("FEN", chess.STARTING_FEN), chess960="Variant" in tags)
    yield board
    for move in moves.split():
        board.push_san(move)
        yield board


@pytest.fixture(scope="module")
def site(build_site):
    about = {"Event": "The <b>Cup", "Date": "2024.03.05", "Annotator": "Secret", "ECO": "Secret"}
    text = "".join(
        pgn("ash", OPPONENTS[name], "1-0", moves + " {Secret}", Round=number, **about, **tags)
        for number, (name, (moves, tags)) in enumerate(GAMES.items(), 1)
    )
    roster = 'name,aliases\n"Ann ""A"" Ash",ash\n'
    # Each loser plays once, which would pass for a knockout. The tests set out from a crosstable.
    kind = '[[competitions]]\nevent = "The*"\nkind = "swiss"\n'
    return build_site({"club.toml": kind, "players.csv": roster, "results/games.pgn": text})


def open_game(page, home, site, name):
    (event,) = (site / "events").glob("*.html")
    page.goto(f"{home}events/{event.name}")
    page.get_by_role("row", name=OPPONENTS[name]).get_by_title("Replay").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f'Ann "A" Ash – {OPPONENTS[name]}')


@pytest.fixture
def opened(page, site):
    return lambda name: open_game(page, f"{site.as_uri()}/", site, name)


def expect_pieces(page, board):
    start = re.compile(f"^{board.board_fen()} {'w' if board.turn else 'b'}")
    expect(page.locator("[data-board]")).to_have_attribute("data-fen", start)


@pytest.mark.parametrize("name", GAMES)
def test_every_position_is_right_and_the_download_is_the_same_game(page, opened, name):
    opened(name)
    for board in boards(name):
        expect_pieces(page, board)
        page.keyboard.press("ArrowRight")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PGN").click()
    text = download.value.path().read_text(encoding="utf-8")
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    assert game.end().board().move_stack == board.move_stack
    assert game.end().board().fen() == board.fen()
    assert text.startswith('[Event "The <b>Cup"]\n[Site "?"]\n[Date "2024.03.05"]\n')
    assert f'[White "Ann \\"A\\" Ash"]\n[Black "{OPPONENTS[name]}"]\n[Result "1-0"]\n' in text
    assert max(map(len, text.splitlines())) < 80
    assert download.value.suggested_filename.startswith("ann-a-ash-")


def test_nothing_else_of_the_file_is_in_the_games_data(site):
    (data,) = (site / "data/games").iterdir()
    assert not re.search('Secret|"ash"', data.read_text(encoding="utf-8"))


def test_the_heading_the_moves_and_the_keys(page, site, address_of):
    open_game(page, address_of(site), site, "set up")
    expect(page.locator(".lead")).to_have_text("The <b>Cup · Round 4 · 5 Mar 2024 · 1–0")
    moves = page.get_by_role("group", name="Moves").get_by_role("button")
    expect(moves).to_have_text(["30... dxe3", "31. O-O", "b1=R", "32. Rfxb1", "O-O-O"])
    positions = [board.copy() for board in boards("set up")]
    moves.nth(2).click()
    expect_pieces(page, positions[3])
    for key, ply in [("End", 5), ("ArrowLeft", 4), ("Home", 0)]:
        page.keyboard.press(key)
        expect_pieces(page, positions[ply])
    white, black = page.locator(".seat").all()
    assert white.bounding_box()["y"] > black.bounding_box()["y"]
    page.keyboard.press("f")
    assert white.bounding_box()["y"] < black.bounding_box()["y"]
    page.get_by_role("heading").get_by_role("link", name="Eve Elm").click()
    expect(page).to_have_url(re.compile("players/eve-elm.html$"))


def test_the_skip_link_keeps_the_games_address(page, opened):
    opened("castling")
    address = page.url
    page.locator(".skip").press("Enter")
    expect(page).to_have_url(address)
    expect(page.locator("[data-board]")).to_be_visible()


def test_a_link_outlives_a_change_of_name_and_a_wrong_one_says_so(page, opened):
    opened("castling")
    address = page.url
    for wrong in (address[:-14] + "0" * 14, address[:-3], address[:-14] + "constructor"):
        page.goto(wrong)
        expect(page.get_by_text("This game is no longer on the site")).to_be_visible()
        expect(page.locator("[data-board]")).to_be_hidden()
    page.goto(address[:-6] + "000000")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Bob Birch")
