"""The manual's examples do what it says."""

import doctest
import os
import re
import shlex
import sys
from importlib import import_module
from types import ModuleType

import pytest
from typer.testing import CliRunner

import generator
from generator import readers
from generator.commands import app
from generator.readers.source import Source
from tests.docs.manual import PAGES, blocks, examples
from tests.support import write_files

FOR_CLUBS = [page for page in PAGES if page not in ("docs/performance.md", "docs/limits.md")]
FORMAT_PAGES = [page for page in PAGES if page.startswith("docs/formats")]
ADDED = "date,player1,result,player2\n2025-03-14,Ann Ash,win,Bob Birch\n"


def run(line):
    done = CliRunner().invoke(app, shlex.split(line, comments=True)[1:], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize("script", examples("sh", pages=FOR_CLUBS, holding="^clubrank "))
def test_commands_succeed(club, monkeypatch, script):
    # The preview would run for ever, so it only checks what it was given. Others test the server.
    serve = import_module("generator.commands.serve.loop")
    monkeypatch.setattr(
        serve, "serve_until_stopped", lambda paths, *_: sys.exit(not generator.check(paths).ok)
    )
    for line in script.splitlines():
        if line.startswith("cd "):
            os.chdir(line.split()[1])
        elif line.startswith("clubrank "):
            run(line)


@pytest.mark.parametrize("session", examples("console", pages=FOR_CLUBS))
def test_commands_print_what_is_shown(club, session):
    command, shown = session.removeprefix("$ ").split("\n", 1)
    (club / "results/spring.pgn").unlink()  # With colours, the answer would say who had White.
    assert run(command) == shown


@pytest.mark.parametrize("settings", examples("toml"))
def test_settings_are_accepted(club, settings):
    write_files(club, {"club.toml": settings, "results/added/games.csv": ADDED})
    if re.search("^under =", settings, re.MULTILINE):
        write_files(club, {"players.csv": "name,born\nAnn Ash,2015\n"})
    if "ladder.csv" in settings:
        write_files(
            club, {"results/ladder.csv": "date,winner,loser\n2025-05-02,Eve Elm,Dan Dale\n"}
        )
    assert generator.check(club).problems == ()


@pytest.mark.parametrize(
    ("page", "language", "number", "file"),
    [
        ("configuration", "csv", 0, "players.csv"),
        ("configuration", "csv", 2, "adjustments.csv"),
        ("configuration", "csv", 3, "official.csv"),
        ("adding-results", "csv", 0, "results/added/games.csv"),
        ("adding-results", "csv", 1, "results/added/games-night.csv"),
        ("customising", "markdown", 0, "news/2025-04-27-spring-open.md"),
        ("customising", "jinja", 0, "templates/layout.html"),
    ],
)
def test_files_are_accepted(club, page, language, number, file):
    example = blocks(f"docs/{page}.md", language)[number]
    write_files(club, {"results/added/games.csv": ADDED, file: example})
    assert generator.check(club).problems == ()


def test_the_corrections_find_their_games(club):
    games = (
        "date,event,white,black,result\n2025-03-14,,Ann Ash,Bob Birch,1-0\n"
        "2025-03-20,Spring Open,Ann Ash,Cat Cedar,1-0\n2025-04-01,,Ann Ash,Dan Dale,1-0\n"
    )
    example = blocks("docs/configuration.md", "csv")[1]
    roster = "name\nEve Elm\n"
    write_files(club, {"results/a.csv": games, "corrections.csv": example, "players.csv": roster})
    summary = generator.check(club)
    assert (summary.problems, summary.files[0].voided) == ((), 1)


@pytest.mark.parametrize("example", examples("", "json", pages=FORMAT_PAGES))
def test_result_files_are_read(example):
    reading = readers.read(Source("example", example.encode()))
    assert reading.played
    assert reading.problems == []


@pytest.mark.parametrize("session", examples("pycon"))
def test_python_sessions(club, session):
    test = doctest.DocTestParser().get_doctest(session, {}, "example", None, 0)
    assert doctest.DocTestRunner(verbose=False).run(test).failed == 0


def contributed(number):
    module = ModuleType("example")
    exec(blocks("CONTRIBUTING.md", "python")[number], vars(module))
    return module


def test_the_contributed_format(club, monkeypatch):
    monkeypatch.setattr(readers, "FORMATS", {"ladder": contributed(0), **readers.FORMATS})
    (log,) = blocks("CONTRIBUTING.md", "text")
    summary = generator.check(write_files(club, {"log.txt": log + "Ann Ash\n"}) / "log.txt")
    assert (summary.files[0].format, summary.files[0].results) == ("ladder", 2)
    assert [(problem.line, problem.text) for problem in summary.problems] == [(4, "Ann Ash")]
