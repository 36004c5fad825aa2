from itertools import pairwise

import pytest

from generator.model.club import Kind
from tests.analysis.events.support import column, competition, games, ranks, report_of, standings_of
from tests.support import pgn

TEN = [f"Player {letter}" for letter in "ABCDEFGHIJ"]
ROSTER = {"players.csv": "\n".join(["name", *TEN, ""])}


def ladder(folder, rule, *rows):
    text = games(*rows, header="white,black,result")
    (final,) = standings_of(folder, text, competition(ladder=rule, order=TEN), **ROSTER)
    assert final.ranks == list(range(1, len(final.ranks) + 1))
    return "".join(name[-1] for name in ranks(final)), final


@pytest.mark.parametrize(
    ("rule", "order"),
    [("swap", "ABCJEFGHID"), ("leapfrog", "ABCJDEFGHI"), ("halfway", "ABCEDFJGHI")],
)
def test_the_tenth_beats_the_fourth(tmp_path, rule, order):
    found, final = ladder(tmp_path, rule, "Player D,Player J,0-1")
    assert found == order
    trails = {side[0].name[-1]: [p for _, p in own] for side, own in final.detail.positions.items()}
    assert (trails["J"], trails["A"]) == ([10, order.index("J") + 1], [1])


@pytest.mark.parametrize("rule", ["swap", "leapfrog", "halfway"])
@pytest.mark.parametrize(
    ("row", "order"),
    [
        ("Player C,Player B,1-0", "ACBDEFGHIJ"),
        ("Player C,Player B,+:-", "ACBDEFGHIJ"),
        ("Player B,Player J,1-0", "ABCDEFGHIJ"),
        ("Player J,Player B,draw", "ABCDEFGHIJ"),
        ("Player K,Player J,1-0", "ABCDEFGHIKJ"),
    ],
)
def test_neighbours_swap_defenders_stay_and_newcomers_start_at_the_foot(tmp_path, rule, row, order):
    assert ladder(tmp_path, rule, "Player A,Player B,1-0", row)[0] == order


def test_a_long_history_is_thinned_out_evenly(tmp_path):
    """The last always beats the first, so that after n moves A is n places lower, round the ten."""
    rows = [f"{TEN[(9 - n) % 10]},{TEN[-n % 10]},1-0" for n in range(1003)]
    order, final = ladder(tmp_path, "leapfrog", *rows)
    assert order == "HIJABCDEFG"
    (own,) = (own for side, own in final.detail.positions.items() if side[0].name == "Player A")
    moves = [number for number, _ in own]
    assert own == [(number, number % 10 + 1) for number in moves]
    assert (moves[0], moves[-2:]) == (0, [1002, 1003]) and len(own) <= 100
    assert all(0 < later - earlier <= 1003 / 40 for earlier, later in pairwise(moves))


def arena(folder, results, event="Club Arena", date="2025.03.01", settings=""):
    """Ann's games in turn, each as her result, its plies, and `B` if she went berserk."""
    text = ""
    for number, game in enumerate(results.split()):
        moves = ["Nf3", "Nf6", "Ng1", "Ng8"] * 20
        tags = {"Site": f"https://lichess.org/abcdef{number:02}", "UTCTime": f"19:{number:02}:00"}
        tags |= {"WhiteBerserk": "true"} if game.endswith("B") else {}
        result = {"W": "1-0", "D": "1/2-1/2", "L": "0-1"}[game[0]]
        played = " ".join(moves[: int(game[1:].rstrip("B"))])
        text += pgn("Ann", f"Rival{number}", result, played, Event=event, UTCDate=date, **tags)
    for number in range(3):  # With nobody else's games, it would be Ann's personal export.
        tags = {"Site": f"https://lichess.org/others{number:02}", "UTCTime": f"20:0{number}:00"}
        text += pgn("Bob", f"Rival{number}", Event=event, UTCDate=date, **tags)
    (final,) = standings_of(folder, text, settings, name="a.pgn")
    return final


@pytest.mark.parametrize(
    ("results", "sheet"),
    [
        ("W30 W30 W30 W30 D30 W30", [2, 2, 4, 4, 2, 2]),
        ("W30 W30 L30 W30", [2, 2, 0, 2]),
        ("W14B W13B W30B", [3, 2, 5]),
        ("D19 W30 D20", [0, 2, 1]),
        ("D30 D59 D60 L30 D30 W30 D30", [1, 0, 1, 0, 0, 2, 1]),
    ],
)
def test_an_arena_is_scored_as_on_lichess(tmp_path, results, sheet):
    final = arena(tmp_path, results)
    (ann,) = (line for line in final.competitors if line.players[0].name == "Ann")
    assert (final.detail[ann], ann.points) == (sheet, sum(sheet))


def test_repeated_draws_counted_before_april_2020(tmp_path):
    assert column(arena(tmp_path, "D30 D30", date="2020.04.20"), "points")["Ann"] == 2


@pytest.mark.parametrize(("settings", "points"), [("", 3), (competition(kind="arena"), 8)])
def test_other_online_games_are_an_arena_only_if_the_club_says_so(tmp_path, settings, points):
    final = arena(tmp_path, "W30 W30 W30", event="Club night", settings=settings)
    assert (final.table.section.kind is Kind.ARENA) == bool(settings)
    assert column(final, "points")["Ann"] == points


def test_doubles_move_nobody_on_a_ladder_of_singles(tmp_path):
    doubles = "Player J + Player L,Player A + Player B,1-0"
    found, final = ladder(
        tmp_path, "swap", doubles, "Player K,Player I,1-0", "Player A,Player B,1-0"
    )
    assert found == "ABCDEFGHKJI"
    assert column(final, "games")["Player A"] == 1


def test_pairs_hold_the_rungs_of_a_ladder_of_doubles_even_if_partners_change(tmp_path):
    rows = "Ann + Bob,Cat + Dan,0-1", "Ann + Eve,Cat + Dan,1-0", "Ann,Bob,1-0"
    text = games(*rows, header="player1,player2,result")
    (final,) = standings_of(tmp_path, text, competition(kind="ladder"))
    assert ranks(final) == {"Ann + Eve": 1, "Cat + Dan": 2, "Ann + Bob": 3}


AFTER_A_BREAK = games(
    "2024-01-10,Ann,Bob,0-1", "2025-03-10,Cat,Ann,1-0", header="date,white,black,result"
)


def test_a_ladder_with_a_starting_order_goes_on_after_a_long_break(tmp_path):
    settings = competition(kind="ladder", order=["Ann", "Bob", "Cat"])
    (final,) = standings_of(tmp_path, AFTER_A_BREAK, settings)
    assert ranks(final) == {"Bob": 1, "Cat": 2, "Ann": 3}


def test_a_later_edition_keeps_its_settings_but_is_not_finished_with_the_first(tmp_path):
    settings = '[[competitions]]\nevent = "Event"\nkind = "ladder"\nfinished = true\n'
    events = report_of(tmp_path, AFTER_A_BREAK, settings).club.events
    assert [(e.name, e.sections[0].kind, e.sections[0].finished) for e in events] == [
        ("Event", Kind.LADDER, True),
        ("Event (2025)", Kind.LADDER, False),
    ]


def test_a_starting_order_of_singles_outweighs_any_number_of_doubles(tmp_path):
    doubles = ["Player A + Player B,Player C + Player D,0-1"] * 3
    assert ladder(tmp_path, "swap", *doubles, "Player C,Player A,1-0")[0] == "CBADEFGHIJ"
