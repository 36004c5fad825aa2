"""One game's text as a result, with its moves checked and its faults reported."""

import hashlib
from dataclasses import dataclass, field

from generator.model.problems import Problems
from generator.model.results import ChessGame, Outcome, Result
from generator.readers.people import is_bye, make_bye, pairing
from generator.readers.pgn import servers, tags
from generator.readers.pgn.checking import (
    CHESS960,
    ORDINARY,
    STANDARD,
    Line,
    OpeningTree,
    check_line,
)
from generator.readers.pgn.movetext import DOUBLE_FORFEIT, Movetext, locate, read_movetext
from generator.readers.pgn.splitting import GameText
from generator.readers.result_words import RESULT_HINT, UNFINISHED, Verdict, parse_result
from generator.readers.source import Source

_NOT_PLAYED = frozenset({"abandoned", "forfeit", "default", "unplayed", "no show"})
_BOTH_ABSENT = parse_result(DOUBLE_FORFEIT)
_FAULTS = {
    "move": (
        "illegal-move",
        "{} is not a legal move, or could be more than one",
        "Correct the move. The result counts, and so do the moves before this one.",
    ),
    "language": (
        "piece-letters",
        "the pieces seem to have their {} letters, so the moves are left out",
        "Export the game with English or German piece letters. The result counts.",
    ),
    "position": (
        "bad-position",
        'no game can start from "{}", so the moves are left out',
        "Correct the FEN tag. The result counts.",
    ),
    "variant": (
        "unknown-variant",
        'the rules of "{}" are not known, so the moves are left out',
        "If this is ordinary chess, remove the Variant tag. The result counts.",
    ),
}


@dataclass
class GameReader:
    source: Source
    problems: Problems
    check_everything: bool
    """Also the moves that aren't kept, after the opening of a game that has an address."""
    openings: OpeningTree = field(default_factory=OpeningTree)

    def read(self, game: GameText, movetext: Movetext) -> Result | None:
        """All but the date. None, with a problem, if the players or the result are unknown."""
        origin = self.source.at(game.line)
        white, black = tags.side(game.tags, "White"), tags.side(game.tags, "Black")
        people = [bool(side) and not is_bye(side[0].name) for side in (white, black)]
        if not (white and black and any(people)):
            self.problems.warning(
                "unknown-player",
                origin,
                "this game doesn't name both players, so it is left out",
                "Put their names in its White and Black tags.",
                f"{game.tags.get('White', '?')} - {game.tags.get('Black', '?')}",
            )
            return None
        verdict = self._verdict(game, movetext.closing)
        if verdict is None:
            return None
        result = pairing(origin, white, black, verdict)
        result.coloured = True
        result.event = tags.event_name(game.tags, self.source.path)
        result.section = tags.known(game.tags.get("Section", ""))
        result.round = tags.round_name(game.tags.get("Round", ""))
        result.ratings = (
            tags.rating(game.tags.get("WhiteElo", "")),
            tags.rating(game.tags.get("BlackElo", "")),
        )
        if all(people):
            result.chess = self._chess(game, movetext.moves)
        else:
            make_bye(result, people.index(True))
        return result

    def _verdict(self, game: GameText, closing: str) -> Verdict | None:
        written = game.tags.get("Result", "")
        tagged, closed = parse_result(written), parse_result(closing) or UNFINISHED
        if tagged is None:
            origin = self.source.at(game.line)
            instead = (
                "the game is left out" if closed == UNFINISHED else f"the closing {closing} counts"
            )
            message = f"the Result tag is not a result, so {instead}"
            self.problems.warning("bad-result", origin, message, RESULT_HINT, written)
            if closed == UNFINISHED:
                return None
        verdict = closed if tagged is None or tagged == UNFINISHED else tagged
        if closed != UNFINISHED and closed != verdict:
            if closed.shares != verdict.shares:
                self.problems.error(
                    "result-conflict",
                    self.source.at(game.line),
                    f"the Result tag says {written}, but the moves end with {closing}",
                    "Find out which is right, and correct the other.",
                    f'[Result "{written}"]',
                )
            elif closed.outcome is Outcome.FORFEIT:
                return closed
        unplayed = game.tags.get("Termination", "").lower() in _NOT_PLAYED
        if unplayed and verdict.outcome is Outcome.PLAYED:
            return Verdict(Outcome.FORFEIT, points=verdict.shares)
        return verdict

    def _chess(self, game: GameText, words: tuple[str, ...]) -> ChessGame:
        start = tags.start(game.tags)
        server, url = servers.server_and_url(game.tags)
        kept = self.source.options.opening_plies if url else len(words)
        if not words:
            line = Line()
        elif not url or self.check_everything:
            line = check_line(start, words)
        elif start == ORDINARY:
            line = self.openings.check(words[:kept])
        else:
            line = check_line(start, words[:kept])
        if line.fault:
            self._report(game, line, *line.fault)
        if start.variant not in (STANDARD, CHESS960):
            kept = 0
        return ChessGame(
            tags=game.tags,
            moves=line.moves[:kept],
            uci=line.uci[:kept],
            fingerprint=_fingerprint(line.moves + words[len(line.moves) :]),
            standard=start == ORDINARY,
            url=url,
            opening_only=bool(url),
            server=server,
            speed=servers.speed(server, game.tags.get("TimeControl", "")),
        )

    def _report(self, game: GameText, line: Line, fault: str, detail: str) -> None:
        kind, message, hint = _FAULTS[fault]
        at, text = game.line, ""
        if fault in ("move", "language"):
            down, text = locate(game.body, len(line.moves))
            at, text = game.body_line + down, text if len(text) <= 100 else detail
        self.problems.warning(kind, self.source.at(at), message.format(detail), hint, text)


def movetext_of(game: GameText) -> Movetext:
    """The Result tag tells a closing `0-0` from castling."""
    return read_movetext(game.body, parse_result(game.tags.get("Result", "")) == _BOTH_ABSENT)


def _fingerprint(moves: tuple[str, ...]) -> str:
    text = " ".join(moves).replace("+", "").replace("#", "")
    return hashlib.blake2b(text.encode(), digest_size=10).hexdigest() if moves else ""
