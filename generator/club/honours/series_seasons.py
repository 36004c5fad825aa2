"""Applies club.toml's `[[series]]`: finds each one's events, season by season."""

from collections.abc import Mapping, Sequence

from generator.club.honours.season_names import season_key, seasons_in_order
from generator.config.club_seasons import seasons_of
from generator.config.content import Content
from generator.config.settings import Series
from generator.model.club import Club, Event
from generator.model.honours import SeriesSeason
from generator.model.problems import Problems
from generator.text.patterns import matcher
from generator.text.slugs import Slugs
from generator.text.suggestions import nearest

NO_SEASON = "all"
"""The slug of the table for events that have no season."""


def find_series(
    club: Club, names: Mapping[Event, Sequence[str]], content: Content, problems: Problems
) -> list[SeriesSeason]:
    """Returns each series' seasons, oldest first. `names` has all that each event is called."""
    if not content.settings.series:
        return []
    seasons = seasons_in_order(club.events)
    unended = _unended_seasons(club, seasons, content)
    found, slugs = [], Slugs()
    for index, entry in enumerate(content.settings.series):
        matches = matcher(entry.event)
        events = [event for event in club.events if any(map(matches, names[event]))]
        _check_entry(index, entry, events, names, content, problems)
        by_season: dict[str, list[Event]] = {season: [] for season in seasons}
        for event in events:
            is_to_come = not event.season and not event.players
            by_season[seasons[-1] if is_to_come else event.season].append(event)
        slug, season_slugs = slugs.claim(entry.title), Slugs()
        for season, own in by_season.items():
            if own:
                season_slug = season_slugs.claim(season_key(season) or NO_SEASON)
                one = SeriesSeason(entry.title, slug, season, season_slug, best=entry.best)
                one.scale = tuple(entry.points) if isinstance(entry.points, list) else ()
                one.by_scores = entry.points == "scores"
                one.events = sorted(own, key=lambda event: (not event.players, event.first_date))
                one.season_goes_on = season in unended
                found.append(one)
    return found


def _unended_seasons(club: Club, seasons: list[str], content: Content) -> set[str]:
    """A build has no clock, so a season is over only once a result lies beyond it."""
    dates = [club.updated, *(event.first_date for event in club.events)]
    ends = {span.name: span.last for span in seasons_of(content.settings, dates)}
    unended = {season for season, end in ends.items() if end >= club.updated}
    return unended | {season for season in seasons[-1:] if season not in ends}


def _check_entry(
    index: int,
    entry: Series,
    events: list[Event],
    names: Mapping[Event, Sequence[str]],
    content: Content,
    problems: Problems,
) -> None:
    def warn(key: str, message: str, hint: str) -> None:
        place = "series", index, key
        problems.append(content.settings_file.problem(place, message, hint, "warning"))

    for pattern in entry.event:
        matches = matcher([pattern])
        if not any(matches(name) for event in events for name in names[event]):
            near = nearest(pattern, [event.name for event in names], listing=False)
            hint = f'{near} A * stands for any text: "Monthly Blitz*".'.strip()
            warn("event", f"no event is called {pattern}, so it adds nothing to this series", hint)
    if entry.points == "scores":
        unscored = [event for event in events if event.finished and not _has_scores(event)]
        if unscored:
            others = f", nor {len(unscored) - 1:,} more of its events" if unscored[1:] else ""
            message = f"this series sums scores, but {unscored[0].name} has none{others}"
            warn("points", message, "Add the scores, or count places: points = [10, 6, 4].")


def _has_scores(event: Event) -> bool:
    contests = (contest for section in event.sections for contest in section.contests)
    return any(side.score is not None for contest in contests for side in contest.sides)
