"""Running the real command, and seeing what it leaves behind."""

import os
import random
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
# Small clubs then get workers too, and any computer has three cores.
WITH_WORKERS = """
import generator.workers, generator.output.writing
generator.output.writing._GAMES_WORTH_A_FORK = 0
generator.workers.cores = lambda: 3
"""
WITHOUT_FORK = WITH_WORKERS + "generator.output.writing.can_fork = lambda: False\n"


def games(count, seed=0):
    chance = random.Random(seed)
    names = ["Ann Ash", "Bob Birch", "Zoë Ng", "丁立人", "Пётр Свидлер", "Di Dale", "Eve Elm"]
    return "date,event,white,black,result\n" + "".join(
        f"2024-{n % 3 + 1:02}-{n % 28 + 1:02},Cup {n % 3},{','.join(chance.sample(names, 2))},1-0\n"
        for n in range(count)
    )


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def start(*words, prelude="", cwd=None, **environment):
    """In a process group of its own, as a shell would."""
    # A job in the background inherits a deafness to Ctrl-C.
    hearing = "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{hearing}\n{prelude}\nfrom generator.commands import main\nmain()"
    return subprocess.Popen(
        [sys.executable, "-c", script, *map(str, words)],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(PROJECT), "GITHUB_ACTIONS": ""} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )


def finish(run):
    """What it printed, once it and its workers have all ended, without a traceback."""
    printed = run.communicate()[0]
    assert "Traceback" not in printed, printed
    while members_of(run.pid):
        time.sleep(0.02)
    return printed


def members_of(group):
    """The living processes of a group. Only Linux tells."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, own_group, *_ = path.read_text().rpartition(")")[2].split()
            if int(own_group) == group and state not in "ZX":
                found.append(int(path.parent.name))
    return found
