"""What the browser ranks, against the method worked out afresh with python-chess."""

import datetime
import math
import random
import re
from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

import chess
import pytest
from playwright.sync_api import expect

from tests.support import pgn

POOL = {"e4", "d4", "Nf3", "c4", "e5", "d5", "Nf6", "e6", "c5", "Nc3", "Nc6", "exd5", "exd6"}
CLOCKS = {"blitz": "180+2", "rapid": "600+0"}
FIRST_DAY = datetime.date(2023, 6, 1)
COUNT = 400


class Game(NamedTuple):
    colour: str
    moves: list[str]
    epds: list[str]
    score: float
    opponent_rating: int
    speed: str
    day: datetime.date

    @property
    def expected(self):
        return 1 / (1 + 10 ** ((self.opponent_rating - 1500) / 400))


def invent(number):
    chooser, board, moves, epds = random.Random(number), chess.Board(), [], []
    for _ in range(chooser.randint(3, 6)):
        if legal := sorted(POOL & set(map(board.san, board.legal_moves))):
            moves.append(chooser.choice(legal))
            board.push_san(moves[-1])
            epds.append(board.epd())
    colour, speed = chooser.choice(["white", "black"]), chooser.choice(list(CLOCKS))
    score = 1 if moves[0] == "e4" else chooser.choice([0, 0, 0.5, 1])
    day = FIRST_DAY + datetime.timedelta(number)
    return Game(colour, moves, epds, score, chooser.randint(1300, 1700), speed, day)


@pytest.fixture(scope="module")
def games():
    return [invent(number) for number in range(COUNT)]


@pytest.fixture(scope="module")
def address(build_site, games):
    text = ""
    for number, game in enumerate(games):
        step = 1 if game.colour == "white" else -1
        ratings = [1500, game.opponent_rating][::step]
        text += pgn(
            *["owner", f"<i>guest{number}"][::step],
            ["0-1", "1/2-1/2", "1-0"][::step][int(2 * game.score)],
            " ".join(game.moves),
            Site=f"https://lichess.org/{number:08}",
            Date=f"{game.day:%Y.%m.%d}",
            TimeControl=CLOCKS[game.speed],
            WhiteElo=ratings[0],
            BlackElo=ratings[1],
        )
    site = build_site({"club.toml": "", "results/export.pgn": text})
    return (site / "openings/owner.html").as_uri()


def signed(number, decimals):
    return f"{number:+z.{decimals}f}".replace("-", "−")


def ten(games, plies):
    """For each: its moves, impact, record and whether it could be chance; then its games."""
    groups = defaultdict(list)
    for game in games:
        if len(game.moves) >= plies:
            groups[game.epds[plies - 1]].append(game)
    rows = []
    for group in groups.values():
        wins, draws, losses = ([game.score for game in group].count(s) for s in (1, 0.5, 0))
        if wins != losses:
            share = Fraction(wins, wins + losses)
            impact = (wins + losses + Fraction(draws, 2)) * (share - Fraction(1, 2))
            orders = Counter(" ".join(game.moves[:plies]) for game in group)
            text = min(orders, key=lambda order: (-orders[order], order))
            above = sum(game.score - game.expected for game in group)
            deviation = math.sqrt(sum(game.expected * (1 - game.expected) for game in group))
            chance = len(group) < 5 or abs(above) - 0.5 <= 1.96 * deviation
            record = f"{wins} won · {draws} drawn · {losses} lost"
            facts = [text, signed(float(impact), 2), record, round(above, 1), chance]
            rows.append((-abs(impact), -len(group), text, impact > 0, facts, group))
    rows.sort()
    return [row[4:] for good in (True, False) for row in [r for r in rows if r[3] == good][:5]]


def shown(page):
    cards = page.locator("[data-opening]").evaluate_all(
        """cards => cards.map(card => [".moves", ".impact b", ".record", ".above"]
            .map(part => card.querySelector(part).textContent)
            .concat(card.querySelector("i").checkVisibility()))"""
    )
    return [
        [re.sub(r"\d+\. ", "", text), impact, record, float(above.split()[0].replace("−", "-")), i]
        for text, impact, record, above, i in cards
    ]


def expect_ten(page, games, plies):
    lasted = sum(len(game.moves) >= plies for game in games)
    expect(page.locator("[data-shown] [role=status]")).to_contain_text(
        re.compile(f"^{lasted} games as .* {plies} half-move")
    )
    assert shown(page) == [facts for facts, _ in ten(games, plies)]


def test_the_build_and_the_browser_rank_by_the_method(page, address, games):
    page.goto(address)
    expect_ten(page, [game for game in games if game.colour == "white"], 4)
    assert page.evaluate("'data/openings/owner.js' in clubrankData") is False
    for colour in ("black", "white"):
        page.get_by_label(colour).check()
        for plies in range(1, 7):
            page.get_by_label("Depth").select_option(str(plies))
            expect_ten(page, [game for game in games if game.colour == colour], plies)


def test_speed_and_period_choose_the_games_and_can_be_shared(page, address, games):
    page.goto(address + "#colour=black&plies=3")
    page.get_by_label("Speed").select_option(label="Rapid")
    rapid = [game for game in games if (game.colour, game.speed) == ("black", "rapid")]
    expect_ten(page, rapid, 3)
    page.get_by_label("Period").select_option(label="2023")
    expect_ten(page, [game for game in rapid if game.day.year == 2023], 3)
    page.get_by_label("Period").select_option(label="Last 90 days")
    recent = [game for game in rapid if (games[-1].day - game.day).days < 90]
    expect_ten(page, recent, 3)
    page.reload()
    expect_ten(page, recent, 3)


def test_an_openings_games_are_listed_latest_first_with_the_expectation(page, address, games):
    page.goto(address + "#colour=white&plies=1")
    white = [game for game in games if game.colour == "white"]
    expect_ten(page, white, 1)
    _, behind = ten(white, 1)[0]
    card = page.locator(".opening").first
    card.locator("summary").click()
    expected = sum(game.expected for game in behind)
    expect(card).to_contain_text(
        f"Scored {len(behind)} of {len(behind)}, where the ratings foretold {expected:.1f}."
    )
    expect(card.get_by_role("listitem")).to_have_count(10)
    card.get_by_role("button", name="more").click()
    numbers = [games.index(game) for game in reversed(behind)]
    expect(card.get_by_role("listitem")).to_contain_text([f"<i>guest{n}" for n in numbers])
    expect(card.get_by_role("link", name="Replay").first).to_have_attribute(
        "href", f"https://lichess.org/{numbers[0]:08}"
    )


def test_games_that_fail_to_load_say_so_and_can_be_asked_for_again(browser, address, games):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/owner.js", lambda route: route.abort(), times=1)
        page.goto(address)
        page.get_by_label("Black").check()
        expect(page.get_by_text("The games didn’t load")).to_be_visible()
        expect(page.locator("[data-opening]")).to_have_count(0)
        page.get_by_label("Depth").select_option("2")
        expect_ten(page, [game for game in games if game.colour == "black"], 2)
