"""Parses a game of two sides: `Ann 1-0 Bob`, `Ann beat Bob 11-7`, `Ann v Bob: 6-4 3-6 7-5`."""

import re

from generator.model.results import Outcome
from generator.readers.lines.typed_game import Form, TypedGame
from generator.readers.lines.typed_names import is_name, is_plain_name
from generator.readers.lines.vocabulary import CHATTER, DASH, VERBS, VERSUS
from generator.text.result_words import DRAW, FIRST_WON, SECOND_WON, Verdict, parse_result
from generator.text.scorelines import RETIRED_WORD, Sets, match_score, parse_sets, without_summary

_SEPARATOR = rf" ?(?:{DASH}|:) ?"
_POINTS = r"(?:0?[.,]5|1[/⁄]2|½|[01](?:[.,]0)?)f?"
_SIGN = rf"(?:[+=]|{DASH})"
RESULTS = [
    re.compile(rf"(?<= )(?:{pattern})(?= |[.!]?$)", re.IGNORECASE)
    for pattern in (
        rf"{_POINTS}{_SEPARATOR}{_POINTS}(?: ?\((?:f|ff|def|forfeit|default)\)| ff)?",
        rf"{_SIGN}(?:{DASH}|[:/]| : ){_SIGN}|\+{DASH}|{DASH}\+|w/o|½|1/2",
    )
]
"""Results in figures and signs, which are rare in any other text."""
_RESULT_WORDS = [
    re.compile(rf"(?<= )(?:{pattern})(?= |$)")
    for pattern in ("(?i:draw)", r"(?i:drawn)|drew|remis|tablas|nulle|unentschieden|=|\*(?! ?[,;])")
]
_HALF_IN_A_SCORE = re.compile(rf"(?:[1-9]|\d½) {DASH} ½|½ {DASH} [1-9](?!/)")
_NIL_NIL = re.compile(rf"0{_SEPARATOR}0")
_BRACKETED_RESULT = re.compile(rf"(?<= )[(\[]({_POINTS}{_SEPARATOR}{_POINTS}|draw)[)\]](?= |$)")
_FORFEIT_NOTE = re.compile(
    r" \(?(?:by |par )?(?:forfeit|default|walkover|kampflos|forfait)\)?$", re.IGNORECASE
)

_NUMBER = r"(?:(?:0|[1-9]\d{0,2})(?:[.,]5(?!\d)|½)?|½)"
_SET = rf"{_NUMBER}{_SEPARATOR}{_NUMBER}(?: ?\(\d\d?\))?"
_SCORE = rf"[(\[]?{_SET}(?:(?:[,;]? |,| ?\(){_SET}){{0,12}}[)\]]?"
_SCORE_WORD = re.compile(rf"(?<= ){_SCORE}(?= |[.!]*$)")
_CLOCK = re.compile(r"(?:[7-9]|1\d|2[0-3]):(?:15|30|45)")
_VERBS = {
    verdict: [
        re.compile(rf" (?:(?:{joined})(?: ({_SCORE}))? (?:{links})|{alone}) ", flags)
        for flags in (re.NOFLAG, re.IGNORECASE)
    ]
    for verdict, (alone, joined, links) in VERBS.items()
}
_BOTH_DREW = re.compile(
    rf"(?P<both>.+?) (?:drew|tied|draw|spielen remis|empatan|empataron|font nulle)(?: {_SCORE})?"
)
_AND = re.compile(" (?:and|&|und|et|y) ")
_NAMED_WINNER = re.compile(
    r"(?:[:,]| [-–]) (?:winner:? (?P<after>[^:,]+)|(?P<before>[^:,]+) (?:won|wins|gewinnt|gagne"
    rf"|gana))(?: (?P<score>{_SCORE}))?$",
    re.IGNORECASE,
)
_RETIRED = re.compile(rf"\(?(?:{RETIRED_WORD})\.?\)?", re.IGNORECASE)


def parse_sentence(text: str) -> TypedGame | None:
    """Returns the game of two sides that the text tells, with no date or remark around it."""
    note = _FORFEIT_NOTE.search(text)
    if not note or not (game := _parse(text[: note.start()])):
        return _parse(text)  # Ann 1-0 Default
    if game.verdict and game.verdict.played:
        game.verdict, game.scores, game.sets = _forfeited(game.verdict), (), ()
    return game if game.verdict else None


def _parse(text: str) -> TypedGame | None:
    """Tries the surest forms first, since a word may be part of a name: Ann Drew, Beat Meier."""
    if "(" in text or "[" in text:
        text = _BRACKETED_RESULT.sub(r"\1", text)
    return (
        _with_figures(text)
        or _with_verb(text, any_case=False)
        or _with_draw_word(text)
        or _with_score(text)
        or _with_verb(text, any_case=True)
        or _with_winner(text)
        or _both_drew(text)
    )


def scored(names: list[str], sets: Sets) -> TypedGame:
    """Returns the game that these scores decide, which is a plain result if they are 1 and 0."""
    scores = match_score(sets)
    verdict = parse_result("{:g}-{:g}".format(*scores))
    if len(sets) == 1 and verdict and verdict.played:
        return TypedGame(Form.WORD, names, verdict)
    return TypedGame(
        Form.SCORES, names, None, scores, without_summary(sets) if len(sets) > 1 else ()
    )


