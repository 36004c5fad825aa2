import re

import pytest

from tests.support import pgn, read_club

HIDDEN = "name,aliases,ids,hidden\nZelda Quorn,zq_rook77,fide:90000123,yes\n"


def club_with(roster, *names, toml="", **tags):
    games = pgn(names[-1], "Bob Birch", **tags) + "".join(pgn(n, "Ann Ash") for n in names[:-1])
    return {"players.csv": roster, "results/a.pgn": games, "club.toml": toml}


def errors(folder, files):
    return [problem for problem in read_club(folder, files)[1] if problem.severity == "error"]


def pasted(roster, hint):
    """The rosters that a volunteer has after following each half of the hint."""
    one, two = (
        [line.strip() for line in half.split("\n") if line.startswith("    ")]
        for half in hint.split("If they are two")
    )
    rows = roster.splitlines()
    joined = [one[0], *rows[1:]]
    joined[int(re.search(r"line (\d+)", hint)[1]) - 1] = one[1]
    return "\n".join(joined), "\n".join([two[0], *rows[1:], two[1]])


VARIANTS = [
    *("Zelda Quorne", "Z Quorn", "Quorn, Z.", "Quorn Z", "Zelda Q", "QUORN Zelda", "Z. Qourn"),
    *("Zelda", "Quorn", "Zelda Quorn (U12)", "Zelda Quorn 1650", "Zelda Quorn-Smith"),
    *("Mary Zelda Quorn", "Zel Quorn", "Selda Quorne", "Zélda Quorn", "Zelda Quorn Jr"),
    *("zeldaquorn99", "zquorn", "zelda.quorn@example.org", "zq_rook7", "Zelda_Quorn"),
]
CASES = [
    *(club_with(HIDDEN, "Zelda Quorn", variant) for variant in VARIANTS),
    club_with("name,hidden\nZelda Qourn,yes", "Zelda Quorn"),
    club_with("name,display\nZelda Qourn,The Rook", "Zelda Quorn"),
    club_with("hidden;name\n;Cy Dale\nyes;Zelda Qourn", "Zelda Quorn"),
    club_with("name,,hidden\nZelda,,yes", "Quorn, Zelda"),
    club_with('name,aliases,hidden\nZelda Quorn,"Rookie, ZQ",yes', "Zelda Quorn", "Rookie"),
    club_with(HIDDEN, "Zelda Quorn", "Zelda 7B"),
    *(club_with("name,hidden\nOliver Quorn,yes", f"{pet} Quorn") for pet in ("Ollie", "Olly")),
    club_with("name,hidden\nKatherine Quorn,yes", "Quorn, Katie"),
    club_with("name,hidden\nWilliam Quorn,yes", "Bill Quorn"),
    club_with("name,hidden\nTom Quorn,yes", "Thomas Quorn"),
    club_with("name,hidden\nAmelia Quorn-Gray,yes", "Millie Quorn"),
    club_with("name,hidden\nJörg Möller,yes", "Joerg Moeller"),
    club_with(HIDDEN, "Zelda Quorn", WhiteFideId=90000132),
    club_with(HIDDEN, "Zelda Quorn", "Zelda Quorne", toml='[privacy]\nnames = "initial"'),
]


@pytest.mark.parametrize("files", CASES)
def test_a_lookalike_stops_the_build_until_either_line_is_pasted(tmp_path, files):
    [problem] = errors(tmp_path, files)
    assert (problem.origin.path.endswith("a.pgn"), problem.origin.line) == (True, 1)
    joined, parted = pasted(files["players.csv"], problem.hint)
    club, problems = read_club(tmp_path, files | {"players.csv": joined})
    assert [p for p in problems if p.severity == "error"] == []
    assert club.contests[0].players[0].name in ("Anonymous 1", "The Rook")
    club, problems = read_club(tmp_path, files | {"players.csv": parted})
    assert [p for p in problems if p.severity == "error"] == []
    assert club.contests[0].players[0].slug not in ("", "the-rook")


