"""Decides what a file's numbers mean: scores, places, the score of a match, or standings."""

from itertools import pairwise

from generator.model.ranks import shared_ranks
from generator.readers.lines.typed_game import REMARK_HINT, Doubts, Form, TypedGame
from generator.readers.lines.typed_names import name_key
from generator.text.result_words import DRAW

_MOST_BOARDS = 8
"""Among results such as `1-0`, a score up to this may count games. A higher one is one game's."""
_MATCH_SIZES = frozenset(range(3, 101))


def settle_scores(games: list[TypedGame], doubts: Doubts) -> list[TypedGame]:
    """Gives places to the games that scores decide. Returns those that are single games."""
    games = _without_standings(_without_match_scores(games, doubts), doubts)
    plain = [game for game in games if game.verdict and not any(game.scores)]
    plain = [game for game in plain if game.form is not Form.VERB]
    scored = [game for game in games if game.form is Form.SCORES]
    if not scored or _are_usual(scored, plain):
        for game in plain if scored else ():
            _take_as_scores(game)
    else:
        games = [game for game in games if not _may_count_games(game, doubts)]
    _give_places([game for game in games if game.form is Form.SCORES], doubts)
    if doubts.source.options.values == "low-scores":
        for game in games:
            if game.form is Form.VERB:  # the winner was given the higher score
                game.scores, game.sets = game.scores[::-1] if not game.sets else (), ()
    return games


def _without_match_scores(games: list[TypedGame], doubts: Doubts) -> list[TypedGame]:
    """Drops lines such as `Millbrook 3-1 Oakfield` that add up the games below or above them."""
    scored = [index for index, game in enumerate(games) if any(game.scores)]
    players = {name_key(name) for game in games if not any(game.scores) for name in game.names}
    matches = {index: boards for index in scored if (boards := _boards(games, index, players))}
    # Where most scores add nothing up, one that does is a coincidence.
    if 2 * len(matches) <= len(scored):
        return games
    for index, boards in matches.items():
        match = games[index]
        if sum(board.verdict.points[0] for board in boards if board.verdict) == match.scores[0]:
            for number, board in enumerate(boards, 1):
                board.teams, board.board = tuple(match.names), number
        else:
            hint = f"If it is, nothing is lost. {REMARK_HINT}"
            doubts.leave_out(match, "this seems to be the score of a match between teams", hint)
    return [game for index, game in enumerate(games) if index not in matches]


def _boards(games: list[TypedGame], index: int, players: set[str]) -> list[TypedGame]:
    """Returns the games that the score at `index` may add up, or none."""
    match = games[index]
    count = sum(match.scores)
    if len(match.scores) > 2 or match.sets or count not in _MATCH_SIZES:
        return []
    if not players.isdisjoint(map(name_key, match.names)):
        return []
    size = int(count)
    for run in (games[index + 1 : index + 1 + size], games[max(index - size, 0) : index]):
        if len(run) == size and all(game.verdict and not any(game.scores) for game in run):
            return run
    return []


def _without_standings(games: list[TypedGame], doubts: Doubts) -> list[TypedGame]:
    """Drops a rare list of many names among games of two, which is likely to sum them up."""
    lists = [game for game in games if len(game.names) > 2 and game.scores]
    duels = sum(game.form is not Form.SCORES and len(game.names) == 2 for game in games)
    if len(lists) >= duels:
        return games
    for game in lists:
        hint = f"If it is one game, write its order: `Ann > Bob > Cat`. {REMARK_HINT}"
        doubts.leave_out(game, "this may be the standings rather than a game", hint)
    return [game for game in games if len(game.names) == 2 or not game.scores]


def _are_usual(scored: list[TypedGame], plain: list[TypedGame]) -> bool:
    """Returns whether the file keeps scores, so that `1-0` is one too."""
    if any(game.verdict == DRAW for game in plain) and len(scored) <= len(plain):
        return False
    return len(scored) > len(plain) or (len(scored) > 1 and 2 * len(scored) >= len(plain))


def _take_as_scores(game: TypedGame) -> None:
    if game.scores:  # 0-0, which in chess is a double forfeit
        game.form, game.verdict = Form.SCORES, None
    elif game.verdict and game.verdict.played and game.verdict != DRAW:
        game.scores = game.verdict.points


def _may_count_games(game: TypedGame, doubts: Doubts) -> bool:
    if game.form is not Form.SCORES or game.sets or max(game.scores) > _MOST_BOARDS:
        return False
    hint = (
        "Give each game its own line. If this is one game, write `Ann beat Bob 3-1` or "
        f"`Ann drew with Bob 1-1`. {REMARK_HINT}"
    )
    doubts.leave_out(game, "among results such as 1-0, this score may be a slip or a match", hint)
    return True


def _give_places(games: list[TypedGame], doubts: Doubts) -> None:
    values = doubts.source.options.values or _guess_values(games, doubts)
    for game in games:
        sign = -1 if values == "scores" or game.sets else 1
        keys = [(index != game.starred, sign * score) for index, score in enumerate(game.scores)]
        game.places = tuple(shared_ranks(keys))
        if values == "places":
            game.scores = ()


def _guess_values(games: list[TypedGame], doubts: Doubts) -> str:
    """Returns what the numbers are. Unless names are listed from the top score down, it warns."""
    lists = [game for game in games if len(game.names) > 2]
    if all(a >= b for game in lists for a, b in pairwise(game.scores)):
        return "scores"
    if all(list(shared_ranks(game.scores)) == list(game.scores) for game in games):
        return "places"
    rising = len(lists) > 2 and all(a <= b for game in lists for a, b in pairwise(game.scores))
    values, other = ("low-scores", "scores") if rising else ("scores", "low-scores")
    game = lists[0]
    winner = game.names[game.scores.index((min if rising else max)(game.scores))]
    message = f"the {'lowest' if rising else 'highest'} score is taken to win, so {winner} won this"
    setting = doubts.source.lines_to_set(f'values = "{values}"')
    hint = f'If that is right, say so in club.toml. If not, write "{other}".\n{setting}'
    doubts.warn("guessed-values", game, message, hint)
    return values
