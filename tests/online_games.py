"""Invented exports from Chess.com, of games that Ann ended in chosen ways."""

from itertools import count

from tests.support import pgn

_SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8") * 10


def export(*groups):
    """Returns Ann's games, with the colours alternating, and each against another opponent.

    A group is the number of games, her points, the end of the Termination tag, and then perhaps
    the time control and both sides' seconds after move 20, hers first.
    """
    games, numbers = [], count(1)
    for size, points, ending, *clock in groups:
        control, *seconds = clock or ["180"]
        for _ in range(size):
            number = next(numbers)
            step = 1 if number % 2 else -1
            winner = {1: "Ann", 0: f"Rival{number}", 0.5: "Game"}[points]
            moves = list(_SHUFFLE)
            for ply, left in zip((38, 39), seconds[::step], strict=False):
                moves[ply] += f" {{[%clk {left // 3600}:{left // 60 % 60:02}:{left % 60:02}]}}"
            games.append(
                pgn(
                    *("Ann", f"Rival{number}")[::step],
                    "-".join({1: "10", 0: "01", 0.5: ("1/2", "1/2")}[points][::step]),
                    " ".join(moves),
                    Date="2025.03.01",
                    Link=f"https://www.chess.com/game/live/{number}",
                    TimeControl=control,
                    Termination=f"{winner} {ending}",
                )
            )
    return "".join(games)
