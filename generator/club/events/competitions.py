"""Applies club.toml's `[[competitions]]`, and settles each event's kind, season and progress."""

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

from generator.club.events.kinds import classify
from generator.club.events.progress import judge_progress
from generator.club.events.stages import join_replays, mark_pools, split_off_finals
from generator.club.folder_names import read_folders
from generator.club.leagues.penalties import add_penalties
from generator.club.leagues.settling import settle_leagues, share_out_team_lists
from generator.club.register import Register
from generator.config.club_seasons import seasons_of
from generator.config.content import Content
from generator.config.settings import Competition
from generator.model.club import Event, Kind, Partners, Terms
from generator.model.dates import Date
from generator.model.problems import Problems
from generator.model.results import Scoring
from generator.text.entrants import parse_players
from generator.text.patterns import matcher
from generator.text.suggestions import nearest

_EDITION = re.compile(r"\(?\b(?:19|20)\d\d(?:[-–/]\d\d(?:\d\d)?){0,2}\b\)?")

Entries = list[tuple[int, Competition]]
"""Those that match one event, each with its index in club.toml."""


def settle_competitions(
    events: Sequence[Event], latest: Date, register: Register, content: Content, problems: Problems
) -> None:
    """Completes the events. Where two entries set one key for an event, the first holds."""
    entries = list(enumerate(content.settings.competitions))
    matchers = [matcher(entry.event) for _, entry in entries]
    matched = {event: _entries_for(event, entries, matchers) for event in events}
    _report_idle_entries(matched, content, problems)
    _check_pages(content, problems)
    _give_seasons(events, content)
    share_out_team_lists(events)
    own_names = {event: event.name for event in events}
    taken = {event.name.casefold() for event in events}
    for event, own in matched.items():
        keys = {key: getattr(e, key) for _, e in reversed(own) for key in e.model_fields_set}
        settings = Competition.model_construct(**keys)
        _settle_sections(event, settings)
        event.terms = _terms(settings, _starting_order(own, register, content, problems), content)
        if not mark_pools(event, settings.final) and settings.finished:
            index = next(index for index, entry in own if entry.final)
            message = f"{event.name} is finished, but has no section {settings.final}"
            hint = nearest(settings.final, [section.name for section in event.sections])
            key = "competitions", index, "final"
            problems.append(content.settings_file.problem(key, message, hint, "warning"))
        if settings.kind == "league" and event.sections and not event.teams:
            key = "competitions", next(index for index, entry in own if entry.kind), "kind"
            message = f"{event.name} names no teams, so it is shown as an event of players"
            hint = "Give its results the columns `home team` and `away team`."
            problems.append(content.settings_file.problem(key, message, hint, "warning"))
        _note_games_between_team_mates(event, problems)
        judge_progress(event, latest, settings.finished)
        if settings.title:
            _retitle(event, settings.title, taken)
    add_penalties(own_names, content, problems)


def _entries_for(event: Event, entries: Entries, matchers: list[Callable[[str], bool]]) -> Entries:
    """`Cup (2026)` has the settings of `Cup` after its own, except whether it is finished."""
    own = [(index, entry) for index, entry in entries if matchers[index](event.name)]
    for index, entry in entries:
        if (index, entry) not in own and matchers[index](event.filed_as):
            keys = {key: getattr(entry, key) for key in entry.model_fields_set - {"finished"}}
            own.append((index, Competition.model_construct(**keys)))
    return own


def _note_games_between_team_mates(event: Event, problems: Problems) -> None:
    for section in (section for section in event.sections if section.matches):
        in_matches = {contest for match in section.matches for contest in match.boards}
        for contest in section.contests:
            if contest.played and contest.board and contest not in in_matches:
                message = f"{contest.board.teams[0]} plays itself, so this game is in no match"
                problems.suggest(contest.origin, message, "If that is a slip, correct the team.")


def _report_idle_entries(
    matched: dict[Event, Entries], content: Content, problems: Problems
) -> None:
    used = {index for own in matched.values() for index, _ in own}
    for index, entry in enumerate(content.settings.competitions):
        if index not in used:
            names = [event.name for event in matched]
            hint = nearest(entry.event[0], names, listing=False) or (
                f"There is: {', '.join(names[:8])}."
                if names
                else 'No game has an event. Name one in its file\'s [[results]] entry: event = "…".'
            )
            message = f"no event is called {entry.event[0]}, so these settings have no effect"
            key = "competitions", index, "event"
            problems.append(content.settings_file.problem(key, message, hint, "warning"))


