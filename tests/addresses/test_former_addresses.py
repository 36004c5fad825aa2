"""What stands at an address that a new spelling, an alias or a new edition has replaced."""

import hashlib
import re

import pytest

from tests.addresses.built_club import Built, broken_promises, results
from tests.support import pgn, rows_of, text_of

CUP = results(
    "2024-03-07,Cup,Ann Ash,Bob Birch,1-0",
    "2024-03-14,Cup,Cat Cedar,Dan Dale,0-1",
    "2024-04-04,Cup,Ann Ash,Dan Dale,draw",
    "2024-05-02,Cup,Bob Birch,Cat Cedar,1-0",
)
OLD_CUP = results("2023-03-07,Cup,Eve Elm,Bob Birch,1-0")
INITIALS = '[privacy]\nnames = "initial"\n'
TWO_LISTS = '[lists.main]\n[lists.other]\nfrom = "2000-01-01"\n'
RENAMED = "name,aliases\nAnn Oak,Ann Ash\n"


@pytest.fixture
def grown(tmp_path):
    """Builds the files, then again after each change. No address may be lost on the way."""

    def build(files, *changes):
        builds = [Built(tmp_path / "0", files)]
        for number, change in enumerate(changes, 1):
            files = files | change
            builds.append(Built(tmp_path / str(number), files))
        for earlier in builds[:-1]:
            assert earlier.addresses()
            assert broken_promises(earlier, builds[-1]) == []
        return builds[-1]

    return build


def jo_lee(number, day):
    return pgn("Jo Lee", "Bob Birch", WhiteFideId=90000000 + number, Date=day)


def everything_in(built):
    files = (path for path in sorted(built.site.rglob("*")) if path.is_file())
    return {path.relative_to(built.site).as_posix(): path.read_text("utf-8") for path in files}


def test_an_archived_edition_does_not_take_the_address(grown):
    built = grown({"results/a.csv": CUP}, {"results/old.csv": OLD_CUP})
    assert built.targets("events/cup.html") == ["events/cup-2023.html", "events/cup-2024.html"]
    text = text_of(built.site / "events/cup.html").replace("\xa0", " ")
    assert re.search(r"Cup 7 Mar\w* 2023 · 1 game Cup \(2024\) 7 Mar.* May 2024 · 4 games", text)
    oldest = rows_of(built.site / "data/events/cup/players.csv")
    assert [row["player_name"] for row in oldest] == ["Eve Elm", "Bob Birch"]


def test_editions_that_turn_out_to_be_one_event_lead_to_it(grown):
    files = {"results/a.csv": CUP, "results/b.csv": results("2023-06-01,Cup,Eve Elm,Fay Fir,1-0")}
    built = grown(files, {"results/c.csv": results("2023-10-20,Cup,Gus Gum,Fay Fir,1-0")})
    assert built.targets("events/cup-2023.html") == ["events/cup.html"]


def test_editions_with_no_date_are_told_apart_by_their_results(grown):
    def cup(*games):
        return "event,round,white,black,result\n" + "".join(f"Cup,1,{game}\n" for game in games)

    files = {"results/b.csv": cup("Ann,Bob,1-0", "Cat,Dan,1-0")}
    files["results/c.csv"] = cup("Ann,Cat,0-1", "Bob,Dan,1-0")
    built = grown(files, {"results/a.csv": cup("Ann,Dan,draw", "Bob,Cat,1-0")})
    assert len(built.targets("events/cup.html")) == 3


@pytest.mark.parametrize("place", [0, 2], ids=["above", "below"])
def test_an_earlier_game_does_not_swap_two_with_one_initial(grown, place):
    rows = ["2024-03-07,,Ann Ash,Bob Birch,1-0", "2024-03-14,,Ann Alder,Bob Birch,0-1"]
    files = {"club.toml": INITIALS, "results/a.csv": results(*rows)}
    rows.insert(place, "2024-03-01,,Ann Alder,Cat Cedar,0-1")
    built = grown(files, {"results/a.csv": results(*rows)})
    assert built.targets("players/ann-a.html") == [
        "players/ann-a-2024-03-01.html",
        "players/ann-a-2024-03-07.html",
    ]


def test_a_fuller_spelling_leads_on(grown):
    first, fuller = (
        pgn(name, "Birch, Bob", WhiteFideId=90000001, Date=day)
        for name, day in (("Ash, Ann", "2024.03.07"), ("Ash, Ann Marie", "2024.06.07"))
    )
    built = grown({"results/a.pgn": first}, {"results/b.pgn": fuller})
    assert built.targets("players/ann-ash.html") == ["players/ann-marie-ash.html"]
    assert built.targets("openings/ann-ash.html") == ["openings/ann-marie-ash.html"]


