"""Turns typed names into players: without numbers, ratings and colours, and with partners apart."""

import re
from collections import Counter

from generator.model.problems import Origin
from generator.model.results import Outcome, Result
from generator.model.sides import PARTNERS, Side, placed
from generator.model.teams import Board
from generator.readers.lines.typed_game import Doubts, Form, TypedGame
from generator.readers.lines.typed_names import is_somebody, split_notes, white_side
from generator.readers.lines.vocabulary import NUMBERED
from generator.readers.pairings import UNKNOWN, pairing
from generator.text.entrants import is_defaulted, parse_players

_LEADING_NUMBER = re.compile(r"#?\d{1,3}[.:]? (?=[^\W\d])")
_BARE_RATING = re.compile(r"(.*[^\d ,]),? ([1-9]\d\d|[12]\d{3})|([12]\d{3}) ([^\W\d].*)")
_POINTS_SO_FAR = re.compile(r" ?[(\[](?:\d\d?(?:[.,][05]|½)?|½)[)\]]$")
_SEED = re.compile(r" [(\[](\d\d?)[)\]]$")
_JOINT = re.compile(r" ?[/&] ?|(?<=[^\W\d])\+(?=[^\W\d])| (?:and|und|et|y) ")
_PARTNERS_HINT = "Write partners as `Ann + Bob`, and give each game its own line."


def without_numbers(games: list[TypedGame]) -> None:
    """Takes board numbers and points off the names, and puts bare ratings in brackets."""
    lasts = {game.names[-1] for game in games if not _LEADING_NUMBER.match(game.names[0])}
    for game in games:
        if game.names[0] not in lasts and _LEADING_NUMBER.match(game.names[0]):
            game.names = [_without_leading_number(name) for name in game.names]
        if all(map(_POINTS_SO_FAR.search, game.names)):
            bare = [_POINTS_SO_FAR.sub("", name) for name in game.names]
            game.names = bare if len(set(bare)) == len(bare) else game.names
    _without_seeds(games)
    found = {name: _bare_rating(name) for name in {name for game in games for name in game.names}}
    rated = {name: split for name, split in found.items() if split}
    if rated and _are_ratings(rated, games):
        for game in games:
            game.names = ["{} ({})".format(*rated[n]) if n in rated else n for n in game.names]


def _without_seeds(games: list[TypedGame]) -> None:
    """Takes off a knockout's seeds. Numbers that only tell namesakes apart start at 2."""
    seeds = {found[1] for game in games for name in game.names if (found := _SEED.search(name))}
    for game in games if "1" in seeds and len(seeds) > 2 else ():
        bare = [_SEED.sub("", name) for name in game.names]
        game.names = bare if len(set(bare)) == len(bare) else game.names


def _without_leading_number(name: str) -> str:
    number = _LEADING_NUMBER.match(name)
    return name[number.end() :] if number else name


def _bare_rating(name: str) -> tuple[str, str] | None:
    match = _BARE_RATING.fullmatch(name)
    if not match or (stem := match[1] or match[4]).lower() in NUMBERED or PARTNERS in stem:
        return None
    return stem, match[2] or match[3]


def _are_ratings(rated: dict[str, tuple[str, str]], games: list[TypedGame]) -> bool:
    """Returns whether the numbers are ratings. They aren't if they alone tell opponents apart."""
    stems = [[rated[name][0] if name in rated else name for name in game.names] for game in games]
    if any(len(set(names)) < len(names) for names in stems):
        return False
    return len(rated) > 1 or any(len(number) == 4 for _, number in rated.values())


