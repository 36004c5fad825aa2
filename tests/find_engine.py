"""Print the path of a Stockfish for the tests, fetching one if there is none.

Nothing is installed into the system, and root isn't needed. Debian's package, or else
conda-forge's, is unpacked into .venv/stockfish.
"""

import shutil
import sys
from pathlib import Path

from generator.engine.locating import HOW_TO_INSTALL, VARIABLE, find_program
from tests.debian_packages import first_that_works, run, unpack

UNPACKED = Path(__file__).resolve().parents[1] / ".venv/stockfish"
PROGRAMS = ("usr/games/stockfish", "bin/stockfish", "Library/bin/stockfish.exe")
ADVICE = f"""
The tests need Stockfish, and none could be fetched.
{HOW_TO_INSTALL}
If it isn't on PATH, put its path in {VARIABLE}."""


def find_stockfish():
    """The engine that a build would find, else one fetched earlier; or None."""
    fetched = (UNPACKED / name for name in PROGRAMS)
    return find_program("stockfish", None) or next(filter(Path.is_file, fetched), None)


def unpack_debians():
    unpack(["stockfish"], UNPACKED)


def create_conda_forges():
    if conda := next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None):
        shutil.rmtree(UNPACKED, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        run(conda, "create", "--quiet", "--yes", "--prefix", UNPACKED, *channel, "stockfish")


if __name__ == "__main__":
    ways = unpack_debians, create_conda_forges
    print(find_stockfish() or first_that_works(ways, find_stockfish) or sys.exit(ADVICE))
