"""Tables that look like another layout, or whose parts mislead when each is judged alone."""

import json
from collections import Counter

import pytest

from tests.readers.support import faults, reading_of
from tests.readers.tables.games import played, typed
from tests.readers.tables.saving import Table, as_aligned, reading_named
from tests.readers.tables.season import (
    DECIDED,
    GAMES,
    HEADER,
    MEMBERS,
    NIGHTS,
    cells,
    finishes,
    games_for,
    rows,
)

FOURS = [[MEMBERS[(n + seat * (n % 3 + 1)) % 7] for seat in range(4)] for n in range(18)]


def counted(pattern, games=FOURS):
    return Counter(typed(pattern.format(*names)) for names in games)


def surname_first(name):
    return ", ".join(name.split()[::-1])


def people(reading):
    """Those named, with `Ash, Ann` as `Ann Ash`."""
    names = {who.name for result in reading.results for who in result.players}
    return {" ".join(name.split(", ")[::-1]) for name in names}


@pytest.mark.parametrize(
    ("header", "endings"), [("Result", ("Win", "Loss", "Draw")), ("Winner", ("1", "2"))]
)
def test_an_upper_header_does_not_spread_over_the_result(header, endings):
    reading = reading_of(f",Player 1,Player 2,\nDate,Name,Name,{header}\n{rows(endings=endings)}")
    assert played(reading) == finishes(games_for(endings))


@pytest.mark.parametrize("words", ["WLD", ("won", "lost", "drew")], ids="/".join)
def test_a_column_for_each_person_with_won_and_lost(words):
    lines = [",".join(["Date", *MEMBERS])]
    for _, day, a, b, ending in GAMES:
        own = {a: words[ending], b: words[(1, 0, 2)[ending]]}
        lines.append(",".join([day, *(own.get(name, "") for name in MEMBERS)]))
    assert played(reading_of("\n".join(lines))) == finishes()


def places_of(names):
    return [str(names.index(who) + 1) if who in names else "" for who in MEMBERS]


@pytest.mark.parametrize(("header", "period"), [("N°", 99), ("rowNumber", 99), ("Plank", 4)])
def test_a_counter_is_no_person_in_a_table_of_places(header, period):
    body = [[str(n % period + 1), *places_of(names)] for n, names in enumerate(FOURS)]
    reading = reading_of("\n".join(map(",".join, [[header, *MEMBERS], *body])))
    assert played(reading) == counted("{}>{}>{}>{}")


def test_the_first_places_under_a_title_and_names_are_no_header():
    games = [MEMBERS[:3], MEMBERS[:2:-1], *FOURS[2:]]
    table = [["Club results", *[""] * 6], map(surname_first, MEMBERS), *map(places_of, games)]
    reading = reading_of("\n".join(map("|".join, table)))
    assert (people(reading), reading.played) == (set(MEMBERS), 18)


def test_the_heading_of_a_match_card_is_no_game():
    cards = [
        f"{night[0].date},Millbrook A,v,Lowfield B\n"
        + rows("{board},{a},{end},{b}", games=night)
        + ",,2½-1½,\n"
        for night in NIGHTS
    ]
    assert played(reading_of("\n".join(cards))) == finishes()


@pytest.mark.parametrize("joint", [" + ", " & ", "/"])
def test_partners_with_their_surnames_first(joint):
    row = f"{{}}{joint}{{}};{{}}{joint}{{}};21-15\n"
    body = "".join(row.format(*map(surname_first, names)) for names in FOURS)
    reading = reading_of(f"Player 1;Player 2;Result\n{body}")
    assert (people(reading), reading.played) == (set(MEMBERS), 18)


def test_a_list_of_players_with_their_surnames_first():
    games = [list(map(surname_first, names)) for names in FOURS]
    reading = reading_of("Players\tWinner\n" + "".join(f"{'; '.join(g)}\t{g[1]}\n" for g in games))
    assert (people(reading), reading.played) == (set(MEMBERS), 18)


