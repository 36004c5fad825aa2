"""One player's invented chess games, all legal and the same on every run."""

import datetime
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import chess

from benchmarks.federation import names

OWNER = "pawnstorm"
BOOK_PLIES = 10


def movetext(seed: int) -> str:
    """Openings are shared as real ones are, a few moves being popular; then play is at random."""
    rng, board, words = random.Random(seed), chess.Board(), []
    for ply in range(rng.randint(30, 110)):
        moves = list(board.generate_pseudo_legal_moves())
        if ply < BOOK_PLIES:
            random.Random(" ".join(words)).shuffle(moves)
            moves = moves[int(rng.expovariate(0.8)) :]
        else:
            rng.shuffle(moves)
        move = next((move for move in moves if not board.is_into_check(move)), None)
        if move is None:
            break
        words += [f"{board.fullmove_number}."] * board.turn + [board.san_and_push(move)]
    return " ".join(words)


def write(count: int, online: Path, offline: Path) -> None:
    """As a server exports them; and without their addresses, so that the site must replay them."""
    rng = random.Random(count)
    opponents = [name.replace(" ", "_") for name in names(rng, count // 4 + 1)]
    start = datetime.datetime(2015, 1, 1)
    with (
        ProcessPoolExecutor() as pool,
        online.open("w", encoding="utf-8") as linked,
        offline.open("w", encoding="utf-8") as replayed,
    ):
        for number, moves in enumerate(pool.map(movetext, range(count), chunksize=100)):
            moment = start + datetime.timedelta(days=3650) * number / count
            white, black = rng.sample([OWNER, rng.choice(opponents)], 2)
            result = rng.choices(("1-0", "0-1", "1/2-1/2"), (48, 45, 7))[0]
            tags = {
                "Event": "Rated blitz game",
                "Site": f"https://lichess.org/{number:08}",
                "Date": f"{moment:%Y.%m.%d}",
                "White": white,
                "Black": black,
                "Result": result,
                "UTCDate": f"{moment:%Y.%m.%d}",
                "UTCTime": f"{moment:%H:%M:%S}",
                "WhiteElo": rng.randint(1600, 1900),
                "BlackElo": rng.randint(1600, 1900),
                "TimeControl": rng.choice(("180+0", "300+3", "600+0")),
                "Termination": "Normal",
            }
            for file, own in (linked, tags), (replayed, {**tags, "Site": "Chess.com"}):
                file.write("".join(f'[{tag} "{value}"]\n' for tag, value in own.items()))
                file.write(f"\n{moves} {result}\n\n")
