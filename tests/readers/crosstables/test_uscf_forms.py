"""The rating report of US Chess, and the JSON of its ratings site."""

import json

import pytest

from tests.readers.crosstables.charts import entries, faults, reading_of, told

REPORT = """\
Event Name:      SPRING SWISS
Event Dates:     2024-03-01 - 2024-03-08
Section:         1 OPEN
 Memb ID PAIR       NAME        ST PRERATE PSTRATE   1     2   TOTAL
-------- ---- ----------------- -- ------- ------- ----- ----- -----
90000001    1 FERN, IDA         OH 1900*   1910*   W---2 W---3  2.0
90000002    2 REED, AL              992/12  981/13 L---1 B---0  1.0
90000003    3 MOSS, UNA MARY AN OH UNRATED 1695/01 H---0 L---1  0.5
"""


def test_the_rating_report():
    reading = reading_of(REPORT)
    assert (reading.format, reading.skipped, faults(reading)) == ("uscf", 0, [])
    assert told(reading) == [
        "1 FERN-REED played 1:0",
        "1 MOSS bye 0.5",
        "2 FERN-MOSS played 1:0",
        "2 REED bye 1",
    ]
    assert {(r.event, r.section, r.date) for r in reading.results} == {
        ("SPRING SWISS", "OPEN", "2024-03-08")
    }
    assert [(e.spelling, e.state, e.rating, e.provisional_games) for e in entries(reading)] == [
        ("FERN, IDA", "OH", 1900, None),
        ("REED, AL", "", 992, 12),
        ("MOSS, UNA MARY AN", "OH", None, None),
    ]


@pytest.mark.parametrize(
    ("old", "new", "kind"), [("B---0", "Q---0", "bad-cell"), ("90000002", "9000", "bad-row")]
)
def test_a_damaged_report(old, new, kind):
    assert ("error", kind, 7) in faults(reading_of(REPORT.replace(old, new)))


def test_byes_that_are_spelt_out():
    reading = reading_of(
        "1 | A |2|B YE|W  2|\n2 | B |1|W  3|L  1|\n3 | C |0|L  2|U NP|",
    )
    assert (told(reading)[0], told(reading)[-1], faults(reading)) == (
        "1 A bye 1",
        "2 C absent 0",
        [],
    )


def player(number, name, *rounds):
    outcomes = [{"roundNumber": n} | one for n, one in enumerate(rounds, 1)]
    ratings = [{"ratingSystem": "Q", "preRating": 900}, {"ratingSystem": "R", "preRating": 1500}]
    about = {"ordinal": number, "memberId": f"1000000{number}", "firstName": name, "lastName": "X"}
    return about | {"roundOutcomes": outcomes, "ratings": ratings}


ANN = player(
    1, "ANN", {"outcome": "Win", "color": "Black", "opponentOrdinal": 2}, {"outcome": "WinForfeit"}
)
BOB = player(2, "BOB", {"outcome": "Loss", "opponentMemberId": "10000001"}, {"outcome": "ByeHalf"})


def page(*players, more=False):
    return json.dumps({"items": players, "hasNextPage": more})


@pytest.mark.parametrize("text", [page(ANN, BOB), f"{page(ANN, more=True)}\n{page(BOB)}"])
def test_the_sites_standings(text):
    reading = reading_of(text)
    assert (reading.format, faults(reading)) == ("uscf", [])
    assert told(reading) == ["1 BOB-ANN played 0:1", "2 ANN forfeit 1", "2 BOB bye 0.5"]
    first = entries(reading)[0]
    assert (first.players[0].ids, first.rating) == (("uscf:10000001",), 1500)


def test_a_missing_page_is_an_error():
    assert faults(reading_of(page(ANN, more=True))) == [("error", "cut-short", 1)]


def test_a_reports_second_section_is_a_round_robin():
    reading = reading_of(
        f"{REPORT}Section: 2 QUAD\nStats: Round Robin\n"
        "90000004    1 OAK, OTTO         OH 1200*   1190*   ***** L---2  0.0\n"
        "90000005    2 PINE, PIA         OH 1100*   1110*   W---1 *****  1.0\n"
    )
    last = reading.results[-1]
    assert (told(reading)[4:], faults(reading)) == (["OAK-PINE played 0:1"], [])
    assert (last.event, last.section, last.date) == ("SPRING SWISS", "QUAD", "2024-03-08")


@pytest.mark.parametrize(
    ("old", "new", "last", "problems"),
    [
        ("WinForfeit", "NotReported", ["1 BOB-ANN played 0:1"], []),  # Round 2 is still to come.
        ("WinForfeit", "Adjourned", ["1 BOB-ANN played 0:1", "2 BOB bye 0.5"], ["bad-cell"]),
        ('"ANN", "lastName": "X"', '""', [], ["bad-json"]),
        ('"ratings": [', '"ratings": "none", "old": [', [], ["bad-json"]),
    ],
)
def test_standings_with_an_odd_field(old, new, last, problems):
    reading = reading_of(page(ANN, BOB).replace(old, new))
    assert (told(reading)[-2:], [problem.kind for problem in reading.problems]) == (last, problems)
