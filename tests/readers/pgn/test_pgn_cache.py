"""A cache changes nothing but how many games are checked."""

import random
import subprocess
import sys
import threading
from pathlib import Path

import chess
import pytest

from generator import cache
from generator.building import build, check
from generator.club import reading
from generator.config.content import load_content
from generator.model.problems import Problems
from generator.model.progress import Progress
from generator.readers.pgn import runs
from tests.support import pgn, write_files

FAULTY = pgn("Ann Ash", "Bob Birch", moves="1. e4 {Zoe watched}\ne5 2. Zoe", Date="2023.01.01")
ODD = [
    FAULTY,
    pgn("Ann Ash", "Bob Birch", moves="1. d4 (1. c4", Date="2023.01.02"),
    pgn("Ann Ash", "Bob Birch", moves="1. c4 1-0 thanks to Zoe", Date="2023.01.03"),
    pgn("Ann Ash", "Bob Birch", moves="", Date="2023.01.04"),
    pgn("Ann Ash", "Bob Birch", moves="1. Ra8#", FEN="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"),
    pgn("Ann Ash", "Bob Birch", moves="1. e4 e5", Site="https://lichess.org/abcd1234"),
    pgn("Ann Ash", "Bob Birch", moves="1. f3 {[%eval -0.6] Zoe} (1. e4 e5) e5 2. g4 Qh4#"),
    pgn(
        "Ann Ash",
        "Bob Birch",
        moves="Nf3 {[%clk 0:01:00]} Nf6 Ng1 {[%clk 0:00:09]} Ng8 {[%clk 0:00:08.5]} " * 10,
    ),
]


def random_game(seed):
    chance, board = random.Random(seed), chess.Board()
    moves = [board.san_and_push(chance.choice(sorted(board.legal_moves, key=str))) for _ in "abc"]
    return pgn("Ann Ash", "Cat Cole", moves=" ".join(moves), Date=f"{1900 + seed}.01.01")


GAMES = [*map(random_game, range(30)), *ODD, *map(random_game, range(30, 60))]


class Club:
    """A content folder, its cache, and the games that the latest reading had to check."""

    def __init__(self, folder):
        self.content, self.site, self.cache = folder / "content", folder / "site", folder / "cache"
        self.checked = []
        self.write(GAMES)

    def write(self, games, settings=""):
        write_files(self.content, {"club.toml": settings, "results/a.pgn": "".join(games)})

    def read(self, processes=1):
        """All that a build understands, problems and their lines included."""
        self.checked.clear()
        content = load_content([self.content], Problems())
        (batch,) = reading.read_files(content, Problems(), Progress(), self.site, processes)
        return repr(batch.reading)

    def read_without_cache(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reading, "LEAST_CACHED_BYTES", 10**9)
            return self.read()

    def entries(self):
        return sorted(self.cache.iterdir())


@pytest.fixture
def club(tmp_path, monkeypatch):
    """With the limits scaled down to its few games."""
    club, main_line = Club(tmp_path), runs.main_line

    def watched(written, openings):
        club.checked.append(written[0])
        return main_line(written, openings)

    monkeypatch.setenv("CLUBRANK_CACHE", str(club.cache))
    monkeypatch.setattr(reading, "LEAST_CACHED_BYTES", 0)
    monkeypatch.setattr(runs, "LEAST_TEXT", 1)
    monkeypatch.setattr(runs, "USUAL_GAMES", 4)
    monkeypatch.setattr(runs, "main_line", watched)
    return club


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_warm_build_equals_a_cold_one(club):
    cold = build([club.content], club.site).problems, contents(club.site)
    assert len(club.checked) == len(GAMES)
    club.checked.clear()
    assert (build([club.content], club.site).problems, contents(club.site)) == cold
    assert {"illegal-move", "open-variation", "stray-text"} <= {p.kind for p in cold[0]}
    (again,) = club.checked
    assert again in FAULTY


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_workers_check_the_same_moves_and_fill_the_same_cache(club, monkeypatch):
    alone = club.read_without_cache()
    monkeypatch.setattr(runs, "GAMES_WORTH_A_FORK", 0)
    monkeypatch.setattr(threading, "active_count", lambda: 1)  # Other tests may have left one.
    for processes in (3, 1):
        assert club.read(processes) == alone
        (again,) = club.checked
        assert again in FAULTY


@pytest.mark.parametrize("place", [0, 20, len(GAMES)])
def test_an_added_game_costs_only_its_run_and_moves_the_warnings_after_it(club, place):
    club.read()
    club.write([*GAMES[:place], random_game(99), *GAMES[place:]])
    warm = club.read()
    assert 2 <= len(club.checked) < len(GAMES) / 3
    assert warm == club.read_without_cache()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Cat Cole", "Dan Dale"),
        ("R3K3 w", "1R2K3 w"),
        ('[Date "1905', '[Variant "Atomic"]\n[Date "1905'),
        ('[Date "1905', '[FEN "8/8/8/8/8/8/8/K6k w - - 0 1"]\n[Date "1905'),
    ],
)
def test_a_changed_tag_is_heeded(club, old, new):
    before = club.read()
    club.write([game.replace(old, new) for game in GAMES])
    assert before != club.read() == club.read_without_cache()


