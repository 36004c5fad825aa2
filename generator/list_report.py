"""One rating list with its analyses, each computed once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from statistics import fmean

from generator.analysis.contest_table import ContestTable
from generator.analysis.performance import Group, counted_games, performance_groups
from generator.analysis.players.official import main_ratings
from generator.analysis.ratings.frozen_lists import Frozen, past_rankers, with_movements
from generator.analysis.ratings.ranking import Ranked, Ranker, recent_change
from generator.analysis.ratings.rating_system import RatingSystem
from generator.analysis.ratings.rating_table import History, RatingTable
from generator.analysis.ratings.rules import Rules, own_starts
from generator.analysis.strength import Strengths, estimate
from generator.config.club_seasons import seasons_of
from generator.config.settings import ListSettings, Settings
from generator.model import addresses
from generator.model.club import Adjustment, Player
from generator.model.dates import Date
from generator.model.federations import OfficialRating
from generator.model.seasons import Span, regular_spans, whole_date


@dataclass(eq=False)
class ListReport:
    """One rating list with its analyses. A template gets its title with `list|title_of`."""

    name: str
    settings: ListSettings
    club_settings: Settings
    contests: ContestTable
    """The list's played contests, in rating order; never empty."""
    adjustments: Sequence[Adjustment] = ()

    @property
    def address(self) -> str:
        return addresses.list_page(self.name)

    @property
    def latest(self) -> Date:
        """The date of the list's latest result."""
        return self.contests[-1].date if self.contests else ""

    @property
    def as_of(self) -> Date:
        """The date of the latest result, or of a later adjustment."""
        return max([self.latest, *(one.date for one in self.adjustments[-1:])])

    @cached_property
    def dates(self) -> list[Date]:
        """The distinct dates of the list's results, in order."""
        return list(dict.fromkeys(self.contests.date))

    @cached_property
    def games(self) -> int:
        """How many games its players have had."""
        return len(self.contests)

    @cached_property
    def all_duels(self) -> bool:
        return bool(self.contests.is_duel.all())

    @cached_property
    def has_fields(self) -> bool:
        """Whether any contest has more than two sides."""
        return bool((self.contests.side_count > 2).any())

    @cached_property
    def weights(self) -> list[float]:
        """The distinct weights of the list's contests, other than 1."""
        return sorted(set(self.contests.column("weight")) - {1})

    @cached_property
    def seasons(self) -> list[Span]:
        return seasons_of(self.club_settings, [*self.dates, *(a.date for a in self.adjustments)])

    @cached_property
    def season_names(self) -> dict[Date, str]:
        """The name of the season of each date with a result; empty outside the seasons."""
        return {
            date: next((span.name for span in self.seasons if span.holds(date)), "")
            for date in self.dates
        }

    @cached_property
    def system(self) -> RatingSystem:
        return self.settings.rating_system(self.settings.system)

    @cached_property
    def rules(self) -> Rules:
        settings = self.settings
        shared_keys = {one.name for one in fields(Rules)} - {"start"}
        return Rules(
            start=settings.first_rating,
            starts=own_starts(self.contests, published=settings.published),
            by_event=settings.period == "event",
            seasons=self.seasons,
            adjustments=self.adjustments,
            **settings.model_dump(include=shared_keys),
        )

    @cached_property
    def ratings(self) -> RatingTable:
        return self.system.rate(self.contests, self.rules)

    @property
    def histories(self) -> dict[Player, History]:
        return self.ratings.histories

    @cached_property
    def _ranker(self) -> Ranker:
        return Ranker(self.histories, self.system, self.rules, self.settings.inactive_days)

    @cached_property
    def ranking(self) -> list[Ranked]:
        """The present members: the active by rank, then the inactive."""
        present = (p for p in self.histories if not p.left and self._lists(p, self.latest))
        return self._ranker.on(self.latest, present, adjusted_to=self.as_of)

    def _lists(self, player: Player, day: Date) -> bool:
        """Returns whether a player belongs in the list on a day."""
        return True

    @cached_property
    def active(self) -> list[Ranked]:
        return [row for row in self.ranking if row.rank]

    @cached_property
    def recent(self) -> dict[Player, float | None]:
        """Each player's recent change of rating, or None without a recent game."""
        return {p: recent_change(history, self.latest) for p, history in self.histories.items()}

    @cached_property
    def frozen_spans(self) -> list[Span]:
        """The spans that get a frozen list: by default the seasons, if the club has set them.

        A span without a result gets none.
        """
        club = self.club_settings
        has_seasons = {"seasons", "season_month"} & club.model_fields_set or self.rules.carry != 1
        length = self.settings.frozen or ("season" if has_seasons else None)
        if length == "season":
            return [span for span in self.seasons if any(map(span.holds, self.dates))]
        return regular_spans(self.dates, length) if length else []

    @cached_property
    def frozen(self) -> list[Frozen]:
        """The ranking as it stood at the end of each of `frozen_spans`."""
        published = self.settings.published
        pasts = past_rankers(self._ranker, self.contests, self.frozen_spans, published=published)
        rankings = []
        for span, day, ranker in pasts if self.frozen_spans else ():
            staying = (p for p in ranker.histories if not p.left or whole_date(p.left) > day)
            present = (player for player in staying if self._lists(player, day))
            rankings.append((span, ranker.on(day, present, adjusted_to=span.last)))
        return with_movements(rankings)

    @cached_property
    def ranked(self) -> dict[Player, Ranked]:
        """The row of everyone who has a page in the list. Those who have left have no rank."""
        gone = self._ranker.on(
            self.latest, (p for p in self.histories if p.left), adjusted_to=self.as_of
        )
        return {row.player: row for row in (*self.ranking, *(r._replace(rank=None) for r in gone))}

    @cached_property
    def official(self) -> dict[Player, OfficialRating]:
        """Each listed player's main official rating. A list of other games than theirs has none."""
        if self.has_fields or any(self.contests.column("game_title")):
            return {}
        return main_ratings(self.ranked, self.settings.speed or ())

    @cached_property
    def strengths(self) -> Strengths:
        """The strengths, centred on the players' mean start so that they compare with ratings."""
        centre = fmean([history.start for history in self.histories.values()] or [self.rules.start])
        published, handicap = self.settings.published, self.settings.handicap
        return estimate(self.contests, centre=centre, published=published, handicap=handicap)

    @cached_property
    def has_groups(self) -> bool:
        """Whether the list shows performance groups, found without computing them."""
        wanted = "performance" in self.settings.pages
        return wanted and len(counted_games(self.contests)[0]) > 0

    @cached_property
    def groups(self) -> list[Group]:
        """The groups of players with their performance numbers; none without that page."""
        if not self.has_groups:
            return []
        options = self.club_settings.performance
        return performance_groups(
            self.contests, max_populations=options.max_populations, iterations=options.iterations
        )

    @cached_property
    def tabs(self) -> dict[str, str]:
        """The list's pages: each one's key in the catalogue under `tabs`, and its address."""
        pages = {"ratings": self.address}
        if self.frozen_spans:
            pages["history"] = addresses.list_page(self.name, "history")
        if "strength" in self.settings.pages:
            pages["strength"] = addresses.list_page(self.name, "strength")
        if self.has_groups:
            pages["performance"] = addresses.list_page(self.name, "performance")
        return pages


@dataclass(eq=False, kw_only=True)
class PartReport(ListReport):
    """Some of a list's players, such as its juniors, with the ratings that they have there."""

    whole: ListReport
    _members: Mapping[Player, Date]
    """With the day on which each outgrows it. Private, as a template could print a birthday."""

    @cached_property
    def rules(self) -> Rules:
        return self.whole.rules

    @cached_property
    def ratings(self) -> RatingTable:
        return self.whole.ratings

    @cached_property
    def ranked(self) -> dict[Player, Ranked]:
        return {row.player: row for row in self.ranking}

    @cached_property
    def games(self) -> int:
        contests = self.ratings.contest
        return len({one for player in self.ranked for one in contests[self.histories[player].rows]})

    @cached_property
    def tabs(self) -> dict[str, str]:
        history = {"history": addresses.list_page(self.name, "history")}
        return {"ratings": self.address} | (history if self.frozen_spans else {})

    def _lists(self, player: Player, day: Date) -> bool:
        return whole_date(day) < self._members.get(player, "")
