import datetime
import pkgutil
import subprocess
import sys
from decimal import Decimal

import pytest

import generator
from generator import BuildError, Game, build, check, performances, ratings, strengths
from tests.support import ratings_of, write_files

GAMES = "2025-03-01 Ann 1-0 Bob\n2025-03-02 Bob draw Cat\n"


def test_importing_the_package_imports_nothing_else():
    code = "import generator, sys; print([m for m in sys.modules if m.startswith('generator.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_no_submodule_can_shadow_a_name():
    submodules = {module.name for module in pkgutil.iter_modules(generator.__path__)}
    assert not submodules & set(generator.__all__)
    assert all(callable(getattr(generator, name)) for name in generator.__all__)
    assert not hasattr(generator, "Findings")


@pytest.mark.parametrize("given", [str, lambda path: path, lambda path: [str(path)]])
def test_check_takes_paths_in_any_form(tmp_path, given):
    write_files(tmp_path, {"club.toml": "", "results/a.txt": GAMES})
    summary = check(given(tmp_path))
    assert (summary.ok, summary.players, summary.problems) == (True, 3, ())
    assert [(f.path, f.format, f.results) for f in summary.files] == [("results/a.txt", "lines", 2)]


def test_build_is_quiet_and_agrees_with_ratings(tmp_path, capsys):
    write_files(tmp_path, {"a.txt": GAMES})
    assert build(str(tmp_path / "a.txt"), str(tmp_path / "site"), base_url="https://a.test/c").ok
    assert "https://a.test/c/about.html" in (tmp_path / "site/sitemap.xml").read_text("utf-8")
    assert capsys.readouterr() == ("", "")
    computed = ratings([("Ann", "Bob", 1), ("Bob", "Cat", 0.5)])
    expected = {name: own.rating for name, own in computed.items()}
    assert ratings_of(tmp_path / "site") == pytest.approx(expected, abs=0.01)


def test_check_returns_the_problems_that_build_raises(tmp_path):
    content = write_files(tmp_path / "c", {"club.toml": "\ntitel = 'x'", "results/a.txt": GAMES})
    summary = check(content)
    with pytest.raises(BuildError, match=r"club\.toml:2: error") as raised:
        build(content, tmp_path / "site")
    assert raised.value.problems == summary.problems
    assert not summary.ok
    assert not (tmp_path / "site").exists()


def test_strict_stops_at_a_warning(tmp_path):
    write_files(tmp_path, {"a.txt": "Jon Smith 1-0 Bob\nJohn Smith 1-0 Bob\n"})
    assert check(tmp_path / "a.txt").ok
    with pytest.raises(BuildError, match="warning"):
        build(tmp_path / "a.txt", tmp_path / "site", strict=True)


def test_elo_of_teams_among_three_sides():
    # Of three pairs, the winner takes two and is expected to take one: 30 × (2/3 − 1/3).
    found = ratings([Game([["Ann", "Bob"], "Cat", "Dan"], [1, 3, 2])], k=30, start=1000)
    expected = {"Ann": 1010, "Bob": 1010, "Dan": 1000, "Cat": 990}
    assert {name: own.rating for name, own in found.items()} == pytest.approx(expected)
    assert list(found) == list(expected)


def test_games_are_rated_by_date_from_own_starts():
    later = Game(["Ann", "Bob"], [1, 1], datetime.date(2025, 2, 1))
    earlier = Game(["Ann", "Cat"], [1, 2], datetime.date(2025, 1, 1))
    found = ratings([later, earlier], starts={"Bob": 1212.5})
    assert (found["Ann"].rating, found["Ann"].games, found["Bob"].rating) == (1212.5, 2, 1212.5)


def test_glicko2_between_newcomers():
    ann = ratings([("Ann", "Bob", 1)], system="glicko2")["Ann"]
    assert (ann.rating, ann.deviation) == pytest.approx((1662.31, 290.32), abs=0.01)


def test_strengths_and_performances_keep_groups_apart():
    games = [("Bob", "Ann", 0), ("Bob", "Cat", 1), ("Dan", "Eve", 1)]
    numbers = {name: (own.performance, own.group) for name, own in performances(games).items()}
    assert numbers == {
        "Ann": (pytest.approx(50), 1),
        "Bob": (pytest.approx(0, abs=1e-9), 1),
        "Cat": (pytest.approx(-50), 1),
        "Dan": (pytest.approx(25), 2),
        "Eve": (pytest.approx(-25), 2),
    }
    found = strengths(games, mean=1000)
    assert list(found) == ["Ann", "Bob", "Cat", "Dan", "Eve"]
    assert found["Dan"].strength + found["Eve"].strength == pytest.approx(2000, abs=0.01)


@pytest.mark.parametrize("compute", [ratings, strengths, performances])
def test_no_games_give_no_players(compute):
    assert compute(iter([])) == {}


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (("Ann", "Bob", 2), "1, 0.5 or 0"),
        (("Ann", "Ann", 1), "twice"),
        (Game(["Ann"], [1]), "two sides"),
        (Game(["Ann", []], [1, 2]), "two sides"),
        (Game(["Ann", "Bob"], [1]), "one place"),
        (Game(["Ann", "Bob"], [0.5, 0]), "whole number"),
        (Game(["Ann", "Bob"], [1, None]), "whole number"),
        (Game(["Ann", "Bob"], ["1", "2"]), "whole number"),
        (Game(["Ann", "Bob"], [1, 2], "2024-03-01"), "datetime.date"),
        (("Ann", "Bob"), "two names and a score"),
        (("Ann", "Bob", 1, 0), "two names and a score"),
        ("Ann", "two names and a score"),
        (("Ann", "Bob", [1]), "1, 0.5 or 0"),
        (("Ann", float("nan"), 1), "must be a string"),
        ((7, 8, 1), "must be a string"),
    ],
)
def test_an_impossible_game_is_refused(game, words):
    with pytest.raises(ValueError, match=words):
        ratings([game])


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), "1500"])
def test_a_start_or_a_mean_must_be_a_finite_number(bad):
    with pytest.raises(ValueError, match="the start of Ann"):
        ratings([("Ann", "Bob", 1)], starts={"Ann": bad})
    with pytest.raises(ValueError, match="mean must be"):
        strengths([("Ann", "Bob", 1)], mean=bad)


def test_what_a_database_or_a_roster_with_gaps_gives_is_taken():
    game = Game(["Ann", "Bob"], [Decimal(1), Decimal(2)], "")
    found = ratings([game], starts={"Bob": None, "Absent": float("nan")}, k=20)
    assert [own.rating for own in found.values()] == [1210, 1190]


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="advantage"):
        ratings([], advantage=30)
    with pytest.raises(ValueError, match="greater than 0"):
        ratings([], k=0)
    with pytest.raises(ValueError, match="whole address"):
        build(base_url="example.org")
    with pytest.raises(ValueError, match="at least one"):
        check([])
