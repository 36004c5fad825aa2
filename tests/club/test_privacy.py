import re
from html import unescape
from urllib.parse import unquote

import pytest

from tests.support import pgn, ratings_of, read_club, rows_of, uscf

ROSTER = """name,aliases,ids,hidden,display
Zoë Quillfeather,"zq_knight77; Quillfeather, Z",uscf:15445895,yes,
Wystan Oddicombe,wystanplays,,,The Professor
Henry Bird,,,yes,
"""
SECRETS = r"quillfeather|zq.?knight|15445895|oddicombe|wystan|henry|game0001|game0002"
MOVES = "1. f4 d5 2. Nf3 {zq_knight77 was short of time} Nf6"
RESULTS = {
    "results/zqknight77_2024.pgn": (
        pgn("zq_knight77", "Ann Ash", moves=MOVES, Site="https://lichess.org/game0001")
        + pgn("Ann Ash", "wystanplays", Site="https://lichess.org/game0002")
        + pgn("Ann Ash", "Bob Birch", Site="https://lichess.org/game0003")
    ),
    "results/OddicombeGames.pgn": "".join(
        pgn(
            *pair,
            moves=MOVES,
            Event="Winter Cup",
            Round=round_,
            Annotator="Wystan Oddicombe",
            Termination="Quillfeather won on time",
        )
        for round_, pair in enumerate(
            [("Quillfeather, Z", "Bob Birch"), ("Bob Birch", "ODDICOMBE, WYSTAN")] * 2, 1
        )
    ),
    "results/open.txt": uscf(
        ("ZOE QUILLFEATHER", "15445895", 1500, 1.0, ["W   2"]),
        ("BOB BIRCH", "12345678", 1400, 0.0, ["L   1"]),
    ),
    "results/doubles.txt": "Zoë Quillfeather + Ann Ash 1-0 Henry Bird + Wystan Oddicombe\n",
}


