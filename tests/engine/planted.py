"""Games with known blunders, and scripts that stand in for an engine."""

from tests.support import pgn, write_files

# Bob allows the scholar's mate after three orders of moves, one of them longer than the others.
MATED = [
    "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#",
    "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
    "e3 e6 e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#",
]
QUEEN_HUNG = ["e4 e5 Nf3 Qh4 Nxh4"] * 2
SOUND = ["d4 d5 c4 e6 Nc3 Nf6"] * 2


def club_of(folder, games, settings='[openings]\nengine = "stockfish"\n'):
    """A content folder in which Ann has White against Bob."""
    text = "".join(
        pgn("Ann", "Bob", moves=moves, Date=f"2025.01.{day:02}")
        for day, moves in enumerate(games, 1)
    )
    return write_files(folder / "content", {"club.toml": settings, "results/games.pgn": text})


def script(path, text):
    """Writes a shell script that can be run."""
    write_files(path.parent, {path.name: f"#!/bin/sh\n{text}\n"})
    path.chmod(0o755)
    return path
