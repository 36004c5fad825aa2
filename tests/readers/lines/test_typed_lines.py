"""Result lines in the many ways that people type them."""

import pytest

from generator.model.problems import Origin
from generator.model.results import Outcome
from generator.readers import lines
from generator.readers.source import Source
from tests.readers.support import faults, reading_of, retold, told
from tests.support import of_sides

WON, LOST, DREW = (1, 2), (2, 1), (1, 1)


def quietly(text, **options):
    reading = reading_of(text, **options)
    assert (reading.format, reading.skipped, faults(reading)) == ("lines", 0, [])
    return reading


@pytest.mark.parametrize(
    ("verb", "places"),
    [
        *((verb, WON) for verb in ("beat", "BEAT", "bt", "d.", "def.", ">", "won against")),
        *((verb, WON) for verb in ("schlägt", "gewinnt gegen", "a battu", "ganó a", "vence a")),
        *((verb, LOST) for verb in ("lost to", "was beaten by", "verliert gegen", "perd contre")),
        *((verb, DREW) for verb in ("drew with", "spielt remis gegen", "empató con")),
        ("fait nulle avec", DREW),
    ],
)
def test_verbs(verb, places):
    assert told(quietly(f"Ann Ash {verb} Bob")) == [("Ann Ash", "Bob", places)]


@pytest.mark.parametrize(
    ("line", "places", "scores"),
    [
        ("Ann 21-15 Bob", WON, (21, 15)),
        ("Ann v Bob: 1-3", LOST, (1, 3)),
        ("Ann beat Bob 11-7", WON, (11, 7)),
        ("Ann lost to Bob 11-7", LOST, (7, 11)),
        ("Ann lost to Bob 7-11.", LOST, (7, 11)),
        ("Ann won 3-1 against Bob", WON, (3, 1)),
        ("Ann 412 Bob 388", WON, (412, 388)),
        ("Ann 0 Bob 1", LOST, (None, None)),
        ("Ann (1) v Bob (0)", WON, (None, None)),
        ("Ann v Bob: Bob won", LOST, (None, None)),
        ("Ann and Bob drew", DREW, (None, None)),
    ],
)
def test_scores(line, places, scores):
    reading = quietly(line)
    assert told(reading) == [("Ann", "Bob", places)]
    assert of_sides(reading.results[0], "score") == scores


@pytest.mark.parametrize(
    "line", ["Ann - Bob 6-4 3-6 7-6(5)", "Ann d. Bob 6-4, 3-6, 7-6", "Ann 2-1 (6-4 3-6 7-6) Bob"]
)
def test_sets(line):
    (game,) = quietly(line).results
    assert (of_sides(game, "score"), of_sides(game, "sets")) == ((2, 1), ((6, 3, 7), (4, 6, 6)))


def test_among_scores_one_nil_is_a_score_and_nil_nil_a_draw():
    reading = quietly("Ann 2-1 Bob\nCat 0-0 Dan\nEve 1-0 Fay\nAnn 3-3 Cat")
    assert [of_sides(game, "score") for game in reading.results] == [(2, 1), (0, 0), (1, 0), (3, 3)]
    assert reading.played == 4


def test_the_score_of_a_match_names_the_teams_and_is_no_game():
    reading = quietly("Leeds 1½-1½ York\nAnn 1-0 Bob\nCat ½-½ Dan\nEve 0-1 Fay")
    assert [of_sides(game, "team") for game in reading.results] == [("Leeds", "York")] * 3


@pytest.mark.parametrize(
    ("line", "places"),
    [
        ("2024-03-01 : 10 : Ida 10, Otto 8, Una 8", (1, 2, 2)),
        ("Ida 10 * , Otto 10 , Una 5", (1, 2, 3)),
        ("Azul: Ida: 61; Otto: 48; Una: 5", (1, 2, 3)),
        ("Ida 2, Otto 1, Una 3", (2, 1, 3)),
        ("Ida > Otto = Una", (1, 2, 2)),
        ("1. Ida 2. Otto 3. Una", (1, 2, 3)),
        ("1st Ida, 1st Otto, 3rd Una", (1, 1, 3)),
    ],
)
def test_more_sides(line, places):
    assert told(quietly(line, format="lines")) == [("Ida", "Otto", "Una", places)]


def test_scores_in_no_order_are_a_guess_until_confirmed():
    text = "Ida 30, Otto 90, Una 40"
    reading = reading_of(text, format="lines")
    assert (told(reading)[0][3], faults(reading)) == ((3, 1, 2), [("warning", "guessed-values", 1)])
    assert told(quietly(text, format="lines", values="scores"))[0][3] == (3, 1, 2)
    assert told(quietly(text, format="lines", values="low-scores"))[0][3] == (1, 3, 2)


