"""An engine that is missing or misbehaves gives a clear message, and leaves no process."""

import os
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

import generator
from generator.commands import app
from generator.engine import locating, uci
from tests.engine.planted import SOUND, club_of, script
from tests.platforms import needs_unix_processes


@pytest.fixture(autouse=True)
def _no_engine_installed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CLUBRANK_ENGINE", raising=False)
    monkeypatch.setattr(locating, "_folders", lambda: [])


def command(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_a_missing_engine_stops_only_a_build_that_wants_it(tmp_path):
    content = club_of(tmp_path, SOUND)
    assert command("check").exit_code == 0
    assert command("build", "--engine", "none").exit_code == 0
    with pytest.raises(generator.BuildError) as raised:
        generator.build(content)
    (problem,) = raised.value.problems
    assert (problem.path, problem.line) == ("club.toml", 2)
    assert problem.message == 'the engine "stockfish" was not found'
    assert "apt install stockfish" in problem.hint
    assert (tmp_path / "site/index.html").exists()


def test_a_wrong_path_is_blamed_on_what_gave_it(tmp_path, monkeypatch):
    club_of(tmp_path, SOUND)
    said = command("build", "--engine", "engines/fish").stderr
    assert '--engine: error: the engine "engines/fish" was not found' in said
    monkeypatch.setenv("CLUBRANK_ENGINE", "content")
    assert "CLUBRANK_ENGINE: error: there is no file content" in command("build").stderr
    club_of(tmp_path, SOUND, "")
    assert command("build").exit_code == 0


@pytest.mark.parametrize("name", ["sh", "./stockfish", "/usr/games/stockfish", "stockfish -x", ""])
def test_the_settings_name_no_other_program(tmp_path, name):
    content = club_of(tmp_path, SOUND, f'[openings]\nengine = "{name}"')
    (problem,) = generator.check(content).problems
    assert (problem.severity, problem.line) == ("error", 2)
    assert "--engine" in problem.message


def fake(folder, on_go="", before=""):
    """An engine with a child of its own. It notes both in the file `pids`."""
    return script(
        folder / "fake",
        f"""sleep 600 >/dev/null 2>&1 &
        echo $$ $! >> pids
        {before}
        while read -r line; do case $line in
            uci) echo "id name Fake"; echo uciok;;
            isready) echo readyok;;
            go*) touch searching; {on_go or "true"};;
        esac; done""",
    )


def assert_all_ended(folder):
    pids = (folder / "pids").read_text().split()
    assert pids
    for _ in range(600):  # A killed process takes a moment to go.
        ps = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True)
        if all(state.startswith(b"Z") for state in ps.stdout.split()):
            return
        time.sleep(0.1)
    pytest.fail(f"still running: {pids}")


ONLY_E4 = "echo info depth 1 score cp 9 pv e2e4; echo bestmove e2e4"


@needs_unix_processes
@pytest.mark.parametrize(
    ("behaviour", "message"),
    [
        ({"before": "echo no libc >&2; exit 3"}, 'with exit status 3, saying "no libc". It may be'),
        ({"on_go": "kill -KILL $$"}, "ended unexpectedly, by signal 9"),
        ({"on_go": "echo bestmove e2e4"}, "gave no evaluation"),
        ({"on_go": "echo bestmove a1a8"}, "doesn't work as expected"),
        ({"on_go": ONLY_E4}, "can't search a single move"),
        ({"before": "sleep 600"}, "didn't answer within 2 seconds. It may be no UCI chess engine"),
        ({"before": "yes"}, "didn't answer within 2 seconds. It may be no UCI chess engine"),
        ({"on_go": "trap '' TERM; sleep 600"}, "didn't answer within 2 seconds"),
    ],
)
def test_a_misbehaving_engine_is_explained_and_ended(tmp_path, monkeypatch, behaviour, message):
    if "didn't answer" in message:
        monkeypatch.setattr(uci, "PATIENCE_SECONDS", 2)
        monkeypatch.setattr(uci, "SLOWEST_NODES_PER_SECOND", 10**9)
    club_of(tmp_path, ["d4 d5", "d4 Nf6"])
    done = command("build", "--engine", fake(tmp_path, **behaviour))
    assert done.exit_code == 1
    assert "fake: error: the engine " in done.stderr
    assert message in done.stderr
    assert "--engine none" in done.stderr
    assert not (tmp_path / "site").exists()
    assert_all_ended(tmp_path)


def test_a_file_that_is_no_program_is_explained(tmp_path):
    club_of(tmp_path, SOUND)
    assert "the engine can't be started" in command("build", "--engine", "content/club.toml").stderr


@needs_unix_processes
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGHUP", -1)])
def test_a_stopped_build_ends_even_a_hanging_engine(tmp_path, project, name, status):
    club_of(tmp_path, SOUND)
    engine = fake(tmp_path, on_go="sleep 600")
    # Whatever started the tests may have these signals ignored.
    start = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL);"
        "from generator.commands import main; main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", start, "build", "--engine", engine],
        env=os.environ | {"PYTHONPATH": str(project)},
        stderr=subprocess.PIPE,
        text=True,
    ) as build:
        while not (tmp_path / "searching").exists() and build.poll() is None:
            time.sleep(0.05)
        build.send_signal(getattr(signal, name))
        said = build.communicate()[1]
    assert (build.returncode, said.strip()) == (status, "")
    assert_all_ended(tmp_path)
