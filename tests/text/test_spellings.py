import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.problems import InputError, Problems
from generator.model.results import Outcome
from generator.readers.file_dates import settle_dates
from generator.readers.source import ReadOptions, Source
from generator.text.calendar_dates import parse_date, parse_moment
from generator.text.decoding import decode
from generator.text.entrants import federation_ids, is_bye, parse_players
from generator.text.numbers import parse_number, parse_rating
from generator.text.result_words import parse_result
from generator.text.spellings import spoken_form


def settle(*texts, order=None):
    problems = Problems()
    lines = {text: line for line, text in enumerate(texts, 1)}
    moments = settle_dates(lines, Source("f", b"", ReadOptions(dates=order)), problems)
    return [moments[text].date for text in texts], problems


@given(
    st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y.%m.%d", "%Y%m%d", "%d %B %Y", "%a, %b %d, %Y", "%d-%b-%y"]),
)
def test_a_date_comes_back_from_any_clear_spelling(date, spelling):
    assert parse_date(date.strftime(spelling)) == date.isoformat()


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2001.07.??", ("2001-07", "")),
        ("2001.??.??", ("2001", "")),
        ("????.??.??", ("", "")),
        ("März 2024", ("2024-03", "")),
        ("28. 07. 2005", ("2005-07-28", "")),
        ("36526.75", ("2000-01-01", "18:00:00")),
        ("7th March 2024 at 7:30 pm", ("2024-03-07", "19:30:00")),
        ("2024-03-07T09:05:01Z", ("2024-03-07", "09:05:01")),
        ("1000000000", ("2001-09-09", "01:46:40")),
        ("1000000000123", ("2001-09-09", "01:46:40")),
        ("Thu Mar  7 19:30:05 CET 2024", ("2024-03-07", "19:30:05")),
        ("2023-02-29", None),
        ("March 24", None),
        ("01/02/2024", None),
        ("2024-03-07 25:00", None),
    ],
)
def test_one_date(text, moment):
    assert parse_moment(text) == moment


def test_one_clear_date_settles_the_file():
    assert settle("01/02/2024", "13/02/2024") == (["2024-02-01", "2024-02-13"], [])
    assert settle("01/02/24", "02/13/24") == (["2024-01-02", "2024-02-13"], [])
    assert settle("01/02/2024", order="mdy") == (["2024-01-02"], [])


@pytest.mark.parametrize(
    ("texts", "order", "kind"),
    [
        (["2024-05-05", "01/02/2024"], None, "ambiguous-date"),
        (["13/02/2024", "02/13/2024"], None, "date-order"),
        (["01/02/2024", "02/13/2024"], "dmy", "date-order"),
    ],
)
def test_an_unsettled_order_names_the_setting(texts, order, kind):
    (problem,) = settle(*texts, order=order)[1]
    assert (problem.kind, problem.origin.line, problem.text) == (kind, 2, texts[1])
    assert "dates" in problem.hint


def test_numbers():
    assert parse_number("１５００") == parse_number("1.5E+03") == 1500
    texts = ["3,5", "3.5", "3½", "3 1/2", "½", "−2", "nan", "1e9", ""]
    assert list(map(parse_number, texts)) == [3.5, 3.5, 3.5, 3.5, 0.5, -2, None, None, None]
    texts = ["1641P17", "1,641", "1641.0", "0", "unr."]
    assert list(map(parse_rating, texts)) == [1641, 1641, 1641, None, None]


@pytest.mark.parametrize(
    ("texts", "outcome", "shares"),
    [
        (["1-0", "1 – 0", "1:0"], Outcome.PLAYED, (1, 0)),
        (["Draw", "½-½", "1/2-1/2", "0,5-0,5"], Outcome.PLAYED, (0.5, 0.5)),
        (["+:-", "+/-", "1F-0F", "w/o", "1-0 (forfeit)"], Outcome.FORFEIT, (1, 0)),
        (["-:+", "def-w/o"], Outcome.FORFEIT, (0, 1)),
        (["-:-", "0-0"], Outcome.FORFEIT, (0, 0)),
        (["*", "", "adjourned"], Outcome.UNFINISHED, (0, 0)),
    ],
)
def test_results(texts, outcome, shares):
    assert {(v.outcome, v.points) for v in map(parse_result, texts)} == {(outcome, shares)}


def test_people():
    assert [entrant.name for entrant in parse_players(" Ann\xa0 +  Bob")] == ["Ann", "Bob"]
    assert [entrant.name for entrant in parse_players("=1+1")] == ["=1+1"]
    assert list(map(is_bye, ["BYE", "(spielfrei)", "Tom Bye"])) == [True, True, False]
    assert federation_ids("fide", " 01503014") == ("fide:1503014",)
    assert federation_ids("fide", "0") == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_decoding(encoding, end):
    assert decode(f"Zoë ½–½ Bob{end}x".encode(encoding), "f") == "Zoë ½–½ Bob\nx"


def test_an_unknown_encoding_is_named():
    with pytest.raises(InputError, match="klingon"):
        decode(b"x", "f", "klingon")


def test_a_byte_outside_the_named_encoding_has_its_line():
    with pytest.raises(InputError) as raised:
        decode("Ann\nZoë".encode("cp1252"), "f", "utf-8")
    assert [(one.kind, one.origin.line) for one in raised.value.problems] == [("encoding", 2)]


@pytest.mark.parametrize(
    ("filed", "spoken"),
    [("Ash, Al Jr", "Al Ash Jr"), ("Ash, Al, Jr", "Al Ash Jr"), ("Ann, Bob, Cat", "Ann, Bob, Cat")],
)
def test_a_filed_name_as_it_is_spoken(filed, spoken):
    assert spoken_form(filed) == spoken
