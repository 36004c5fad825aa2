import io
import zipfile

import pytest

from generator.fetching.kinds.official import new_ratings, rating_lists
from generator.model import limits
from tests.fetching.mock_server import Reply
from tests.fetching.services.mock_us_chess import paged
from tests.support import rows_of

ECF = "/api/rating-list/csv"
FIDE = "/download/{}_rating_list_xml.zip"
SUPPLEMENTS = "/api/v1/members/30000001/rating-supplements"
HEADER = "date,player,federation,kind,rating\n"
FILES = {
    "players.csv": "name,ids,hidden\nAnn Ash,ecf:100001A; fide:90000001; uscf:30000001,\n"
    "Bob Böll,ecf:100002,\nCat Cole,ecf:100003C; uscf:30000003,yes\n",
    "results/a.csv": "date,white,black,result\n2025-01-09,Ann Ash,Bob Böll,1-0\n"
    "2025-01-09,Cat Cole,Bob Böll,1-0\n",
}


def ecf_list(ann=1650):
    text = (
        "ECF_code,full_name,original_standard,standard_original_category,revised_standard,"
        "original_rapid,revised_rapid,original_blitz,revised_blitz,club_name\r\n"
        f'100001A,"Ash, Ann",{ann},K,1999,,1400,0,0,Pond\r\n'
        '100002B,"Boll, Bob",1500,A,1500,,,,,Pond\r\n'
        '100003C,"Cole, Cat",1300,A,1300,,,,,Pond\r\n'
        '100004D,"Stranger, Sam",2100,A,2100,,,,,Lake\r\n'
    )
    return Reply(text, headers={"ETag": f'"{ann}"'})


