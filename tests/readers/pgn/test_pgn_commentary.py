"""Evaluations, better lines, clocks and mates, by their definitions and against python-chess."""

import io

import chess.pgn
import pytest

from generator.model.results import MATE
from tests.readers.pgn.test_pgn import LICHESS, game, only, read
from tests.support import read_club

SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8") * 11


def chess_of(moves, **tags):
    return only(game(f"{moves} 1-0", **tags)).chess


def clocked(comment="{{ [%clk 0:01:{:02}] }}", numbered=True, plies=44):
    """Each ply's clock shows a minute, and as many seconds as plies have been played."""
    numbers = [f"{ply // 2 + 1}{'...' if ply % 2 else '.'} " * numbered for ply in range(plies)]
    return " ".join(f"{numbers[p]}{SHUFFLE[p]} {comment.format(p + 1)}" for p in range(plies))


@pytest.mark.parametrize(
    ("written", "centipawns"),
    [
        ("0.17", 17),
        ("-0.29", -29),
        ("+1.5,20", 150),
        ("3", 300),
        ("-.5", -50),
        ("\n0.0 ", 0),
        ("\u00a00.5", 50),
        ("#3", MATE - 3),
        ("#-2,28", 2 - MATE),
        ("#0", MATE),
        *[(junk, None) for junk in ("", "nan", "1e9", "9" * 5000, "#", "0.1.2", "٣")],
    ],
    ids=lambda value: str(value)[:10],
)
def test_the_forms_of_an_evaluation(written, centipawns):
    found = chess_of(f"1. e4 {{[%eval {written}]}} e5 {{[%eval 0.2]}} 2. Nf3")
    assert found.evaluations == (centipawns, 20, None)


def test_a_mate_on_the_board_is_the_movers():
    found = chess_of("1. f3 e5 2. g4 Qh4# {[%eval #0]}")
    assert found.evaluations == (None, None, None, -MATE)


def test_an_evaluation_belongs_to_the_main_lines_move_before_it():
    found = chess_of(
        "{[%eval 9.0]} 1. e4 (1. d4 {[%eval 8.0]} d5) {(a} {[%eval 0.1]} 1... e5 ; [%eval 0.2]\n"
        "2. Nf3 $1 ! [%eval 0.3] Nc6 (2... d6 {[%eval 7.0]})"
    )
    assert found.evaluations == (10, 20, 30, None)


def test_only_the_first_twenty_plies_of_ordinary_chess_are_evaluated():
    found = chess_of(clocked("{{[%eval 0.{:02}]}}"), Site=LICHESS)
    assert (found.evaluations, found.moves) == (tuple(range(1, 21)), SHUFFLE[:20])
    assert chess_of(f"{' '.join(SHUFFLE)} {{[%eval 1.0]}}").evaluations == ()
    assert chess_of("1. Ra8# {[%eval #0]}", FEN="6k1/5ppp/8/8/8/8/8/R3K3 w").evaluations == ()


def test_evaluations_end_with_the_legal_moves():
    (result,) = read(game("1. e4 {[%eval 0.1]} e4 {[%eval 0.2]} (1... e5) 1-0")).results
    assert (result.chess.evaluations, result.chess.better_lines) == ((10,), {})


@pytest.mark.parametrize(
    ("after", "line"),
    [
        ("(2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O)", "Nf3 Nc6 Bb5 a6 Ba4 Nf6"),
        ("(2. Ng1-f3! {Zoe (we) knows} (2. f4) 2... d6) (2. d4)", "Nf3 d6"),
        ("(2. Bc4 d6 3. Bxf7 Zoe Kxf7)", "Bc4 d6 Bxf7+"),
        ("{ (0.3 → -0.4) Inaccuracy. Nf3 was best. }", "Nf3"),
        ("{d4 was\nbest.} (2. Zoe)", "d4"),
        ("{ Zoe was best. }", ""),
        ("{ Nf6 was best. }", ""),
        ("(2. Qh5 Nc6)", ""),
        ("(2. -- Nc6)", ""),
        ("()", ""),
    ],
)
def test_a_better_line_is_legal_san_in_place_of_the_move(after, line):
    found = chess_of(f"1. e4 e5 2. Qh5 {{[%eval -0.4]}} {after} 2... Nc6")
    assert found.better_lines == ({2: tuple(line.split())} if line else {})


def test_a_variation_is_no_better_line_without_evaluations():
    assert chess_of("1. e4 {d4 was best. [%clk 0:01:00]} (1. d4) e5").better_lines == {}