def test_partners_are_names_that_also_stand_elsewhere():
    reading = quietly("Ann/Bob 21-15 Cat/Dan\nAnn & Cat beat Bob & Eve\nRose & Crown beat Ann")
    sizes = [[len(side) for side in game.lineup] for game in reading.results]
    assert sizes == [[2, 2], [2, 2], [1, 1]]
    assert faults(reading_of("Ann/Bob 21-15 Cat/Dan")) == [("warning", "name-or-partners", 1)]


@pytest.mark.parametrize("between", [", ", "; ", " / ", " and "])
def test_two_games_on_a_line(between):
    reading = quietly(f"2024-03-07 Ann 1-0 Bob{between}Cat lost to Dan")
    assert told(reading) == [("Ann", "Bob", WON), ("Cat", "Dan", LOST)]
    assert {game.date for game in reading.results} == {"2024-03-07"}


@pytest.mark.parametrize(
    "line",
    [
        "1 Ann Ash 1650 1-0 Bob 1500",
        "Board 2: Ann Ash [1650] 1-0 Bob(1500)",
        "Bob (1500) (B) 0-1 Ann Ash (1650, W)",
        "- **Ann Ash** (1650) beat [Bob](bob.html) (1500)",
    ],
)
def test_what_stands_beside_a_name(line):
    reading = quietly(line)
    assert told(reading) == [("Ann Ash", "Bob", WON)]
    assert of_sides(reading.results[0], "rating") == (1650, 1500)


@pytest.mark.parametrize(
    "names",
    [
        ("Player 101", "Player 102"),
        ("Beat Meier", "John D. Smith"),
        ("Jan van der Berg", "Ash, Ann"),
        ("Nan", "Bob Birch Jr."),
        ("ann ash", "bob birch"),
    ],
)
def test_names_that_stay_whole(names):
    assert told(quietly(" 1-0 ".join(names))) == [(*names, WON)]


@pytest.mark.parametrize("line", ["王小明1-0李华", "王小明　１－０　李华", "王小明１：０李华"])
def test_full_width_digits_and_names_without_spaces(line):
    assert told(quietly(line)) == [("王小明", "李华", WON)]


@pytest.mark.parametrize(
    ("heading", "round_name"),
    [
        ("## 2024-03-14", ""),
        ("Round 1 - 14 March 2024", "1"),
        ("### 2. Runde (14.03.2024)", "2"),
        ("**Club night, Thursday 14 March 2024**", ""),
    ],
)
def test_headings(heading, round_name):
    (game,) = quietly(f"{heading}\nAnn 1-0 Bob").results
    assert (game.date, game.round) == ("2024-03-14", round_name)


def test_rounds_that_start_again_are_not_one_event():
    reading = quietly("Round 1\nA 1-0 B\nRound 2\nB 1-0 A\nRound 1\nA 1-0 B")
    assert [game.round for game in reading.results] == ["", "", ""]


@pytest.mark.parametrize("stamp", ["14/03/2024, 21:05 -", "[3/14/24, 9:05:00 PM]"])
def test_an_exported_chat(stamp):
    reading = quietly(f"{stamp} Tom Teak: Ann 1-0 Bob\nCat beat Dan\n{stamp} Sue: thanks all")
    assert told(reading) == [("Ann", "Bob", WON), ("Cat", "Dan", WON)]
    assert {(game.date, game.time) for game in reading.results} == {("2024-03-14", "21:05:00")}


def test_the_text_of_a_web_page():
    page = "<html><h2>14 March 2024</h2>\n<ul><li>Ann <b>1-0</b> Bob</ul>\n<p>Cat beat Dan<br>Bye!"
    assert [(r.origin.line, r.date) for r in quietly(page).results] == [
        (2, "2024-03-14"),
        (3, "2024-03-14"),
    ]


@pytest.mark.parametrize(
    "line",
    ["Ann 1-0 Bob well played", "Last night Ann 1-0 Bob", "Ann beat Bob lol", "Ann 1-0 Bob! 🎉"],
)
def test_usual_chatter_is_no_part_of_a_name(line):
    assert told(quietly(line)) == [("Ann", "Bob", WON)]


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("Ann Ash 1-0 Bob Birch crushing attack", False),
        ("Ann Ash 1-0 Dan Dale crushing attack", True),
        ("Blitz Ann Ash 1-0 Bob Birch", True),
        ("Ann Ash 1-0 Eve elm", True),
    ],
)
def test_other_chatter_is_judged_by_the_other_lines(line, warned):
    reading = reading_of(f"Ann Ash 1-0 Bob Birch\n{line}")
    assert faults(reading) == [("warning", "name-or-remark", 2)] * warned


