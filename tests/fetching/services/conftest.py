import json

import pytest

from generator.building import check
from tests.fetching.services.mock_chess_com import MockChessCom
from tests.fetching.services.mock_lichess import MockLichess


@pytest.fixture
def lichess(server):
    return MockLichess(server)


@pytest.fixture
def chess_com(server):
    return MockChessCom(server)


class FetchingClub:
    """A club in the test's folder, as its keeper sees it."""

    def __init__(self, folder, run, server):
        self.folder, self._run, self._server = folder, run, server

    def fetch(self, status=0):
        """Fetches, and returns what was printed. The server forgets earlier requests."""
        self._server.asked.clear()
        result = self._run("fetch")
        assert result.exit_code == status, result.output
        return " ".join(result.output.split())

    def fetch_nothing_new(self):
        before = self._bytes()
        output = self.fetch()
        assert self._bytes() == before
        return output

    def _bytes(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    @property
    def files(self):
        top = self.folder / "results/fetched"
        return sorted(path.relative_to(top).as_posix() for path in top.rglob("[!.]*.*"))

    def games(self, *keys):
        """Returns each game as `Ann-Bob`, with these of its fields. There must be no warning."""
        result = self._run("check", "--json", "--games", "--strict")
        assert json.loads(result.stdout)["problems"] == []
        return [
            " ".join(["-".join(side[0] for side in game["sides"]), *(game[key] for key in keys)])
            for game in json.loads(result.stdout)["games"]
        ]

    def read(self):
        findings = check([self.folder])
        assert list(findings.problems) == []
        return findings.club

    @property
    def guests(self):
        return sorted(player.name for player in self.read().players if player.guest)

    def build(self):
        result = self._run("build", "--strict")
        assert result.exit_code == 0, result.output
        return self.folder.parent / "site"


@pytest.fixture
def club_with(club, run, server):
    """Makes a club with a `[[sources]]` entry for each address, or each text of keys."""

    def make(*sources, files=None, top=""):
        entries = (f'url = "{own}"' if own.startswith("https:") else own for own in sources)
        settings = top + "".join(f"\n[[sources]]\n{entry}\n" for entry in entries)
        return FetchingClub(club(settings, files), run, server)

    return make
