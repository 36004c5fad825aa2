import re
from itertools import combinations
from urllib.parse import unquote, urljoin

import pytest

from generator.building import build
from generator.config.settings import Settings
from generator.model.problems import InputError
from generator.pages.event import event_pages
from generator.pages.site import new_renderer
from generator.report import Report
from tests.support import pgn, read_club, rows_of, text_of, uscf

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
    assert '<tr id=n3><td class="n rank">3<td class=name><a href="../players/bob-' in html
    assert html.count("href=#n3>") == 3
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


def event_of(build_site, name, text, settings=""):
    """The first event's page, and the rows of its standings.csv."""
    site = build_site({"club.toml": settings, f"results/{name}": text})
    folder = min((site / "data/events").iterdir())
    return site / f"events/{folder.name}.html", rows_of(folder / "standings.csv")


def test_standings_are_exported_with_every_tie_break_whatever_the_order(build_site):
    page, rows = event_of(build_site, "open.txt", OPEN, '[events]\ntiebreaks = ["SB"]')
    assert ",".join(rows[0]).startswith("rank,player,points,BH-C1,BH,SB,WIN,ARO,TPR")
    # Ann beat Bob (1 point) twice and Cat (1½). Cat is unrated, so there's no ARO or TPR.
    assert ",".join(rows[0].values()).startswith("1,Ann Ash,3.0,2.5,3.5,3.5,3,,")
    assert "Sonneborn-Berger" in text_of(page)
    assert "Buchholz" not in text_of(page)


def test_unrated_players_can_be_given_a_rating(build_site):
    page, rows = event_of(build_site, "open.txt", OPEN, "[events]\nunrated_rating = 1200")
    assert (rows[0]["ARO"], rows[0]["TPR"]) == ("1400", "2200")
    assert "counts as 1200" in text_of(page)


def test_a_swiss_from_pgn_says_that_it_is_from_played_games(build_site):
    games = [("Ann", "Bob", 1), ("Cat", "Dan", 1), ("Ann", "Cat", 2), ("Eve", "Bob", 2)]
    text = "".join(pgn(a, b, Event="Swiss", Round=round) for a, b, round in games)
    page, rows = event_of(build_site, "a.pgn", text)
    assert {row[code] for row in rows for code in ("BH-C1", "BH", "SB")} == {""}
    assert "from played games" in text_of(page)
    assert "Buchholz" not in text_of(page)


def test_an_all_play_all_is_a_grid_whose_cells_hold_every_game(build_site):
    pairs = [*combinations(["Ann", "Bob", "Cat"], 2), ("Bob", "Ann")]
    page, _ = event_of(build_site, "a.pgn", "".join(pgn(*p, Event="Cup") for p in pairs))
    assert re.search(r"Ann 2 \+\d+ 1 W L W", text_of(page))
    assert page.read_text(encoding="utf-8").count("class=own") == 3


def test_sections_are_ranked_apart(build_site):
    text = "event,section,round,white,black,result\nCup,A,1,Ann,Bob,1-0\nCup,B,1,Cat,Dan,0-1\n"
    _, rows = event_of(build_site, "a.csv", text)
    assert [(row["section"], row["rank"], row["player"]) for row in rows] == [
        ("A", "1", "Ann"),
        ("A", "2", "Bob"),
        ("B", "1", "Dan"),
        ("B", "2", "Cat"),
    ]


def test_a_game_night_has_wins_and_places_and_no_chess_words(build_site):
    text = (
        "date,1st,2nd,3rd\n2025-01-03,Ann,Bob,Cat\n2025-01-03,Cat,Bob,Ann\n2025-01-03,Ann,Cat,Bob\n"
    )
    page, rows = event_of(build_site, "night.csv", text)
    assert [(r["player"], r["points"], r["wins"], r["average_place"]) for r in rows] == [
        ("Ann", "2.0", "2", "1.6667"),
        ("Cat", "1.5", "1", "2.0"),
        ("Bob", "1.0", "0", "2.3333"),
    ]
    assert not re.search("FIDE|Buchholz|[Bb]ye|White|Tie-break|opponent", text_of(page))


def test_teams_that_change_are_ranked_person_by_person(build_site):
    text = "event,winner,loser\nNight,Ann + Bob,Cat + Dan\nNight,Ann + Cat,Bob + Dan\n"
    _, rows = event_of(build_site, "a.csv", text)
    assert [(row["rank"], row["player"], row["wins"]) for row in rows] == [
        ("1", "Ann", "2"),
        ("2", "Bob", "1"),
        ("2", "Cat", "1"),
        ("4", "Dan", "0"),
    ]


LARGE = {
    "swiss": (
        1200,
        [(r, n, (n + 2 * r - 1) % 1200) for r in range(1, 8) for n in range(0, 1200, 2)],
    ),
    "all-play-all": (130, [("", *pair) for pair in combinations(range(130), 2)]),
    "ladder": (40, [("", n % 40, (n + 1) % 40) for n in range(3000)]),
    "long match": (2, [(n, 0, 1) for n in range(1, 3000)]),
    "crowded cells": (3, [("", n % 3, (n + 1) % 3) for n in range(18000)]),
}


@pytest.mark.parametrize("kind", LARGE)
def test_a_large_event_is_paged_and_its_links_find_their_rows(kind, tmp_path):
    players, games = LARGE[kind]
    text = "event,round,white,black,result\n" + "".join(
        f"Grand Prix,{round},Player {a},Player {b},1-0\n" for round, a, b in games
    )
    club, _ = read_club(tmp_path, {"results/a.csv": text})
    report = Report(club, Settings())
    render = new_renderer(report).render
    pages = {
        f.address: render(f) for f in event_pages.files(report) if f.address.startswith("events/")
    }
    assert max(map(len, pages.values())) < 400_000
    rows, links = [], set()
    for address, page in pages.items():
        html = page.decode()
        rows += [f"{address}#{anchor}" for anchor in re.findall("<tr id=(.*?)>", html)]
        links |= {urljoin(address, unquote(a)) for a in re.findall("href=([^>]*#n[0-9]+)>", html)}
    assert len(rows) == len(set(rows)) == players
    assert links == (set(rows) if kind == "swiss" else set())
    assert sum(page.count("<b>1–0</b>".encode()) for page in pages.values()) == len(games)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        (
            'tiebreaks = ["BH", "KS"]',
            ["events.tiebreaks", '"KS"', "DE, BH-C1, BH, SB, WIN, ARO, TPR"],
        ),
        ('tiebreaks = ["BH", "BH"]', ["events.tiebreaks", "twice"]),
        ("rules = 2020", ["events.rules", "2023 or 2026"]),
        ("unrated_rating = -1", ["events.unrated_rating"]),
    ],
)
def test_a_bad_setting_is_named(build_site, setting, words):
    with pytest.raises(InputError) as refusal:
        event_of(build_site, "open.txt", OPEN, f"[events]\n{setting}")
    assert [word for word in ["club.toml:2", *words] if word not in str(refusal.value)] == []
