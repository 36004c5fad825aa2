"""Readers see moves in their language. PGN and Lichess get SAN, and a broken game says so."""

import io
import re
from urllib.parse import unquote, urlsplit

import chess.pgn
import pytest
from playwright.sync_api import expect

from tests.support import pgn

# Every piece moves. There is also a promotion, castling and a check.
MOVES = "Nf3 e5 Nc3 e4 Rb1 exf3 e4 fxg2 Qe2 gxh1=Q Kd1 Bb4 Qh5 Nf6 Qxf7+ Kxf7"
SHOWN = {
    "en": MOVES,
    "de": "Sf3 e5 Sc3 e4 Tb1 exf3 e4 fxg2 De2 gxh1=D Kd1 Lb4 Dh5 Sf6 Dxf7+ Kxf7",
    "fr": "Cf3 e5 Cc3 e4 Tb1 exf3 e4 fxg2 De2 gxh1=D Rd1 Fb4 Dh5 Cf6 Dxf7+ Rxf7",
    "es": "Cf3 e5 Cc3 e4 Tb1 exf3 e4 fxg2 De2 gxh1=D Rd1 Ab4 Dh5 Cf6 Dxf7+ Rxf7",
}


def club(build_site, moves, language="en"):
    games = "".join(pgn("Ann", name, "1-0", moves) for name in ("Bob", "Cat", "Dan"))
    settings = f'language = "{language}"\n[openings]\nmax_plies = 16'
    return build_site({"club.toml": settings, "results/games.pgn": games})


def replay(page, site):
    page.goto(f"{site.as_uri()}/players/ann.html")
    page.goto(page.locator("a[href*='game.html']").first.evaluate("link => link.href"))
    with page.expect_download() as download:
        page.locator("[data-download]").click()
    return chess.pgn.read_game(io.StringIO(download.value.path().read_text("utf-8")))


def san_of(game):
    assert not game.errors
    return " ".join(node.san() for node in game.mainline())


def without_numbers(element):
    return " ".join(re.sub(r"\d+\.", " ", element.inner_text()).split())


def read_as_lichess_does(link):
    """Follows `pgn` in lichess-org/lila's app/controllers/UserAnalysis.scala."""
    address = urlsplit(link.get_attribute("href"))
    assert (address.netloc, address.fragment) == ("lichess.org", "")
    assert address.query in ("color=white", "color=black")
    # Its decoder refuses what RFC 3986 doesn't allow in a path.
    path = re.fullmatch(r"/analysis/pgn/([\w.~!$&'()*+,;=:@%/-]+)", address.path, re.ASCII)[1]
    text = unquote(path[:5000]).replace("_", " ").replace("+", " ")
    return san_of(chess.pgn.read_game(io.StringIO(text)))


@pytest.mark.parametrize("language", SHOWN)
def test_readers_get_their_letters_and_programs_get_san(page, build_site, language):
    site = club(build_site, MOVES, language)
    assert san_of(replay(page, site)) == MOVES
    assert without_numbers(page.locator(".move-list")) == SHOWN[language]
    assert read_as_lichess_does(page.locator("[data-analyse]")) == MOVES
    # The build writes the first page's cards, and a script the second's.
    for choice, plies in (("", 4), ("#colour=white&plies=16", 16)):
        page.goto("about:blank")
        page.goto(f"{site.as_uri()}/openings/ann.html{choice}")
        expect(page.locator(".move-list button")).to_have_count(plies)
        for moves in (".opening-list .moves", ".move-list"):
            assert without_numbers(page.locator(moves)).split() == SHOWN[language].split()[:plies]
        assert read_as_lichess_does(page.locator(".analyse")).split() == MOVES.split()[:plies]
    page.goto(f"{site.as_uri()}/openings.html")
    assert without_numbers(page.locator(".moves")).startswith(SHOWN[language][:3])


def test_lichess_can_read_castling_and_mate(page, build_site):
    moves = "e4 e5 Bc4 Nc6 Nh3 a6 O-O a5 Qh5 a4 Qxf7#"
    replay(page, club(build_site, moves))
    assert read_as_lichess_does(page.locator("[data-analyse]")) == moves


@pytest.mark.parametrize("rest", ["Bc6 Nf6", "Bc9 Nf6", "Bc", "Xc5", ""])
def test_a_game_with_a_mistyped_move_says_that_it_went_on(page, build_site, rest):
    game = replay(page, club(build_site, f"1. e4 e5 2. Nf3 Nc6 3. Bc4 {rest}"))
    note = "The game went on, but the rest of its moves couldn’t be read."
    expect(page.get_by_text(note)).to_be_visible(visible=bool(rest))
    assert san_of(game) == "e4 e5 Nf3 Nc6 Bc4"
    assert (f"3. Bc4 {{ {note} }} 1-0" in " ".join(str(game).split())) == bool(rest)
    assert game.headers["Result"] == "1-0"


def test_safari_is_told_what_can_be_selected(build_site):
    sheets = "".join(p.read_text("utf-8") for p in club(build_site, MOVES).rglob("*.css"))
    plain = re.findall(r"(?<!-)user-select: ?(\w+)", sheets)
    assert plain
    assert re.findall(r"-webkit-user-select: ?(\w+)", sheets) == plain
