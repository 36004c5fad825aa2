"""Members and visitors, parts of lists, and official ratings."""

import pytest

from generator.model.problems import InputError
from tests.support import pgn, ratings_of, read_club, rows_of, text_of, uscf

GAMES = """\
date,event,round,white,black,result
2024-03-07,Cup,1,Vic Visitor,Ann Ash,1-0
2024-03-07,Cup,1,Bob Birch,Cat Cedar,1-0
2024-06-14,Cup,2,Vic Visitor,Bob Birch,1-0
2024-06-14,Cup,2,Ann Ash,Cat Cedar,draw
"""
ROSTER = """\
name,born,left,class,ids
Ann Ash,2006-04-01,,5A,fide:90000001; ecf:123456A
Bob Birch,2012-01-31,,6B; chess,
Cat Cedar,,,5a,
"""


def club(settings="", **files):
    own = {f"{name}.csv": text for name, text in {"players": ROSTER, **files}.items()}
    return {"club.toml": settings, "results/a.csv": GAMES, **own}


def assert_ranked_among_themselves(site, name):
    ratings = ratings_of(site, name).values()
    ranks = [int(row["rank"]) for row in rows_of(site / f"data/lists/{name}/ratings.csv")]
    assert ranks == [1 + sum(other > own for other in ratings) for own in ratings]


def test_a_visitor_is_rated_and_named_but_not_listed(build_site):
    site, everyone = build_site(club('members = "roster"')), build_site(club())
    expected = ratings_of(everyone)
    del expected["Vic Visitor"]
    assert ratings_of(site) == expected
    assert_ranked_among_themselves(site, "main")
    assert not (site / "players/vic-visitor.html").exists()
    for page in ("events/cup.html", "players/ann-ash.html"):
        assert "Vic Visitor" in text_of(site / page)
    for page in ("index", "records", "players", "lists/main/strength", "lists/main/performance"):
        assert "Vic Visitor" in text_of(everyone / f"{page}.html")
        assert "Vic Visitor" not in text_of(site / f"{page}.html")


def test_someone_who_has_left_keeps_their_page_and_their_past(build_site):
    roster = ROSTER.replace("2012-01-31,", "2012-01-31,2024-07-01")
    site = build_site(club('[lists.main]\nfrozen = "month"', players=roster))
    assert "Bob Birch" not in ratings_of(site)
    assert "Left 1 Jul 2024" in text_of(site / "players/bob-birch.html")
    assert "Bob Birch" in text_of(site / "lists/main/history/2024-06.html")
    assert "Bob Birch" in (site / "data/search.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("settings", "rows", "suggested"),
    [("", 1, True), ("", 2, False), ("", 0, False), ('members = "everyone"', 1, False)],
)
def test_a_small_roster_gets_a_suggestion_and_no_warning(tmp_path, settings, rows, suggested):
    roster = "\n".join(ROSTER.split("\n")[: rows + 1])
    _, problems = read_club(tmp_path, club(settings, players=roster))
    assert problems == []
    assert ['members = "roster"' in one.hint for one in problems.suggestions] == [True] * suggested


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ('where = { class = "5A" }', {"Ann Ash", "Cat Cedar"}),
        ('where = { Class = ["6b", "7"] }', {"Bob Birch"}),
        ("under = 18", {"Bob Birch"}),
        ("under = 19", {"Ann Ash", "Bob Birch"}),
        ('under = 19\nwhere = { class = "5A" }', {"Ann Ash"}),
        ("", {"Ann Ash", "Bob Birch", "Cat Cedar"}),
    ],
)
def test_a_part_of_a_list_has_its_ratings_and_ranks_of_its_own(build_site, keys, names):
    site = build_site(club(f'[lists.some]\nof = "main"\n{keys}'))
    assert ratings_of(site, "some") == {name: ratings_of(site)[name] for name in names}
    assert_ranked_among_themselves(site, "some")
    assert "lists/some/index.html" in (site / "index.html").read_text("utf-8")


def test_a_junior_stays_in_the_lists_from_before_their_birthday(build_site):
    site = build_site(club('[lists.juniors]\nunder = 18\nfrozen = "month"'))
    months = (rows_of(site / f"data/lists/juniors/history/2024-0{n}.csv") for n in (3, 6))
    assert [{row["player"] for row in rows} for rows in months] == [
        {"Ann Ash", "Bob Birch"},
        {"Bob Birch"},
    ]
    files = (path.read_bytes() for path in site.rglob("*") if path.is_file())
    assert not any(day in data for data in files for day in (b"2012-01-31", b"2030-01-31"))


