"""`add` and the form take a score, and the site shows it from the right side."""

import json

import pytest

import generator
from generator.building import check
from tests.commands.add.clubs import DAY, GAMES, HEADER, added_contests, form_event, snapshot
from tests.support import rows_of, text_of, write_files

ANN, BOB, CAT, DAN = "Ann Ash", "Bob Birch", "Cat Cedar", "Dan Dale"
TENNIS = {ANN: (1, 2, (6, 3, 7)), BOB: (2, 1, (4, 6, 5))}


def figures(contest):
    return {side.name.title(): (side.place, side.score, side.sets) for side in contest.sides}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ((ANN, "7-11", BOB), {ANN: (2, 7, ()), BOB: (1, 11, ())}),
        ((ANN, "2-0", BOB), {ANN: (1, 2, ()), BOB: (2, 0, ())}),
        ((ANN, "400:400", BOB), {ANN: (1, 400, ()), BOB: (1, 400, ())}),
        ((ANN, "1-0", BOB), {ANN: (1, None, ()), BOB: (2, None, ())}),
        ((ANN, "1-0", BOB, "--score", "1-0"), {ANN: (1, 1, ()), BOB: (2, 0, ())}),
        ((ANN, "draw", BOB, "--score", "0-0"), {ANN: (1, 0, ()), BOB: (1, 0, ())}),
        ((ANN, "6-4 3-6 7-5", BOB), TENNIS),
        ((ANN, "6-4", "3-6", "7-5", BOB), TENNIS),
        ((ANN, "2-1 (6-4, 3-6, 7-5)", BOB), TENNIS),
        ((BOB, "4-6 6-3 5-7", ANN, "--game", "Tennis"), TENNIS),
        (
            ("--places", DAN, f"{ANN} = {BOB}", CAT, "--score", "52 47 47 -3"),
            {DAN: (1, 52, ()), ANN: (2, 47, ()), BOB: (2, 47, ()), CAT: (4, -3, ())},
        ),
        (
            ("--places", ANN, BOB, DAN, "--score", "20,35,101"),
            {ANN: (1, 20, ()), BOB: (2, 35, ()), DAN: (3, 101, ())},
        ),
    ],
)
def test_a_score_is_stored(add, content, words, expected):
    assert add(*words, *DAY).exit_code == 0
    assert figures(*added_contests(content)) == expected
    assert not check([content]).problems


@pytest.mark.parametrize(
    "words",
    [
        (ANN, "0-1", BOB, "--score", "11-7"),
        (ANN, "11-7", BOB, "--score", "11-8"),
        (ANN, "1-0", BOB, "--score", "eleven"),
        (ANN, "0-0", BOB),
        ("--places", ANN, BOB, DAN, "--score", "5 9 7"),
        ("--places", ANN, BOB, DAN, "--score", "9 7"),
        ("--places", f"{ANN} = {BOB}", DAN, "--score", "9 8 7"),
    ],
)
def test_a_score_that_does_not_fit_is_refused(add, content, words):
    before = snapshot(content)
    assert add(*words, *DAY).exit_code == 1
    assert snapshot(content) == before


def test_rows_with_no_score_stay_as_they_are_among_many_with_one(add, content):
    old = "2025-03-01,Ann Ash,win,Bob Birch,,,,\n"
    write_files(content, {GAMES: HEADER + old})
    for lost in range(6):
        assert add(ANN, f"11-{lost}", BOB, *DAY).exit_code == 0
    assert old in (content / GAMES).read_text()
    assert [c.sides[1].score for c in added_contests(content)] == [None, *range(6)]
    assert not check([content]).problems


@pytest.mark.parametrize("result", ["First player won", "None"])
def test_the_form_takes_a_score(add, content, tmp_path, result):
    event = form_event({"Result": result, "Score": "6-4 3-6 7-5"})
    (tmp_path / "event.json").write_text(json.dumps(event))
    assert "2–1 (6–4, 3–6, 7–5)" in add("--form", "event.json").stdout
    assert figures(*added_contests(content)) == TENNIS


def test_a_form_that_has_no_such_field_works(add, content, tmp_path):
    text = json.dumps(form_event()).replace(r"### Score\n\n_No response_\n\n", "")
    assert "Score" not in text
    (tmp_path / "event.json").write_text(text)
    assert add("--form", "event.json").exit_code == 0
    assert figures(*added_contests(content)) == {ANN: (1, None, ()), BOB: (2, None, ())}


def test_the_pages_and_the_export_have_the_scores(add, content, tmp_path):
    golf = "date,player1,player2,score1,score2\n2025-02-01,Dan Dale,Ann Ash,70,75\n"
    toml = '[[results]]\nfiles = "results/golf.csv"\nvalues = "low-scores"\n'
    toml += '[[results]]\nfiles = "results"\n'
    write_files(content, {"results/golf.csv": golf, "club.toml": toml})
    for score in ("6-4 3-6 7-5", "6-0 6-1", "7-11", "9-11", "11-2", "11-3", "0-1"):
        add(ANN, score, BOB, *DAY)
    site = tmp_path / "site"
    generator.build(content, site, strict=True)
    page = text_of(site / "players/bob-birch.html")
    assert "Lost 1–2 Ann Ash" in page
    assert "4–6, 6–3, 5–7" in page
    assert "Sets 2 games 1 4 −3" in page
    assert f"Within the sets 2 games {4 + 6 + 5 + 0 + 1} {6 + 3 + 7 + 6 + 6} −12" in page
    assert f"Points 4 games {11 + 11 + 2 + 3} {7 + 9 + 11 + 11} −11" in page
    export = site / "data/lists/main/games.csv"
    assert rows_of(export)[3]["sets"] == "6-4 3-6 7-5"
    again = check([export])
    assert not again.problems
    original = check([content]).club.contests
    assert list(map(figures, again.club.contests)) == list(map(figures, original))
