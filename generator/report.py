"""The club with its analyses, each computed once for all the pages that show it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeVar, cast

from generator.analysis.contest_table import ContestTable
from generator.analysis.events.by_kind import section_standings
from generator.analysis.events.league import League
from generator.analysis.events.standings import Placing, Standings
from generator.analysis.honours.roll import honours_of
from generator.analysis.honours.series_table import SeriesTable, series_table
from generator.analysis.openings.habits import Choice, Habits
from generator.analysis.openings.opening_book import Book
from generator.analysis.openings.pooled_evaluations import poor_moves_by_comments
from generator.analysis.openings.repeated_mistakes import ranked_mistakes
from generator.analysis.openings.winning_chances import PoorMove
from generator.config.settings import KEYS_OF_A_PART, USUAL_TIEBREAKS, ListSettings, Settings
from generator.list_report import ListReport, PartReport
from generator.model.club import Club, Contest, Event, Partners, Player, Section
from generator.model.honours import Honour, SeriesSeason, Title
from generator.model.mistakes import Mistake

Value = TypeVar("Value")
PlacingsByNumber = dict[int, list[tuple[int, list[int], float, str]]]
"""Placings with numbers for their sections and players, which mean the same in another process."""


class EngineOpinion(NamedTuple):
    """An engine's own name, and the repeated moves that it finds poor."""

    name: str
    poor_moves: dict[Choice, PoorMove]


