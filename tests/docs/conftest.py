import pytest

from tests.support import pgn, uscf, write_files

OPEN = {"Event": "Spring Open 2025", "Date": "2025.04.26"}
CROSSTABLE = uscf(
    ("ANN ASH", 90000001, 1600, 2.0, ["W   3", "W   2"]),
    ("BOB BIRCH", 90000002, 1500, 1.0, ["W   4", "L   1"]),
    ("CAT CEDAR", 90000003, 1400, 1.0, ["L   1", "W   4"]),
    ("DAN DALE", 90000004, 1300, 0.0, ["L   2", "L   3"]),
)


@pytest.fixture
def club(tmp_path, monkeypatch):
    """The content folder that the manual's examples speak of. Tests run in the folder above it."""
    monkeypatch.chdir(tmp_path)
    files = {
        "club.toml": "",
        "players.csv": "name\nAnn Ash\nBob Birch\n",
        "results/spring.pgn": pgn("Cat Cedar", "Dan Dale", **OPEN),
        "results/open.txt": "2025-04-01 Dan Dale 1-0 Cat Cedar\n",
        "pages/joining.md": "# Joining\n",
        "news/ann.jpg": b"",
        "static/logo.png": b"",
        "static/sponsor.png": b"",
        "static/club.css": "",
    }
    loose = {"my_games.pgn": pgn("Ann Ash", "Bob Birch"), "tournamentinfo.txt": CROSSTABLE}
    write_files(tmp_path, loose)
    return write_files(tmp_path / "content", files)