@pytest.mark.parametrize(
    ("roster", "slug"), [(RENAMED, "ann-oak"), ("name,slug\nAnn Ash,annie\n", "annie")]
)
def test_a_new_name_or_slug_on_the_roster_leads_on(grown, roster, slug):
    built = grown({"results/a.csv": CUP}, {"players.csv": roster})
    assert built.targets("players/ann-ash.html") == [f"players/{slug}.html"]


def test_a_club_of_first_names_keeps_them_too(grown):
    files = {"results/a.csv": results("2024-03-07,,Bobby,Ann,1-0")}
    built = grown(files, {"players.csv": "name,aliases\nBob,Bobby\n"})
    assert built.names("players/bobby.html") == ["Bob"]


def test_other_lists_and_further_pages_lead_on(grown):
    games = (f"{2000 + n // 12}-{n % 12 + 1:02}-01,,Ann Ash,Bob Birch,1-0" for n in range(201))
    files = {"club.toml": TWO_LISTS, "results/a.csv": results(*games)}
    built = grown(files, {"players.csv": RENAMED})
    for rest in ("other", "page/2", "other/page/2"):
        assert built.targets(f"players/ann-ash/{rest}.html") == [f"players/ann-oak/{rest}.html"]


@pytest.mark.parametrize(
    ("written", "slug"),
    [
        ("Hua,Jun (Gary)", "hua-jun-gary"),
        ("Hua, Gary, Dr.", "hua-gary-dr"),
        ("Gary Hua, Dr.", "dr-gary-hua"),
    ],
)
def test_a_name_that_was_not_turned_round_leads_on(grown, written, slug):
    built = grown({"results/a.pgn": pgn(written, "Bob Birch")})
    assert built.reached(f"players/{slug}.html") == built.club.players[:1]


def test_spellings_of_one_slug_add_no_file(grown):
    games = pgn("Ash, Ann", "BOB BIRCH") + pgn("GM Ann Ash", "Birch,Bob", "0-1")
    built = grown({"results/a.pgn": games})
    assert sorted(path.stem for path in built.site.glob("players/*")) == ["ann-ash", "bob-birch"]


def test_a_namesakes_address_comes_from_their_id(grown):
    files = {"results/b.pgn": jo_lee(1, "2024.01.01"), "results/c.pgn": jo_lee(2, "2024.02.01")}
    built = grown(files, {"results/a.pgn": jo_lee(3, "2023.01.01")})
    hashes = [hashlib.sha256(b"9000000%d" % n).hexdigest()[:6] for n in (3, 1, 2)]
    assert built.targets("players/jo-lee.html") == [f"players/jo-lee-{one}.html" for one in hashes]


def test_very_many_namesakes_keep_their_first_come_addresses(grown):
    few = "".join(jo_lee(number, "2024.01.01") for number in range(3))
    many = "".join(jo_lee(number, "2023.01.01") for number in range(3, 40))
    built = grown({"results/a.pgn": few}, {"results/b.pgn": many})
    assert sum(len(player.former_slugs) for player in built.club.players) <= 5 * 40


def test_the_rosters_slug_settles_a_shared_address(tmp_path):
    games = jo_lee(1, "2024.01.01") + jo_lee(2, "2024.02.01")
    roster = "name,ids,slug\nJo Lee,fide:90000002,jo-lee\n"
    built = Built(tmp_path, {"results/a.pgn": games, "players.csv": roster})
    assert built.names("players/jo-lee.html") == ["Jo Lee (2)"]


def test_a_visitors_address_does_not_pass_to_a_namesake(tmp_path):
    files = {"results/a.pgn": jo_lee(1, "2024.01.01") + jo_lee(2, "2024.02.01")}
    files |= {"club.toml": 'members = "roster"', "players.csv": "name,ids\nJo Lee,fide:90000002\n"}
    built = Built(tmp_path, files)
    assert built.names("players/jo-lee.html") == ["Jo Lee (2)"]
    assert re.search(
        "Jo Lee 1.*has no page here Jo Lee", text_of(built.site / "players/jo-lee.html")
    )
    assert [address for address in everything_in(built) if "bob-birch" in address] == []


