"""A table with a game per row."""

import re
from collections.abc import Iterator

from generator.model.results import Reading, Result
from generator.readers.columns import (
    HEADER_SEARCH_ROWS,
    Table,
    check_named_columns,
    described,
    header_columns,
    table_below,
)
from generator.readers.numbers import means_unrated, parse_number, parse_rating, parse_whole
from generator.readers.people import Side, is_bye, make_bye, pairing, parse_side
from generator.readers.result_words import (
    DRAW,
    FIRST_WON,
    RESULT_HINT,
    SECOND_WON,
    UNFINISHED,
    Verdict,
    parse_result,
)
from generator.readers.sheets import Row
from generator.readers.source import Source

Scores = tuple[float, ...]
Ending = tuple[Verdict | None, Scores]

_PAIRS = (("white", "black"), ("player1", "player2"), ("winner", "loser"))
_FIRST_PLAYERS_SHARE = {1.0: FIRST_WON, 0.5: DRAW, 0.0: SECOND_WON}
_FIRST_PLAYERS_WORDS = {"win": FIRST_WON, "won": FIRST_WON, "w": FIRST_WON, "d": DRAW} | {
    "loss": SECOND_WON,
    "lost": SECOND_WON,
    "l": SECOND_WON,
}
_COLOUR_WORDS = {"white": FIRST_WON, "black": SECOND_WON, "b": SECOND_WON}
_SCORELINE = re.compile(r"([0-9]{1,3}) ?[-–:] ?([0-9]{1,3})")


def recognises(source: Source) -> bool:
    return any(_tables(source))


def read(source: Source, reading: Reading) -> None:
    for table, pair in _tables(source):
        check_named_columns(table, source, reading.problems)
        results = list(_results(table, pair, source, reading))
        reading.results.extend(described(table, results, source, reading.problems))
        reading.skipped += table.above + results.count(None)
        reading.in_rating_order = {"colour1", "guest", "order"} <= table.columns.keys()


def _tables(source: Source) -> Iterator[tuple[Table, tuple[str, str]]]:
    """Each sheet's table, with the meanings of its two columns of players."""
    for sheet in source.sheets:
        for index, row in enumerate(sheet[:HEADER_SEARCH_ROWS]):
            meanings = header_columns(row, source).keys()
            pair = next((pair for pair in _PAIRS if meanings >= set(pair)), None)
            if pair and (meanings & {"result", "winner"} or meanings >= {"score1", "score2"}):
                yield table_below(sheet, index, source), pair
                break


def _results(
    table: Table, pair: tuple[str, str], source: Source, reading: Reading
) -> Iterator[Result | None]:
    """Each row's result, or None."""
    colours = ["white"] * len(table.rows) if pair[0] == "white" else table.cells("colour1")
    ratings = zip(*(_ratings(table, f"rating{n}", source, reading) for n in "12"), strict=True)
    for row, name1, name2, (verdict, scores), rated, colour, guest in zip(
        table.rows,
        table.cells(pair[0]),
        table.cells(pair[1]),
        _endings(table, pair, source),
        ratings,
        map(str.lower, colours),
        table.cells("guest"),
        strict=True,
    ):
        first, second = parse_side(name1), parse_side(name2)
        if not (first and second and verdict):
            yield _incomplete(row, first, second, verdict, source, reading)
            continue
        if guest and parse_whole(guest) == 1:
            first = _as_guests(first)
        elif guest and parse_whole(guest) == 2:
            second = _as_guests(second)
        result = pairing(source.at(row.line), first, second, verdict)
        result.ratings = () if rated == (None, None) else rated
        result.scores = scores
        result.coloured = colour in ("white", "w", "black", "b")
        if colour in ("black", "b"):
            _swap_sides(result)
        yield result


def _incomplete(
    row: Row, first: Side, second: Side, verdict: Verdict | None, source: Source, reading: Reading
) -> Result | None:
    """A row that lacks a player or a result is a bye, a remark, or worth a warning."""
    origin = source.at(row.line)
    if (first or second) and any(map(is_bye, row.cells)):
        result = pairing(origin, first, second, verdict or UNFINISHED)
        make_bye(result, 0 if first and not is_bye(first[0].name) else 1)
        if result.sides[0] and not (first and second and _no_bye_among(first, second)):
            return result
    if first and second:
        message = "this row's result can't be read, so the game is left out"
        reading.problems.warning("unreadable-result", origin, message, RESULT_HINT, row.text)
    elif sum(map(bool, row.cells)) > 1 and (first or second or verdict is not UNFINISHED):
        message = "this row doesn't name two players, so it is left out"
        hint = "Fill in both names. For a bye, write BYE as the opponent."
        reading.problems.warning("missing-player", origin, message, hint, row.text)
    return None


def _no_bye_among(first: Side, second: Side) -> bool:
    return not is_bye(first[0].name) and not is_bye(second[0].name)


