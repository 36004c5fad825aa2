import pytest
from lxml import html

from generator.config.settings import EventSettings, Settings
from generator.report import Report
from tests.leagues.invented import name, rounds
from tests.support import pgn, read_club, rows_of, text_of

HEADER = "date,event,player1,player2,result\n"


def rows(site, part, page="index.html"):
    tree = html.fromstring((site / page).read_text(encoding="utf-8"))
    return [
        " ".join(" ".join(li.itertext()).split()) for li in tree.xpath(f"//*[@id='{part}']//li")
    ]


def test_the_month_counts_back_from_the_clubs_latest_result(build_site):
    site = build_site(
        {
            "club.toml": "[lists.main]\nk = 100\n[lists.old]\n"
            '[[results]]\nfiles = "new.csv"\n[[results]]\nfiles = "old.csv"\nlist = "old"\n',
            "old.csv": HEADER + "2023-01-05,,Eve,Fay,1-0\n",
            "new.csv": HEADER + "2024-03-01,,Ann,Bob,1-0\n2024-03-31,,Cy,Dan,1-0\n",
        }
    )
    assert rows(site, "movers") == [
        "Cy To 1250 in 1 game · Rating list +50",
        "Dan To 1150 in 1 game · Rating list −50",
    ]
    assert [row.split(" Rating")[0] for row in rows(site, "milestones")] == [
        "Cy played a first game",
        "Dan played a first game",
    ]
    assert rows(site, "games", "lists/old/records.html") == ["1 Eve 1", "1 Fay 1"]


def test_a_small_undated_club_has_no_empty_part(build_site):
    site = build_site({"club.toml": "", "results/games.txt": "Ann 1-0 Bob\nBob draw Cy\n"})
    text = text_of(site / "index.html")
    assert "Each player’s last 5 games" in text
    assert not any(word in text for word in ("month", "Upsets", "Milestones", "events"))


def test_a_hidden_member_leads_nothing(build_site):
    site = build_site(
        {
            "club.toml": "",
            "players.csv": "name,hidden\nAnn,yes\n",
            "results/games.csv": HEADER + "2024-03-01,Cup,Ann,Bob,1-0\n2024-03-02,Cup,Ann,Cy,1-0\n",
        }
    )
    for page in "index.html", "records.html":
        text = text_of(site / page)
        assert "Bob" in text
        assert "Ann" not in text and "Anonymous" not in text


def test_a_personal_export_leads_to_its_owner(build_site):
    games = "".join(
        pgn(
            *("me", f"guest{n}"),
            Event=f"Rated {speed} game",
            Site=f"https://lichess.org/game{n:04}",
            Date=f"2024.03.{n + 1:02}",
            TimeControl=clock,
            WhiteElo=1500,
            WhiteRatingDiff="+7" if n == 21 else "?",
            BlackElo=2000 if n == 20 else 1400,
        )
        for n, (speed, clock) in enumerate([("blitz", "300+0"), ("rapid", "600+5")] * 11)
    )
    site = build_site({"club.toml": "", "results/games.pgn": games})
    page = html.fromstring((site / "index.html").read_text(encoding="utf-8"))
    assert page.findtext(".//h1") == "me"
    targets = page.xpath("//*[@class='card']//a/@href")
    assert targets == ["players/me/blitz.html", "players/me/rapid.html"]
    assert page.xpath("//*[@class='card']//b/text()") == ["1500", "1507"]
    assert page.xpath("//nav/a[text()='Openings']/@href") == ["openings/me.html"]
    own = html.fromstring((site / "players/me.html").read_text(encoding="utf-8"))
    assert own.xpath("//*[@class='stats headline']//dt/text()") == [
        "Lichess Blitz",
        "Lichess Rapid",
    ]
    assert own.xpath("//*[@class='plot']/svg/@aria-label")[0].endswith("from 1500 to 1500")
    assert own.xpath("//*[@id='latest']/li/span/text() | //*[@id='latest']/li/a") == ["+7"]
    assert "of 1" not in own.text_content() + own.xpath(
        "string(//meta[@name='description']/@content)"
    )
    assert all((site / target).exists() for target in targets)
    assert page.xpath("//*[@id='upsets']//small/a/@href") == ["https://lichess.org/game0020"]
    assert rows(site, "movers") == []


def test_a_tie_break_decides_the_winner_and_level_players_have_none(tmp_path):
    games = [
        *("Open,Ann,Bob,1-0", "Open,Cy,Ann,1-0", "Open,Ann,Dan,1-0"),
        *("Open,Bob,Cy,1-0", "Open,Bob,Dan,1-0", "Open,Dan,Cy,1-0"),
        "Match,Ann,Bob,1/2-1/2",
    ]
    text = HEADER + "".join(f"2024-03-01,{game}\n" for game in games)
    club, _ = read_club(
        tmp_path, {"club.toml": '[events]\ntiebreaks = ["DE"]', "results/games.csv": text}
    )
    report = Report(club, Settings(events=EventSettings(tiebreaks=["DE"])))
    found = {
        event.name: [side[0].name for side in report.winners(event, *event.sections)]
        for event in club.events
    }
    assert found == {"Open": ["Ann"], "Match": []}


def test_winners_are_those_of_the_events_own_standings(example_site):
    page = html.fromstring((example_site / "index.html").read_text(encoding="utf-8"))
    events = page.xpath("//*[@id='events']//li")
    assert len(events) == 6
    for event in events:
        folder = event.find(".//a").get("href").removesuffix(".html")
        exports = example_site / "data" / folder
        if (exports / "teams.csv").exists():
            first = [row["team"] for row in rows_of(exports / "teams.csv") if row["rank"] == "1"]
        else:
            # Where the club has set no tie-breaks, all on the top score share first place.
            table = rows_of(exports / "standings.csv")
            named = ("championship", "-open-", "scrabble", "summer-rapid", "junior-cup")
            has_tiebreaks = any(word in folder for word in named)
            column = "rank" if has_tiebreaks else "points"
            first = [row["player"] for row in table if row[column] == table[0][column]]
        assert event.xpath("p/a/text()") == first


def test_a_running_league_shows_how_the_clubs_own_team_stands(build_site):
    site = build_site(
        {
            "club.toml": 'members = "roster"',
            "players.csv": "name\n" + "".join(f"{name('Fir', n)}\n" for n in (1, 2, 3)),
            "results/league.csv": rounds("Ash-Elm 111, Fir-Oak 110", "Ash-Fir ***, Elm-Oak ***"),
        }
    )
    (league,) = rows(site, "running")
    assert "Fir Place 2 of 4 · Next: Ash · 2 Jan 2024" in league
    assert 'href="events/league/teams/fir.html"' in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("games", "said"),
    [
        ("player1,player2,score\nAnn,Bob,7-11 11-9 5-11", "Bob beat Ann 2–1 11–7, 9–11, 11–5 ·"),
        ("1st,2nd,3rd\nBob,Cat,Ann", "Bob won ahead of Ann"),
    ],
)
def test_an_upset_is_told_from_the_winners_side(build_site, games, said):
    roster = "name,start\nAnn,1500\nBob,1200\nCat,1300"
    site = build_site({"club.toml": "", "players.csv": roster, "results/a.csv": games})
    assert rows(site, "upsets") == [f"{said} 1200 against 1500"]
