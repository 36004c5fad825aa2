import pytest

from tests.support import pgn, write_files

OPEN = {"Event": "Spring Open 2025", "Date": "2025.04.26"}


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
    write_files(tmp_path, {"my_games.pgn": pgn("Ann Ash", "Bob Birch")})
    return write_files(tmp_path / "content", files)
