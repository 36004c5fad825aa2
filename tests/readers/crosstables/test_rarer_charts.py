"""Wall charts and grids that fewer clubs keep, each with all that is to be read from it."""

import pytest

from tests.readers.crosstables.charts import entries
from tests.readers.support import reading_of, retold

HEADER = "No,Name,1.Rd,2.Rd\n"
TWO_ROUNDS = f"{HEADER}1,Ann,2w1,2b½\n2,Bob,1b0,1w½\n"
# fmt: off
CHARTS = {
    "a forfeit that the absent player's row lacks": (
        f"{HEADER}1,Ann,2w1,2b+\n2,Bob,1b0,-0", "Ann > Bob; Ann (forfeit); Bob (absent)"),
    "a pairing with no result yet": (
        f"{HEADER}1,Ann,2:W,2:\n2,Bob,1:L,1:", "Ann > Bob; Ann = Bob (unfinished)"),
    "byes beside a pairing with no result": (
        f"{HEADER}1,Ann,2:W,3:\n2,Bob,1:L,0:W\n3,Cat,0:,1:",
        "Ann > Bob; Cat (absent); Ann = Cat (unfinished); Bob (bye)"),
    "a forename beside the name": (
        "No,Name,First name,1.Rd\n1,Ash,Ann,2w0\n2,Birch,Bob,1b1", "Bob Birch > Ann Ash"),
    "a surname and a forename": (
        "No,Surname,Forename,1.Rd\n1,Ash,Ann,2w0\n2,Birch,Bob,1b1", "Bob Birch > Ann Ash"),
    "a surname beside the name": (
        "No,Name,Surname,1.Rd\n1,Ann,Ash,2w0\n2,Bob,Birch,1b1", "Bob Birch > Ann Ash"),
    "a surname beside the whole name": (
        "No,Name,Surname,1.Rd\n1,Ann Ash,Ash,2w0\n2,Lee,Lee,1b1", "Lee Lee > Ann Ash"),
    "a forename beside the whole name": (
        "No,Name,First name,1.Rd\n1,Ann Ash,Ann,2w0\n2,Bob Birch,Bob,1b1", "Bob Birch > Ann Ash"),
    "a grid with names in two columns": (
        "Name,Surname,1,2,3\nAnn,Ash,X,1,0\nAl,Ash,0,X,\nCat,Cedar,1,,X",
        "Ann Ash > Al Ash; Cat Cedar > Ann Ash"),
    "the chart after each round": (
        f"No,Name,1.Rd\n1,Ann,2w1\n2,Bob,1b0\n\n{TWO_ROUNDS}",
        "Ann > Bob; Bob = Ann; repeated-chart at 2"),
    "a second leg that isn't over": (
        "Name,1,2,3\nAnn,X,1½,0\nBob,½,X,2\nCat,1,0,X",
        "Ann > Bob; Ann = Bob; Cat > Ann; Bob > Cat; Bob > Cat"),
    "a Go player who hasn't played": (
        "; EV[Cup]\n1 Ash Ann 3k UK Lds 2+/w0\n2 Birch Bob 4k UK Lds 1-/b0\n3 Cedar Cat 5k UK Lds",
        "Ash Ann > Birch Bob"),
    "a number in the cell of a player who had only byes": (
        "Name,Rd 1,Rd 2\n1 Ann,W2,L2\n2 Bob,L1,W1\n3 Cat,H---,H---",
        "Ann > Bob; Cat (bye); Bob > Ann; Cat (bye)"),
    "a win against nobody": (
        "1 | ANN |2.0|W  2|W  0|\n2 | BOB |0.0|L  1|U   |",
        "ANN > BOB; BOB (absent); unknown-opponent at 1"),
    "a total that is no number": (
        "1 | ANN |1.0|W  2|\n2 | BOB |O.O|L  1|", "ANN > BOB; wrong-total at 2"),
}
# fmt: on


@pytest.mark.parametrize(("text", "expected"), CHARTS.values(), ids=CHARTS)
def test_a_chart(text, expected):
    assert retold(reading_of(text)) == expected


def test_only_eight_digits_are_a_us_chess_id():
    reading = reading_of("No,Name,USCF,Rd 1\n1,Ann,10000001,W2\n2,Bob,1500,L1")
    assert [entry.players[0].ids for entry in entries(reading)] == [("uscf:10000001",), ()]


def test_a_grid_of_teams_says_that_they_are_rated():
    reading = reading_of("Team,1,2,3\nLeeds,X,5,2\nYork,1,X,6\nHull,4,0,X")
    assert (
        retold(reading) == "Leeds 5 > York 1; Hull 4 > Leeds 2; York 6 > Hull 0; guessed-grid at 2"
    )
    assert "these teams are rated as players" in reading.problems[0].message
