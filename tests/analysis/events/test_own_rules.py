"""A competition's own points and tie-breaks, its scores, and whether it is finished."""

import pytest

from generator.model.club import Kind
from generator.model.sides import side_name
from tests.analysis.events.support import column, competition, games, ranks, report_of, standings_of
from tests.analysis.events.test_standings import SWISS, trf
from tests.support import read_club

SCRABBLE = games(
    *("1,Ann,520,Bob,300", "1,Cat,401,Dan,400", "2,Ann,399,Cat,400", "2,Bob,350,Dan,450"),
    header="round,player1,score1,player2,score2",
)
GRID = ("Ann,Bob,1-0", "Cat,Dan,draw", "Ann,Cat,0-1", "Bob,Dan,1-0", "Ann,Dan,1-0")


def test_the_four_tie_breaks_of_us_chess(tmp_path):
    settings = competition(tiebreaks=["MM", "SOLK", "CUM", "OCUM"])
    (final,) = standings_of(tmp_path, trf(SWISS), settings, name="a.trf")
    # The points are 2½, 2, 2, 1 and 1. With unplayed rounds as draws they are 2½, 2, 1, 1½ and ½.
    # Player 1 met 4, 2 and 3; 2 met 5 and 1; 3 met 1; 4 met 1 and 5; and 5 met 2 and 4.
    expected = {
        "SOLK": [1.5 + 2 + 1, 0.5 + 2.5, 2.5, 2.5 + 0.5, 2 + 1.5],
        "MM": [1.5 + 2, 0.5 + 2.5, 2.5, 0.5, 1.5],
        "CUM": [1 + 1.5 + 2.5, 1 + 1.5 + 2 - 0.5, 1 + 2 + 2 - 2, 1, 0 + 1 + 1 - 1],
        "OCUM": [1 + 4 + 3, 1 + 5, 5, 5 + 1, 4 + 1],
    }
    for code, values in expected.items():
        assert [value for _, value in sorted(column(final, code).items())] == values, code
    assert list(ranks(final)) == [f"Player {n}" for n in (1, 2, 3, 5, 4)]


def test_each_competition_has_its_own_points(tmp_path):
    rows = [f"{event},{row}" for event in ("Blitz", "Rapid") for row in GRID]
    settings = '[[competitions]]\nevent = "blitz"\npoints = [3, 1, 0]'
    report = report_of(tmp_path, "event,white,black,result\n" + "\n".join(rows), settings)
    points = {
        event.name: column(report.standings(event, event.sections[0]), "points")
        for event in report.club.events
    }
    assert points == {
        "Blitz": {"Ann": 6, "Cat": 4, "Bob": 3, "Dan": 1},
        "Rapid": {"Ann": 2, "Cat": 1.5, "Bob": 1, "Dan": 0.5},
    }


def test_scores_are_totalled_and_their_difference_parts_equal_points(tmp_path):
    (final,) = standings_of(tmp_path, SCRABBLE, competition(tiebreaks=["DIFF"]))
    assert column(final, "for") == {"Cat": 801, "Ann": 919, "Dan": 850, "Bob": 650}
    assert column(final, "against") == {"Cat": 799, "Ann": 700, "Dan": 751, "Bob": 970}
    assert column(final, "DIFF") == {"Cat": 2, "Ann": 219, "Dan": 99, "Bob": -320}
    assert ranks(final) == {"Cat": 1, "Ann": 2, "Dan": 3, "Bob": 4}


def test_the_difference_parts_those_whom_the_usual_tie_breaks_leave_equal(tmp_path):
    (final,) = standings_of(tmp_path, SCRABBLE)
    assert ranks(final) == {"Cat": 1, "Ann": 2, "Dan": 3, "Bob": 4}


def test_an_unfinished_all_play_all_keeps_its_grid_and_lists_what_is_left(tmp_path):
    text = games(*GRID, header="white,black,result", event="Winter All-play-all")
    (final,) = standings_of(tmp_path, text)
    section = final.table.section
    assert (section.kind, section.finished) == (Kind.ALL_PLAY_ALL, False)
    assert [set(map(side_name, game.sides)) for game in section.to_play] == [{"Bob", "Cat"}]


@pytest.mark.parametrize(
    ("last", "settings", "winners"),
    [
        ("tbc", "", []),
        ("tbc", competition(finished=True), ["Ann"]),
        ("draw", competition(finished=False), []),
        # Both have 2 points, and Cat beat Ann.
        ("draw", "", ["Ann", "Cat"]),
        ("draw", competition(tiebreaks=["DE"]), ["Cat"]),
        ("draw", '[events]\ntiebreaks = ["DE"]', ["Cat"]),
    ],
)
def test_who_has_won(tmp_path, last, settings, winners):
    text = games(*GRID, f"Bob,Cat,{last}", header="white,black,result")
    report = report_of(tmp_path, text, settings)
    (event,) = report.club.events
    assert sorted(map(side_name, report.winners(event, event.sections[0]))) == winners


@pytest.mark.parametrize(
    ("settings", "severity", "said"),
    [
        ('[[competitions]]\nevent = "Evnet"', "warning", "Event"),
        (competition(page="pages/rule.md"), "error", "pages/rules.md"),
        (competition(final="Top", finished=True), "warning", "no section Top"),
        (competition(ladder="swap", order=["Anne"]), "error", "nobody is called Anne"),
    ],
)
def test_a_mistake_in_an_entry_is_told_with_its_line(tmp_path, settings, severity, said):
    files = {"results/a.csv": SCRABBLE, "pages/rules.md": "# Rules", "club.toml": settings}
    (problem,) = read_club(tmp_path, files)[1]
    assert (problem.severity, problem.origin.line > 1) == (severity, True)
    assert said in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("second", "latest", "running"),
    [("01-06", "01-06", False), ("02-01", "05-01", True), ("02-01", "07-01", False)],
)
def test_casual_games_over_weeks_go_on_until_they_have_long_ceased(
    tmp_path, second, latest, running
):
    rows = ("Ladder,2025-01-05,Ann,Bob", f"Ladder,2025-{second},Ann,Cat", f",2025-{latest},Dan,Eve")
    (event,) = report_of(tmp_path, "\n".join(["event,date,winner,loser", *rows])).club.events
    assert (event.running, event.finished) == (running, not running)
