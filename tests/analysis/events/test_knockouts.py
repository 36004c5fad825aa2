"""Knockouts, and events of several stages."""

import random
from itertools import pairwise

import pytest

from generator.model.club import Kind
from generator.model.sides import side_name
from generator.pages.event.bracket import bracket_columns
from tests.analysis.events.support import competition, games, ranks, report_of, standings_of

SEMI_FINALS = ("SF,Ann,Eve,1-0", "SF,Bob,Cat,1-0")


def winners(report):
    (event,) = report.club.events
    return {s.name: list(map(side_name, report.winners(event, s))) for s in event.sections}


def test_the_final_decides_however_many_points_the_replays_gave(tmp_path):
    replays = ["Semi-final,Ann,Eve,draw"] * 3
    text = games(*replays, "Semi-final,Eve,Ann,0-1", "Semi-final,Bob,Cat,1-0", "Final,Bob,Ann,1-0")
    (final,) = standings_of(tmp_path, text)
    assert ranks(final) == {"Bob": 1, "Ann": 2, "Eve": 3, "Cat": 3}


@pytest.mark.parametrize(
    "names",
    [
        ("Round of 16", "Quarter-final", "Semi-final", "Third place", "Final"),
        ("R16", "QF", "SF", "BR", "F"),
        ("Achtelfinale", "Viertelfinale", "Halbfinale", "Spiel um Platz 3", "Finale"),
        ("Huitièmes de finale", "Quarts de finale", "Demi-finales", "Petite finale", "Finale"),
        ("Octavos de final", "Cuartos de final", "Semifinal", "Tercer puesto", "Final"),
        ("1/8", "1/4 final", "semis", "3rd place play-off", "FINAL"),
    ],
)
def test_named_rounds_are_rated_in_their_real_order(tmp_path, names):
    pairs = ("Ann,Gus", "Ann,Fay", "Ann,Eve", "Eve,Cat", "Ann,Bob")
    rows = [f"{name},{pair},1-0" for name, pair in zip(names, pairs, strict=True)]
    report = report_of(tmp_path, games(*reversed(rows), f"{names[2]},Bob,Cat,1-0"))
    assert list(dict.fromkeys(contest.round for contest in report.club.contests)) == list(names)
    (event,) = report.club.events
    assert ranks(report.standings(event, event.sections[0])) == {
        name: rank for rank, name in enumerate(("Ann", "Bob", "Eve", "Cat", "Fay", "Gus"), 1)
    }


@pytest.mark.parametrize("result", ["draw", "", "tbc", "0-1"])
def test_whoever_plays_on_has_won_the_tie(tmp_path, result):
    text = games(f"SF,Ann,Eve,{result}", "SF,Bob,Cat,1-0", "F,Ann,Bob,1-0")
    (final,) = standings_of(tmp_path, text, competition(kind="knockout"))
    assert ranks(final) == {"Ann": 1, "Bob": 2, "Eve": 3, "Cat": 3}
    assert (final.table.section.finished, final.table.section.to_play) == (True, [])


@pytest.mark.parametrize("last", [(), ("F,Ann,Bob,tbc",), ("F,Ann,Bob,draw",)])
def test_an_unfinished_knockout_has_no_winner(tmp_path, last):
    report = report_of(tmp_path, games(*SEMI_FINALS, *last))
    assert winners(report) == {"": []}
    assert report.club.events[0].running


