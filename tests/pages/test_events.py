from generator.build import build
from tests.support import pgn, rows_of, text_of, uscf

OPEN = uscf(
    ("ANN ASH", 90000001, "1641P17", 3.0, ["W   2", "W   2", "W   3"]),
    ("BOB BIRCH", 90000002, 1500, 1.0, ["L   1", "L   1", "X   4"]),
    ("CAT CEDAR", 90000003, "Unrated", 1.5, ["W   4", "H    ", "L   1"]),
    ("DAN DALE", 90000004, 1402, 0.0, ["L   3", "U    ", "F   2"]),
)


def test_the_summary_counts_only_rated_opponents_who_were_played(build_site):
    site = build_site({"club.toml": "", "results/open.txt": OPEN})
    assert [list(row.values()) for row in rows_of(site / "data/events/open/players.csv")] == [
        ["ANN ASH", "MI", "3.0", "1641", "1500"],
        ["BOB BIRCH", "MI", "1.0", "1500", "1641"],
        ["CAT CEDAR", "MI", "1.5", "", "1522"],  # 1521.5, to the even number
        ["DAN DALE", "MI", "0.0", "1402", ""],
    ]


def test_the_crosstable_links_opponents_and_the_summary_downloads_by_its_name(build_site):
    page = build_site({"club.toml": "", "results/open.txt": OPEN}) / "events/open.html"
    html = page.read_text(encoding="utf-8")
    assert 'download="chess_tournament_players.csv"' in html
    assert html.count('href="../players/bob-birch.html" title="Bob Birch"') == 3
    assert "Cat Cedar 1½" in text_of(page)


def test_an_event_from_pgn_keeps_the_sources_spelling(build_site):
    game = pgn("Hua, Gary", "Ash, Ann", Event="Match", WhiteElo=1794, BlackElo=1500)
    site = build_site({"club.toml": "", "results/a.pgn": game})
    assert [list(row.values()) for row in rows_of(site / "data/events/match/players.csv")] == [
        ["Hua, Gary", "", "1.0", "1794", "1500"],
        ["Ash, Ann", "", "0.0", "1500", "1794"],
    ]


def test_all_published_rows_of_a_real_crosstable(shared, tmp_path):
    build([shared / "corpus/uscf/tournamentinfo.txt"], tmp_path / "site")

    def values(path):
        return [(a, b, *map(float, rest)) for a, b, *rest in (r.values() for r in rows_of(path))]

    published = values(shared / "reference/tournamentinfo_published.csv")
    assert len(published) == 64
    assert values(tmp_path / "site/data/events/tournamentinfo/players.csv") == published