@pytest.mark.parametrize(
    "moves",
    [
        clocked(),
        clocked(numbered=False),
        clocked().replace(" ", "\u00a0"),
        clocked("{{[%clk\n0:01:{:02}.0]}}\n"),
        clocked("{{ fine }} {{ [%eval 0.1] [%clk 00:01:{:02}] }}"),
        clocked().replace("20. Ng1", "{ 20. a3 {[%clk 0:09:00]} 20. Ng1"),
        clocked().replace("20. Ng1", "(20. a3 {[%clk 0:09:00]} a6 {[%clk 0:09:00]}) 20. Ng1"),
    ],
    ids=range(7),
)
def test_the_clocks_after_move_twenty(moves):
    assert chess_of(moves, Site=LICHESS).clocks == (60 + 39, 60 + 40)


def test_both_clocks_are_needed():
    assert chess_of(clocked(plies=39)).clocks == ()
    assert chess_of(clocked().replace("{ [%clk 0:01:39] }", "")).clocks == ()
    assert chess_of(clocked().replace("0:01:40", "0:01:70")).clocks == ()


def test_only_a_mate_in_the_main_line_ends_the_game():
    tags = {"Site": LICHESS, "Termination": "Normal"}
    mated = chess_of("1. e4 f6 2. d4 g5 3. Qh5#", **tags)
    missed = chess_of("1. e4 f6 2. d4 g5 {[%eval #1]} 3. a3 (3. Qh5#)", **tags)
    assert (mated.termination, missed.termination) == ("mate", "resignation")
    tags["Termination"] = "Time forfeit"
    assert chess_of("1. e4 f6 2. d4 g5 3. Qh5#", **tags).termination == "mate"


@pytest.mark.parametrize(
    ("tag", "result", "way"),
    [
        ("Normal", "0-1", "resignation"),
        ("Normal", "1/2-1/2", "unstated"),
        ("Time forfeit", "1-0", "time"),
        ("Time forfeit", "1/2-1/2", "time"),
        ("Rules infraction", "1-0", "infraction"),
        ("Insufficient material", "1/2-1/2", "material"),
        ("time_forfeit won by resignation", "1-0", "resignation"),
        ("Normal won on time", "1-0", "time"),
        ("ann won by checkmate", "1-0", "mate"),
        ("ann won - game abandoned", "1-0", "abandonment"),
        ("Game drawn by agreement", "1/2-1/2", "agreement"),
        ("Game drawn by repetition", "1/2-1/2", "repetition"),
        ("Game drawn by stalemate", "1/2-1/2", "stalemate"),
        ("Game drawn by 50-move rule", "1/2-1/2", "fifty_moves"),
        ("Game drawn - insufficient material", "1/2-1/2", "material"),
        ("Game drawn by timeout vs insufficient material", "1/2-1/2", "time"),
        ("ann a gagné au temps", "1-0", "time"),
        ("ann a gagné par abandon", "1-0", "resignation"),
        ("ann ha ganado por tiempo", "1-0", "time"),
        ("ann ha ganado por abandono", "1-0", "resignation"),
        ("ann vann på tid", "1-0", "unstated"),
        ("", "1-0", "unstated"),
    ],
)
def test_how_a_game_on_a_server_ended(tag, result, way):
    text = game(f"1. e4 e5 {result}", Result=result, Site=LICHESS, Termination=tag)
    assert only(text).chess.termination == way


@pytest.mark.parametrize("files", [("a", "b"), ("b", "a")])
def test_a_copy_of_a_game_lends_it_what_its_comments_say(tmp_path, files):
    annotated = clocked("{{[%eval 0.1] [%clk 0:01:00]}}").replace("1...", "(1. e4) 1...", 1)
    copies = [game(f"{moves} 1-0", Site=LICHESS) for moves in (clocked(""), annotated)]
    paths = [f"results/{name}.pgn" for name in files]
    (contest,) = read_club(tmp_path, dict(zip(paths, copies, strict=True)))[0].contests
    found = contest.chess
    assert (found.evaluations, found.better_lines) == ((10,) * 20, {0: ("e4",)})
    assert found.clocks == (60, 60)


@pytest.mark.parametrize(
    "name", ["lichess_evals_kevingao", "chesscom_faheem", "lichess_broadcast_lezcano2025"]
)
def test_real_exports_agree_with_python_chess(name, shared):
    path = shared / "corpus" / "pgn" / f"{name}.pgn"
    text = "[Event ".join(path.read_text(encoding="utf-8").split("[Event ")[:52])
    stream, compared = io.StringIO(text), 0
    for result in read(text).results:
        theirs = chess.pgn.read_game(stream)
        if not (result.chess and result.chess.standard):
            continue
        nodes = list(theirs.mainline())
        scores = [node.eval() and node.eval().white().score(mate_score=MATE) for node in nodes[:20]]
        clocks = [node.clock() for node in nodes[38:40]]
        assert list(result.chess.evaluations) == (scores if set(scores) - {None} else [])
        assert list(result.chess.clocks) == (
            clocks if len(nodes) > 39 and None not in clocks else []
        )
        if result.chess.server:
            assert (result.chess.termination == "mate") == theirs.end().board().is_checkmate()
        compared += bool(result.chess.clocks)
    assert compared > 20