def every_byte(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    text = "\n".join(
        f"{p.relative_to(site)}\n{p.read_bytes().decode(errors='replace')}" for p in files
    )
    return unescape(unquote(text)).lower()


def test_a_withheld_name_is_in_no_byte_of_the_site(build_site):
    toml = 'base_url = "https://example.org/"'
    page = {"pages/study.md": "Try Bird's Opening."}
    site = build_site({"club.toml": toml, "players.csv": ROSTER, **RESULTS, **page})
    text = every_byte(site)
    assert re.findall(SECRETS, text) == []
    for kept in ("anonymous 1", "the professor", "game0003", "bird opening", "results/open.txt"):
        assert kept in text
    assert {p.name for p in site.glob("players/*.html")} == {
        *("ann-ash.html", "bob-birch.html", "the-professor.html")
    }
    shown = build_site({"club.toml": "", "players.csv": ROSTER.replace("yes", ""), **RESULTS})
    assert ratings_of(site) == {
        name: rating for name, rating in ratings_of(shown).items() if name[:3] not in ("Zoë", "Hen")
    }


def test_a_club_can_show_first_names_and_initials(build_site):
    results = (
        "date,event,round,white,black,result\n2024-01-05,Cup,1,Ann Ashworth,Ann Amberley,1-0\n"
    )
    results += '2024-01-05,Cup,1,"ALSINA LEAL, DANIEL",Pieter van der Molen,1-0\n'
    results += "2024-01-05,Cup,2,Cher,Ann Ashworth,1-0\n"
    site = build_site({"club.toml": '[privacy]\nnames = "initial"', "results/a.csv": results})
    names = ["Ann A.", "Ann A. (2)", "Daniel A.", "Pieter M.", "Cher"]
    assert [row["player_name"] for row in rows_of(site / "data/events/cup/players.csv")] == names
    assert re.findall("ashworth|amberley|alsina|molen", every_byte(site)) == []


def leaks(folder, files):
    results = {"results/a.txt": "Zoë Quillfeather 1-0 Ann Ash\n"}
    _, problems = read_club(folder, {"players.csv": ROSTER, **results, **files})
    found = [problem for problem in problems if problem.kind == "withheld-name"]
    assert all(problem.severity == "error" for problem in found)
    return [(p.origin.path.rpartition("/")[2], p.origin.line) for p in found]


@pytest.mark.parametrize(
    "text",
    [
        "Well done, Zoë Quillfeather!",
        "ZOE QUILLFEATHER's prize",
        "Quillfeather, Zoe",
        "Zoë\n**Quillfeather**",
        "Zo&euml;&nbsp;Quillfeather",
        "[her page](https://example.org/Zo%C3%AB%20Quillfeather)",
        "zoequillfeather@example.org",
        "https://lichess.org/@/ZQ_Knight77",
        "https://example.org/member?uscf15445895",
        "Henry Bird, who has not played yet",
        "<b>Henry</b> <b>Bird</b>",
        "Henry<br>Bird",
        "<td>Bird</td><td class='first'>Henry</td>",
        "<span class='initial'>H</span>enry Bird",
        "Hen**ry** Bird",
        "[Henry](https://example.org/a) [Bird][note]",
        "Henry <!-- our youngest --> Bird",
        "Zoë Quill&shy;feather",
        '{"name": "Zo\\u00eb Quillfeather"}',
        "Henry Birds Sieg",
        "Henrys Birds Sieg",
        "Henry J. Bird",
        'Henry "Hawk" Bird',
        "H. Bird",
        "Won by Henry James Bird",
        "Young Henry James Édouard Bird's prize",
        "[Henry](https://example.org/a_(b)) Bird",
        "Henry [[Ann Ash|Bird]]",
    ],
)
def test_a_withheld_name_in_the_clubs_own_text_is_an_error_at_its_line(tmp_path, text):
    assert leaks(tmp_path, {"pages/prizes.md": f"# Prizes\n\n{text}\n"}) == [("prizes.md", 3)]


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"news/2024-01-05-cup.md": "Won by wystanplays"}, ("2024-01-05-cup.md", 1)),
        ({"static/henry-bird.txt": "A photograph"}, ("henry-bird.txt", 0)),
        ({"static/a.png": b"\x89PNG\r\n\x1a\n\0\0\x01Author\x02Henry Bird\x03\xff"}, ("a.png", 0)),
        ({"static/a.txt": "Minutes\nHenry Bird".encode("utf-16")}, ("a.txt", 2)),
        ({"club.toml": '\ntitle = "Henry Bird\'s club"'}, ("club.toml", 2)),
        ({"results/b.pgn": pgn("Ann Ash", "Cy", Event="Henry Bird Cup")}, ("b.pgn", 1)),
        ({"results/b.txt": "Zoe Quillfeather 1-0 Cy"}, ("b.txt", 1)),
        ({"players.csv": "name,display,slug\nAnn Ash,Annie,ann-ash"}, ("players.csv", 2)),
    ],
)
def test_every_kind_of_own_text_is_searched(tmp_path, files, place):
    assert leaks(tmp_path, files) == [place]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Jörg Möller", "Joerg Moeller"),
        ("Joerg Moeller", "Jörg Möller"),
        ("Jörg Möller", "Jörg Moellers Sieg"),
        ("Søren Strauß", "Soeren Strauss"),
        ("Uma Oxbow (U12)", "Uma Oxbow"),
    ],
)
def test_another_way_to_write_the_name_is_found(tmp_path, name, text):
    files = {"players.csv": f"name,hidden\n{name},yes", "pages/a.md": text}
    assert leaks(tmp_path, files) == [("a.md", 1)]