def join_partners(games: list[TypedGame], doubts: Doubts) -> list[TypedGame]:
    """Reads `Ann/Bob` as partners if either also stands elsewhere. Returns the games kept."""
    _join_at_commas(games)
    names = {split_notes(name).name for game in games for name in game.names}
    members = {name: _members(name) for name in names}
    groups = {frozenset(map(str.casefold, group)) for group in members.values()}
    sides_of = Counter(member for group in groups for member in group)
    kept, warned = [], False
    for game in games:
        sides = [members[split_notes(name).name] for name in game.names]
        typed = [name for name in game.names if _JOINT.search(name) or ", " in name]
        if not typed:
            kept.append(game)
            continue
        known = [[sides_of[member.casefold()] > 1 for member in side] for side in sides]
        all_pairs = min(map(len, sides)) > 1
        if _may_be_several(game, sides, sides_of):
            doubts.leave_out(game, "this may be partners, or several games", _PARTNERS_HINT)
            continue
        for index, side in enumerate(sides):
            if len(side) > 1 and (any(map(any, known)) if all_pairs else all(known[index])):
                game.names[index] = PARTNERS.join(side)
            elif len(side) > 1 and (all_pairs or any(known[index])) and not warned:
                warned = PARTNERS not in game.names[index]
                if warned:
                    message = f'"{game.names[index]}" is read as one name, not as partners'
                    doubts.warn("name-or-partners", game, message, _PARTNERS_HINT)
        kept.append(game)
    return kept


def _join_at_commas(games: list[TypedGame]) -> None:
    """Reads `Ann, Bob` as partners if names stand on either side of a comma, as no surname does."""
    pairs = {name: name.split(", ") for game in games for name in game.names if ", " in name}
    firsts, lasts = ({parts[end] for parts in pairs.values()} for end in (0, -1))
    if 2 * len(firsts & lasts) <= len(firsts | lasts):
        return
    for game in games:
        if all(name in pairs for name in game.names):
            game.names = [PARTNERS.join(pairs[name]) for name in game.names]


def _members(name: str) -> list[str]:
    members = [member for part in name.split(PARTNERS) for member in _JOINT.split(part)]
    return members if all(map(is_somebody, members)) and "(" not in name else [name]


def _may_be_several(game: TypedGame, sides: list[list[str]], sides_of: Counter[str]) -> bool:
    """Returns whether the game is like `Ann beat Bob and Cat`, or `Ann beat Bob, Cat`."""
    if game.form is not Form.VERB:
        return False
    if len(sides[0]) != len(sides[1]) and any(" and " in name for name in game.names):
        return True
    listed = game.names[1].casefold().split(", ")
    return len(listed) > 1 and (", " not in game.names[0] or all(sides_of[n] for n in listed))


def result_of(game: TypedGame, origin: Origin) -> Result:
    """Returns the undated result of a game whose names and places are settled."""
    noted = [split_notes(name) for name in game.names]
    white = white_side(noted[0].colour_word, noted[1].colour_word) if len(noted) == 2 else None
    # A letter that is no colour may tell namesakes apart: Ann Ash (B).
    names = [
        f"{one.name} ({one.colour_word.upper()})"
        if white is None and len(one.colour_word) == 1
        else one.name
        for one in noted
    ]
    players = [parse_players(name) for name in names]
    if game.verdict:
        scores = game.scores if game.scores and game.verdict.played else UNKNOWN
        ratings = tuple(one.rating for one in noted)
        first, second = players
        result = pairing(origin, first, second, game.verdict, scores=scores, ratings=ratings)
    else:
        figures = zip(players, game.scores or [None] * len(noted), noted, strict=True)
        sides = (Side(who, score=score, rating=one.rating) for who, score, one in figures)
        result = Result(placed(sides, game.places), origin)
    if game.sets or game.teams or white is not None:
        _add_details(result, game, white)
    present = tuple(side for side in result.sides if not is_defaulted(side.name))
    if 0 < len(present) < len(result.sides) == 2:
        result.sides = (present[0]._replace(place=0, score=None, colour="", sets=()),)
        result.outcome = Outcome.FORFEIT
    result.section, result.round, result.game_title = game.section, game.round, game.title
    return result


def _add_details(result: Result, game: TypedGame, white: int | None) -> None:
    sides = [
        side._replace(
            sets=tuple(one[index] for one in game.sets),
            team=game.teams[index] if game.teams else "",
            colour="" if white is None else "white" if index == white else "black",
        )
        for index, side in enumerate(result.sides)
    ]
    result.sides = tuple(sides[::-1] if white else sides)
    if game.teams:
        result.board = Board(game.teams, game.board)
