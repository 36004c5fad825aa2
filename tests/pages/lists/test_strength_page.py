from tests.support import rows_of, text_of


def test_separate_groups_are_named_with_a_pairing_that_would_join_them(build_site):
    site = build_site({"results/a.txt": "Ann 1-0 Bob\nBob 1-0 Cat\nAnn 1-0 Cat\nDan draw Eve\n"})
    rows = rows_of(site / "data/lists/main/strength.csv")
    assert [row["player"] + row["group"] for row in rows] == [
        "Ann1",
        "Bob1",
        "Cat1",
        "Dan2",
        "Eve2",
    ]
    # By symmetry, Bob is at the list's start.
    assert [row["strength"] for row in rows[1::2]] == ["1200.00", "1200.00"]
    text = text_of(site / "lists/main/strength.html")
    assert f"Bob 1200 ±{1.96 * float(rows[1]['error']):.0f}" in text
    assert "50% 2 Eve" in text
    assert "No game joins" in text
    assert "would tie them best" in text


def test_visitors_and_leavers_inform_the_fit_and_are_not_listed(build_site):
    games = {"results/a.txt": "Ann 1-0 Vic\nVic 1-0 Lea\nLea 1-0 Bob\nWes draw Xan\n"}
    everyone = rows_of(build_site(games) / "data/lists/main/strength.csv")
    roster = "name,left\nAnn,\nBob,\nLea,2024-01-01\n"
    site = build_site(games | {"club.toml": 'members = "roster"\n', "players.csv": roster})
    rows = rows_of(site / "data/lists/main/strength.csv")
    assert rows == [row for row in everyone if row["player"] in ("Ann", "Bob")]
    text = text_of(site / "lists/main/strength.html")
    assert [name for name in ("Vic", "Lea", "Wes", "Xan") if name in text] == []
