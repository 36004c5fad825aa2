import pytest

from tests.readers.crosstables.charts import entries, faults, reading_of, told


def player(seat, name, total, *cells, rating="", federation="", number="", rank=""):
    return (
        f"001 {seat:4}      {name:33} {rating:>4} {federation:3} {number:>11} {'':10} "
        f"{total:4.1f} {rank:>4}" + "".join(f"  {cell:>8}" for cell in cells) + "\n"
    )


def duel(first="2 w 1", second="1 b 0", totals=(1, 0), head=""):
    return head + player(1, "Ash, Ann", totals[0], first) + player(2, "Bob", totals[1], second)


OPEN = (
    "012 Spring Open\n042 2024/03/01\n052 2024/03/15\n"
    + "132".ljust(91)
    + "24/03/01  24/03/08  24/03/15\n"
    + player(
        *(1, "Ash, Ann", 2.5, "3 b 1", "2 w =", "0000 - F"),
        rating="0951",
        federation="ENG",
        number=400123,
        rank=1,
    )
    + player(2, "Müller, Bob", 2.5, "0000 - U", "1 b =", "3 - +", rank=2)
    + player(3, "Cedar, Cat", 0.5, "1 w 0", "0000 - H", "2 - -", rank=3)
)
OPEN_RESULTS = [
    "1 Cedar-Ash played 0:1",
    "1 Müller bye 1",
    "2 Ash-Müller played 0.5:0.5",
    "2 Cedar bye 0.5",
    "3 Ash bye 1",
    "3 Müller-Cedar forfeit 1:0",
]


@pytest.mark.parametrize(
    "content",
    [
        OPEN,
        OPEN.replace("\n", "\r"),
        OPEN.encode("latin-1"),
        OPEN.encode("utf-16"),
        OPEN.replace("Bob ", "Bob"),  # padded by bytes
        OPEN.replace("- U", "- u").replace(" w ", " W "),
        OPEN.replace("0000", "    "),
        f"### a remark\n142 3\n{OPEN}240 H 002 0003\nFRA{player(1, 'Ash, Ann', 0)[3:]}",
    ],
)
def test_an_open(content):
    reading = reading_of(content)
    assert (reading.format, told(reading), faults(reading)) == ("trf", OPEN_RESULTS, [])
    assert [r.date[-5:] for r in reading.results[::2]] == ["03-01", "03-08", "03-15"]
    assert {r.event for r in reading.results} == {"Spring Open"}
    ann, bob, _ = entries(reading)
    assert (ann.players[0].ids, ann.rating, ann.state, ann.rank) == (
        ("fide:400123",),
        951,
        "ENG",
        1,
    )
    assert (bob.spelling, bob.rating, bob.total) == ("Müller, Bob", None, 2.5)


@pytest.mark.parametrize(
    ("first", "second", "totals", "expected"),
    [
        ("2 w W", "1 b L", (1, 0), "unrated 1:0"),
        ("2 w D", "1 b D", (0.5, 0.5), "unrated 0.5:0.5"),
        ("2 w -", "1 b -", (0, 0), "forfeit 0:0"),
        ("2 w  ", "1 b  ", (0, 0), "unfinished 0:0"),
    ],
)
def test_games_that_are_not_rated(first, second, totals, expected):
    reading = reading_of(duel(first, second, totals))
    assert (told(reading), faults(reading)) == ([f"1 Ash-Bob {expected}"], [])


def test_an_arbiters_penalty_counts_in_the_event_only():
    reading = reading_of(duel("2 w =", "1 b 0", (0.5, 0)))
    assert told(reading) == ["1 Ash-Bob unrated 0.5:0"]
    assert faults(reading) == [("warning", "split-result", 1)]


def test_a_placeholder_is_nobody():
    reading = reading_of(duel() + player(3, "Cat", 1, "4 w 1") + player(4, "spielfrei", 0, "3 b 0"))
    assert told(reading) == ["1 Ash-Bob played 1:0", "1 Cat bye 1"]
    assert len(entries(reading)) == 3


@pytest.mark.parametrize(("total", "expected"), [(1, "bye 1"), (0.5, "bye 0.5"), (0, "absent 0")])
def test_the_total_values_a_bye_with_no_result(total, expected):
    reading = reading_of(duel() + player(3, "Cat", total, "0000 -  "))
    assert (told(reading)[1], faults(reading)) == (f"1 Cat {expected}", [])


def test_a_bye_booked_for_a_later_round_is_no_result_yet():
    reading = reading_of(duel() + player(3, "Cat", 1.5, "0000 - U", "0000 - H"))
    assert (told(reading)[1:], faults(reading), reading.skipped) == (["1 Cat bye 1"], [], 1)


@pytest.mark.parametrize(("head", "win"), [("", 3), ("XXS W=5\n", 5), ("162  W 5.0\n", 5)])
def test_other_point_values_are_no_wrong_total(head, win):
    assert faults(reading_of(duel(totals=(win, 0), head=head))) == []


