"""Builds with a real Stockfish."""

import asyncio
import math
import re
import shlex
import threading
from concurrent.futures import ThreadPoolExecutor

import chess
import pytest

import generator
from generator import building
from generator.engine import consulting, engine_pool, screening
from generator.model.progress import Progress
from tests.engine.planted import MATED, QUEEN_HUNG, SOUND, club_of, script
from tests.platforms import needs_unix_processes
from tests.support import rows_of, write_files


@pytest.fixture(scope="module")
def planted(stockfish, tmp_path_factory):
    """The report on all the planted games, searched as deep as any club's."""
    folder = tmp_path_factory.mktemp("planted")
    content = club_of(folder, MATED + QUEEN_HUNG + SOUND, "")
    return building.build([content], folder / "site", engine=str(stockfish)).report


def test_the_planted_blunders_are_found_and_the_sound_line_passes(planted):
    found = {p.name: [(m.played, len(m.games)) for m in own] for p, own in planted.mistakes.items()}
    assert found == {"Bob": [("Nf6", 3), ("Qh4", 2)]}
    assert {"d4", "d5", "c4", "e6", "Nc3"} <= {one.choice.san for one in planted.habits.repeated}
    assert planted.mistakes_judge.startswith("Stockfish")


def test_the_losses_are_those_of_a_mate_and_of_a_queen(planted):
    ((mate, queen),) = planted.mistakes.values()
    assert mate.chance == pytest.approx(0, abs=1e-9)
    assert queen.chance < 1 / (1 + math.exp(0.00368208 * 400))
    assert 0.4 < mate.best_chance < 0.6
    assert 0.4 < queen.best_chance < 0.6


def allows_mate(epd, san):
    board = chess.Board(epd)
    board.push_san(san)
    return any(board.san(reply).endswith("#") for reply in board.legal_moves)


def test_the_better_line_is_legal_and_the_good_moves_are_the_books(planted):
    ((mate, queen),) = planted.mistakes.values()
    for mistake in mate, queen:
        board = chess.Board(mistake.epd)
        assert tuple(board.san_and_push(board.parse_san(s)) for s in mistake.better) == (
            mistake.better
        )
        assert 2 <= len(mistake.better) <= 6
        assert mistake.all_good_known
        assert mistake.good[0] == mistake.better[0]
    assert {"g6", "Qe7"} <= set(mate.good)
    assert not any(allows_mate(mate.epd, san) for san in mate.good)
    assert {"Nc6", "Nf6", "d6"} <= set(queen.good)
    assert not {"Qh4", "Qg5", "Ba3", "Ke7"} & set(queen.good)


@pytest.fixture
def quick_build(stockfish, tmp_path, monkeypatch):
    """Builds with shallow searches and an empty cache, and returns the mistakes' figures."""
    monkeypatch.setenv("CLUBRANK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CLUBRANK_ENGINE", str(stockfish))
    monkeypatch.setattr(screening, "SCREENING_NODES", 3_000)
    monkeypatch.setattr(screening, "CONFIRMING_NODES", 10_000)
    monkeypatch.setattr(screening, "_NODES_PER_MOVE", 2_000)
    monkeypatch.setattr(engine_pool, "_NODES_WORTH_A_START", 1)

    def build(games, **options):
        report = building.build([club_of(tmp_path, games)], tmp_path / "site", **options).report
        return report.engine_opinion

    return build


def test_the_answers_depend_on_neither_order_nor_cores_nor_cache(
    quick_build, tmp_path, monkeypatch
):
    threads = set(threading.enumerate())
    monkeypatch.setattr(consulting, "cores", lambda most: 1)
    first = quick_build(MATED + QUEEN_HUNG)
    assert len(first.poor_moves) >= 2
    assert set(threading.enumerate()) <= threads  # Or no worker could be forked.

    with monkeypatch.context() as patch:
        patch.delattr(engine_pool, "EnginePool")
        assert quick_build(MATED + QUEEN_HUNG) == first

    for path in (tmp_path / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:-9])
    monkeypatch.setattr(consulting, "cores", lambda most: 3)
    quick_build(QUEEN_HUNG + SOUND)
    assert quick_build(QUEEN_HUNG + MATED) == first


def test_the_search_for_good_moves_widens_until_it_meets_a_poor_one(quick_build, monkeypatch):
    monkeypatch.setattr(screening, "_FIRST_WIDTH", 2)
    monkeypatch.setattr(screening, "_NODES_PER_MOVE", 15_000)  # With fewer, scores are noise.
    (poor,) = quick_build(["e4 e5 Ba6"] * 2).poor_moves.values()
    assert {"Nf3", "Nc3", "Bc4", "d4", "d3"} <= set(poor.good)
    assert not {"Ba6", "Ke2"} & set(poor.good)


def test_a_link_to_an_engines_findings_passes_both_check_and_build(quick_build, tmp_path):
    content = club_of(tmp_path, QUEEN_HUNG)
    write_files(content, {"pages/study.md": "# Study\n\n[Bob's](/openings/bob/mistakes.html)"})
    assert generator.check(content).problems == ()
    assert generator.build(content, tmp_path / "site").problems == ()
    (row,) = rows_of(tmp_path / "site/data/openings/bob/mistakes.csv")
    assert (row["colour"], row["played"], row["games"]) == ("black", "Qh4", "2")

    club_of(tmp_path, QUEEN_HUNG, "")
    assert len(generator.check(content).problems) == 1


class Interrupting(Progress):
    def reach(self, done, share_of_next=0):
        if done == 3:
            raise KeyboardInterrupt


@needs_unix_processes
def test_an_engine_is_asked_each_thing_once_even_across_an_interruption(
    quick_build, stockfish, tmp_path, monkeypatch
):
    log = tmp_path / "asked"
    logging = f"tee -a {shlex.quote(str(log))} | {shlex.quote(str(stockfish))}"
    launcher = script(tmp_path / "engine", logging)
    monkeypatch.setenv("CLUBRANK_ENGINE", str(launcher))
    monkeypatch.setattr(consulting, "cores", lambda most: 1)

    def screened(games, **options):
        log.write_text("")
        quick_build(games, **options)
        return re.findall(r"position (.*)\ngo nodes 3000\n", log.read_text())

    with pytest.raises(KeyboardInterrupt):
        screened(SOUND, progress=Interrupting())
    assert len(screened(SOUND)) == 6 - 3
    assert screened(SOUND) == []
    (new,) = screened([f"{game} Bg5" for game in SOUND])
    assert new == "fen rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 0 1"

    script(launcher, f"{logging}  # Another engine")
    assert len(screened(SOUND)) == 6


def test_the_function_takes_an_engine_even_inside_an_event_loop(quick_build, stockfish, tmp_path):
    async def notebook():
        return generator.build(club_of(tmp_path, SOUND, ""), tmp_path / "site", engine=stockfish)

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread.
        assert pool.submit(asyncio.run, notebook()).result().ok
    assert any((tmp_path / "cache").iterdir())