def test_a_changed_depth_is_heeded(club):
    long = pgn("Ann", "Bob", moves="Nf3 Nf6 Ng1 Ng8 " * 6, Site="https://lichess.org/abcd1235")
    games = [*GAMES, *[long, GAMES[0]] * 100]
    club.write(games, "[openings]\nmax_plies = 22")
    before = club.read()
    club.write(games)
    assert before != club.read() == club.read_without_cache()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, other: b"",
        lambda data, other: data[:-2],
        lambda data, other: data + b"\0\0",
        lambda data, other: data[:-2] + bytes([data[-2] ^ 1, 0]),
        lambda data, other: bytes(len(data)),
        lambda data, other: other,
    ],
    ids=["emptied", "cut short", "lengthened", "a bit flipped", "zeroed", "swapped"],
)
def test_a_damaged_cache_is_made_anew(club, damage):
    cold, sound = club.read(), contents(club.cache)
    values = list(sound.values())
    for number, path in enumerate(sound):
        path.write_bytes(damage(values[number], values[number - 1]))
    assert club.read() == cold
    assert len(club.checked) == len(GAMES)
    assert contents(club.cache) == sound


@pytest.mark.parametrize("value", [b"\xff", b"7\n", b"[[], []]\n", b"[[], [7]]\n", b"[[], []]\n12"])
def test_a_sealed_entry_of_another_shape_is_passed_over(club, monkeypatch, value):
    monkeypatch.setattr(cache.Cache, "get", lambda self, key: value)
    assert club.read() == club.read_without_cache()


def test_folders_in_place_of_entries_do_no_harm(club):
    cold, entries = club.read(), club.entries()
    for path in entries:
        path.unlink()
        path.mkdir()
    assert club.read() == cold
    assert club.entries() == entries


def test_a_file_in_place_of_the_folder_does_no_harm(club):
    club.cache.write_text("mine")
    assert club.read() == club.read_without_cache()
    assert club.cache.read_text() == "mine"


def test_a_read_only_cache_is_still_read(club, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    club.read()
    club.write([*GAMES, random_game(99)])
    # Permissions wouldn't stop a test that runs as root.
    for name in "write_bytes", "unlink":
        monkeypatch.setattr(Path, name, refuse)
    monkeypatch.setattr(cache.os, "utime", refuse)
    warm = club.read()
    assert len(club.checked) < len(GAMES) / 3
    assert warm == club.read_without_cache()


@pytest.mark.parametrize("changed", ["python-chess", "source"])
def test_another_version_starts_afresh(club, monkeypatch, tmp_path, changed):
    source = write_files(tmp_path / "reader", {"checking.py": "one"})
    monkeypatch.setattr(runs, "__file__", str(source / "runs.py"))
    monkeypatch.setattr(runs, "_version", runs._version.__wrapped__)
    club.read()
    if changed == "source":
        write_files(source, {"checking.py": "two"})
    else:
        monkeypatch.setattr(chess, "__version__", "99")
    club.read()
    assert len(club.checked) == len(GAMES)


def test_it_holds_no_names(club):
    club.read()
    held = b"".join(contents(club.cache).values())
    assert b"Ra8#" in held
    assert not any(name in held for name in (b"Ann", b"Birch", b"Zoe", b"lichess", b"a.pgn"))


def test_check_reads_it_and_writes_nothing(club, monkeypatch):
    check([club.content])
    assert not club.cache.exists()
    club.read()
    times = [path.stat().st_mtime_ns for path in club.entries()]
    monkeypatch.setattr(cache, "MAX_BYTES", 0)
    club.checked.clear()
    check([club.content])
    assert len(club.checked) == 1
    assert [path.stat().st_mtime_ns for path in club.entries()] == times


def test_a_build_prunes_it(club, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 0)
    club.read()
    assert club.entries() == []


@pytest.mark.parametrize("inside", ["site", "content"])
def test_it_is_never_inside_the_site_or_the_content(club, monkeypatch, inside):
    folder = getattr(club, inside) / "cache"
    monkeypatch.setenv("CLUBRANK_CACHE", str(folder))
    club.read()
    assert not folder.exists()


def test_a_small_club_has_none(tmp_path, monkeypatch):
    club = Club(tmp_path)
    club.write(GAMES * 10)
    monkeypatch.setenv("CLUBRANK_CACHE", str(club.cache))
    club.read()
    assert not club.cache.exists()


def test_a_club_without_pgn_never_loads_python_chess(tmp_path):
    write_files(tmp_path, {"games.txt": "Ann Ash 1-0 Bob Birch\n"})
    script = """if True:
        import pathlib, sys
        from generator.building import build
        build([pathlib.Path(sys.argv[1], "games.txt")], pathlib.Path(sys.argv[1], "site"))
        print("chess" in sys.modules)"""
    command = [sys.executable, "-c", script, tmp_path]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "False\n"
