import csv
import random

import chess
import pytest

from generator.analysis import opening_tree
from generator.analysis.opening_tree import OpeningTree
from generator.analysis.openings import rank_openings
from generator.model.club import Contest, Player
from generator.model.problems import Origin
from generator.model.results import DRAWN, FIRST_WINS, SECOND_WINS, ChessGame
from generator.readers import read
from generator.readers.source import Source

ANN, BOB = Player("Ann Ash"), Player("Bob Birch")
PLACES = {"1": FIRST_WINS, "=": DRAWN, "0": SECOND_WINS}


def board_after(moves):
    board = chess.Board()
    for move in moves:
        board.push_san(move)
    return board


def games(text, results, ratings=(), standard=True, **tags):
    """Ann has White, and `results` has a 1, = or 0 for each of her games."""
    moves = tuple(text.split())
    uci = tuple(move.uci() for move in board_after(moves).move_stack)
    return [
        Contest(
            origin=Origin("invented.pgn"),
            sides=((ANN,), (BOB,)),
            places=PLACES[result],
            ratings=ratings,
            chess=ChessGame(tags, moves, uci, text, standard),
        )
        for result in results
    ]


def rankings(contests, player=ANN, max_plies=12, ratings_before=lambda contest: ()):
    tree = OpeningTree((contest.chess for contest in contests), max_plies)
    found = rank_openings(player, contests, tree, ratings_before)
    return {(ranking.colour, ranking.plies): ranking for ranking in found}


def only(contests, plies=1, **options):
    (opening,) = rankings(contests, **options)["white", plies].notable
    return opening


def texts(openings):
    return [opening.line.text for opening in openings]


@pytest.mark.parametrize(
    ("results", "impact"), [("111==0", 5 * 0.25), ("0", -0.5), ("==", 0), ("10=", 0), ("1=", 0.75)]
)
def test_impact(results, impact):
    assert only(games("e4", results)).impact == pytest.approx(impact)


def test_black_sees_the_same_games_from_the_other_side():
    contests = games("e4 c5", "11=0")
    found = rankings(contests, BOB)
    assert list(found) == [("black", 1), ("black", 2)]
    (opening,) = found["black", 2].weakest
    assert (opening.wins, opening.draws, opening.losses) == (1, 1, 2)
    assert [game.contest for game in opening.games] == contests


def test_ties_go_to_more_games_then_to_the_move_text():
    contests = games("h4", "110") + games("g4", "11")
    for move in ("e4", "d4", "c4", "b4", "Nf3"):
        contests += games(move, "1")
    contests += games("a3", "==") + games("a4", "=") + games("f3", "0") + games("f4", "00")
    ranking = rankings(contests)["white", 1]
    assert texts(ranking.strongest) == ["1. g4", "1. h4", "1. Nf3", "1. b4", "1. c4"]
    assert texts(ranking.weakest) == ["1. f4", "1. f3"]
    assert texts(ranking.notable) == [*texts(ranking.strongest), "1. a3", "1. f3", "1. f4"]


@pytest.mark.parametrize(
    ("results", "shown"), [("11", "1. d4 d5 2. Nf3"), ("1", "1. Nf3 d5 2. d4")]
)
def test_transpositions_are_one_opening_in_the_commonest_order(results, shown):
    opening = only(games("d4 d5 Nf3", results) + games("Nf3 d5 d4", "1"), plies=3)
    assert (opening.line.text, opening.wins) == (shown, len(results) + 1)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("e4 e6 e5 d5", "e4 d5 e5 e6"),
        ("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6"),
    ],
)
def test_en_passant_and_castling_rights_tell_positions_apart(one, other):
    found = rankings(games(one, "1") + games(other, "1"))
    assert len(found["white", len(one.split())].strongest) == 2


