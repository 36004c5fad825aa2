"""Checks that a game's moves are legal, and writes them in standard SAN and UCI."""

import re
from typing import Literal, NamedTuple

import chess

from generator.readers.pgn import quick_board

STANDARD = "standard"
CHESS960 = "chess960"

# King, queen, rook, bishop, knight. The Scandinavian languages share German's letters.
_ENGLISH = "KQRBN"
_GERMAN = "KDTLS"
_REFUSED_LANGUAGES = {
    "French": "RDTFC",
    "Spanish, Italian or Portuguese": "RDTACB",
    "Dutch": "KDTLP",
    "Polish": "KHWGS",
    "Czech": "KDVSJ",
    "Hungarian": "KVBFH",
    "Russian": "КФЛСKC",
}
_PIECE_LETTER = re.compile(r"(?<!\S)([A-ZА-Я])р?[a-h]?[1-8]?[-x:]?[a-h][1-8]")
_FROM_GERMAN = str.maketrans(_GERMAN, _ENGLISH)


class Start(NamedTuple):
    """The variant and the position that a game starts from."""

    variant: str = STANDARD
    fen: str = ""
    """Empty for the variant's own first position."""


class Fault(NamedTuple):
    """Why a game's moves can't be replayed to their end."""

    kind: Literal["move", "language", "position", "variant"]
    detail: str
    """The move with its number, the language, the FEN or the variant."""


class CheckedMoves(NamedTuple):
    """The legal moves of a line, up to its first fault if it has one."""

    moves: tuple[str, ...] = ()
    uci: tuple[str, ...] = ()
    """All that each move changes, for a board that knows no rules: `e1g1,h1f1` is castling, and
    `e5d6,d5` takes the pawn on d5 en passant."""
    fault: Fault | None = None


ORDINARY = Start()


def check_line(start: Start, words: tuple[str, ...]) -> CheckedMoves:
    """Replays a main line, and returns its checked moves. It depends only on its arguments."""
    if line := _quick_line(start, words):
        return line
    letters = set(_PIECE_LETTER.findall(" ".join(words)))
    if letters <= set(_ENGLISH):
        return _replay(start, words, words)
    if letters <= set(_GERMAN):
        english = tuple(word.translate(_FROM_GERMAN) for word in words)
        return _quick_line(start, english) or _replay(start, english, words)
    # Not even the first moves are kept: a French king would pass for an English rook.
    if languages := [name for name, own in _REFUSED_LANGUAGES.items() if letters <= set(own)]:
        return CheckedMoves(fault=Fault("language", " or ".join(languages)))
    return _replay(start, words, words)


class CheckedOpenings:
    """A tree of checked opening moves, shared between games. It grows by at most a move a game."""

    __slots__ = ("branches", "moves", "position", "uci")

    def __init__(
        self,
        position: quick_board.Position = quick_board.INITIAL,
        moves: tuple[str, ...] = (),
        uci: tuple[str, ...] = (),
    ) -> None:
        self.position, self.moves, self.uci = position, moves, uci
        self.branches: dict[str, CheckedOpenings | None] = {}
        """None for a move that has been played once: most are never played again."""

    def check(self, words: tuple[str, ...]) -> CheckedMoves:
        """Returns what `check_line` would from the initial position, reusing known moves."""
        node = self
        for word in words:
            if branch := node.branches.get(word):
                node = branch
                continue
            if word not in node.branches:
                node.branches[word] = None
            elif step := quick_board.play(node.position, (word,)):
                branch = CheckedOpenings(step[0], (*node.moves, *step[1]), (*node.uci, *step[2]))
                node.branches[word] = branch
                node = branch
            break
        if rest := quick_board.play(node.position, words[len(node.moves) :]):
            return CheckedMoves((*node.moves, *rest[1]), (*node.uci, *rest[2]))
        return check_line(ORDINARY, words)


def _quick_line(start: Start, words: tuple[str, ...]) -> CheckedMoves | None:
    played = quick_board.play(quick_board.INITIAL, words) if start == ORDINARY else None
    return CheckedMoves(tuple(played[1]), tuple(played[2])) if played else None


def _replay(start: Start, words: tuple[str, ...], written: tuple[str, ...]) -> CheckedMoves:
    import chess.variant

    is_chess960 = start.variant == CHESS960
    try:
        board = chess.variant.find_variant(STANDARD if is_chess960 else start.variant)()
    except ValueError:
        return CheckedMoves(fault=Fault("variant", start.variant))
    if start.fen and not _set_up(board, start.fen, is_chess960):
        return CheckedMoves(fault=Fault("position", start.fen))
    moves: list[str] = []
    uci: list[str] = []
    for word, spelling in zip(words, written, strict=True):
        move = _legal_move(board, word)
        if move is None:
            number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
            return CheckedMoves(tuple(moves), tuple(uci), Fault("move", f"{number} {spelling}"))
        uci.append(extended_uci(board, move))
        moves.append(board.san_and_push(move))
    return CheckedMoves(tuple(moves), tuple(uci))


def extended_uci(board: chess.Board, move: chess.Move) -> str:
    """Returns the move as `CheckedMoves.uci` has it."""
    uci = board.uci(move)
    if board.is_en_passant(move):
        return f"{uci},{uci[2]}{uci[1]}"
    if not board.is_castling(move):
        return uci
    # In Chess960's UCI, a king that castles goes to its rook's square.
    king_file, rook_file, corner = "gfh" if board.is_kingside_castling(move) else "cda"
    rook, rank = uci[2] if board.chess960 else corner, uci[1]
    return f"{uci[:2]}{king_file}{rank},{rook}{rank}{rook_file}{rank}"


def _set_up(board: chess.Board, fen: str, is_chess960: bool) -> bool:
    """Sets the board to the FEN. Returns whether a game can start from it."""
    try:
        board.set_fen(fen)
    except ValueError:
        return False
    board.chess960 = is_chess960 or board.has_chess960_castling_rights()
    # Not `is_valid`: stale castling rights or an extra pawn do no harm.
    kings = [len(board.pieces(chess.KING, colour)) for colour in chess.COLORS]
    return board.uci_variant != "chess" or (kings == [1, 1] and not board.was_into_check())


def _legal_move(board: chess.Board, word: str) -> chess.Move | None:
    takes = "x" in word or ":" in word
    if not word.strip("0oO-"):
        word = word.replace("o", "O")
    try:
        move = board.parse_san(word.replace(":", "").replace("/", "="))
    except ValueError:
        return None
    # `parse_san` also accepts a null move, and a capture of nothing.
    return move if move and (not takes or board.is_capture(move)) else None