@pytest.mark.parametrize(
    ("head", "date"),
    [
        ("042 28. 07. 2005\n", "2005-07-28"),
        ("042 May 29, 2020\n", "2020-05-29"),
        ("042 02/10/2010\n052 13/10/2010\n", "2010-10-02"),
        ("042 02/10/2010\n052 02/13/2010\n", "2010-02-10"),
        ("042 02/10/2010\n" + "132".ljust(91) + "10/10/02\n", "2010-10-02"),
        ("042\n052 2024/03/15\n", "2024-03-15"),
        ("", ""),
    ],
)
def test_dates(head, date):
    reading = reading_of(duel(head=head))
    assert (reading.results[0].date, faults(reading)) == (date, [])


def test_an_ambiguous_date_asks_for_the_order():
    text = duel(head="042 02/10/2010\n")
    (problem,) = reading_of(text).problems
    assert (problem.severity, "dates" in problem.hint) == ("error", True)
    assert reading_of(text, dates="mdy").results[0].date == "2010-02-10"


@pytest.mark.parametrize(("number", "ids"), [(4191, ("irl:4191",)), (1, ()), (0, ())])
def test_a_small_number_is_no_fide_id(number, ids):
    text = "032 IRL\n" + player(1, "Ann", 1, "2 w 1", number=number) + player(2, "Bob", 0, "1 b 0")
    assert entries(reading_of(text))[0].players[0].ids == ids


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("1 w 0", "1 w 1", ("error", "rows-disagree", 5)),
        ("3 b 1", "9 b 1", ("error", "unknown-opponent", 5)),
        ("3 b 1", "3 b Q", ("error", "bad-cell", 5)),
        ("001    3", "001    2", ("error", "repeated-seat", 7)),
        ("001    3", "001    x", ("error", "bad-row", 7)),
        (" 0.5 ", " 1.5 ", ("warning", "wrong-total", 7)),
    ],
)
def test_faults(old, new, expected):
    assert expected in faults(reading_of(OPEN.replace(old, new)))


@pytest.mark.parametrize(
    ("start", "end", "day", "date", "warning"),
    [
        ("25.02.2011", "27.02.2011", "11.26.02", "2011-02-26", ""),
        ("25.02.2011", "27.02.2011", "11.25.02", "2011-02-25", ""),
        ("11.09.26", "11.09.28", "", "2011-09-26", ""),
        ("11.09.26", "", "11.09.26", "2011-09-26", ""),
        ("11.09.26", "13.09.26", "", "2026-09-11", ""),
        ("11.09.26", "", "", "2011-09-26", "guessed-date"),
        ("25.02.2011", "", "99.01.01", "2011-02-25", "unread-date"),
    ],
)
def test_short_dates_need_no_setting(start, end, day, date, warning):
    reading = reading_of(duel(head=f"042 {start}\n052 {end}\n{'132':91}{day}\n"))
    assert reading.results[0].date == date
    assert [problem.kind for problem in reading.problems] == [warning] * bool(warning)


def test_totals_are_checked_by_the_files_point_values():
    assert faults(reading_of(duel(totals=(3, 0), head="162  W 3.0    L 1.0\n"))) == [
        ("warning", "wrong-total", 3)
    ]


def test_a_terminals_colour_codes_take_up_no_columns():
    reading = reading_of(duel().replace("Bob", "\x1b[32mBob\x1b[0m"))
    assert (told(reading), faults(reading)) == (["1 Ash-Bob played 1:0"], [])


def test_a_requested_bye_is_worth_a_win_where_the_pairings_bye_is_not():
    text = duel(head="162  W 3.0    D 1.0    L 0.0    P 1.0\n", totals=(3, 0))
    reading = reading_of(text + player(3, "Cat", 1, "0000 - U") + player(4, "Dan", 3, "0000 - F"))
    assert (told(reading)[1:], faults(reading)) == (["1 Cat bye 1", "1 Dan forfeit 1"], [])


def squads(*teams):
    return "".join(f"013 {name:32}{''.join(f'{n:4} ' for n in own)}\n" for name, own in teams)


def test_a_player_in_two_squads_stays_in_the_first():
    reading = reading_of(duel() + squads(("Leeds", [1]), ("York", [2, 1])))
    assert [side.team for side in reading.results[0].sides] == ["Leeds", "York"]
    assert faults(reading) == [("warning", "two-teams", 4)]


def test_a_match_that_its_score_marks_as_forfeited():
    teams = squads(("Leeds", [1]), ("York", [2]), ("Hull", []), ("Ely", []))
    scores = "802   3 HULL     0    0.0    4 w  0.0f\n802   4 ELY      2    1.0    3 b  1.0f\n"
    [match] = reading_of(duel() + teams + scores).results[0].board.source.results
    assert dict(zip(match.teams, match.shares, strict=True)) == {"Hull": 0, "Ely": 1}