@pytest.mark.parametrize(
    "line",
    [
        *(f"{nobody} 1-0 Bob" for nobody in ("Total", "?", "#N/A", "12")),
        "Cat 01 Ann",
        "Cup draw tomorrow",
        "Eve thrashed Fay",
        "Ann - Bob",
        "I beat Bob",
        "Did Ann beat Bob?",
        "Ann beat Bob twice",
        "Ann beat Bob and Cat",
        "Ann 3-1 Bob",
        "Ann v Bob 19:30",
        "Ann 2, Bob 0, Cat 0",
    ],
)
def test_a_doubtful_line_is_left_out_with_a_warning(line):
    reading = reading_of(f"Ann 1-0 Bob\nAnn 1-0 Cat\n{line}")
    assert (reading.played, reading.skipped) == (2, 1)
    assert faults(reading) == [("warning", "unreadable-line", 3)]


def test_a_date_with_a_slip_is_a_warning():
    assert faults(reading_of("Ann 1-0 Bob\n2025-0130\nAnn 1-0 Bob")) == [
        ("warning", "unread-date", 2)
    ]


def test_a_default_is_a_forfeit_with_no_opponent():
    forfeit = quietly("Cat 1-0 Dan\nAnn 1-0 Default").results[1]
    assert (forfeit.outcome, [side.name for side in forfeit.sides]) == (Outcome.FORFEIT, ["Ann"])


@pytest.mark.parametrize(
    "text",
    [
        "Dear all,\nWe beat Guildford in the final.\nAges 8-12 welcome\nSee you",
        "Our year\nIt began well.\nLeeds beat York\nThen it rained.",
        "Standings\n1. Ann 5\n2. Bob 4\n3. Cat 2",
        "Ann Ash 1650 Bob Birch 1500",
        "2024-03-01,Ann 1-0 Bob,rapid\n2024-03-01,Cat 1-0 Bob,blitz",
        "1  Ann Ash   Leeds  1-0  Bob Birch  York\n" * 3,
    ],
)
def test_prose_standings_and_tables_are_not_claimed(text):
    assert not lines.recognises(Source("f", text.encode()))


def test_one_sentence_without_its_file():
    game = lines.parse_game("Ann 15-21 Bob", Origin("f", 7))
    assert (game.origin.line, of_sides(game, "place")) == (7, LOST)
    assert lines.parse_game("Ann beat Bob with ease", Origin("f")) is None
    assert lines.looks_like_result("Ann bt Bob")
    assert not lines.looks_like_result("Ann Ash")


def test_a_cups_rounds_are_headings():
    reading = quietly(
        "Round 1\nAnn 1-0 Bob\n\n**Semi-finals**\nAnn 1-0 Cy\nDi 1-0 Eve\n"
        "3rd place\nCy 0-1 Eve\n## Final - 14 March 2024\nAnn 0-1 Di"
    )
    rounds = [result.round for result in reading.results]
    assert rounds == ["1", "Semi-finals", "Semi-finals", "3rd place", "Final"]
    assert reading.results[-1].date == "2024-03-14"