def _forfeited(verdict: Verdict) -> Verdict:
    return Verdict(Outcome.FORFEIT, verdict.points)


def _with_figures(text: str) -> TypedGame | None:
    match = _only_match(RESULTS, text)
    if not match or not (verdict := parse_result(match[0])):
        return None
    names = _names_around(text, match)
    if not names or not all(map(is_name, names)) or _HALF_IN_A_SCORE.search(text):
        return None
    return TypedGame(
        Form.RESULT, names, verdict, (0.0, 0.0) if _NIL_NIL.fullmatch(match[0]) else ()
    )


def _with_draw_word(text: str) -> TypedGame | None:
    match = _only_match(_RESULT_WORDS, text)
    names = _names_around(text, match) if match else []
    if not match or not names or not all(map(is_plain_name, names)):
        return None
    return TypedGame(Form.WORD, names, parse_result(match[0]) or DRAW)


def _only_match(patterns: list[re.Pattern[str]], text: str) -> re.Match[str] | None:
    """Returns the match of the first pattern that has any, unless it has several."""
    for pattern in patterns:
        if matches := list(pattern.finditer(text)):
            return matches[0] if len(matches) == 1 else None
    return None


def _names_around(text: str, result: re.Match[str]) -> list[str]:
    """Returns the names on either side of a result, or both before it: `Ann - Bob 1-0`."""
    before = text[: result.start()].strip(",:=-–— ") if text[0] != "=" else text[: result.start()]
    after = text[result.end() :].strip(",:.! ") and text[result.end() :].strip(",: ")
    names = VERSUS.split(before.strip())
    if after and not (len(names) == 2 and _is_chatter(after)):
        # `Ann - Bob 1-0 Sicilian` and `Cup - Ann 1-0 Bob` can't be told apart.
        if len(names) > 1 and not VERSUS.search(after):
            return []
        names = [before, after]
    return [name.strip(",: ") for name in names] if len(names) == 2 else []


def _is_chatter(text: str) -> bool:
    return CHATTER.issuperset(re.findall(r"\w+", text.lower())) and not text.istitle()


def _with_score(text: str) -> TypedGame | None:
    if not (match := _only_match([_SCORE_WORD], text)):
        return None
    sets, names = parse_sets(match[0]), _names_around(text, match)
    is_fixture = match.end() == len(text) and _CLOCK.fullmatch(match[0])
    are_games = len(sets) > 1 and all(sum(one) <= 1 for one in sets)
    if not (sets and names) or is_fixture or are_games or not all(map(is_plain_name, names)):
        return None
    return scored(names, sets)


def _with_verb(text: str, *, any_case: bool) -> TypedGame | None:
    found = [
        (verdict, match)
        for verdict, patterns in _VERBS.items()
        if (match := patterns[any_case].search(text)) and match[0] != " D. "
    ]
    if not found:
        return None
    # `was beaten by` holds `beaten`, so the longest counts.
    verdict, verb = max(found, key=lambda one: len(one[1][0]))
    first, rest, score = text[: verb.start()], text[verb.end() :], verb[1] or ""
    if closing := RESULTS[1].search(rest) if rest.endswith("w/o") else None:
        verdict, rest = _forfeited(verdict), rest[: closing.start()]
    elif not score and (closing := _SCORE_WORD.search(rest)):
        after = rest[closing.end() :].strip()
        if not (_is_chatter(after) or _RETIRED.fullmatch(after)):
            return None
        rest, score = rest[: closing.start()].removesuffix(" by "), closing[0]
    return _won([first.strip(",: "), rest.strip(",:-– ")], verdict, score)


def _with_winner(text: str) -> TypedGame | None:
    """Parses `Ann v Bob: Ann won`."""
    if not (named := _NAMED_WINNER.search(text)):
        return None
    names, winner = VERSUS.split(text[: named.start()]), named["after"] or named["before"]
    if len(names) != 2 or winner not in names:
        return None
    return _won(names, SECOND_WON if names.index(winner) else FIRST_WON, named["score"] or "")


def _both_drew(text: str) -> TypedGame | None:
    match = _BOTH_DREW.fullmatch(text.rstrip(".!"))
    names = _AND.split(match["both"]) if match else []
    return _won(names, DRAW, "") if len(names) == 2 else None


def _won(names: list[str], verdict: Verdict, score: str) -> TypedGame | None:
    """Returns the game whose winner is told in words. Its score may be from either side."""
    if not all(map(is_plain_name, names)):
        return None
    game = TypedGame(Form.VERB, names, verdict)
    if not (sets := parse_sets(score)):
        return game
    own, other = match_score(sets)
    if (own == other) != (verdict == DRAW):
        # A match that was given up may stand level.
        return game if len(sets) > 1 and verdict != DRAW else None
    if (own < other) != (verdict == SECOND_WON):
        sets = tuple((second, first) for first, second in sets)
    figures = scored(names, sets)
    game.scores, game.sets = figures.scores, figures.sets
    return game