def fide_list(ratings, end="</playerslist>\n"):
    players = "".join(
        f"<player>\n<fideid>{key}</fideid>\n<name>Stranger, Sam</name>\n<title></title>\n"
        f"<rating>{rating}</rating>\n<k>20</k>\n<birthday>1987</birthday>\n</player>\n"
        for key, rating in ratings.items()
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("list.xml", f"<playerslist>\n{players}{end}")
    return data.getvalue()


def supplements(*months):
    return paged(
        [
            {
                "ratingSupplementDate": f"2025-{month:02}-01",
                "ratings": [
                    {"source": "R", "rating": rating},
                    {"source": "Q", "rating": 1100},
                    {"source": "B", "rating": None},
                    {"source": "OR", "rating": 900},
                ],
            }
            for month, rating in reversed(list(enumerate(months, 1)))
        ]
    )


@pytest.fixture(autouse=True)
def _services(server, monkeypatch):
    monkeypatch.setattr(new_ratings, "today", lambda: "2025-06-03")
    # So that a piece ends within a player.
    monkeypatch.setattr(rating_lists, "_PIECE_BYTES", 200)
    server.routes[ECF] = ecf_list()
    server.routes[SUPPLEMENTS] = supplements(1200, 1200, 1250, 1250, 1250)
    server.routes[FIDE.format("standard")] = fide_list({1: 2000, 90000001: 1700, 900000011: 2200})
    server.routes[FIDE.format("rapid")] = fide_list({90000001: 0, 2: 1900})
    server.routes[FIDE.format("blitz")] = fide_list({2: 1900})


def test_only_members_changed_ratings_are_added(club_with, server, monkeypatch):
    club = club_with('official = ["ECF", "US Chess", "FIDE"]', files=FILES)
    club.fetch()
    first = HEADER + (
        "2025-01-01,Ann Ash,US Chess,quick,1100\n"
        "2025-01-01,Ann Ash,US Chess,standard,1200\n"
        "2025-03-01,Ann Ash,US Chess,standard,1250\n"
        "2025-06-03,Ann Ash,ECF,rapid,1400\n"
        "2025-06-03,Ann Ash,ECF,standard,1650\n"
        "2025-06-03,Bob Böll,ECF,standard,1500\n"
        "2025-06-03,Ann Ash,FIDE,standard,1700\n"
    )
    assert (club.folder / "official.csv").read_text("utf-8") == first
    assert not [path for path in server.paths if "30000003" in path]
    monkeypatch.setattr(new_ratings, "today", lambda: "2025-07-02")
    club.fetch_nothing_new()
    assert server.asked[0].headers["If-None-Match"] == '"1650"'
    assert server.paths.count(SUPPLEMENTS) == 2
    server.routes[ECF] = ecf_list(1660)
    # The supplement of August is out already, but not yet in force.
    server.routes[SUPPLEMENTS] = supplements(1200, 1200, 1250, 1250, 1250, 1200, 1200, 1300)
    club.fetch()
    added = "2025-06-01,Ann Ash,US Chess,standard,1200\n2025-07-02,Ann Ash,ECF,standard,1660\n"
    assert (club.folder / "official.csv").read_text("utf-8") == first + added
    rows = rows_of(club.build() / "data/lists/main/ratings.csv")
    assert {row["player"]: row["official"] for row in rows} == {
        "Ann Ash": "1660",
        "Bob Böll": "1500",
    }


def test_a_new_member_is_found_in_a_list_that_has_not_changed(club_with):
    club_with('official = "ECF"', files=FILES).fetch()
    roster = FILES["players.csv"] + "Ann Ash,ecf:100004D,\nDan Dell,ecf:100001B,\n"
    club = club_with('official = "ECF"', files={"players.csv": roster})
    assert "players.csv:6" in club.fetch()
    assert rows_of(club.folder / "official.csv")[-1]["player"] == "ecf:100004D"
    club.fetch_nothing_new()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_the_clubs_own_rows_and_form_are_kept(club_with, encoding):
    own = "Rating;Player;Kind;Date;Federation\r\n1650K;ash, ann;Std;14/03/2025;ecf\r\n"
    own += "1450;Bob Böll;Std;14/03/2025;ecf\r\n1390;ecf:100001A;rapid;2025-06-03;ecf"
    club = club_with('official = "ECF"', files=FILES)
    (club.folder / "official.csv").write_bytes(own.encode(encoding))
    club.fetch()
    new = "\r\n1500;Bob Böll;Std;2025-06-03;ecf\r\n"
    assert (club.folder / "official.csv").read_bytes() == (own + new).encode(encoding)
    club.fetch_nothing_new()


def test_a_file_without_a_needed_column_is_left_alone(club_with):
    club = club_with('official = "ECF"', files=FILES | {"official.csv": "date,player,rating\n"})
    assert "no column `federation`" in club.fetch(status=1)


def test_a_first_date_and_an_unknown_id(club_with):
    roster = FILES["players.csv"].replace("ecf:100002", "uscf:30000009")
    club = club_with(
        'official = "US Chess"\nfrom = "2025-04"', files=FILES | {"players.csv": roster}
    )
    assert "US Chess has no player with this row's id" in club.fetch()
    assert {row["date"] for row in rows_of(club.folder / "official.csv")} == {"2025-04-01"}


@pytest.mark.parametrize(
    ("path", "answer", "words"),
    [
        (ECF, "<html>Sign in</html>", "other than its rating list"),
        (ECF, ecf_list().body[:-30], "cut short"),
        (ECF, ecf_list().body[:-12], "cut short"),
        (FIDE.format("rapid"), fide_list({2: 1900})[:-30], "cut short"),
        (FIDE.format("rapid"), fide_list({2: 1900}, end="<player>"), "cut short"),
        (FIDE.format("rapid"), fide_list({90000001: "n/a"}), "no `rating`"),
        (FIDE.format("rapid"), fide_list(dict.fromkeys(range(9000), 1900)), "past the limit"),
        (SUPPLEMENTS, Reply(status=429), "429"),
    ],
    ids=range(8),
)
def test_a_federation_that_fails_adds_nothing_and_stops_no_other(
    club_with, server, monkeypatch, path, answer, words
):
    monkeypatch.setattr(limits, "UNPACKED_SIZE", limits.UNPACKED_SIZE._replace(most=1))
    server.routes[path] = answer
    club = club_with('official = ["ECF", "FIDE", "US Chess"]', files=FILES)
    assert words in club.fetch(status=1)
    failed = {ECF: "ECF", SUPPLEMENTS: "US Chess"}.get(path, "FIDE")
    stored = {row["federation"] for row in rows_of(club.folder / "official.csv")}
    assert stored == {"ECF", "FIDE", "US Chess"} - {failed}


def test_no_rating_is_stored_of_a_hidden_junior_or_a_former_member(club_with, tmp_path):
    (tmp_path / ".git").mkdir()
    roster = "name,ids,born,left,display\nAnn Ash,ecf:100001A,2007-06-04,,\n"
    roster += "Bob Böll,ecf:100002B,2007-06-03,,Bee\nCat Cole,ecf:100003C,1990,2025-05,\n"
    files = FILES | {"players.csv": roster}
    club = club_with('official = "ECF"', files=files, top="[privacy]\nhide_under = 18\n")
    assert "1 withheld player (content/players.csv:3)" in club.fetch()
    assert [row["player"] for row in rows_of(club.folder / "official.csv")] == ["ecf:100002B"]