@pytest.mark.parametrize(
    ("settings", "roster"),
    [
        ("", "name,aliases,hidden\nAnn {0},Ann {1};Ann {0}e,yes\n"),
        ("", "name,aliases,display\nAnn {0},Ann {1};Ann {0}e,Annie\n"),
        (INITIALS, "name,aliases\nAnn {0},Ann {1};Ann {0}e;{0} Ann;{1} Ann;{1}99\n"),
        (INITIALS, "name,aliases\nAnn,Ann {0};Ann {1}\n"),
    ],
)
def test_no_byte_depends_on_a_withheld_surname_or_id(tmp_path, settings, roster):
    """So nothing on the site, a hash included, can confirm a guess at one."""
    sites = []
    for number, names in enumerate([("Ash", "Aspen", "Axe"), ("Acer", "Alder", "Azalea")]):
        games = pgn(
            f"Ann {names[0]}", "Bob Birch", WhiteFideId=90000001 + number, Date="2024.01.01"
        )
        games += pgn(f"Ann {names[1]}", "Bob Birch", "0-1", Date="2024.01.02")
        if settings:
            games += pgn(f"Ann {names[2]}", "Cy", WhiteFideId=90000005 + number, Date="2024.01.01")
        files = {
            "club.toml": settings,
            "players.csv": roster.format(*names),
            "results/a.pgn": games,
        }
        sites.append(everything_in(Built(tmp_path / str(number), files)))
    assert sites[0] == sites[1]


def test_a_hidden_members_name_is_no_former_address_of_a_namesake(tmp_path):
    games = jo_lee(1, "2024.01.01") + jo_lee(2, "2024.02.01")
    roster = "name,ids,hidden\nJo Lee,fide:90000001,yes\nJo Oak,fide:90000002,\n"
    built = Built(tmp_path, {"results/a.pgn": games, "players.csv": roster})
    assert [address for address in everything_in(built) if "lee" in address] == []


def test_former_addresses_are_not_for_search_engines_or_the_search(grown):
    files = {"club.toml": 'base_url = "https://example.org/club/"', "players.csv": RENAMED}
    built = grown(files | {"results/a.csv": CUP, "results/old.csv": OLD_CUP})
    for address in ("players/ann-ash.html", "events/cup.html"):
        assert built.text(address).count('<meta name="robots" content="noindex">') == 1
        assert address not in built.text("sitemap.xml")
    canonical = '<link rel="canonical" href="https://example.org/club/players/ann-oak.html">'
    assert canonical in built.text("players/ann-ash.html")
    # The old name is an alias by which the search finds her, and no entry of its own.
    assert not re.search(r'\["Ann Ash"|ann-ash|"cup"', built.text("data/search.js"))


def test_the_clubs_own_links_and_files_at_former_addresses_stay(tmp_path):
    links = "[a](/events/cup.html) [b](/data/events/cup/standings.csv)"
    files = {"results/a.csv": CUP, "results/old.csv": OLD_CUP, "players.csv": RENAMED}
    built = Built(tmp_path, files | {"pages/a.md": links, "static/players/ann-ash.html": "Ours"})
    assert 'href="../events/cup.html"' in built.text("pages/a.html")
    assert built.text("players/ann-ash.html") == "Ours"


def test_older_initials_lead_on_unless_they_held_a_surname(tmp_path):
    rows = ["2024-03-07,,Zelda Quorn (U12),WOMBLE Xavier,1-0", "2024-03-07,,Plimsoll T,Ned Oak,1-0"]
    built = Built(tmp_path, {"club.toml": INITIALS, "results/a.csv": results(*rows)})
    assert built.names("players/zelda.html") == ["Zelda Q."]
    assert not re.search("womble|plimsoll|quorn", str(everything_in(built)), re.IGNORECASE)


def test_a_junior_who_is_hidden_by_age_has_no_address(tmp_path):
    files = {"club.toml": "[privacy]\nhide_under = 18\n", "results/a.csv": CUP}
    roster = "name,aliases,born\nAnn Oak,Ann Ash,2015-01-01\n"
    built = Built(tmp_path, files | {"players.csv": roster})
    assert [address for address in everything_in(built) if re.search("/(ann|anon)", address)] == []


def test_an_event_named_after_its_folder_is_found_under_the_name_of_its_file(tmp_path):
    rows = "date,round,white,black,result\n{}-03-07,1,Ann Ash,Bob Birch,1-0\n"
    files = {
        "results/2023/cup/pairings.csv": rows.format(2023),
        "results/2024/swiss/pairings.csv": rows.format(2024),
        "results/2022/blitz/games.csv": rows.format(2022),
    }
    built = Built(tmp_path, files)
    assert built.names("events/games.html") == ["Blitz 2022"]
    assert sorted(built.names("events/pairings.html")) == ["Cup 2023", "Swiss 2024"]
    assert built.names("events/pairings-2024.html") == ["Swiss 2024"]
    exports = built.site / "data/events"
    assert rows_of(exports / "pairings/players.csv") == rows_of(exports / "cup-2023/players.csv")
