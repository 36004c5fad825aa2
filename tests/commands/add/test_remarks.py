"""What `add` remarks on, though it adds the result."""

import datetime

import pytest

from generator.commands.add.near_events import near_event
from generator.commands.add.request import Request, parse_request
from generator.model.club import Event
from tests.commands.add.clubs import ANN_WINS, DAY, GAMES, added_contests
from tests.support import write_files

CUP = "date,player1,player2,result,event\n2025-03-01,Ann Ash,Dan Dale,draw,Spring Cup\n"


def notes(run):
    assert run.exit_code == 0, run.output
    return [line for line in run.stdout.splitlines() if "Note:" in line]


@pytest.mark.parametrize(
    ("typed", "known", "played", "is_near"),
    [
        ("Sprng Cup", "Spring Cup", "2025-03-01", True),
        ("Spring Cpu", "Spring Cup", "2022-03-01", True),
        ("SpringCup", "Spring Cup", "2025-03-01", True),
        ("SprngCup", "Spring Cup", "2025-03-01", True),
        ("Cup, spring", "Spring Cup", "2025-03-01", True),
        ("Coupe d'ete", "Coupe d’été", "2025-03-01", True),
        ("Кубок весы", "Кубок весны", "2025-03-01", True),
        ("Club Champoinshp", "Club Championship", "2025-03-01", True),
        ("Championship", "Club Championship", "2025-03-01", True),
        ("Spring Cup", "Spring Cup 2025", "2025-03-01", True),
        ("Spring Cup 2025", "Spring Cup", "2025-03-01", True),
        ("Divison 2", "Division 2", "2025-03-01", True),
        ("Spring Cup", "Spring Cup 2023", "2023-03-01", False),
        ("Spring Cup 2025", "Spring Cup", "2024-05-01", False),
        ("Spring Cup 2025", "Spring Cup 2024", "2024-05-01", False),
        ("Division 1", "Division 2", "2025-03-01", False),
        ("Group A", "Group B", "2025-03-01", False),
        ("Open III", "Open II", "2025-03-01", False),
        ("U12 Cup", "U14 Cup", "2025-03-01", False),
        ("July Blitz", "June Blitz", "2025-03-01", False),
        ("Tuesday Blitz", "Thursday Blitz", "2025-03-01", False),
        ("Junior Championship", "Championship", "2025-03-01", False),
        ("Games night", "Games night 2025-03-01", "2025-03-01", False),
        ("-", "?", "2025-03-01", False),
    ],
)
def test_a_slip_is_told_from_another_event(typed, known, played, is_near):
    request = Request(game=("Ann", "1-0", "Bob"), event=typed)
    event = Event(known, first_date=played, last_date=played)
    found = near_event(parse_request(request, datetime.date(2025, 3, 14)), [event])
    assert (found is event) is is_near


def test_a_near_miss_is_stored_as_typed_and_remarked_on_once(add, content):
    write_files(content, {"results/cup.csv": CUP})
    (note,) = notes(add(*ANN_WINS, "--event", "Sprint Cup"))
    assert "Did you mean `Spring Cup`?" in note
    assert not notes(add("Ann Ash", "0-1", "Bob Birch", *DAY, "--event", "Sprint Cup"))
    assert not notes(add("Ann Ash", "draw", "Bob Birch", *DAY, "--event", "spring cup"))
    events = [contest.event.name for contest in added_contests(content)]
    assert sorted(events) == ["Spring Cup", "Sprint Cup", "Sprint Cup"]


@pytest.mark.parametrize(
    ("words", "is_twin"),
    [
        (("Ann Ash", "11-7", "Bob Birch", *DAY), True),
        (("birch, bob", "0-1", "Ann Ash", *DAY), True),
        (("Ann Ash", "1-0", "Bob Birch", "--date", "2025-03-15", "--event", "Cup"), True),
        (("Ann Ash", "1-0", "Bob Birch", "--date", "2025-03-16"), False),
        (("Ann Ash", "11-9", "Bob Birch", *DAY), False),
        (("Bob Birch", "1-0", "Ann Ash", *DAY), False),
        (("Ann Ash", "1-0", "Dan Dale", *DAY), False),
        ((*ANN_WINS, "--game", "Azul"), False),
    ],
)
def test_the_same_game_again_counts_and_is_remarked_on(add, content, words, is_twin):
    assert not notes(add("Ann Ash", "11-7", "Bob Birch", *DAY))
    found = notes(add(*words))
    assert [f"line 2 of `content/{GAMES}`" in note for note in found] == [True] * is_twin
    assert len(added_contests(content)) == 2


def test_partners_and_ties_in_another_order_are_the_same_game(add):
    assert not notes(add("--places", "Ann Ash + Bob Birch", "Cat Cedar = Dan Dale", *DAY))
    assert notes(add("--places", "Bob Birch + Ann Ash", "Dan Dale = Cat Cedar", *DAY))


@pytest.mark.parametrize(
    "name", ["Ann+Bob", "Ann +Bob", "Ann Ash+ Bob Birch", "Eve & Fay", "Ann Ash and Bob Birch"]
)
def test_names_run_together_get_advice_whether_refused_or_added(add, content, name):
    refused = add(name, "1-0", "Dan Dale", *DAY)
    assert (refused.exit_code, "`Ann + Bob`" in refused.stderr) == (1, True)
    (note,) = notes(add(name, "1-0", "Dan Dale", *DAY, "--new"))
    assert "Player 1 " in note and "`Ann + Bob`" in note
    assert [len(contest.players) for contest in added_contests(content)] == [2]


@pytest.mark.parametrize("name", ["Ann Ash + Bob Birch", "C++", "Ortega y Gasset", "Us+Them"])
def test_real_partners_and_real_names_get_none(add, content, name):
    write_files(content, {"players.csv": "name\nUs+Them\n"})
    assert not notes(add(name, "1-0", "Dan Dale", *DAY, "--new"))


def test_a_tie_without_spaces_gets_its_own_advice(add):
    assert "`Ann = Bob`" in add("--places", "Dan Dale", "Ann Ash=Bob Birch", *DAY).stderr


def test_the_forms_answer_has_each_remark_and_no_withheld_name(submit, content):
    write_files(content, {"results/cup.csv": CUP, "players.csv": "name,hidden\nAnn Ash,yes\n"})
    fields = {"Second player": "Eve+Fay", "New player": "- [X] Someone here is new"}
    submit(fields, number=1)
    answer = submit(fields | {"Event": "Sprng Cup"}, number=2)
    event, partners, twin = notes(answer)
    assert ("`Spring Cup`" in event, "Player 2" in partners, "line 2" in twin) == (True,) * 3
    refused = submit({"First player": "Ann Ash+Dan Dale"}, number=3)
    assert (refused.exit_code, "`Ann + Bob`" in refused.stdout) == (1, True)
    assert "Ash" not in answer.stdout + refused.stdout


def test_a_newcomer_who_is_not_on_a_closed_roster_is_said_to_be_a_visitor(add, content):
    write_files(content, {"club.toml": 'members = "roster"', "players.csv": "name\nAnn Ash\n"})
    (note,) = notes(add("Ann Ash", "1-0", "Nina New", "--new", *DAY))
    assert "`Nina New` isn't in players.csv" in note
    assert not notes(add("Ann Ash", "0-1", "Nina New", *DAY))
