"""Stops builds at random moments: `python -m tests.safety.kills [HOW_MANY] [SEED]`.

Every other blow falls in the last tenth of the run, where the site is swapped.
"""

import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median

from generator.building import build
from generator.output.swap import replacing_site
from tests.safety.support import (
    WITH_WORKERS,
    WITHOUT_FORK,
    finish,
    games,
    members_of,
    snapshot,
    start,
)
from tests.support import write_files

OWN = {"CNAME": b"club.example", "players/photo.jpg": b"photo"}
# Before this, Python is still starting and nothing has been touched.
ANNOUNCED = """
import generator.building
def announced(*words, build=generator.building.build, **options):
    print(flush=True)
    findings = build(*words, **options)
    print(flush=True)
    return findings
generator.building.build = announced
"""
WAYS = {
    "kill": lambda pid: os.kill(pid, signal.SIGKILL),
    "terminate": lambda pid: os.kill(pid, signal.SIGTERM),
    "kill all": lambda pid: os.killpg(pid, signal.SIGKILL),
    "Ctrl-C": lambda pid: os.killpg(pid, signal.SIGINT),
    "kill workers": lambda pid: [os.kill(p, signal.SIGKILL) for p in members_of(pid) if p != pid],
}


class Trial:
    """A published site with files of the club's own in it, and newer results to build."""

    def __init__(self, folder, size=30):
        self.content, self.site = folder / "content", folder / "public/site"
        self._first = folder / "first"
        for seed, site in enumerate([self._first, folder / "second"]):
            write_files(self.content, {"club.toml": "", "results/a.csv": games(size, seed)})
            build([self.content], site)
            write_files(site, OWN)
        self.old, self.new = snapshot(self._first), snapshot(folder / "second")
        self._input = snapshot(self.content)

    def reset(self):
        shutil.rmtree(self.site.parent, ignore_errors=True)
        shutil.copytree(self._first, self.site)

    def start(self, prelude=WITH_WORKERS):
        return start("build", self.content, "-o", self.site, prelude=prelude)

    def survivor(self):
        """Which site is there once the next run, even one that fails, has cleared up."""
        at_once = snapshot(self.site) in (self.old, self.new)
        assert at_once or self.site.with_name(".site.clubrank").joinpath("old").exists()
        with suppress(InterruptedError), replacing_site(self.site, []):
            raise InterruptedError
        assert snapshot(self.content) == self._input
        assert list(self.site.parent.iterdir()) == [self.site]
        assert snapshot(self.site) in (self.old, self.new)
        return ("old" if snapshot(self.site) == self.old else "new") + ", restored" * (not at_once)


def _started(trial, prelude):
    trial.reset()
    run = trial.start(prelude + ANNOUNCED)
    run.stdout.readline()
    return run


def _seconds(trial, prelude):
    run, began = _started(trial, prelude), time.monotonic()
    run.stdout.readline()
    seconds = time.monotonic() - began
    finish(run)
    return seconds


def main(wanted=100, seed=0):
    chance, outcomes = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder))
        preludes = {"forked": WITH_WORKERS, "spawned": WITHOUT_FORK}
        seconds = {
            kind: median(_seconds(trial, own) for _ in range(3)) for kind, own in preludes.items()
        }
        while outcomes.total() < wanted:
            (kind,), way = chance.choices(list(preludes), [4, 1]), chance.choice(list(WAYS))
            run = _started(trial, preludes[kind])
            time.sleep(chance.uniform(0.9 * (outcomes.total() % 2), 1) * seconds[kind])
            with suppress(ProcessLookupError):
                WAYS[way](run.pid)
            finish(run)
            survivor = trial.survivor()
            if run.returncode:  # Otherwise the blow came too late to count.
                outcomes[kind, way, survivor] += 1
    for outcome, times in sorted(outcomes.items()):
        print(f"{times:4}", *outcome, sep="  ")
    print(f"{wanted} builds were stopped, and nothing was lost.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