def test_one_line_joins_several_lookalikes_and_none_is_offered_that_would_show_them(tmp_path):
    files = club_with(HIDDEN, "Zelda Quorn", "Zelda Quorne", "Z Quorn")
    _, problems = read_club(tmp_path, files)
    assert [problem.severity for problem in problems] == ["error", "error"]
    for problem in problems:
        joined, _ = pasted(HIDDEN, problem.hint)
        assert read_club(tmp_path, files | {"players.csv": joined})[1] == []


def test_the_hint_for_a_row_with_a_date_of_birth_names_the_cell(tmp_path):
    roster = "name,born,aliases\nZelda Quorn,2015-06-07,{}"
    files = club_with(roster.format(""), "Zelda Quorne", toml="[privacy]\nhide_under = 18")
    [problem] = errors(tmp_path, files)
    assert "2015" not in problem.message + problem.hint
    assert "`aliases` on line 2" in problem.hint
    assert (
        errors(tmp_path, files | {"players.csv": roster.format(problem.hint.split("\n")[1])}) == []
    )


def test_a_visitor_is_parted_in_the_settings(tmp_path):
    files = club_with(HIDDEN, "Zelda Quorn", "Zelda Quorn Jr", toml='members = "roster"')
    [problem] = errors(tmp_path, files)
    files["club.toml"] += "\n[privacy]\n" + problem.hint.split("\n")[-1]
    assert errors(tmp_path, files) == []


@pytest.mark.parametrize("pair", ["Quorn/Dale", "Dale & Quorn", "Cy and Zelda", "Z Qourn / C Dale"])
def test_partners_who_are_taken_for_one_name_are_told_how_to_write_it(tmp_path, pair):
    [problem] = errors(tmp_path, club_with(HIDDEN, "Zelda Quorn", pair))
    assert (problem.kind, "Ann Ash + Bob Birch" in problem.hint) == ("withheld-name", True)


@pytest.mark.parametrize("name", ["Zack Quorn", "Zelda Birch", "B Quorn", "zq_pawn77"])
def test_someone_who_shares_only_a_part_is_no_lookalike(tmp_path, name):
    assert errors(tmp_path, club_with(HIDDEN, "Zelda Quorn", name)) == []


def test_two_who_have_met_or_have_other_ids_are_two(tmp_path):
    files = club_with(HIDDEN, "Zelda Quorn", "Zelda Quorne", WhiteFideId=7)
    assert errors(tmp_path, files | {"results/b.txt": "Z Quorne 1-0 Zelda Quorn"}) == []


def test_lookalikes_who_both_get_initials_are_only_a_warning(tmp_path):
    names = "Zelda Quorn", "Zelda Quorne", "Zelda Q", "Z Quorn", "Zelda Quorn (U12)", "Zelda"
    files = club_with("name", *names, toml='[privacy]\nnames = "initial"')
    _, problems = read_club(tmp_path, files | {"pages/a.md": "Zelda Q. won."})
    assert {problem.severity for problem in problems} == {"warning"}


@pytest.mark.parametrize(("row", "told"), [("", ""), ("Zelda Quorn,", "Zelda Quorn is taken")])
def test_a_row_that_withholds_nobody_is_a_warning(tmp_path, row, told):
    files = club_with(f"name,hidden\nZelda Qourn,yes\n{row}", row[:-1] or "Cy Dale")
    [problem] = (p for p in read_club(tmp_path, files)[1] if p.kind == "withheld-row")
    assert (problem.severity, problem.origin.line, told in problem.message) == ("warning", 2, True)
    assert errors(tmp_path, files) == []


def test_a_result_that_could_be_a_withheld_members_or_a_namesakes(tmp_path):
    roster = HIDDEN + "Zoe Quorn,Zelda Quorn,fide:90000999,\n"
    (error,) = errors(tmp_path, club_with(roster, "Zelda Quorn"))
    assert (error.kind, error.origin.line) == ("withheld-name", 1)
    assert error.hint.startswith("Two people share this name.")


@pytest.mark.parametrize("name", ["Oscar Quorn", "Ollie Dale", "Ollie", "Olga 7B"])
def test_a_sibling_or_another_ollie_is_not_taken_for_oliver(tmp_path, name):
    assert errors(tmp_path, club_with("name,hidden\nOliver Quorn,yes", "Oliver Quorn", name)) == []