def test_a_walkover_in_the_final_wins_it_and_is_not_rated(tmp_path):
    report = report_of(tmp_path, games(*SEMI_FINALS, "F,Ann,Bob,def-w/o"))
    assert (winners(report), len(report.club.contests)) == ({"": ["Bob"]}, 2)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_cup_with_numbered_rounds_is_told_from_its_games(tmp_path, seed):
    chance = random.Random(seed)
    left = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"[: chance.randint(6, 21)]]
    rows, expected, number = [], {}, 0
    while left[1:]:
        number += 1
        chance.shuffle(left)
        ties = len(left) - 2 ** ((len(left) - 1).bit_length() - 1)
        for winner, loser in zip(left[:ties], left[-ties:], strict=True):
            rows += [f"{number},{loser},{winner},draw"] * (chance.random() < 0.2)
            rows.append(f"{number},{winner},{loser},1-0")
            expected[loser] = len(left) - ties + 1
        left = left[:-ties]
    (final,) = standings_of(tmp_path, games(*rows))
    assert final.table.section.kind is Kind.KNOCKOUT
    assert ranks(final) == expected | {left[0]: 1}
    columns = bracket_columns(final.detail)
    assert [len(column.slots) for column in columns] == [2**n for n in reversed(range(number))]
    assert sum(tie is not None for column in columns for tie in column.slots) == len(expected)
    for earlier, later in pairwise(columns):
        for slot, tie in enumerate(earlier.slots):
            assert tie is None or tie.winner in later.slots[slot // 2].sides


@pytest.mark.parametrize("seed", range(6))
def test_a_swiss_is_no_knockout_whatever_it_is_called(tmp_path, seed):
    chance, players, rows = random.Random(seed), [f"Player {c}" for c in "ABCDEFGHIJ"], []
    for number in range(1, chance.randint(3, 5)):
        chance.shuffle(players)
        rows += [f"{number},{a},{b},1-0" for a, b in zip(players[:5], players[5:], strict=True)]
    (final,) = standings_of(tmp_path, games(*rows, event="Club Cup"))
    assert final.table.section.kind is Kind.SWISS


def test_a_plate_has_a_winner_of_its_own(tmp_path):
    main = ["Main," + row for row in (*SEMI_FINALS, "F,Ann,Bob,0-1")]
    text = games(*main, "Plate,F,Eve,Cat,1-0", header="section,round,white,black,result")
    assert winners(report_of(tmp_path, text)) == {"Main": ["Bob"], "Plate": ["Eve"]}


POOLS = (
    *("Pool 1,Ann,Bob,1-0", "Pool 1,Ann,Cat,1-0", "Pool 1,Bob,Cat,1-0"),
    *("Pool 2,Dan,Eve,1-0", "Pool 2,Dan,Fay,1-0", "Pool 2,Eve,Fay,1-0"),
)


@pytest.mark.parametrize(
    ("last", "settings", "expected"),
    [
        ((), "", {}),
        (("Final,Ann,Dan,0-1",), "", {"Final": ["Dan"]}),
        (("Top,Ann,Dan,1-0",), competition(final="top"), {"Top": ["Ann"]}),
    ],
)
def test_winning_a_pool_is_not_winning_the_event(tmp_path, last, settings, expected):
    text = games(*POOLS, *last, header="section,white,black,result")
    report = report_of(tmp_path, text, settings)
    assert winners(report) == {"Pool 1": [], "Pool 2": [], **expected}
    assert report.club.events[0].finished == bool(last)


def test_sections_that_lead_nowhere_each_have_a_winner(tmp_path):
    rows = [row.replace("Pool 1", "Open").replace("Pool 2", "U1600") for row in POOLS]
    report = report_of(tmp_path, games(*rows, header="section,white,black,result"))
    assert winners(report) == {"Open": ["Ann"], "U1600": ["Dan"]}


def test_a_swiss_that_ends_in_a_final_is_decided_by_it(tmp_path):
    swiss = ("1,Ann,Bob,1-0", "1,Cat,Dan,1-0", "2,Ann,Cat,1-0", "2,Bob,Dan,1-0")
    report = report_of(tmp_path, games(*swiss, "Final,Ann,Cat,0-1"))
    assert winners(report) == {"": [], "Finals": ["Cat"]}


@pytest.mark.parametrize(
    ("later", "events"),
    [
        ("2025-09-10,F,Ann,Bob,1-0", 1),
        ("2025-09-10,F,Ann,Bob,", 1),
        ("2026-09-10,F,Ann,Bob,1-0", 2),
        ("2025-09-10,F,Ann,Cat,1-0", 2),
        ("2025-09-10,SF,Ann,Bob,1-0", 2),
    ],
)
def test_a_final_that_is_held_over_the_summer_is_no_new_edition(tmp_path, later, events):
    rows = [f"2025-01-15,{row}" for row in SEMI_FINALS]
    report = report_of(tmp_path, games(*rows, later, header="date,round,white,black,result"))
    assert len(report.club.events) == events


@pytest.mark.parametrize("result", ["1-0", "", "bye", "0"])
def test_a_bye_in_the_latest_round_leaves_a_player_in(tmp_path, result):
    (final,) = standings_of(tmp_path, games(f"SF,Ann,bye,{result}", "SF,Bob,Cat,1-0"))
    assert ranks(final) == {"Ann": 1, "Bob": 1, "Cat": 3}
    assert not final.table.section.finished


@pytest.mark.parametrize("name", ["RR", "Group A"])
def test_a_group_before_named_rounds_is_a_pool(tmp_path, name):
    group = [f"{name},{pair},1-0" for pair in ("Ann,Bob", "Ann,Cat", "Bob,Cat")]
    report = report_of(tmp_path, games(*group, "Final,Bob,Ann,1-0"))
    assert winners(report) == {"": [], "Finals": ["Bob"]}


@pytest.mark.parametrize(
    ("settings", "round_"),
    [("", "1"), (competition(kind="knockout"), "1"), (competition(kind="swiss"), "")],
)
def test_a_replay_in_another_file_joins_its_numbered_round(tmp_path, settings, round_):
    first = ("Ann,Eve,draw", "Bob,Fay,1-0", "Cat,Gus,1-0", "Dan,Hal,1-0")
    rows = [f"2024-03-01,1,{game}" for game in first]
    rows += ["2024-03-15,2,Ann,Bob,1-0", "2024-03-15,2,Cat,Dan,1-0", "2024-03-22,3,Ann,Cat,1-0"]
    text = games(*rows, header="date,round,white,black,result")
    replay = games("2024-03-08,Eve,Ann,0-1", header="date,white,black,result")
    club = report_of(tmp_path, text, settings, **{"results/b.csv": replay}).club
    assert [game.round for game in club.contests if game.date == "2024-03-08"] == [round_]


def test_a_result_fills_no_pairing_of_another_section(tmp_path):
    header = "section,white,black,result"
    text = games("Blitz,Ann,Cat,1-0", "Blitz,Ann,Bob,*", header=header)
    rapid = {"results/b.csv": games("Rapid,Ann,Bob,0-1", header=header)}
    (event,) = report_of(tmp_path, text, **rapid).club.events
    assert {s.name: len(s.to_play) for s in event.sections} == {"Blitz": 1, "Rapid": 0}


@pytest.mark.parametrize(
    ("bye", "finished"), [("bye,1-0", False), ("bye,0", False), ("Default,-:-", True)]
)
def test_a_cup_waits_for_whoever_had_a_bye(tmp_path, bye, finished):
    text = games(f"1,Ann,{bye}", "1,Bob,Eve,1-0", "1,Cat,Dan,1-0", "2,Bob,Cat,1-0")
    (final,) = standings_of(tmp_path, text, competition(kind="knockout"))
    assert (final.table.section.finished, ranks(final)["Ann"]) == (finished, 3 if finished else 1)


@pytest.mark.parametrize(
    "names",
    [
        ("SF", "SF", "SF replay", "Final", "Final replay"),
        ("Semi-final 1", "Semi-final 2", "Semi-final 1 (replay)", "Final 1", "Final 2"),
        ("SF", "sf", "SF.", "Final", "FINAL"),
        ("1", "1", "Round 1 replay", "2", "2 - replay"),
    ],
)
def test_the_parts_of_a_round_are_one_round(tmp_path, names):
    results = "Ann,Eve,draw", "Cat,Bob,0-1", "Eve,Ann,0-1", "Bob,Ann,draw", "Ann,Bob,1-0"
    text = games(*map(",".join, zip(names, results, strict=True)), event="Cup")
    (final,) = standings_of(tmp_path, text)
    assert ranks(final) == {"Ann": 1, "Bob": 2, "Eve": 3, "Cat": 3}
    assert [len(ties) for ties in final.detail.rounds.values()] == [2, 1]


@pytest.mark.parametrize("results", [("0-1", "1-0", "draw", "0-1"), ("1-0",) * 4])
def test_one_players_own_games_at_a_congress_show_no_winner(tmp_path, results):
    opponents = enumerate(zip(("Bob", "Cat", "Dan", "Eve"), results, strict=True), 1)
    report = report_of(tmp_path, games(*(f"{n},Ann,{who},{how}" for n, (who, how) in opponents)))
    assert (winners(report), report.roll) == ({"": []}, [])


def test_one_game_of_a_numbered_round_shows_no_winner(tmp_path):
    assert winners(report_of(tmp_path, games("1,Ann,Bob,1-0"))) == {"": []}


@pytest.mark.parametrize(
    ("second_leg", "won"), [((), []), (("Final 2nd leg,Bob,Ann,draw",), ["Ann"])]
)
def test_a_final_of_two_legs_awaits_its_second(tmp_path, second_leg, won):
    text = games(*SEMI_FINALS, "Final 1st leg,Ann,Bob,1-0", *second_leg)
    assert winners(report_of(tmp_path, text)) == {"": won}


TYPED_CUP = "Semi-finals\nAnn 1-0 Eve\nBob 1-0 Cat\nFinal\nAnn 1-0 Bob\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", games(*SEMI_FINALS, "Final,Ann,Bob,1-0", "Plate Final,Eve,Cat,1-0")),
        ("a.txt", f"{TYPED_CUP}Plate Final\nEve 1-0 Cat"),
        ("a.txt", f"{TYPED_CUP}\nPlate\nFinal\nEve 1-0 Cat"),
    ],
)
def test_a_plate_among_the_cups_rounds_has_its_own_winner(tmp_path, name, text):
    assert winners(report_of(tmp_path, text, name=name)) == {"": ["Ann"], "Plate": ["Eve"]}


def test_a_series_gives_no_points_for_an_event_of_which_only_one_players_games_are_known(tmp_path):
    rows = (f"2025-03-0{n},{n},Ann,{who},1-0" for n, who in enumerate(("Bob", "Cat", "Dan"), 1))
    text = games(*rows, header="date,round,white,black,result")
    report = report_of(tmp_path, text, '[[series]]\ntitle = "Prix"\nevent = "*"\npoints = [5, 3]')
    assert [report.series_table(one).rows for one in report.club.series] == [[]]
