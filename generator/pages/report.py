"""The club with its analyses, each computed once for all the pages that show it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from generator.analysis import elo
from generator.analysis.performance import Group, performance_groups
from generator.analysis.ranking import Ranked, ranking
from generator.analysis.ratings import History, own_starts
from generator.config.settings import ListSettings, Settings
from generator.model.club import Club, Contest, Player
from generator.model.dates import Date
from generator.pages import addresses


@dataclass(eq=False)
class ListReport:
    """One rating list. In a template, `list|title_of` is what to call it."""

    name: str
    settings: ListSettings
    club_settings: Settings
    contests: list[Contest]
    """Played, in rating order; never empty."""

    @property
    def address(self) -> str:
        return addresses.list_page(self.name)

    @property
    def latest(self) -> Date:
        return self.contests[-1].date

    @cached_property
    def histories(self) -> dict[Player, History]:
        settings = self.settings
        return elo.rate(
            self.contests,
            start=settings.start,
            k=settings.k,
            starts=own_starts(self.contests, published=settings.published),
            scale_by_field=settings.scale_by_field,
        )

    @cached_property
    def ranking(self) -> list[Ranked]:
        return ranking(self.histories, self.latest)

    @cached_property
    def ranked(self) -> dict[Player, Ranked]:
        return {row.player: row for row in self.ranking}

    @cached_property
    def groups(self) -> list[Group]:
        options = self.club_settings.performance
        return performance_groups(
            self.contests, max_populations=options.max_populations, iterations=options.iterations
        )

    @cached_property
    def tabs(self) -> dict[str, str]:
        """The list's pages: each one's key in the catalogue under `tabs`, and its address."""
        pages = {"ratings": self.address}
        if self.groups:
            pages["performance"] = addresses.list_page(self.name, "performance")
        return pages


@dataclass(eq=False)
class Report:
    club: Club
    settings: Settings

    @cached_property
    def lists(self) -> list[ListReport]:
        """Those that have a result, in club.toml's order."""
        reports = (
            ListReport(
                name, settings, self.settings, [c for c in self.club.contests if name in c.lists]
            )
            for name, settings in self.settings.lists.items()
        )
        return [report for report in reports if report.contests]

    @cached_property
    def opening_games(self) -> dict[Player, list[Contest]]:
        """Everyone who has an openings page, with the games behind it."""
        games: dict[Player, list[Contest]] = {}
        for contest in self.club.contests:
            chess = contest.chess
            if chess and chess.standard and chess.moves and contest.is_duel:
                for (player,) in contest.sides:
                    if player.slug:
                        games.setdefault(player, []).append(contest)
        return games

    def ratings_before(self, contest: Contest) -> tuple[float, ...]:
        """The club's rating of each side before a contest, in the first list that counts it."""
        return self._ratings_before.get(contest, ())

    @cached_property
    def _ratings_before(self) -> dict[Contest, tuple[float, ...]]:
        return {
            step.contest: step.side_ratings
            for rating_list in reversed(self.lists)
            for history in rating_list.histories.values()
            for step in history.steps
        }
