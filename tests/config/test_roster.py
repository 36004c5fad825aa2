import pytest

from generator.config.own_tables.roster import read_roster
from generator.model.problems import Problems
from tests.support import write_files


def read(folder, text):
    problems = Problems()
    write_files(folder, {"players.csv": text})
    return read_roster(folder / "players.csv", folder, problems), problems


@pytest.mark.parametrize(
    ("text", "date"),
    [
        *((text, "2012-03-14") for text in ("2012-03-14", "14.3.2012", "3/14/12", "14 March 2012")),
        ("40982", "2012-03-14"),
        ("March 2012", "2012-03"),
        ("2012", "2012"),
        ("2012.0", "2012"),
        ("", ""),
        ("?", ""),
    ],
)
def test_dates_in_any_usual_spelling(tmp_path, text, date):
    [ann], problems = read(tmp_path, f"name,born,left\nAnn,{text},{text}")
    assert (ann.born, ann.left, problems) == (date, date, [])


def test_one_date_shows_the_order_of_the_others_and_55_is_1955(tmp_path):
    members, problems = read(tmp_path, "name,born\nAnn,03/04/2012\nBob,25/12/55")
    assert ([member.born for member in members], problems) == (["2012-04-03", "1955-12-25"], [])


def test_of_an_ambiguous_date_only_the_year_counts(tmp_path):
    [ann], [problem] = read(tmp_path, "name,born\nAnn,03/04/2012")
    assert (ann.born, problem.severity, problem.origin.line) == ("2012", "warning", 2)


def test_free_text_for_a_date_is_only_a_warning(tmp_path):
    [ann], problems = read(tmp_path, "name,born,left\nAnn,Leeds,moved away")
    assert (ann.born, ann.left) == ("", "")
    assert [problem.severity for problem in problems] == ["warning", "warning"]


@pytest.mark.parametrize(
    "text",
    [
        "name,born\nAnn,31/02/2012",
        "name,born\nAnn,03/04/2012",
        "name,born\nAsh, Ann,2012-03-14",
        "name,hidden,born\nAnn,2012-03-14",
        "name,slug,born\nAnn,14.3.2012",
        "Ann,2012-03-14",
    ],
)
def test_no_message_shows_a_date_of_birth(tmp_path, text):
    _, problems = read(tmp_path, text)
    assert problems
    assert not any("2012" in p.message + p.hint + p.text for p in problems)


@pytest.mark.parametrize(
    "column", ["form", "class", "house", "state", "status", "children", "plays", "team", "kids"]
)
def test_a_column_of_the_clubs_own_is_kept_in_silence(tmp_path, column):
    [ann], problems = read(tmp_path, f"name,{column.title()}\nAnn,5A")
    assert (ann.row[column], problems) == ("5A", [])


@pytest.mark.parametrize(
    ("column", "severity"),
    [
        *((c, "error") for c in ("hiden", "hide", "Hidden?", "is hidden", "dispaly", "alias")),
        ("Display name", "error"),
        *((c, "warning") for c in ("private", "hide from the website", "hidden,hiden", "strat")),
    ],
)
def test_a_column_that_may_be_a_slip_is_reported(tmp_path, column, severity):
    _, [problem] = read(tmp_path, f"name,{column}\nAnn,")
    assert (problem.severity, problem.origin.line) == (severity, 1)


@pytest.mark.parametrize(
    ("text", "ids", "aliases"),
    [
        *((text, ("ecf:123456A",), ()) for text in ("ecf:123456A", "ECF: 123456a", "ECF 123456A")),
        ("fide:123, lichess:ann77", ("fide:123",), ("ann77",)),
        ("https://lichess.org/@/ann77; www.chess.com/member/aa/", (), ("ann77", "aa")),
    ],
)
def test_ids(tmp_path, text, ids, aliases):
    [ann], problems = read(tmp_path, f'name,ids\nAnn,"{text}"')
    assert (ann.ids, ann.aliases, problems) == (ids, aliases, [])


@pytest.mark.parametrize("column", ["Lichess", "Chess.com name", "Username", "handle", "Nickname"])
@pytest.mark.parametrize(
    ("bob", "said"), [(",", ("warning", 3)), ("yes,", ("error", 4)), (",2015", ("error", 4))]
)
def test_handles_in_a_column_that_is_not_read_are_pointed_out(tmp_path, column, bob, said):
    rows = f"Ann,,,lichess:ann77,@Ann77\nCat,,,,zebra\nBob,{bob},,quill77"
    _, [problem] = read(tmp_path, f"name,hidden,born,ids,{column}\n{rows}")
    assert (problem.severity, problem.origin.line) == said
    assert "quill77" not in problem.message + problem.hint + problem.text


@pytest.mark.parametrize("cell", ["", "1650", "yes", "-", "n/a", "https://lichess.org/@/ann77"])
def test_a_cell_that_is_no_unknown_handle_is_no_warning(tmp_path, cell):
    assert read(tmp_path, f"name,aliases,lichess\nAnn,ann77,{cell}")[1] == []


@pytest.mark.parametrize("text", ["no", "N", "FALSE"])
def test_someone_who_has_not_left(tmp_path, text):
    [ann], problems = read(tmp_path, f"name,left\nAnn,{text}")
    assert (ann.left, problems) == ("", [])
