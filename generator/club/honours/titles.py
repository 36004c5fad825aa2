"""Lists what there was to win, and gives each row of honours.csv to the title that it means."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import OSA

from generator.club.folder_names import section_key
from generator.club.honours.season_names import season_key, without_years, years_in, years_of
from generator.config.own_tables.honours_file import HonourRow
from generator.model.club import Club, Event
from generator.model.honours import Honour, Title
from generator.model.problems import Problems

_SHORTEST_FOR_A_SLIP = 5


def open_titles(club: Club) -> list[Title]:
    """Returns a title, with no honours yet, for each deciding section and each series."""
    titles = []
    for event in club.events:
        main = event.main_sections
        name = without_years(event.name, years_of(event))
        for section in sorted(event.deciding, key=lambda section: section not in main):
            own = "" if main == [section] else section.name
            titles.append(Title(event.season, name, own, event=event, section=section))
    return titles + [Title(one.season, one.title, series=one) for one in club.series]


def state_honours(
    club: Club,
    rows: Sequence[tuple[HonourRow, Honour]],
    names: Mapping[Event, Sequence[str]],
    problems: Problems,
) -> None:
    """Adds each honour to its title, or to a new one if no event or series is called so."""
    index = _TitleIndex(club.titles, names)
    seasons = {season_key(event.season): event.season for event in club.events}
    stated: dict[tuple[str, str], Title] = {}
    new: dict[Title, HonourRow] = {}
    for row, honour in rows:
        key = season_key(row.season), _key(_row_name(row))
        if key not in stated:
            found = index.find(*key)
            if found is None:
                season = seasons.setdefault(key[0], row.season)
                found = Title(season, "", event=index.event_of(row))
                new[found] = row
            if not found.line:  # The club's own wording reads better than a folder's name.
                found.name = without_years(row.event, years_in(row.season))
                found.section_name, found.line = row.section, row.origin.line
            stated[key] = found
        _add(stated[key], honour, row, problems)
    for title, row in new.items():
        if near := index.slip_of(row):
            message = f"no event of {row.season} is called {row.event}, so this is a further title"
            hint = f"Did you mean `{near.name} {near.section_name}".strip() + "`?"
            problems.warning("honour", row.origin, message, hint)
        club.titles.append(title)
    for title in stated.values():
        title.honours.sort(key=lambda honour: honour.place)
        if title.winners:
            _end(title)


def _end(title: Title) -> None:
    """What has a winner is over, although some of its games were never played."""
    if title.series:
        title.series.is_stated = True
    elif (event := title.event) and title.section and title.section.contests:
        title.section.finished, title.section.to_play = True, []
        if event.finished:
            event.running = False
            for section in event.sections:
                section.finished, section.to_play = True, []


def _add(title: Title, honour: Honour, row: HonourRow, problems: Problems) -> None:
    if any((one.players, one.team) == (honour.players, honour.team) for one in title.honours):
        message = f"{row.player} has a place in {row.event}, {row.season} already"
        hint = "Delete one of the rows, or give the two events different names."
        problems.warning("honour", row.origin, f"{message}, so this row is left out", hint)
    else:
        title.honours.append(honour)


class _TitleIndex:
    """The titles of events and series, by season and by each name that a row may give them."""

    def __init__(self, titles: Sequence[Title], names: Mapping[Event, Sequence[str]]) -> None:
        self._titles: dict[str, dict[str, dict[Title, None]]] = {}
        self._by_year: dict[str, dict[str, dict[Title, None]]] = {}
        self._events: dict[tuple[str, str], dict[Event, None]] = {}
        for title in titles:
            event, season = title.event, season_key(title.season)
            years = years_of(event) if event else years_in(title.season)
            own = names[event] if event else [title.name]
            bare = [without_years(name, years) for name in own]
            year = _single_year(event) if event else ""
            for key in map(_key, _spellings(title, bare)):
                self._titles.setdefault(season, {}).setdefault(key, {})[title] = None
                self._by_year.setdefault(year, {}).setdefault(key, {})[title] = None
            for name in bare:
                if event:
                    self._events.setdefault((season, _key(name)), {})[event] = None

    def find(self, season: str, key: str) -> Title | None:
        """Returns the one title of this season and name."""
        found = self._titles.get(season, self._by_year.get(season, {})).get(key, {})
        # A series may be called as each of its events is.
        choices = [title for title in found if title.series] if len(found) > 1 else list(found)
        return choices[0] if len(choices) == 1 else None

    def event_of(self, row: HonourRow) -> Event | None:
        """Returns the event in which a row names a prize that is no section's."""
        name = _key(without_years(row.event, years_in(row.season)))
        found = list(self._events.get((season_key(row.season), name), ()))
        return found[0] if len(found) == 1 else None

    def slip_of(self, row: HonourRow) -> Title | None:
        """Returns an unstated title whose name is the row's but for one letter of a long word."""
        key = _key(_row_name(row))
        marks = _marks(_row_name(row))
        for other, titles in self._titles.get(season_key(row.season), {}).items():
            title = next(iter(titles))
            is_near = not title.honours and OSA.distance(key, other, score_cutoff=1) == 1
            if is_near and marks == _marks(f"{title.name} {title.section_name}"):
                return title
        return None


def _single_year(event: Event) -> str:
    """`Spring Open 2025` may be listed under 2025, although its season is 2024–25."""
    named = years_in(event.name) & years_of(event)
    years = named or {int(date[:4]) for date in (event.first_date, event.last_date) if date}
    return str(min(years)) if len(years) == 1 else ""


def _spellings(title: Title, names: Sequence[str]) -> Iterator[str]:
    section = title.section.name if title.section else ""
    for name in names:
        if not title.section_name:
            yield name
        if section:
            yield from (f"{name} {section}", f"{section} {name}")


def _row_name(row: HonourRow) -> str:
    return f"{without_years(row.event, years_in(row.season))} {row.section}"


def _marks(name: str) -> set[str]:
    """Returns a name's short words: `A` and `B`, like `1800` and `1850`, differ on purpose."""
    return {word for word in section_key(name).split() if len(word) < _SHORTEST_FOR_A_SLIP}


def _key(name: str) -> str:
    """Returns what is the same in `All-play-all Blitz` and a folder's `allplayallblitz`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", section_key(name)) or name
