"""Reads the evaluations, better moves and clocks that stand beside a game's moves.

Only numbers and legal moves come out of it: a comment's own words could name someone.
"""

import re
from collections.abc import Sequence

from generator.model.results import BETTER_PLIES, CLOCK_MOVE, EVALUATED_PLIES, MATE
from generator.readers.pgn.checking import ORDINARY, check_line
from generator.readers.pgn.movetext import Annotation, annotations, read_movetext

# Pawns or a mate in so many, perhaps with the depth after a comma.
_EVALUATION = re.compile(
    r"\[%eval\s+(?:#([-+]?[0-9]{1,3})"
    r"|([-+]?(?:[0-9]{1,3}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})))(?:,[0-9]+)?\s*\]",
)
_WAS_BEST = re.compile(r"(?<![^\s{])([\w=+#-]{2,8})\s+was\s+best\.")
_CLOCK = re.compile(r"\[%clk\s+([0-9]{1,4}):([0-5]?[0-9]):([0-5]?[0-9](?:\.[0-9]{1,9})?)\s*\]")
_COMMENTED_MOVE = r"\s*+[A-Za-h][\w=+#?!-]++\s*+((?:\{[^}]*+\}\s*+)++)"
_BOTH_CLOCK_MOVES = re.compile(
    rf"{CLOCK_MOVE}\.(?<=\s{CLOCK_MOVE}\.){_COMMENTED_MOVE}(?:{CLOCK_MOVE}\.\.\.)?{_COMMENTED_MOVE}"
)


def read_evaluations(
    body: str, moves: Sequence[str]
) -> tuple[tuple[int | None, ...], dict[int, tuple[str, ...]]]:
    """Returns `ChessGame.evaluations` and `better_lines`, given a game's checked moves."""
    found = annotations(body, min(len(moves), EVALUATED_PLIES))
    evaluations = tuple(_centipawns(own.comments, ply) for ply, own in enumerate(found))
    if all(evaluation is None for evaluation in evaluations):
        return (), {}
    lines = {ply: _better_line(own, moves[:ply], moves[ply]) for ply, own in enumerate(found)}
    return evaluations, {ply: line for ply, line in lines.items() if line}


def read_clocks(body: str) -> tuple[float, ...]:
    """Returns `ChessGame.clocks` for a game from the initial position that lasted long enough."""
    # A server's plain export is searched for the move's number, which is far quicker than counting.
    both = None if "(" in body or ";" in body else _BOTH_CLOCK_MOVES.search(body)
    if both and body.rfind("{", 0, both.start()) < body.rfind("}", 0, both.start()):
        comments = [both[1], both[2]]
    else:
        comments = [own.comments for own in annotations(body, 2 * CLOCK_MOVE)[-2:]]
    clocks = [clock for clock in map(_CLOCK.search, comments) if clock]
    if len(clocks) < 2:
        return ()
    return tuple([3600 * int(clock[1]) + 60 * int(clock[2]) + float(clock[3]) for clock in clocks])


def _centipawns(comments: str, ply: int) -> int | None:
    found = _EVALUATION.search(comments)
    if not found:
        return None
    if found[2]:
        return round(100 * float(found[2]))
    moves = int(found[1])
    white_mates = moves > 0 if moves else ply % 2 == 0  # `#0`: the move itself was mate.
    return MATE - abs(moves) if white_mates else abs(moves) - MATE


def _better_line(annotation: Annotation, before: Sequence[str], played: str) -> tuple[str, ...]:
    """Returns the legal start of the variation, or else the move that is said to be best."""
    candidates = []
    if annotation.variation:
        candidates.append(read_movetext(annotation.variation)[0][:BETTER_PLIES])
    if "best." in annotation.comments and (named := _WAS_BEST.search(annotation.comments)):
        candidates.append(read_movetext(named[1])[0])
    for words in candidates:
        line = check_line(ORDINARY, (*before, *words)).moves[len(before) :]
        if line and line[0] != played:
            return line
    return ()