def _endings(table: Table, pair: tuple[str, str], source: Source) -> list[Ending]:
    """How each row's game ended, from whichever columns tell."""
    low_wins = source.options.values in ("low-scores", "places")
    scored = zip(table.cells("score1"), table.cells("score2"), strict=True)
    if pair[0] == "winner":
        texts = zip(table.cells("result"), scored, strict=True)
        return [(_winners_verdict(text), _by_scores(*both, low_wins)[1]) for text, both in texts]
    if "result" in table.columns:
        results = table.cells("result")
        meanings = _result_meanings(results, pair[0] == "white", low_wins)
        endings = [meanings[text] for text in results]
    else:
        endings = [(UNFINISHED, ())] * len(table.rows)
    # The other columns speak where the result is empty, or is a score with no telling whose.
    if {"score1", "score2"} <= table.columns.keys():
        endings = [
            ending if text else _by_scores(*both, low_wins)
            for ending, text, both in zip(endings, table.cells("result"), scored, strict=True)
        ]
    if "winner" in table.columns:
        names = zip(table.cells("winner"), table.cells(pair[0]), table.cells(pair[1]), strict=True)
        endings = [
            _by_winner(*row, ending, pair[0] == "white") if row[0] else ending
            for row, ending in zip(names, endings, strict=True)
        ]
    return endings


def _result_meanings(cells: list[str], coloured: bool, low_wins: bool) -> dict[str, Ending]:
    """What each spelling in a result column means. Some depend on what else the column holds."""
    spellings = set(cells)
    lines = {text: match for text in spellings if (match := _SCORELINE.fullmatch(text))}
    # Among chess results, 1-9 is a slip of the finger and no score.
    unlike_chess = {text for text in lines if parse_result(text) is None}
    keeps_score = 2 * sum(map(unlike_chess.__contains__, cells)) > sum(map(bool, cells))
    # Beside a 2, a 1 might be a draw or the winner's number.
    shares = all(parse_number(text) in (None, *_FIRST_PLAYERS_SHARE) for text in spellings)
    words = _FIRST_PLAYERS_WORDS | (_COLOUR_WORDS if coloured else {})
    meanings: dict[str, Ending] = {}
    for text in spellings:
        number = parse_number(text)
        if keeps_score and text in lines:
            meanings[text] = _by_scores(lines[text][1], lines[text][2], low_wins)
        elif shares and number is not None:
            meanings[text] = _FIRST_PLAYERS_SHARE[number], ()
        else:
            meanings[text] = parse_result(text) or words.get(text.lower()), ()
    return meanings


def _by_scores(first: str, second: str, low_wins: bool) -> Ending:
    own, other = parse_number(first), parse_number(second)
    if own is None or other is None:
        return parse_result(f"{first}:{second}" if first or second else ""), ()
    if own == other:
        return DRAW, (own, other)
    return FIRST_WON if (own < other) == low_wins else SECOND_WON, (own, other)


def _by_winner(winner: str, first: str, second: str, ending: Ending, coloured: bool) -> Ending:
    """A column that names the winner. It can't overrule a plain result that says otherwise."""
    known = {first.casefold(): FIRST_WON, second.casefold(): SECOND_WON}
    verdict = ((_COLOUR_WORDS if coloured else {}) | known).get(winner.casefold())
    verdict = verdict or parse_result(winner)
    stated, scores = ending
    if stated is None or stated is UNFINISHED or scores:
        return verdict, scores if verdict is stated else ()
    return stated if verdict and verdict.shares == stated.shares else None, ()


def _winners_verdict(text: str) -> Verdict:
    """The winner is named first, unless a result column tells of a draw or a game not played."""
    verdict = parse_result(text) if text else None
    if verdict is None or verdict is SECOND_WON:
        return FIRST_WON
    return verdict._replace(points=tuple(sorted(verdict.points, reverse=True)))


def _ratings(table: Table, meaning: str, source: Source, reading: Reading) -> list[float | None]:
    cells = table.cells(meaning)
    ratings = {text: parse_rating(text) for text in set(cells)}
    if bad := {text for text, rating in ratings.items() if not rating and not means_unrated(text)}:
        hint = "Write a number, or leave the cell empty."
        for row, text in zip(table.rows, cells, strict=True):
            if text in bad:
                message = "this is not a rating, so the game is read without it"
                reading.problems.warning("bad-rating", source.at(row.line), message, hint, text)
    return [ratings[text] for text in cells]


def _as_guests(side: Side) -> Side:
    return tuple(entrant._replace(guest=True) for entrant in side)


def _swap_sides(result: Result) -> None:
    result.sides, result.places = result.sides[::-1], result.places[::-1]
    result.points, result.ratings = result.points[::-1], result.ratings[::-1]
    result.scores = result.scores[::-1]