def test_positions_are_equal_exactly_when_their_epd_is():
    chooser, contests = random.Random(1), []
    pool = {"e4", "e3", "e5", "e6", "d4", "d5", "Nf3", "Nf6", "Ng1", "Ng8", "Ke2", "Ke1", "exd6"}
    for _ in range(200):
        board, moves = chess.Board(), []
        while len(moves) < 8 and (legal := sorted(pool & set(map(board.san, board.legal_moves)))):
            moves.append(chooser.choice(legal))
            board.push_san(moves[-1])
        contests += games(" ".join(moves), "1")
    tree = OpeningTree((contest.chess for contest in contests), 8)
    lines = {line for contest in contests for line in tree.lines(contest.chess)}
    assert len(lines) == len({line.moves for line in lines})
    assert all(line.fen == board_after(line.moves).fen() for line in lines)
    pairs = {(line.position, board_after(line.moves).epd()) for line in lines}
    assert len(dict(pairs)) == len({epd for _, epd in pairs}) == len(pairs) < len(lines)


def test_short_games_variants_and_deeper_moves_are_left_out():
    contests = games("e4", "1") + games("e4 e5 Nf3", "1") + games("e4 e5", "0", standard=False)
    found = rankings(contests + games("", "0"), max_plies=2)
    assert {key: ranking.games for key, ranking in found.items()} == {
        ("white", 1): 2,
        ("white", 2): 1,
    }


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("e4 c5", "Sicilian Defense"),
        ("e4 e5 Nf3 Nc6 Bb5 h5 a3", "Ruy Lopez"),
        ("Nf3 Nc6 e4 e5 Bc4", "Italian Game"),
    ],
)
def test_the_name_is_that_of_the_last_named_position(moves, name):
    assert only(games(moves, "1", Opening="Other"), len(moves.split())).name == name


def test_an_unnamed_line_takes_its_games_tags(monkeypatch):
    monkeypatch.setattr(opening_tree, "names_by_epd", dict)
    tagged = games("e4", "1", Opening="Rare") + games("e4", "11", Opening="Usual", ECO="B00")
    assert only(tagged).name == "Usual"
    assert only(games("e4", "1", Opening="?", ECO="B00")).name == "B00"
    assert only(games("e4", "1")).name == ""


def test_expectation_takes_the_tags_else_the_club_and_never_one_of_each():
    def club(contest):
        return 1000, 1400

    tagged, half_tagged = games("e4", "1", (2000, 1600)), games("e4", "1", (2000, None))
    assert only(tagged, ratings_before=club).above_expectation == pytest.approx(1 / 11)
    assert only(half_tagged, ratings_before=club).above_expectation == pytest.approx(10 / 11)
    assert only(half_tagged).above_expectation is None
    assert only(tagged + half_tagged).above_expectation == pytest.approx(1 / 11)
    (black,) = rankings(tagged, BOB)["black", 1].weakest
    assert black.above_expectation == pytest.approx(-1 / 11)


@pytest.mark.parametrize(
    ("results", "ratings", "chance"),
    [
        # The two-sided sign test gives 0.063, 0.031, 0.057 and 0.035.
        ("1" * 5, (), True),
        ("0" * 6, (), False),
        ("1" * 60 + "0" * 40, (), True),
        ("1" * 61 + "0" * 39, (), False),
        ("1" * 10 + "0", (2000, 1600), True),
        ("1", (1000, 2000), True),
    ],
)
def test_could_be_chance(results, ratings, chance):
    assert only(games("e4", results, ratings)).could_be_chance is chance


def test_the_80_reference_openings(shared):
    path = shared / "corpus/pgn/lichess_etiennebonnafoux.pgn"
    owner = Player("Bfx-de-Blr")
    contests = [
        Contest(
            origin=result.origin,
            sides=tuple((owner if who.name == owner.name else BOB,) for (who,) in result.sides),
            places=result.places,
            chess=result.chess,
        )
        for result in read(Source(path.name, path.read_bytes())).results
        if result.places
    ]
    found = {
        (colour, str(plies), o.line.epd): (o.wins, o.draws, o.losses, round(o.impact, 4))
        for (colour, plies), ranking in rankings(contests, owner).items()
        for o in ranking.ranked
        if plies in (2, 4, 6, 8)
    }
    with (shared / "reference/lichess_etiennebonnafoux_openings.csv").open() as file:
        _, *rows = csv.reader(file)
    assert len(rows) == 80
    assert found == {tuple(row[:3]): tuple(map(float, row[3:])) for row in rows}
