"""Has Stockfish evaluate the openings of the example club's games that have an Annotator tag.

    python -m tests.evaluate_example /usr/games/stockfish

It writes the comments as Lichess's annotated exports have them. With a fixed number of nodes, one
thread and a cleared hash, the same version of the engine gives the same bytes.
"""

import io
import re
import sys
import textwrap
from pathlib import Path

import chess.engine
import chess.pgn

from generator.analysis.openings.winning_chances import winning_chance
from generator.model.results import BETTER_PLIES, EVALUATED_PLIES, MATE

RESULTS = Path(__file__).parent.parent / "content" / "results"
NODES = 400_000
# Lichess's marks, each from this loss of winning chance.
JUDGEMENTS = ((0.15, "??", "Blunder"), (0.1, "?", "Mistake"), (0.05, "?!", "Inaccuracy"))
NO_BREAK = "\0"


class Annotator:
    """Writes games with an engine's opinions, and asks about each position once."""

    def __init__(self, engine: chess.engine.SimpleEngine) -> None:
        self._engine = engine
        self._known: dict[str, chess.engine.InfoDict] = {}

    def annotated(self, text: str) -> str:
        """Returns a game's text with new comments in place of any that it had."""
        game = chess.pgn.read_game(io.StringIO(text))
        words = [
            self._evaluated(node) if node.ply() <= EVALUATED_PLIES else _numbered(node)
            for node in game.mainline()
        ]
        moves = textwrap.fill(
            " ".join([*words, game.headers["Result"]]), 79, break_on_hyphens=False
        )
        signature = f'[Annotator "{self._engine.id["name"]}"]'
        tags = re.sub(r"\[Annotator .*", signature, text.partition("\n\n")[0])
        return f"{tags}\n\n{moves.replace(NO_BREAK, ' ')}{text[len(text.rstrip()) :]}"

    def _evaluated(self, node: chess.pgn.ChildNode) -> str:
        board = node.parent.board()
        before, after = self._opinion(board), self._opinion(node.board())
        chances = [
            winning_chance(opinion["score"].pov(board.turn).score(mate_score=MATE))
            for opinion in (before, after)
        ]
        evaluation = NO_BREAK.join(["{", "[%eval", f"{_pawns(after)}]", "}"])
        line = before["pv"][:BETTER_PLIES]
        for least, mark, name in JUDGEMENTS:
            if chances[0] - chances[1] >= least and line[0] != node.move:
                verdict = f"{name}. {board.san(line[0])} was best."
                comment = f"{{ ({_pawns(before)} → {_pawns(after)}) {verdict} }}"
                return (
                    f"{_numbered(node)}{mark} {comment} {evaluation} ({board.variation_san(line)})"
                )
        return f"{_numbered(node)} {evaluation}"

    def _opinion(self, board: chess.Board) -> chess.engine.InfoDict:
        epd = board.epd()
        if epd not in self._known:
            # A new `game` clears the hash.
            limit, position = chess.engine.Limit(nodes=NODES), chess.Board(epd)
            with self._engine.analysis(position, limit, game=object()) as search:
                # The search is cut off in its last depth, whose score may be a mere bound.
                self._known[epd] = [
                    info
                    for info in search
                    if "pv" in info and not info.keys() & {"lowerbound", "upperbound"}
                ][-1]
        return self._known[epd]


def _numbered(node: chess.pgn.ChildNode) -> str:
    return f"{node.ply() // 2 + 1}.{node.san()}" if node.ply() % 2 else node.san()


def _pawns(opinion: chess.engine.InfoDict) -> str:
    score = opinion["score"].white()
    return f"#{score.mate()}" if score.is_mate() else str(score.score() / 100)


def main(program: str) -> None:
    """Rewrites the example's PGN files."""
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        annotator = Annotator(engine)
        for path in sorted(RESULTS.rglob("*.pgn")):
            games = re.split(r"(?m)^(?=\[Event )", path.read_text(encoding="utf-8"))
            games = [annotator.annotated(one) if "[Annotator " in one else one for one in games]
            path.write_text("".join(games), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1])
