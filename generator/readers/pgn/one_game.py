"""Turns one game's text into a result, with its moves checked and its faults reported."""

import re
from dataclasses import dataclass

from generator.model.problems import Problems
from generator.model.results import EVALUATED_PLIES, ChessGame, Outcome, Result
from generator.model.teams import Board
from generator.model.terminations import Termination
from generator.readers.pairings import make_bye, pairing
from generator.readers.pgn import servers, tags
from generator.readers.pgn.checking import CHESS960, ORDINARY, STANDARD
from generator.readers.pgn.main_lines import MainLine, MainLineInput
from generator.readers.pgn.movetext import DOUBLE_FORFEIT, locate
from generator.readers.pgn.servers import ServerAndUrl
from generator.readers.pgn.splitting import GameText
from generator.readers.source import Source
from generator.text.entrants import is_bye
from generator.text.numbers import parse_whole
from generator.text.result_words import RESULT_HINT, UNFINISHED, Verdict, parse_result

_NOT_PLAYED = frozenset({"abandoned", "forfeit", "default", "unplayed", "no show"})
_SAYS_NOT_PLAYED = re.compile(
    r"\b(?:default(?:ed)?|(?<!time )forfeit(?:s|ed)?+(?! on time)|walk-?over|w/o|no[- ]show"
    r"|(?:never|did ?n[o']t) (?:arrived?|came|come|show(?:ed)?|turn(?:ed)? up)"
    r"|not played|kampflos|nicht (?:angetreten|erschienen)|forfait|incomparecencia)\b",
    re.IGNORECASE,
)
_UNSTATED = Termination.UNSTATED  # An enum is slow to look up.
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


def _add_teams(result: Result, own: tags.Tags) -> None:
    teams = tuple(tags.known(own.get(tag, "")) for tag in ("WhiteTeam", "BlackTeam"))
    if all(teams):
        result.sides = tuple(s._replace(team=t) for s, t in zip(result.sides, teams, strict=True))
        result.board = Board(teams, parse_whole(own.get("Board", "")) or 0)


@dataclass
class GameReader:
    """Reads the games of one file, and adds their faults to `problems`."""

    source: Source
    problems: Problems
    check_everything: bool
    """Also check the moves that aren't kept: those after the opening of a game with a URL."""

    @property
    def opening_plies(self) -> int:
        """How many half-moves are kept of a game that is replayed on its server."""
        return max(self.source.options.opening_plies, EVALUATED_PLIES)

    def main_line_input(self, game: GameText, address: ServerAndUrl) -> MainLineInput:
        """Returns what a game's main line is checked from."""
        # The Result tag tells a closing `0-0` from castling.
        double_forfeit = parse_result(game.tags.get("Result", "")) == _BOTH_ABSENT
        plies = self.opening_plies if address[1] and not self.check_everything else None
        return game.body, tags.start(game.tags), double_forfeit, plies

    def read(self, game: GameText, line: MainLine, address: ServerAndUrl) -> Result | None:
        """Returns the undated result, or None with a warning if it lacks players or a result."""
        origin = self.source.at(game.line)
        white, black = tags.side(game.tags, "White"), tags.side(game.tags, "Black")
        is_person = [bool(side) and not is_bye(side[0].name) for side in (white, black)]
        if not (white and black and any(is_person)):
            self.problems.warning(
                "unknown-player",
                origin,
                "this game doesn't name both players, so it is left out",
                "Put their names in its White and Black tags.",
                f"{game.tags.get('White', '?')} - {game.tags.get('Black', '?')}",
            )
            return None
        verdict = self._verdict(game, line.closing)
        if verdict is None:
            return None
        has_moves = line.moves or line.fault
        if verdict.played and not has_moves and _SAYS_NOT_PLAYED.search(game.body):
            verdict = Verdict(Outcome.FORFEIT, points=verdict.points)
        ratings = (
            tags.rating(game.tags.get("WhiteElo", "")),
            tags.rating(game.tags.get("BlackElo", "")),
        )
        result = pairing(origin, white, black, verdict, ratings=ratings, coloured=True)
        result.event = tags.event_name(game.tags, self.source.path)
        result.section = tags.known(game.tags.get("Section", ""))
        result.round = tags.round_name(game.tags.get("Round", ""))
        # On a server, a team is mostly one of a team battle, which has no matches.
        if "WhiteTeam" in game.tags and ("Board" in game.tags or not address[0]):
            _add_teams(result, game.tags)
        if all(is_person):
            result.chess = self._chess(game, line, *address, is_drawn=result.sides[0].points == 0.5)
        else:
            make_bye(result, is_person.index(True))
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
            if closed.points != verdict.points:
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
        if unplayed and verdict.played:
            return Verdict(Outcome.FORFEIT, points=verdict.points)
        return verdict

    def _chess(
        self, game: GameText, line: MainLine, server: str, url: str, is_drawn: bool
    ) -> ChessGame:
        start = tags.start(game.tags)
        kept = self.opening_plies if url else None
        if line.fault:
            self._report(game, line, *line.fault)
        if start.variant not in (STANDARD, CHESS960):
            kept = 0
        time_control, termination = game.tags.get("TimeControl", ""), _UNSTATED
        if server:
            tag = game.tags.get("Termination", "")
            termination = servers.termination(tag, line.ends_in_mate, is_drawn)
        return ChessGame(
            tags=game.tags,
            moves=line.moves[:kept],
            uci=line.uci[:kept],
            fingerprint=line.fingerprint,
            standard=start == ORDINARY,
            url=url,
            opening_only=bool(url),
            server=server,
            lichess_system=servers.lichess_system(game.tags),
            speed=servers.speed(server, time_control),
            plies=line.length,
            termination=termination,
            starting_seconds=servers.starting_seconds(time_control)
            if server and line.clocks
            else 0,
            clocks=line.clocks,
            evaluations=line.evaluations,
            better_lines=dict(line.better_lines),
        )

    def _report(self, game: GameText, line: MainLine, fault: str, detail: str) -> None:
        kind, message, hint = _FAULTS[fault]
        at, text = game.line, ""
        if fault in ("move", "language"):
            offset, text = locate(game.body, len(line.moves))
            at, text = game.body_line + offset, text if len(text) <= 100 else detail
        self.problems.warning(kind, self.source.at(at), message.format(detail), hint, text)
