import pytest

from generator.pages.event import event_list, event_pages
from generator.pages.player import player_pages
from tests.pages.honours.seasons import HEADER, all_play_all, club, table, texts
from tests.support import read_club

LEAGUE = "2024-05-01,Cup,,,Ann,Bob,1-0\n2024-05-02,Cup,,,Ann,Cat,1-0\n2024-06-01,Cup,,,Bob,Cat,*\n"
NIGHTS = [all_play_all(f"2024-04-0{n}", f"Night {n}", "Cat", "Bob", "Ann") for n in (1, 2, 3)]
OLD = all_play_all("2023-03-01", "Open", "Bob", "Ann")


def test_what_runs_comes_first_and_a_run_is_one_entry(build_site):
    site = build_site(club(OLD, *NIGHTS, LEAGUE) | {"results/autumn-cup.csv": HEADER})
    assert texts(site, "events.html", "//main//h2") == ["In progress", "2024", "2023"]
    running, to_come, run, old = texts(site, "events.html", "//section/ol/li")
    assert running.endswith("1 still to play Leading: Ann")
    assert to_come.endswith("Not begun yet")
    assert run.startswith("Night 3 events · 1 Apr 2024 – 3 Apr 2024")
    assert old.endswith("First: Bob")
    assert texts(site, "honours.html", "//details//dd") == ["Cat"] * 3


def test_an_unfinished_event_has_a_leader_and_games_to_play_everywhere(build_site):
    site = build_site(club(LEAGUE))
    assert texts(site, "index.html", "//*[@id='running']//li/p") == [
        "Leading: Ann",
        "Bob v Cat · 1 Jun 2024",
    ]
    feed = (site / "feed.xml").read_text(encoding="utf-8")
    assert "Leading" in feed and "First" not in feed
    assert texts(site, "players/bob.html", "//*[@id='to-play']/li") == [
        "Bob v Cat Cup · 1 Jun 2024"
    ]
    assert texts(site, "players/ann.html", "//*[@id='to-play']") == []
    assert texts(site, "players/ann.html", "//*[@id='events']//small") == ["1st of 3 so far"]
    assert table(site, "honours.csv") == []


def test_a_stated_winner_ends_an_event(build_site):
    site = build_site(club(LEAGUE, honours="season,event,place,player\n2024,Cup,1,Cat\n"))
    assert texts(site, "index.html", "//*[@id='running']") == []
    assert texts(site, "index.html", "//*[@id='events']//li/p") == ["First: Cat"]
    assert texts(site, "players/bob.html", "//*[@id='to-play']") == []


def test_folded_events_still_fill_the_later_pages(build_site, monkeypatch):
    monkeypatch.setattr(event_list, "ROWS_PER_PAGE", 2)
    site = build_site(club(OLD, *NIGHTS, LEAGUE))
    pages = "events.html", "events/page/2.html", "events/page/3.html"
    assert [texts(site, page, "//*[@class='figure']") for page in pages] == [
        ["Cup", "Night 3"],
        ["Night 2", "Night 1"],
        ["Open"],
    ]


@pytest.mark.parametrize(
    ("names", "days", "run"),
    [
        (["March Blitz", "April Blitz", "Mai Blitz"], (1, 2, 3), "Blitz"),
        (["Friday #1", "Friday #2", "Friday (2024-03-03)"], (1, 2, 3), "Friday"),
        (["Division 1", "Division 2", "Division 3"], (1, 1, 1), None),
        (["U1400 Swiss", "U1600 Swiss", "U1800 Swiss"], (1, 2, 3), None),
        (["Blitz 1", "Blitz 2", "Rapid 3"], (1, 2, 3), None),
    ],
)
def test_what_is_a_run(tmp_path, names, days, run):
    games = (
        all_play_all(f"2024-03-0{day}", name, f"Ann{n}", f"Bob{n}")
        for n, (name, day) in enumerate(zip(names, days, strict=True))
    )
    read, _ = read_club(tmp_path, club(*games))
    assert [event.run for event in read.events] == [run] * 3


def test_nobody_leads_a_knockout(build_site):
    ties = [("Major", "Ann,Cat"), ("Major", "Bob,Dan"), ("Minor", "Eve,Gus"), ("Minor", "Fay,Hal")]
    rows = [f"2024-05-01,Cup,{section},SF,{pair},1-0\n" for section, pair in ties]
    assert texts(build_site(club(*rows[:2])), "index.html", "//li/p") == ["Still in: Ann , Bob"]
    assert texts(build_site(club(*rows)), "events.html", "//li//p") == [
        "Still in: Ann , Bob (Major)",
        "Still in: Eve , Fay (Minor)",
    ]


def test_a_long_list_of_games_to_play_ends_with_a_count(build_site, monkeypatch):
    monkeypatch.setattr(event_pages, "MOST_TO_PLAY", 4)
    monkeypatch.setattr(player_pages, "TO_PLAY", 2)
    fixtures = [
        f"2024-06-0{n},Cup,,,Bob,{who},*\n" for n, who in enumerate(("Di", "Ed", "Flo", "Gus"), 2)
    ]
    site = build_site(club(LEAGUE, *fixtures))
    for page, shown in (("events/cup.html", 4), ("players/bob.html", 2)):
        path = "//*[@id='to-play' or @class='results waiting']"
        assert len(texts(site, page, f"{path}/li")) == shown
        assert texts(site, page, f"{path}/following-sibling::*[1]") == [f"And {5 - shown} more."]