@pytest.mark.parametrize(
    ("header", "row", "game"),
    [
        ("Player 1,Player 2,Result", "{} & {},{} & {},21-15", "{}+{}>{}+{}"),
        ("playedOn,playerNames,winnerName", '2024-05-02,"{1}, {0}, {2}, {3}",{0}', "{}>{}={}={}"),
    ],
    ids=["partners", "a list of players"],
)
@pytest.mark.parametrize("last", [1, 2])
def test_a_short_last_table_is_read_like_the_others(header, row, game, last):
    rounds = [FOURS[:8], FOURS[8:-last], FOURS[-last:]]
    text = "\n".join(
        f"Round {n}\n{header}\n" + "".join(row.format(*names) + "\n" for names in games)
        for n, games in enumerate(rounds, 1)
    )
    reading = reading_of(text)
    assert (played(reading), faults(reading)) == (counted(game), [])


@pytest.mark.parametrize(
    ("record", "game"),
    [
        (lambda names: {"Players": ", ".join(sorted(names)), "Winner": names[0]}, "{}>{}={}={}"),
        (lambda names: {name: place for place, name in enumerate(names, 1)}, "{}>{}>{}>{}"),
    ],
    ids=["a list of players", "a key for each person"],
)
def test_the_name_of_an_enclosing_record_is_no_player(record, game):
    rounds = [{"round": n + 1, "games": list(map(record, FOURS[n::3]))} for n in range(3)]
    reading = reading_named("a.json", json.dumps({"name": "Club night", "rounds": rounds}))
    assert played(reading) == counted(game)


@pytest.mark.parametrize("endings", [("1", "0", "1/2"), ("Win", "Loss", "Draw")], ids=" ".join)
def test_aligned_rows_of_which_only_the_draws_are_result_lines(endings):
    text = as_aligned([Table([], cells(rows("{date},{a},{end},{b}", endings)))])
    assert played(reading_named("a.txt", text)) == finishes()


def test_aligned_text_is_not_split_at_the_commas_in_names():
    body = [list(map(surname_first, names)) for names in FOURS]
    text = as_aligned([Table([[f"Place {n}" for n in range(1, 5)]], body)])
    assert people(reading_named("a.txt", text)) == set(MEMBERS)


def test_a_sub_heading_in_the_column_of_players_is_no_player():
    lines = ["Player,Match,Place"]
    for match, names in enumerate(FOURS):
        lines += [f"Round {match // 6 + 1},,"] * (match % 6 == 0)
        lines += [f"{name},{match + 1},{place}" for place, name in enumerate(names, 1)]
    assert played(reading_of("\n".join(lines))) == counted("{}>{}>{}>{}")


def test_an_extra_column_of_names_is_reported_and_the_results_are_read():
    others = [next(n for n in MEMBERS[g.number % 4 :] if n not in g) for g in GAMES]
    body = [f"{row},{other}" for row, other in zip(rows().splitlines(), others, strict=True)]
    reading = reading_of("\n".join([f"{HEADER},Third", *body]))
    assert (played(reading), faults(reading)) == (finishes(), [("warning", "unused-column", 1)])


def test_pairings_with_no_results_are_no_games():
    body = rows("{board},{a},{b},{ra},{rb}", games=DECIDED)
    reading = reading_of(f"Table,Player 1,Player 2,Seed 1,Seed 2\n{body}")
    assert reading.problems and not reading.played


@pytest.mark.parametrize("first", ["Player I,Player D", "Team A,Team B", "Winner,White"])
def test_a_first_game_whose_players_sound_like_headers_is_a_game(first):
    rows = [first, "Player J,Player H", "Player F,Player E", "Player E,Player J"]
    text = "event,round,white,black,result\n" + "".join(f"Cup,1,{row},1-0\n" for row in rows)
    assert [result.event for result in reading_of(text).results] == ["Cup"] * 4
