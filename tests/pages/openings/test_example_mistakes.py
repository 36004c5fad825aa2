"""The example club shows repeated mistakes with no engine."""

from tests.support import rows_of, text_of


def test_several_members_repeat_mistakes(example_site):
    exports = {
        path.parent.name: {(row["colour"], row["played"], row["better"]) for row in rows_of(path)}
        for path in example_site.glob("data/openings/*/mistakes.csv")
    }
    assert {"anika-deshmukh", "gareth-pomeroy"} < exports.keys()
    # Known errors in the Dragon, in Philidor's Defence and in the Caro-Kann.
    known = {("black", "Ng4", "Bg7"), ("black", "Be7", "exd4"), ("white", "Be2", "h4")}
    assert known <= exports["anika-deshmukh"]


def test_the_example_says_where_its_evaluations_come_from(project, example_site):
    files = (project / "content/results").rglob("*.pgn")
    games = sum(path.read_text("utf-8").count('[Annotator "Stockfish 15.1"]') for path in files)
    words = " ".join(text_of(example_site / "pages/club-nights.html").split())
    assert f"In {games} of them, Stockfish 15.1" in words
