import re

import pytest
import yaml
from markdown_it import MarkdownIt

from generator.commands.add.form import LABELS, RESULTS
from tests.commands.add.clubs import GAMES, added_contests, form_event, placings, snapshot
from tests.support import write_files

NO_GAME = {"First player": "", "Result": "None", "Second player": ""}
TICKED = {"New player": "- [X] Someone here is new"}
ROSTER = "name,hidden,display\nAnn Ash,yes,\nBob Birch,,Rook\nEve Elm,yes,\n"


def test_the_form_the_recorded_event_and_the_program_agree(project):
    form = (project / "templates/starter/.github/ISSUE_TEMPLATE/result.yml").read_bytes()
    fields = [f["attributes"] for f in yaml.safe_load(form)["body"] if f["type"] != "markdown"]
    recorded = re.findall("^### (.*)", form_event()["issue"]["body"], re.MULTILINE)
    assert [field["label"] for field in fields] == list(LABELS) == recorded
    assert fields[1]["options"] == list(RESULTS)


def test_the_answer_has_the_changes_and_the_way_back(submit, content):
    answer = submit().stdout
    row = "2025-03-14,Ann Ash,win,Bob Birch,,,,clubs/our-club#12\n"
    assert (content / GAMES).read_text().endswith(row)
    assert "| `Ann Ash` | 1200.0 | 1210.0 | +10.0 |" in answer
    assert f"(https://github.com/clubs/our-club/edit/trunk/content/{GAMES})" in answer
    assert "`clubs/our-club#12` (now line 2)" in answer


def test_a_finishing_order_with_every_field(submit, content):
    order = "Dan Dale\r\nEve Elm = Ann Ash + Bob Birch"
    about = {"Date": "1 March 2025", "Event": "Cup", "Game": "Azul", "List": "Main"}
    body = form_event(NO_GAME | TICKED | about | {"Finishing order": order})["issue"]["body"]
    assert "New to the club: `Eve Elm`." in submit(body=body.replace("\n", "\r\n")).stdout
    (contest,) = added_contests(content)
    assert placings(contest) == {"Dan Dale": 1, "Eve Elm": 2, "Ann Ash + Bob Birch": 2}
    assert (contest.date, contest.event.name, contest.game_title) == ("2025-03-01", "Cup", "Azul")


def test_an_issue_lands_once_and_each_issue_lands(submit, content):
    answers = [submit(number=number).stdout for number in (12, 1, 12)]
    assert ["Added already" in answer for answer in answers] == [False, False, True]
    assert len(added_contests(content)) == 2


@pytest.mark.parametrize("who", ["CONTRIBUTOR", "FIRST_TIMER", "MANNEQUIN", "NONE", "owner", None])
def test_a_stranger_is_refused(submit, content, who):
    before = snapshot(content)
    assert (submit(author_association=who).exit_code, snapshot(content)) == (1, before)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        (
            {"Second player": "Bob Brich"},
            "Player 2 is not known to the club. Did you mean `Bob Birch`",
        ),
        ({"Result": "None"}, "one whole result"),
        ({"Finishing order": "Ann Ash\nBob Birch"}, "one whole result"),
        (NO_GAME, "one whole result"),
        ({"Event": "Cup\n### New player\n- [x] yes"}, "headings twice"),
        ({"Date": "2025-03-16"}, "in the future"),
    ],
)
def test_a_mistake_is_answered(submit, content, fields, said):
    result = submit(fields)
    assert (result.exit_code, added_contests(content)) == (1, [])
    assert said in result.stdout
    assert "issues/new?template=result.yml" in result.stdout


@pytest.mark.parametrize("text", ["", "[]", '{"issue": {}, "repository": 1}', "[" * 100_000])
def test_a_file_that_is_no_event(add, tmp_path, text):
    result = add("--form", write_files(tmp_path, {"event.json": text}) / "event.json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "not the event of an issue" in result.stderr


@pytest.mark.parametrize("new", [TICKED, {}])
@pytest.mark.parametrize("label", LABELS[:3] + LABELS[4:8])
def test_no_answer_mentions_links_or_formats_what_was_typed(submit, content, label, new):
    evil = "`` @evil <b>evil</b> | [evil](https://evil.example) \\` **evil** #1"
    write_files(content, {"players.csv": f"name\n{evil} Jr\n"})
    answer = submit({label: evil} | new).stdout
    html = MarkdownIt().enable("table").render(answer)
    assert "evil" not in re.sub("<code>.*?</code>", "", html)
    assert "@" not in answer
    assert answer.startswith(("**Added:**", "**Not added.**"))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "`Anonymous 1` beat `Rook`"),
        ({"First player": "anonymous 1", "Second player": "rook"}, "`Anonymous 1` beat `Rook`"),
        ({"First player": "Ann Ashh", "Second player": "Bob Birchh"}, "Check the spelling."),
        ({"First player": "Eve Elmm"}, "Check the spelling."),
        ({"Second player": "Rok"}, "Did you mean `Rook`?"),
        ({"Second player": "Ash, Ann"}, "one person"),
        ({"Second player": "Bob Birk"} | TICKED, "`Anonymous 1` beat"),
        ({"Event": "Ann Ash Cup"}, "log says why"),
    ],
)
def test_a_withheld_name_is_never_in_the_answer(submit, content, fields, said):
    write_files(content, {"players.csv": ROSTER})
    answer = submit(fields).stdout
    assert said in answer
    assert not re.search("Ash|Birch|Elm", answer)


def test_with_initials_only_names_are_suggested_and_taken_as_shown(submit, content):
    write_files(content, {"club.toml": '[privacy]\nnames = "initial"'})
    assert "Did you mean `Ann A.`?" in submit({"First player": "Ann Ahs"}).stdout
    answer = submit({"First player": "Ann A.", "Second player": "cat c"}).stdout
    assert "`Ann A.` beat `Cat C.`" in answer
    assert ",Ann Ash,win,Cat Cedar," in (content / GAMES).read_text()
