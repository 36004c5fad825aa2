"""Decides which rating lists count each contest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from generator.config.content import Content
from generator.config.settings import SPEEDS, ListSettings
from generator.model.club import Contest
from generator.model.problems import Problem, Problems
from generator.model.seasons import last_day, whole_date
from generator.text.patterns import matcher
from generator.text.suggestions import nearest

_FILTER_NOUNS = {
    "from": "a date",
    "to": "a date",
    "event": "an event",
    "game": "a title",
    "speed": "a speed",
}
_FILTERED_VALUES: dict[str, Callable[[Contest], str]] = {
    "from": lambda contest: contest.date,
    "to": lambda contest: contest.date,
    "event": lambda contest: contest.event.name if contest.event else "",
    "game": lambda contest: contest.game_title,
    "speed": lambda contest: contest.chess.speed if contest.chess else "",
}


def select_lists(played: Sequence[Contest], content: Content, problems: Problems) -> list[str]:
    """Narrows each contest's `lists` by their filters. Returns the lists that have a game."""
    settings = content.settings
    lists = {name: own for name, own in settings.lists.items() if not own.of}
    named = {name for file in content.results for name in file.lists}
    if "lists" not in settings.model_fields_set:
        lists |= _speed_lists(played)
    if named >= lists.keys() and not any(own.selects for own in lists.values()):
        return [name for name in lists if any(name in contest.lists for contest in played)]
    chosen: dict[Contest, list[str]] = {contest: [] for contest in played}
    filled = []
    for name, own in lists.items():
        offered = [c for c in played if name in c.lists or (own.selects and name not in named)]
        if not offered and played:
            problems.append(_no_results_warning(name, content))
        for key, passes in _filters(own):
            value_of = _FILTERED_VALUES[key]
            kept = [contest for contest in offered if passes(value_of(contest))]
            if offered and not kept:
                problems.append(
                    _empty_filter_warning(name, key, list(map(value_of, offered)), content)
                )
            offered = kept
        for contest in offered:
            chosen[contest].append(name)
        filled += [name] * bool(offered)
    for contest, names in chosen.items():
        contest.lists = tuple(names)
    return filled


def _speed_lists(played: Sequence[Contest]) -> dict[str, ListSettings]:
    """Returns a list for each speed in the personal exports, if they have several."""
    exported = (
        c.chess for c in played if c.chess and any(side.players[0].guest for side in c.sides)
    )
    speeds = Counter(chess.speed for chess in exported if chess)
    if len(speeds) < 2:
        return {}
    return {speed: ListSettings(speed=[speed]) for speed in SPEEDS if speeds[speed]}


def _filters(own: ListSettings) -> Iterator[tuple[str, Callable[[str], bool]]]:
    if own.since:
        first = whole_date(own.since)
        yield "from", lambda date: whole_date(date) >= first
    if own.until:
        last = last_day(own.until)
        yield "to", lambda date: whole_date(date) <= last
    for key, patterns in (("event", own.event), ("game", own.game), ("speed", own.speed)):
        if patterns:
            yield key, matcher(patterns)


def _no_results_warning(name: str, content: Content) -> Problem:
    message = f"no results feed `lists.{name}`, so the site leaves it out"
    hint = f'Name it in a [[results]] entry: list = "{name}", or list = ["main", "{name}"].'
    return content.settings_file.problem(("lists", name), message, hint, "warning")


def _empty_filter_warning(name: str, key: str, facts: list[str], content: Content) -> Problem:
    known = [fact for fact, _ in Counter(facts).most_common() if fact]
    if not known:
        hint = f"None of its results has {_FILTER_NOUNS[key]}."
    elif key in ("from", "to"):
        hint = f"Its results run from {min(known)} to {max(known)}."
    else:
        wanted = getattr(content.settings.lists[name], key)[0]
        hint = nearest(wanted, known, listing=False) or f"There is: {', '.join(known[:8])}."
    message = f"`lists.{name}.{key}` selects no game, so the site leaves this list out"
    return content.settings_file.problem(("lists", name, key), message, hint, "warning")
