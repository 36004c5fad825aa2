from tests.support import pgn, read_club


def winners(club):
    return "".join(contest.sides[0].players[0].name for contest in club.contests)


def test_order_is_by_date_time_round_file_and_row(tmp_path):
    header = "date,time,round,white,black,result\n"
    club, _ = read_club(
        tmp_path,
        {
            "results/r10.csv": header + "2024-03-07,,2,E,Z,1-0\n2024-03-07,,10,F,Y,1-0\n",
            "results/r2.csv": header + "2024-03-07,21:00,1,H,X,1-0\n2024-03-07,09:00,1,G,W,1-0\n"
            "2024-03-07,,2,C,V,1-0\n2024-03-07,,2,D,U,1-0\n2024-03,,9,B,T,1-0\n2024,,9,A,S,1-0\n",
        },
    )
    assert winners(club) == "ABCDEFGH"


def test_an_undated_row_takes_the_date_above_or_at_the_top_the_first(tmp_path):
    rows = "date,white,black,result\n,A,Z,1-0\n2024-02-20,B,Z,1-0\n2024-03-20,C,Z,1-0\n,D,Z,1-0"
    club, _ = read_club(tmp_path, {"results/a.csv": rows})
    assert [contest.date[5:7] for contest in club.contests] == ["02", "02", "03", "03"]


def test_an_undated_file_comes_first_with_a_warning_that_names_the_key(tmp_path):
    files = {"results/a.txt": "2024-01-20 B 1-0 Z", "results/b.txt": "A 1-0 Y"}
    club, [problem] = read_club(tmp_path, files)
    assert winners(club) == "AB"
    assert problem.origin.path.endswith("b.txt")
    assert "`date`" in problem.hint
    toml = '[[results]]\nfiles = "results/*"\ndate = 2025-01-01'
    club, problems = read_club(tmp_path, {"club.toml": toml})
    assert (winners(club), problems) == ("BA", [])


def test_a_name_used_again_a_year_later_is_another_event(tmp_path):
    dates = ["2023.10.20", "2023.12.20", "2024.10.20"]
    games = "".join(pgn("A", "B", Event="Cup", Date=date) for date in dates)
    club, _ = read_club(tmp_path, {"results/a.pgn": games})
    assert [(e.name, e.slug, len(e.sections[0].contests)) for e in club.events] == [
        ("Cup", "cup-2023", 2),
        ("Cup (2024)", "cup-2024", 1),
    ]


def test_a_second_round_one_with_other_pairings_is_another_event(tmp_path):
    def night(date, number, opponent):
        return pgn("A", opponent, Event="Blitz", Date=date, Round=number)

    files = {
        "results/1.pgn": night("2024.01.16", 1, "B"),
        "results/2.pgn": night("2024.01.23", 2, "C"),
        "results/3.pgn": night("2024.01.30", 1, "D"),
    }
    club, _ = read_club(tmp_path, files)
    assert [len(event.sections[0].contests) for event in club.events] == [2, 1]
