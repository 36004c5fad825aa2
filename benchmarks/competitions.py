"""Invented leagues, knockouts, ladders and games with moves, as the files of a content folder."""

import datetime
import random
from itertools import permutations

from benchmarks.pgn_games import movetext
from tests.readers.written import invented_names

Files = dict[str, str]
BOARDS = 6
_RESULTS = ("1-0", "0-1", "1/2-1/2")


def _day(number: int, count: int) -> datetime.date:
    return datetime.date(2024, 1, 1) + datetime.timedelta(300 * number // count)


def _competition(keys: str, header: str, rows: list[str]) -> Files:
    return {
        "club.toml": f'[[competitions]]\nevent = "Trophy"\n{keys}\n',
        "results/trophy.csv": "\n".join([f"event,{header}", *(f"Trophy,{row}" for row in rows)]),
    }


def _league(teams: int, matches: list[tuple[str, int, int]], chance: random.Random) -> Files:
    names = invented_names(chance, teams * BOARDS)
    rows = [
        f"{_day(number, len(matches))},{round_name},Team {home},Team {away},{board + 1},"
        f"{names[home * BOARDS + board]},{chance.choice(_RESULTS)},{names[away * BOARDS + board]}"
        for number, (round_name, home, away) in enumerate(matches)
        for board in range(BOARDS)
    ]
    header = "date,round,home team,away team,board,home player,result,away player"
    return _competition('tiebreaks = ["EDE", "EMGSB-C1", "GP", "BC"]', header, rows)


def home_and_away(teams: int) -> Files:
    chance, matches = random.Random(1), [("", *pair) for pair in permutations(range(teams), 2)]
    return _league(teams, chance.sample(matches, len(matches)), chance)


def team_swiss(teams: int) -> Files:
    chance, matches = random.Random(1), []
    for number in range(1, 8):
        order = chance.sample(range(teams), teams)
        matches += [(str(number), *pair) for pair in zip(order[::2], order[1::2], strict=True)]
    return _league(teams, matches, chance)


def knockout(players: int, rounds: int | None = None) -> Files:
    """Whoever is left over in a round goes through. It stops after `rounds`, if given."""
    chance, rows, number = random.Random(1), [], 0
    left = invented_names(chance, players)
    while left[1:] and number != rounds:
        number += 1
        ties = list(zip(left[::2], left[1::2], strict=False))
        rows += [f"{_day(number, 20)},{number},{one},{other},1-0" for one, other in ties]
        left = left[::2][::-1]
    return _competition('kind = "knockout"', "date,round,white,black,result", rows)


def ladder(players: int, games: int) -> Files:
    """Anyone may challenge anyone, so that a win moves many."""
    chance = random.Random(1)
    names = invented_names(chance, players)
    rows = [f"{_day(n, games)},{','.join(chance.sample(names, 2))},1-0" for n in range(games)]
    return _competition('kind = "ladder"', "date,white,black,result", rows)


def with_moves(games: int) -> Files:
    """The games of forty players, for the club's tree of openings and each player's."""
    chance, texts = random.Random(1), []
    names = invented_names(chance, 40)
    for number in range(games):
        (white, black), result = chance.sample(names, 2), chance.choice(_RESULTS)
        texts.append(
            f'[Date "{_day(number, games):%Y.%m.%d}"]\n[White "{white}"]\n[Black "{black}"]\n'
            f'[Result "{result}"]\n\n{movetext(number)} {result}\n\n'
        )
    return {"club.toml": "", "results/games.pgn": "".join(texts)}
