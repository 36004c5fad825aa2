"""Kills fetches at random moments: `python -m tests.safety.fetch_kills [HOW_MANY] [SEED]`.

Every other kill falls in the last tenth of the run. Moments are in the fetch's processor time, so
that other work on the machine doesn't move them.
"""

import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.fetching.conftest import SERVICES
from tests.fetching.mock_server import MockServer, Reply
from tests.fetching.sample_sources import games, source
from tests.fetching.services.mock_chess_com import MockChessCom
from tests.fetching.services.mock_lichess import MockLichess
from tests.fetching.services.mock_us_chess import MockUsChess
from tests.fetching.services.test_lichess_tournaments import ARENA_GAMES, add_swiss
from tests.fetching.services.test_official_sources import ECF, ecf_list
from tests.safety.support import finish, snapshot, start
from tests.support import write_files

# Before this, Python is still starting. After it, the process would only take time to end.
ANNOUNCED = """
import os, generator.commands.fetch.telling as telling
def announced(*words, fetch=telling.fetch_and_tell, **options):
    print(os.times().user + os.times().system, flush=True)
    went_well = fetch(*words, **options)
    print(os.times().user + os.times().system, flush=True)
    os._exit(not went_well)
telling.fetch_and_tell = announced
"""
ROSTER = "name,ids\nAnn Ash,lichess:AnnA; ecf:100001A\nBob Birch,lichess:Birchy; chess.com:bobby\n"
ADDRESSES = (
    "https://docs.google.com/spreadsheets/d/1AbC/edit",
    "https://lichess.org/@/Zed",
    "https://lichess.org/team/pond",
    "https://www.chess.com/member/wes",
    "https://ratings.uschess.org/affiliate/A6000001",
)


class Trial:
    """A club that has fetched from each kind of source, all of which have had news since."""

    def __init__(self, folder, server):
        self._first, self._work = folder / "first", folder / "work"
        self.content = self._work / "content"
        self._environment = {f"CLUBRANK_{name}_URL": server.url for name in SERVICES}
        self._environment |= {f"CLUBRANK_{name}_TOKEN": "" for name in SERVICES}
        self._environment["CLUBRANK_CACHE"] = str(self._work / "cache")
        self._server, self._lichess = server, MockLichess(server)
        self._chess_com, self._us_chess = MockChessCom(server), MockUsChess(server)
        settings = "".join(map(source, (f"{server.url}/league.csv", *ADDRESSES)))
        settings += '[[sources]]\nofficial = "ECF"\n[[sources]]\nroster = "all"\n'
        official = "date,player,federation,kind,rating\n2024-01-01,Ann Ash,ECF,,1400\n"
        own = {"club.toml": settings, "players.csv": ROSTER, "official.csv": official}
        write_files(self.content, own)
        long_game = self._lichess.play("2025-01-02T10:00", "Zed", "Yve", "*")
        self._publish(1, arenas=1, rating=1400)
        self.fetch()
        shutil.copytree(self._work, self._first)
        self.old = snapshot(self.content)
        long_game["result"] = "0-1"
        add_swiss(self._lichess)
        self._publish(2, arenas=17, rating=1450)  # More than one batch.
        self.seconds = self.fetch()
        self.new = snapshot(self.content)

    def _publish(self, turn, arenas, rating):
        routes, tag = self._server.routes, {"ETag": f'"{turn}"'}
        routes["/league.csv"] = Reply(games(50 * turn, 2023), headers=tag)
        routes["/spreadsheets/d/1AbC/export"] = Reply(games(50 * turn, 2024), headers=tag)
        routes[ECF] = ecf_list(rating)
        for month in range(1, 2 * turn + 1):
            when = f"2025-0{month}-1{turn}T10:00"
            self._lichess.play(when, "AnnA", "Birchy")
            self._lichess.play(when, "Zed", "Yve")
            self._chess_com.play(when, "Bobby", "Wes")
        for day in range(1, arenas + 1):
            key, when = f"Arena{turn}{day:02}", f"2025-0{turn}-{day:02}T19:00"
            self._lichess.tournament("arena", key, "Blitz", when, ARENA_GAMES)
        section = "Swiss", {"Eve": "W2", "Fay": "L1"}
        self._us_chess.rate("Tuesday", f"2025-0{turn}-04", {"Open": section})

    def reset(self):
        shutil.rmtree(self._work)
        shutil.copytree(self._first, self._work)

    def start(self):
        return start("fetch", self.content, prelude=ANNOUNCED, **self._environment)

    def fetch(self):
        """Fetches to the end, and returns the processor's time."""
        run = self.start()
        lines = finish(run).splitlines()
        assert run.returncode == 0, lines
        return float(lines[-1]) - float(lines[0])

    def survivors(self):
        """How many files were new. A further fetch must then end as if none had been killed."""
        found = {
            name: data
            for name, data in snapshot(self.content).items()
            if not name.startswith(".clubrank-")  # The drafts and the lock, which no build reads.
        }
        for name in {*found, *self.old}:
            assert found.get(name) in (self.old.get(name), self.new[name]), name
        self.fetch()
        assert snapshot(self.content) == self.new
        assert not list(self.content.glob(".*"))
        return sum(data != self.old.get(name) for name, data in found.items())


def _processor_time(run):
    fields = Path(f"/proc/{run.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _kill_after(run, seconds):
    moment = float(run.stdout.readline()) + seconds
    while run.poll() is None and _processor_time(run) < moment:
        time.sleep(0.005)
    run.kill()
    finish(run)


def main(wanted=100, seed=0):
    chance, outcomes = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as folder, MockServer() as server:
        trial = Trial(Path(folder), server)
        changing = sum(data != trial.old.get(name) for name, data in trial.new.items())
        while outcomes.total() < wanted:
            is_late = outcomes.total() % 2
            trial.reset()
            run = trial.start()
            _kill_after(run, trial.seconds * chance.uniform(0.9 if is_late else 0, 1))
            if run.returncode == -signal.SIGKILL:
                outcomes["last tenth" if is_late else "any moment", trial.survivors()] += 1
            else:  # The blow came too late to count, so fetches have become quicker.
                trial.reset()
                trial.seconds = trial.fetch()
    for (moment, new), times in sorted(outcomes.items()):
        print(f"{times:4}  {moment}  {new} of {changing} files new")
    print(f"{wanted} fetches were killed, and nothing was lost.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