@pytest.mark.parametrize(
    ("settings", "severity", "said"),
    [
        ('[lists.a]\nwhere = { clas = "5A" }', "error", "needs a column `clas`"),
        ('[lists.a]\nwhere = { class = "9Z" }', "warning", "nobody"),
        ('[lists.a]\nof = "mian"', "error", "names no list"),
        ("[lists.a]\nunder = 18\nk = 40", "warning", "no effect"),
        ("[lists.main]\nunder = 18", "error", "list of everyone"),
        (
            '[lists.a]\nunder = 18\n[[results]]\nfiles = "results"\nlist = "a"',
            "error",
            "no results",
        ),
    ],
)
def test_mistakes_in_a_part(tmp_path, settings, severity, said):
    problem = read_club(tmp_path, club(settings))[1][0]
    assert (problem.severity, said in problem.message) == (severity, True)


def test_members_by_roster_need_a_roster(tmp_path):
    _, (problem,) = read_club(tmp_path, club('members = "roster"', players=""))
    assert (problem.severity, problem.origin.line) == ("error", 1)


OFFICIAL = """\
date,player,federation,kind,rating
2024-01-01,Ann Ash,ECF,standard,1600
2024-05-01,fide:90000001,ecf,,1650K
2024-06-01,Ann Ash,ECF,rapid,1500
2024-05-01,Bob Birch,ECF,standard,unrated
"""


def official_cells(site):
    rows = rows_of(site / "data/lists/main/ratings.csv")
    keys = ("official", "official_date", "official_federation")
    return {row["player"]: tuple(row[key] for key in keys) for row in rows if row["official"]}


def test_the_latest_official_rating_is_on_the_page_and_in_the_list(build_site):
    site = build_site(club(official=OFFICIAL))
    assert official_cells(site) == {"Ann Ash": ("1650", "2024-05-01", "ECF")}
    assert "1650 ECF May 2024" in text_of(site / "lists/main/index.html")
    page = site / "players/ann-ash.html"
    assert "ECF 1650 May 2024 ECF Rapid 1500 Jun 2024" in text_of(page)
    for part in (
        'class="official"',
        "https://ratings.fide.com/profile/90000001",
        "https://rating.englishchess.org.uk/players?ECF_code=123456A",
    ):
        assert part in page.read_text("utf-8")


def test_a_withheld_member_has_no_link_to_a_federation(build_site):
    site = build_site(club('[privacy]\nnames = "initial"', official=OFFICIAL))
    assert not any(b"90000001" in p.read_bytes() for p in site.rglob("*") if p.is_file())


def test_an_official_rating_of_nobody_is_a_warning(tmp_path):
    _, (problem,) = read_club(tmp_path, club(official=OFFICIAL + "2024-05-01,Bob Brich,,,1400"))
    assert (problem.severity, problem.origin.line) == ("warning", 6)
    assert "Bob Birch" in problem.hint


@pytest.mark.parametrize(
    ("results", "settings", "expected"),
    [
        (pgn("Ann", "Bob", WhiteElo=1700, WhiteFideId=7), "", ("1700", "2024", "FIDE")),
        (pgn("Ann", "Bob", WhiteElo=1700), "", ("1700", "2024", "")),
        (pgn("Ann", "Bob", WhiteElo=1700), 'federation = "ECF"', ("1700", "2024", "ECF")),
        (pgn("Ann", "Bob", WhiteElo=1700, Site="https://lichess.org/abcdefgh"), "", None),
        ("white,white DWZ,black,black DWZ,result\nAnn,1700,Bob,,1-0", "", ("1700", "2024", "DWZ")),
        ("winner,loser,winner elo,loser elo\nAnn,Bob,1016,984", "", None),
        (
            uscf(("Ann", 90000001, 1700, 1.0, ["W   2"]), ("Bob", 90000002, 900, 0.0, ["L   1"])),
            "",
            ("1700", "2024", "US Chess"),
        ),
    ],
)
def test_official_ratings_from_result_files(build_site, results, settings, expected):
    entry = f'[[results]]\nfiles = "results"\ndate = "2024"\n{settings}'
    site = build_site({"club.toml": entry, "results/a.txt": results})
    assert official_cells(site).get("Ann") == expected


def test_a_list_in_which_only_visitors_have_played(build_site):
    files = club('members = "roster"\n[lists.main]\n[lists.away]\nevent = "Away"')
    files["results/b.csv"] = "date,event,white,black,result\n2024-07-01,Away,Vic Visitor,Wes,1-0"
    assert ratings_of(build_site(files), "away") == {}


@pytest.mark.parametrize("attribute", ["members", "_members"])
def test_a_template_cannot_print_the_day_on_which_a_junior_grows_up(build_site, attribute):
    files = club("[lists.juniors]\nunder = 18")
    files["templates/parts/footer.html"] = f"{{{{ shown_lists[1].{attribute} }}}}"
    with pytest.raises(InputError, match="footer"):
        build_site(files)
