"""A tiny invented club whose games carry evaluations, for the tests of the mistakes' page."""

import math

from tests.support import pgn

ITALIAN = "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxd4 exd4 O-O Bc5"
SCHOLARS = "e4 e5 Qh5 Nc6 Bc4"
_ITALIAN_EVALUATED = (
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxd4 exd4 5. O-O Bc5 { [%eval 3.0] } "
    "6. c3 { [%eval 0.5] } (6. Bxf7+ Kxf7 7. Qh5+) 6... d6"
)
_SCHOLARS_EVALUATED = (
    "1. e4 e5 2. Qh5 Nc6 3. Bc4 { [%eval -0.3] } 3... Nf6 { [%eval 9.0] } (3... g6 4. Qf3) 4. Qxf7#"
)
ANN = 'Ann "Ace" Ash'
_ANN_IN_A_TAG = ANN.replace('"', '\\"')
GAMES = "".join(
    pgn(white, black, result, moves, Date=f"2024.03.{day:02}")
    for day, (white, black, result, moves) in enumerate(
        [
            (_ANN_IN_A_TAG, "Bob Birch", "1-0", _ITALIAN_EVALUATED),
            (_ANN_IN_A_TAG, "Cy Cole", "1/2-1/2", _ITALIAN_EVALUATED),
            (_ANN_IN_A_TAG, "Hal Hidden", "0-1", _ITALIAN_EVALUATED),
            ("Bob Birch", _ANN_IN_A_TAG, "1-0", _SCHOLARS_EVALUATED),
            ("Cy Cole", _ANN_IN_A_TAG, "1-0", _SCHOLARS_EVALUATED),
        ],
        1,
    )
)
CLUB = {
    "club.toml": "",
    "results/games.pgn": GAMES,
    "players.csv": "name,hidden\nHal Hidden,yes\n",
}
PAGE = "openings/ann-ace-ash/mistakes.html"


def chance(centipawns):
    return 1 / (1 + math.exp(-0.00368208 * centipawns))