SEEDS = "Ann (1) beat Dan (4)\nBob (2) lost to Cat (3)\nAnn (1) beat Cat (3)"
BOARDS = "Ann 1-0 Bob\nCat 1-0 Dan\nEve 0-1 Fay"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("> Ann 1-0 Bob\n- [x] Cat 0-1 Dan", "Ann > Bob; Dan > Cat"),
        ("1. Ida 61 2. Otto 48 3. Una 48", "Ida 61 > Otto 48 > Una 48"),
        ("1st Ida (70), 2nd Otto (75)", "Ida 70 > Otto 75"),
        (SEEDS, "Ann > Dan; Cat > Bob; Ann > Cat"),
        ("Ann [1] beat Dan\nBob [2] bt Cat\nEve beat Fay [3]", "Ann > Dan; Bob > Cat; Eve > Fay"),
        ("Room 101 beat Room 102", "Room 101 > Room 102"),
        ("(1650) Ann 0-1 (1500) Bob", "Bob > Ann"),
        ("Ann beat Bob\nCat lost to Dan w/o", "Ann > Bob; Dan > Cat (forfeit)"),
        ("Ann beat Bob 6-4 3-6 ret.", "Ann > Bob"),
        ("Ann 1-0 Bob\nCat beat Dan 2-2", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nCat v Dan: Eve won", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nCat - Dan 1-0 Sicilian", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nCat (3) v Dan (2)", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nDefault 1-0 Default", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nIda 10, Otto 8, Una ?", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\n1. Ida 2. Otto 3. ?", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nCat beat Dan Dale crushing attack", "Ann > Bob; unreadable-line at 2"),
        ("Ann 1-0 Bob\nThanks go to Ann and Bob for the cakes and for the tea", "Ann > Bob"),
        ("Ann ½-½ Bob\nCat 1-0 Dan\nEve 3-1 Fay", "Ann = Bob; Cat > Dan; unreadable-line at 3"),
        (f"Leeds 1-2 York\n{BOARDS}", "Ann > Bob; Cat > Dan; Fay > Eve; unreadable-line at 1"),
        ("## 7 March 2024\n## 14 March\nAnn 1-0 Bob", "Ann > Bob; unread-date at 2"),
        ("## 7 March\n\nAnn 1-0 Bob", "Ann > Bob; unread-date at 1"),
        (
            "7 March\nAnn 1-0 Bob\n14 March 2024\nBob 1-0 Ann",
            "Ann > Bob; Bob > Ann; unread-date at 1",
        ),
        ("Ida 10 Una 10 * Pia 4", "Una 10 > Ida 10 > Pia 4"),
        ("Ann 1-0 Bob\nSmith 1 * Smith 2", "Ann > Bob; Smith 1 = Smith 2 (unfinished)"),
        ("Ann 12 May 20", "May 20 > Ann 12"),
        *(
            (f"Ann 1-0 Bob\n{line}", "Ann > Bob; Bob (bye)")
            for line in ("Bye: Bob", "Bob - bye", "Bob bye", "3. Bob (bye)", "Bob had the bye.")
        ),
        ("Round 1\nAnn 1-0 Bob\nBye: Cat", "Ann > Bob; Cat (bye)"),
        ("Ann 1-0 Bob\nGood bye\nBye Bob", "Ann > Bob"),
        ("# 7 March\nAnn 1-0 Bob", "Ann > Bob"),
        ("Next meeting 7 March\nAnn 1-0 Bob", "Ann > Bob"),
        ("Ann 1-0 Bob\nQuiz on 7 March", "Ann > Bob"),
    ],
)
def test_rarer_lines(text, expected):
    assert retold(reading_of(text)) == expected


def test_the_winner_in_words_has_the_lower_of_low_scores():
    reading = quietly("Ann beat Bob 75-70\nCat lost to Dan 68-72", values="low-scores")
    assert retold(reading) == "Ann 70 > Bob 75; Dan 68 > Cat 72"


def test_blancs_and_noirs():
    assert told(quietly("Ann (N) beat Bob (B)")) == [("Bob", "Ann", LOST)]


def test_a_game_below_a_long_report():
    text = "It was a fine evening.\n" * 2100 + "Ann 0-1 Bob"
    assert retold(reading_of(text)) == "Bob > Ann"


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Ann 1-0 Bob\nBye: Bob", 1),
        ("Ann 1-0 Bob\nBob has a half-point bye", 0.5),
        ("Ann 1-0 Bob\nBob - zero point bye", 0),
        ("White,Black,Result\nAnn,Bob,1-0\nBob,Half point bye,", 0.5),
        ("White,Black,Result\nAnn,Bob,1-0\nZero point bye,Bob,", 0),
        ("White,Black,Result\nAnn,Bob,1-0\nBob,Full-point bye,", 1),
    ],
)
def test_a_bye_is_worth_what_it_is_called(text, points):
    (side,) = reading_of(text).results[-1].sides
    assert (side.name, side.points) == ("Bob", points)


def test_rounds_begin_again_in_each_section():
    rounds = "Round 1\n{0} 1-0 {1}\nRound 2\n{1} 1-0 {0}\n"
    text = f"Open section\n{rounds.format('Ann', 'Bob')}## Division 2\n{rounds.format('Cy', 'Di')}"
    assert [(result.section, result.round) for result in reading_of(text).results] == [
        *(("Open section", "1"), ("Open section", "2"), ("Division 2", "1"), ("Division 2", "2"))
    ]


@pytest.mark.parametrize(
    ("heading", "round_name"),
    [
        ("Semi-finals - 12 February 2026", "Semi-finals"),
        ("Semi-finals 12 May 2026", "Semi-finals"),
        ("3rd place play-off 12 March 2026", "3rd place play-off"),
        ("Club night 12 Feb 2026", ""),
    ],
)
def test_the_date_in_a_heading_is_no_pair_of_scores(heading, round_name):
    (result,) = reading_of(f"{heading}\nAnn 1-0 Bob").results
    assert (result.date[:4], result.date[-2:], result.round) == ("2026", "12", round_name)