@dataclass(eq=False)
class Report:
    """The club and its settings, with the analyses of its lists, events and openings."""

    club: Club
    settings: Settings
    engine_opinion: EngineOpinion | None = None
    """A build that has an engine sets it before any page is made."""
    _placings: dict[Section, list[Placing]] = field(default_factory=dict, init=False)
    _series: dict[SeriesSeason, SeriesTable] = field(default_factory=dict, init=False)
    _computed: dict[object, object] = field(default_factory=dict, init=False)

    @cached_property
    def lists(self) -> list[ListReport]:
        """The lists that have ratings of their own and a result, in club.toml's order."""
        return [
            ListReport(
                name,
                self.settings.lists.get(name, ListSettings()),
                self.settings,
                ContestTable([contest for contest in self.club.contests if name in contest.lists]),
                self.club.adjustments.get(name, ()),
            )
            for name in self.club.lists
        ]

    @cached_property
    def parts(self) -> list[PartReport]:
        """The lists that are part of another and have someone in them, now or in the past."""
        wholes = {one.name: one for one in self.lists}
        found = []
        for name, members in self.club.parts.items():
            own = self.settings.lists[name]
            whole = wholes.get(own.of)
            if whole and any(player in whole.ranked for player in members):
                keys = {key: getattr(own, key) for key in KEYS_OF_A_PART & own.model_fields_set}
                settings = whole.settings.model_copy(update={"title": "", "of": own.of, **keys})
                facts = name, settings, self.settings, whole.contests, whole.adjustments
                found.append(PartReport(*facts, whole=whole, _members=members))
        return found

    @property
    def shown_lists(self) -> list[ListReport]:
        """Each list, followed by its parts."""
        return [
            shown
            for one in self.lists
            for shown in (one, *(part for part in self.parts if part.whole is one))
        ]

    def rate(self) -> None:
        """Computes the ratings now, so that processes forked later inherit them."""
        _ = self.is_chess, [(one.ranked, one.recent, one.all_duels) for one in self.lists]

    def analyse(self) -> None:
        """Computes the slow analyses now, so that processes forked later inherit them."""
        _ = [one.strengths for one in self.lists if "strength" in one.tabs]
        _ = [one.groups for one in self.lists]
        if self.opening_games:
            _ = self.book.families, self.book.tree.states, self.mistakes
            _ = self.book.tree.position_at_any_ply

    def once(self, compute: Callable[[Report], Value]) -> Value:
        """Returns what `compute` gives for this report, calling it only the first time."""
        if compute not in self._computed:
            self._computed[compute] = compute(self)
        return cast(Value, self._computed[compute])

    @cached_property
    def is_chess(self) -> bool:
        """Whether the files show that the game is chess. If not, the site never mentions chess."""
        return self.club.is_chess

    @cached_property
    def owner(self) -> Player | None:
        """The one player of a site that is made from a personal export."""
        members = [player for player in self.club.players if player.slug]
        return members[0] if len(members) == 1 and members[0].owner else None

    @cached_property
    def opening_games(self) -> dict[Player, list[Contest]]:
        """Everyone who has an openings page, with the games behind it."""
        games: dict[Player, list[Contest]] = {}
        for contest in self.club.contests:
            chess = contest.chess
            if chess and chess.standard and chess.moves and contest.is_duel:
                for player in contest.players:
                    if player.slug:
                        games.setdefault(player, []).append(contest)
        return games

    @cached_property
    def book(self) -> Book:
        """The games behind the pages of openings, in rating order."""
        wanted = {contest for games in self.opening_games.values() for contest in games}
        contests = [contest for contest in self.club.contests if contest in wanted]
        return Book(contests, self.settings.openings.max_plies, self.ratings_before)

    @cached_property
    def habits(self) -> Habits:
        """The moves that the players repeat. There must be `opening_games`."""
        wanted = {contest for games in self.opening_games.values() for contest in games}
        wanted.update(self._evaluated_games)
        contests = [contest for contest in self.club.contests if contest in wanted]
        return Habits(contests, self.opening_games)

    @cached_property
    def _evaluated_games(self) -> list[Contest]:
        return [
            contest
            for contest in self.club.contests
            if (chess := contest.chess) and chess.evaluations and chess.standard and contest.is_duel
        ]

    @cached_property
    def mistakes(self) -> dict[Player, list[Mistake]]:
        """The repeated mistakes of everyone who has a page and makes any, costliest first."""
        if self.engine_opinion:
            poor = self.engine_opinion.poor_moves
        elif self.opening_games and self._evaluated_games:
            poor = poor_moves_by_comments(self.habits)
        else:
            return {}
        return ranked_mistakes(self.habits, poor) if poor else {}

    @property
    def mistakes_judge(self) -> str:
        """The name of the engine that found the mistakes, or "" if the games' comments did."""
        return self.engine_opinion.name if self.engine_opinion else ""

    def standings(self, event: Event, section: Section) -> Standings:
        """Computes a section's standings. They are too large to cache, but not its placings."""
        options = self.settings.events
        final = section_standings(
            event, section, USUAL_TIEBREAKS, rules=options.rules, unrated=options.unrated_rating
        )
        self._placings[section] = final.placings
        return final

    def placings(self, event: Event, section: Section) -> list[Placing]:
        """Returns a section's places, best first. They are final only if it is `finished`."""
        if section not in self._placings:
            self.standings(event, section)
        return self._placings[section]

    def found_placings(self) -> PlacingsByNumber:
        """Returns the placings that have been computed so far."""
        numbers = {player: number for number, player in enumerate(self.club.players)}
        return {
            number: [(one.place, [numbers[p] for p in one.players], *one[2:]) for one in placings]
            for number, section in enumerate(self._sections)
            if (placings := self._placings.get(section)) is not None
            # Someone in a ladder's starting order may not have played.
            if all(player in numbers for placing in placings for player in placing.players)
        }

    def add_placings(self, found: PlacingsByNumber) -> None:
        """Takes the placings that another process has computed."""
        player = self.club.players.__getitem__
        for number, placings in found.items():
            self._placings[self._sections[number]] = [
                Placing(place, tuple(map(player, side)), points, team)
                for place, side, points, team in placings
            ]

    @cached_property
    def _sections(self) -> list[Section]:
        return [section for event in self.club.events for section in event.sections]

    def first_placed(self, event: Event, section: Section) -> list[Placing]:
        """Returns who is first in a section: as honours.csv states, or else in its standings."""
        if stated := self._stated_winners.get(section):
            return [Placing(1, honour.players, 0, honour.team) for honour in stated]
        return [placing for placing in self.placings(event, section) if placing.place == 1]

    @cached_property
    def _stated_winners(self) -> dict[Section, list[Honour]]:
        return {title.section: title.winners for title in self.club.titles if title.section}

    def winners(self, event: Event, section: Section) -> list[Partners]:
        """Returns the sides that won a section, if it decides the event and they have pages."""
        if section.is_pool or not section.finished:
            return []
        first = (one.players for one in self.first_placed(event, section))
        return [side for side in first if side and all(player.slug for player in side)]

    def series_table(self, series: SeriesSeason) -> SeriesTable:
        """Returns the standings of one season of a series."""
        if series not in self._series:
            self._series[series] = series_table(series, self._places_for_a_series)
        return self._series[series]

    def _places_for_a_series(self, event: Event, section: Section) -> list[Placing]:
        """Where all are level nobody has won, but all share the points."""
        if placings := self.placings(event, section):
            return placings
        final = self.standings(event, section)
        if isinstance(league := final.detail, League):
            teams = [] if league.is_partial else league.teams
            return [Placing(1, (), team.match_points, team.name) for team in teams]
        everyone = [] if final.is_extract else final.competitors
        return [Placing(1, one.players, one.points) for one in everyone]

    @cached_property
    def roll(self) -> list[Title]:
        """The roll of honour: the titles that anyone has a place in, stated or computed."""
        titles = (replace(one, honours=self.honours(one)) for one in self.club.titles)
        return [title for title in titles if title.honours]

    def honours(self, title: Title) -> list[Honour]:
        """Returns the honours of one of the club's `titles`, best first."""
        places: list[Honour] = []
        if title.event and title.section and title.section.finished:
            placings = self.placings(title.event, title.section)
            places = [Honour(one.place, one.players, one.team) for one in placings]
        elif title.series and not title.series.running:
            rows = self.series_table(title.series).rows
            places = [Honour(row.place, row.players, row.team) for row in rows]
        return honours_of(title, places)

    def list_of(self, section: Section) -> ListReport | None:
        """Returns the first list that rates any of a section's games."""
        names = {contest.lists for contest in section.contests if contest.played}
        return next((one for one in self.lists if any(one.name in own for own in names)), None)

    def ratings_before(self, contest: Contest) -> list[float]:
        """Returns each side's club rating before a contest, in the first list that counts it."""
        for table in (one.ratings for one in self.lists if one.name in contest.lists):
            return table.side_ratings(table.contests.index_of[contest])
        return []