def test_a_player_whose_name_is_a_withheld_ones_genitive_may_be_named(tmp_path):
    files = {
        "players.csv": "name,hidden\nAnn Adam,yes\nAnn Adams,",
        "results/a.txt": "Ann Adams 1-0 Ann Adam",
        "pages/a.md": "Ann Adams won a adam cup.\nAnn Adam lost.",
    }
    assert leaks(tmp_path, files) == [("a.md", 2)]


def test_notes_and_federations_are_searched_but_not_what_selects_a_list(tmp_path):
    files = {
        "adjustments.csv": "date,player,change,note\n2024-01-05,Ann Ash,5,Lost to Henry Bird",
        "official.csv": "date,player,federation,kind,rating\n"
        "2024-01-05,Ann Ash,Henry Bird,,1500\n2024-01-05,Ann Ash,fide,wystanplays,1500",
        "club.toml": '[lists.main]\n[lists.pupils]\nof = "main"\nwhere = { name = "Henry Bird" }',
    }
    assert leaks(tmp_path, files) == [
        ("adjustments.csv", 2),
        ("official.csv", 2),
        ("official.csv", 3),
    ]


def test_a_withheld_members_account_may_be_a_source(tmp_path):
    source = '[[sources]]\nurl = "https://lichess.org/@/zq_knight77"'
    assert leaks(tmp_path, {"club.toml": source}) == []


def test_the_names_of_two_people_make_no_third(tmp_path):
    page = "Henry Cole, Sue Bird; and Henry beat Bird; and Henry Cole\nBird and | Henry Cole | Bird"
    assert leaks(tmp_path, {"pages/a.md": page}) == []


def test_parts_of_names_openings_and_allowed_phrases_pass(tmp_path):
    files = {
        "players.csv": f"{ROSTER}Will,,12345,yes,\nPhilidor,,,yes,\n",
        "club.toml": '[privacy]\nallow = ["Henry Bird Memorial"]',
        "pages/a.md": "Zoë will play Bird's Opening or Philidor's Defence: 12345 1544589500.\n"
        "The Henry Bird Memorial\nWill won.\nSo did Henry Bird.",
    }
    assert leaks(tmp_path, files) == [("a.md", 3), ("a.md", 4)]


def test_a_nickname_or_a_surname_shared_by_two_still_names_the_member(tmp_path):
    lines = [
        "Hank Bird won.",
        "Henry and Emma Bird came.",
        "Henry & Emma Bird came.",
        "Hank won. Henry and Emma came, and saw a bird.",
        "The Henry & Eve Bird Trophy",
    ]
    files = {
        "players.csv": ROSTER,
        "club.toml": '[privacy]\nallow = ["Henry & Eve Bird Trophy"]',
        "pages/a.md": "\n".join(lines),
    }
    assert leaks(tmp_path, files) == [("a.md", 1), ("a.md", 2), ("a.md", 3)]


@pytest.mark.parametrize(
    ("name", "text", "is_named"),
    [
        ("Amelia Fernandez-Gray", "Amelia Fernandez won", True),
        ("Amelia Fernandez-Gray", "Amelia Gray won", True),
        ("Mohammed Al-Rashid", "Mohammed Rashid won", True),
        ("Mohammed Al-Rashid", "Mohammed Alrashid won", True),
        ("Mohammed Al-Rashid", "Mohammad Al-Rashid won", True),
        ("Sophie McDonald", "Sophie MacDonald won", True),
        ("Will Young", "William Young won", True),
        ("Oliver Whitcombe", "Oliver, Tom and Ben Whitcombe came", True),
        ("Grace Hill", "Grace Hall won", False),
        ("Emma Gray", "Emily Gray won", False),
        ("Anna van Dijk", "Anna van Loon won", False),
    ],
)
def test_a_text_may_name_a_member_in_part_or_with_a_slip(tmp_path, name, text, is_named):
    files = {"players.csv": f"name,hidden\n{name},yes\n", "pages/a.md": text}
    assert leaks(tmp_path, files) == [("a.md", 1)] * is_named