def _check_pages(content: Content, problems: Problems) -> None:
    pages = [prose.source for prose in content.writings.published]
    for index, entry in enumerate(content.settings.competitions):
        if entry.page and entry.page not in (*pages, *content.writings.drafts):
            hint = nearest(entry.page, pages, listing=False) or (
                'Give its path from the content folder: page = "pages/cup-rules.md".'
            )
            key = "competitions", index, "page"
            problems.append(content.settings_file.problem(key, f"there is no {entry.page}", hint))


def _give_seasons(events: Sequence[Event], content: Content) -> None:
    """A folder's season holds although its games run into the next year."""
    spans = seasons_of(content.settings, [event.first_date for event in events])
    # A folder `2024-25` means the club's season 2024–25.
    spelt = {span.slug: span.name for span in spans}
    for event in events:
        files = (contest.file for section in event.sections for contest in section.contests)
        path = PurePosixPath(next(files, ""))
        folder = read_folders(path.parts[:-1], path.stem).season
        if not event.sections:  # It has the folder of its header.
            folder, event.season = event.season, ""
        is_season = (
            bool(re.fullmatch(r"\d{4}", folder)) or folder in spelt or _spans_two_years(folder)
        )
        dated = next((span.name for span in spans if span.holds(event.first_date)), "")
        event.season = event.season or (spelt.get(folder, folder) if is_season else dated)


def _spans_two_years(folder: str) -> bool:
    years = re.fullmatch(r"(\d{4})-(\d\d|\d{4})", folder)
    return bool(years and (int(years[1]) + 1) % 100 == int(years[2]) % 100)


def _settle_sections(event: Event, settings: Competition) -> None:
    stated = Kind(settings.kind) if settings.kind else Kind.LADDER if settings.ladder else None
    for section in event.sections:
        join_replays(section)
    if stated in (None, Kind.KNOCKOUT):
        split_off_finals(event)
    for section in event.sections:
        # A cup's groups are no knockouts, nor are an all-play-all's semi-finals.
        is_other_stage = section.is_pool and stated is Kind.KNOCKOUT
        classify(section, event.name, None if is_other_stage else stated)
        if settings.points:
            worth = dict(zip((1.0, 0.5, 0.0), map(float, settings.points), strict=True))
            section.scoring = Scoring(worth, worth, {})
    settle_leagues(event, stated)


def _terms(settings: Competition, order: tuple[Partners, ...], content: Content) -> Terms:
    tiebreaks, for_all = settings.tiebreaks, content.settings.events
    if tiebreaks is None and "tiebreaks" in for_all.model_fields_set:
        tiebreaks = for_all.tiebreaks
    return Terms(
        own_points=bool(settings.points),
        match_points=tuple(settings.match_points or ()),
        tiebreaks=None if tiebreaks is None else tuple(tiebreaks),
        ladder=settings.ladder or Terms().ladder,
        order=order,
        page=settings.page,
    )


def _starting_order(
    own: Entries, register: Register, content: Content, problems: Problems
) -> tuple[Partners, ...]:
    order: dict[Partners, None] = {}
    for index, entry in [(index, entry) for index, entry in own if entry.order][:1]:
        origin = content.settings_file.problem(("competitions", index, "order"), "", "").origin
        for name in entry.order:
            with problems.catching():
                people = [register.find(one.name, origin) for one in parse_players(name)]
                order[tuple(person.player for person in people)] = None
    return tuple(order)


def _retitle(event: Event, title: str, taken: set[str]) -> None:
    """Gives the event its title, with its year. Its address stays."""
    edition = "" if _EDITION.search(title) else " ".join(_EDITION.findall(event.name))
    taken.discard(event.name.casefold())
    marks = filter(None, (event.first_date, event.name))
    choices = (f"{title} {edition}", *(f"{title} ({mark})" for mark in marks))
    event.name = next(
        (one.strip() for one in choices if one.strip().casefold() not in taken), event.name
    )
    taken.add(event.name.casefold())
