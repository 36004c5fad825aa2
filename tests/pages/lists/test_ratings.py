from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from generator.building import build
from tests.support import pgn, ratings_of, rows_of, text_of, write_files

NAMES = ["Ann Ash", "=1+1", "Zoë Ü", "-Bob", "Hua, Gary", "<script>", 'Q "x"']
games = st.lists(
    st.tuples(
        st.sampled_from(["", "2024", "2024-03", "2024-03-07", "2024-11-30"]),
        st.sampled_from(["", "09:00", "21:30"]),
        st.sampled_from(["", "1", "2", "10", "Final"]),
        st.permutations(NAMES),
        st.sampled_from(["1-0", "0-1", "draw"]),
        st.sampled_from(["", "1500", "1712.5"]),
    ),
    min_size=1,
    max_size=12,
)


def table(rows):
    lines = ["date\ttime\tround\twhite\tblack\tresult\trating1"]
    lines += ["\t".join([*row[:3], *row[3][:2], *row[4:]]) for row in rows]
    return "\n".join(lines)


def read_back(folder, files, toml=""):
    first = write_files(folder / "first", {"club.toml": toml, **files})
    build([first], folder / "site")
    exported = (folder / "site/data/lists/main/games.csv").read_bytes()
    second = write_files(folder / "second", {"club.toml": toml, "results/games.csv": exported})
    build([second], folder / "again")
    return ratings_of(folder / "site"), ratings_of(folder / "again")


@settings(max_examples=15)
@given(games, games, st.sampled_from(["true", "false"]))
def test_games_csv_read_back_gives_the_same_ratings(tmp_path_factory, one, other, published):
    undated = [("", "", *row[2:]) for row in other]
    files = {"results/a.tsv": table(one), "results/b.tsv": table(undated)}
    toml = f"[lists.main]\nk = 60\npublished = {published}"
    before, after = read_back(tmp_path_factory.mktemp("club"), files, toml)
    assert after == before


def test_an_online_exports_games_csv_reads_back_with_its_guests(tmp_path):
    export = "".join(
        pgn(
            "owner",
            f"guest{n}",
            Site=f"https://lichess.org/game{n:04}",
            WhiteElo=1700,
            BlackElo=n + 900,
        )
        for n in range(20)
    )
    before, after = read_back(tmp_path, {"results/mine.pgn": export})
    assert list(before) == ["owner"]
    assert after == before


def test_equal_ratings_share_a_rank_and_are_listed_by_surname(build_site):
    site = build_site({"club.toml": "", "results/a.txt": "Al Zed 1-0 Cy Dale\nZo Ash 1-0 Di Cole"})
    rows = rows_of(site / "data/lists/main/ratings.csv")
    assert [(row["rank"], row["player"], row["rating"]) for row in rows] == [
        ("1", "Zo Ash", "1212.50"),
        ("1", "Al Zed", "1212.50"),
        ("3", "Di Cole", "1187.50"),
        ("3", "Cy Dale", "1187.50"),
    ]


def test_recent_change_covers_the_thirty_days_to_the_latest_result(build_site):
    results = "2024-01-01 Ann 1-0 Bob\n2024-01-02 Cat 1-0 Dan\n2024-01-31 Eve draw Fay\n"
    site = build_site({"club.toml": "[lists.main]\nk = 20", "results/a.txt": results})
    assert "1 Ann 1210 ? 1 1 1 Cat 1210 ? +10 1 1 3 Eve 1200 ? 0 1 0" in text_of(
        site / "lists/main/index.html"
    )


def test_a_long_careers_chart_keeps_its_peak_and_its_trough(build_site):
    results = ["draw"] * 1000
    results[301], results[702] = "1-0", "0-1"
    site = build_site(
        {"club.toml": "", "results/a.txt": "".join(f"Ann {r} Bob\n" for r in results)}
    )
    (line,) = html.parse(site / "players/ann.html").xpath("//*[@class='curve']/@points")
    xs, ys = zip(*(map(int, point.split(",")) for point in line.split()), strict=True)
    # The box is 1000 wide, so x is the number of games, and y runs downward.
    assert (xs[ys.index(min(ys))], xs[ys.index(max(ys))]) == (302, 703)
    assert (xs[0], xs[-1], list(xs)) == (0, 1000, sorted(xs)) and len(xs) <= 402
