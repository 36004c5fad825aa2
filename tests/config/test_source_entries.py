"""What `[[sources]]` accepts, and what it says of the rest."""

import pytest

import generator
from generator.config.source_addresses import FOLDER_NAME, parse_address
from tests.support import write_files


@pytest.mark.parametrize(
    ("url", "folder"),
    [
        ("https://lichess.org/@/Ann_Ash/all", "lichess-user-ann_ash"),
        ("https://lichess.org/team/pond-club/tournaments", "lichess-team-pond-club"),
        ("https://lichess.org/tournament/Ab3dEf7h#", "lichess-arena-ab3def7h"),
        (" https://Lichess.org/swiss/Ab3dEf7h?page=2 ", "lichess-swiss-ab3def7h"),
        ("https://www.chess.com/member/AnnAsh", "chesscom-member-annash"),
        ("https://www.chess.com/de/member/annash/stats", "chesscom-member-annash"),
        ("https://ratings.uschess.org/event/202503140012", "uschess-event-202503140012"),
        ("https://www.uschess.org/msa/XtblMain.php?202503140012.0", "uschess-event-202503140012"),
        ("https://ratings.uschess.org/affiliate/A6000123", "uschess-affiliate-a6000123"),
    ],
)
def test_a_services_folder_keeps_its_name(url, folder):
    assert parse_address(url).folder == folder and FOLDER_NAME.fullmatch(folder)


def test_a_sheet_is_its_key_and_its_tab():
    ends = ["1Ab/edit#gid=0", "1Ab/edit?usp=sharing&gid=0", "1Ab/edit#gid=7", "1AB/edit#gid=0"]
    folders = [parse_address(f"https://docs.google.com/spreadsheets/d/{e}").folder for e in ends]
    assert folders[0] == folders[1] and len(set(folders)) == 3


@pytest.mark.parametrize(
    "url",
    ["https://lichess.org/study/Ab3dEf7h.pgn", "https://lichess.org.example/@/ann", "https://a.b"],
)
def test_any_other_address_is_a_file(url):
    assert parse_address(url).kind == "file"


URL = 'url = "https://example.org/a.csv?key=SECRET"'


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        ('url = "lichess.org/@/ann"', 2, "from https:// on"),
        ('url = "ftp://example.org/SECRET"', 2, "from https:// on"),
        ('url = "https://example.org:port/SECRET"', 2, "from https:// on"),
        ('url = "http://example.org/SECRET.csv"', 2, "must begin with https://"),
        ('url = "http://localhost/a.csv"', 2, "must begin with https://"),
        ('url = "https://ann:SECRET@example.org/a.csv"', 2, "name or password"),
        ('url = "https://lichess.org/Ab3dEf7h"', 2, "lichess.org/@/NAME"),
        ('url = "https://www.chess.com/club/pond"', 2, "chess.com/member/NAME"),
        ('url = "https://ratings.uschess.org/player/1"', 2, "/affiliate/ID"),
        ('url = "https://docs.google.com/document/d/SECRET/edit"', 2, "no Google Sheet"),
        ("url = https://example.org/SECRET", 2, "text in quotes"),
        ('URL = "https://example.org/SECRET"', 2, "`url`"),
        ('link = "https://example.org/SECRET"', 2, "unknown key"),
        ('event = "Cup"', 1, "one of `url`, `roster` and `official`"),
        (f'{URL}\nroster = "all"', 1, "one of `url`, `roster` and `official`"),
        (f'{URL}\nevnt = "Cup"', 3, "Did you mean `event`"),
        (f'{URL}\nfiles = "a.csv"', 3, "unknown key `sources.files`"),
        (f'{URL}\nfrom = "March"', 3, "must be a date"),
        (f'{URL}\nlist = "mian"', 3, "Did you mean `main`"),
        (f"{URL}\n[[sources]]\n{URL}", 3, "same source"),
        ("roster = true", 2, "'all' or 'members'"),
        ('official = "DSB"', 2, '"ECF", "US Chess" and "FIDE"'),
        ('official = "ECF"\nweight = 2', 3, "no effect"),
    ],
)
def test_a_mistake_has_its_line_and_remedy_and_quotes_no_secret(tmp_path, lines, line, said):
    files = {"club.toml": f"[[sources]]\n{lines}\n", "results/a.txt": "Ann Ash 1-0 Bob Birch\n"}
    (problem,) = generator.check(write_files(tmp_path, files)).problems
    assert problem.line == line and said in problem.message + problem.hint
    assert "SECRET" not in problem.message + problem.hint + problem.text
