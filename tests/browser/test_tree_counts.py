"""Every position of the trees, as the browser counts it, against python-chess."""

import json
import random
from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

import chess
import chess.pgn
import pytest

from generator.building import build
from generator.pages.openings import club_tree_data
from tests.support import pgn

POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}
CLOCKS = {"blitz": "180+2", "rapid": "600+0"}
# Knights that go back, and pawns that take one step or two, transpose at other plies too.
POOL = {"e3", "e4", "e6", "e5", "d5", "Nf3", "Ng1", "Nf6", "Ng8", "exd6"}
PLIES = 7

# Follows every move, and returns each position's number with what the page would show there.
WALK = """async () => {
  const form = new ChoiceForm();
  const [data, choice] = [await loadData(form.script), form.choice()];
  const tree = choice.colour ? new PlayerTree(data) : new ClubTree(data, form.script);
  const results = ({ wins, draws, losses }) => [wins, draws, losses];
  const [waiting, found] = [new Set([0]), []];
  for (const position of waiting) {
    const passages = await tree.passages(position);
    const { record, moves, ended, cut } = tallyPosition(tree, passages, choice);
    const onward = passages.filter(({ move }) => move);
    for (const { to } of onward) waiting.add(to);
    const played = moves.map(({ move, record }) => [move.split(" ")[0], results(record)]);
    const ways = onward.map(({ move, to }) => [move.split(" ")[0], to]);
    found.push([position, ways, [results(record), Object.fromEntries(played), ended, cut]]);
  }
  return JSON.stringify(found);
}"""


class Played(NamedTuple):
    tags: dict[str, str]
    moves: list[str]
    epds: list[str]


@cache
def after(epd, san):
    """The move as python-chess writes it, and the EPD that it leads to."""
    board = chess.Board(epd)
    return board.san_and_push(board.parse_san(san)), board.epd()


def replayed(tags, moves):
    game = Played(tags, [], [chess.Board().epd()])
    for move in moves:
        san, epd = after(game.epds[-1], move)
        game.moves.append(san)
        game.epds.append(epd)
    return game


def by_python_chess(games, plies, colour="white"):
    """For each EPD: its results, each move's, and the games that end or are cut there."""
    scores = defaultdict(lambda: defaultdict(list))
    for tags, moves, epds in games:
        points = POINTS[tags["Result"]] if colour == "white" else 1 - POINTS[tags["Result"]]
        for epd in set(epds[: plies + 1]):
            ply = epds.index(epd)
            scores[epd]["cut" if ply == plies else [*moves, "ended"][ply]].append(points)

    def results(points):
        return [points.count(1), points.count(0.5), points.count(0)]

    return {
        epd: [
            results([points for some in by_move.values() for points in some]),
            {san: results(some) for san, some in by_move.items() if san not in ("ended", "cut")},
            len(by_move.get("ended", ())),
            len(by_move.get("cut", ())),
        ]
        for epd, by_move in scores.items()
    }


def by_browser(page, address):
    page.goto("about:blank")
    page.goto(address)
    epds, counts = {0: chess.Board().epd()}, {}
    for position, ways, tally in json.loads(page.evaluate(WALK)):
        for san, target in ways:
            _, epd = after(epds[position], san)
            assert epds.setdefault(target, epd) == epd
        if any(tally[0]):
            assert counts.setdefault(epds[position], tally) is tally, "One position, two numbers"
    return counts


def invent(number):
    chooser, board, moves = random.Random(number), chess.Board(), []
    for _ in range(chooser.randint(2, PLIES + 2)):
        if legal := [move for move in board.legal_moves if board.san(move) in POOL]:
            moves.append(board.san_and_push(chooser.choice(legal)))
    white, black = chooser.sample(["Ann Ash", "Bob Birch", "Cy Cedar"], 2)
    tags = {
        "White": white,
        "Black": black,
        "Result": chooser.choice(list(POINTS)),
        "Date": f"{2022 + number // 100}.{number % 12 + 1:02}.{number % 25 + 1:02}",
        "TimeControl": chooser.choice(list(CLOCKS.values())),
    }
    return replayed(tags, moves)


@pytest.fixture(scope="module")
def games():
    return [invent(number) for number in range(300)]


@pytest.fixture(scope="module")
def site(build_site, games):
    text = "".join(
        pgn("", "", game.tags["Result"], " ".join(game.moves), **game.tags) for game in games
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(club_tree_data, "VISITS_PER_FILE", 200)
        return build_site({"club.toml": f"[openings]\nmax_plies = {PLIES}", "results/a.pgn": text})


def test_the_invented_games_have_the_hard_cases(games, site):
    plies = {(epd, game.epds.index(epd)) for game in games for epd in game.epds[: PLIES + 1]}
    assert sum(count > 1 for count in Counter(epd for epd, _ in plies).values()) > 10
    assert sum(len(set(game.epds[: PLIES + 1])) < len(game.epds[: PLIES + 1]) for game in games) > 2
    assert len(list(site.glob("data/opening-tree/positions/*"))) > 5


@pytest.mark.parametrize("colour", ["white", "black", ""])
@pytest.mark.parametrize(("speed", "year"), [("", ""), ("rapid", "2023")])
def test_invented_games(page, site, games, colour, speed, year):
    address = "openings/ann-ash/tree.html" if colour else "opening-tree.html"
    chosen = [
        game
        for game in games
        if (not colour or game.tags[colour.title()] == "Ann Ash")
        and (not speed or game.tags["TimeControl"] == CLOCKS[speed])
        and game.tags["Date"].startswith(year)
    ]
    address = f"{site.as_uri()}/{address}#colour={colour}&speed={speed}&period={year}"
    assert by_browser(page, address) == by_python_chess(chosen, PLIES, colour or "white")


class MoveTexts(chess.pgn.HeadersBuilder):
    """Reads a game's tags and the text of its moves, without playing them."""

    def end_headers(self):
        self.moves = []

    def begin_variation(self):
        return chess.pgn.SKIP

    def begin_parse_san(self, _board, san):
        self.moves.append(san)
        return chess.pgn.SKIP

    def result(self):
        return self.headers, self.moves


def test_a_real_export(page, shared, tmp_path):
    export = shared / "corpus/pgn/lichess_etiennebonnafoux.pgn"
    build([export], tmp_path / "site")
    games = []
    with export.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file, Visitor=MoveTexts):
            tags, moves = game
            is_standard = tags["Variant"] == "Standard" and "FEN" not in tags
            if is_standard and moves and tags["Result"] in POINTS:
                games.append(replayed(tags, moves[:12]))
    assert len(games) > 3900
    address = (tmp_path / "site/openings/bfx-de-blr/tree.html").as_uri()
    for colour in ("white", "black"):
        own = [game for game in games if game.tags[colour.title()] == "Bfx-de-Blr"]
        assert by_browser(page, f"{address}#colour={colour}") == by_python_chess(own, 12, colour)
    club = (tmp_path / "site/opening-tree.html").as_uri()
    assert by_browser(page, club) == by_python_chess(games, 12)
