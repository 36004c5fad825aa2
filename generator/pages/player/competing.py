"""What a player's page says of competitions: honours, places and the games still to play."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from generator.model.club import Event, Kind, OpenGame, Partners, Player, Section
from generator.model.honours import Honour, Title
from generator.pages.honours.folding import Fold, folded
from generator.pages.honours.ordinals_as_text import ordinal
from generator.pages.results_as_text import round_title
from generator.render.words import Words
from generator.report import Report


class HeldHonour(NamedTuple):
    """A player's place in a title, alone, with partners or with their team."""

    title: Title
    honour: Honour
    is_shared: bool
    partners: Partners


class Fixture(NamedTuple):
    """A game still to be played, with where it belongs."""

    event: Event
    section: Section
    game: OpenGame


def fixtures(event: Event) -> list[Fixture]:
    """Returns a running event's open games, those with a date first."""
    sections = event.sections if event.running else []
    found = [Fixture(event, section, game) for section in sections for game in section.to_play]
    return sorted(found, key=_soonest)


def _soonest(fixture: Fixture) -> tuple[bool, str]:
    return not fixture.game.date, fixture.game.date


class Competing:
    """All the players' honours, places and open games, each gathered once."""

    def __init__(self, report: Report) -> None:
        self._report, self._words = report, Words(report.settings.language)
        self._places: dict[Event, dict[Player, str]] = {}

    def honours(self, player: Player) -> list[Fold[HeldHonour]]:
        """Returns a player's honours, the latest first, with those of each run folded."""
        return folded(self._honours.get(player, ()), lambda held: held.title.event)

    def to_play(self, player: Player) -> list[Fixture]:
        """Returns a player's open games, those with a date first."""
        return sorted(self._fixtures.get(player, ()), key=_soonest)

    def place(self, player: Player, event: Event) -> str:
        """Returns `=2nd of 12`, a knockout's `Semi-finals`, or "" if nobody is placed."""
        if event not in self._places:
            self._places[event] = self._places_in(event)
        return self._places[event].get(player, "")

    @cached_property
    def _honours(self) -> dict[Player, list[HeldHonour]]:
        found: dict[Player, list[HeldHonour]] = {}
        order = {season: number for number, season in enumerate(self._report.club.seasons)}
        for title in sorted(self._report.roll, key=lambda title: order[title.season])[::-1]:
            sharing = Counter(honour.place for honour in title.honours)
            has_teams = any(honour.team for honour in title.honours)
            squads = _squads(title.section) if title.section and has_teams else {}
            for honour in title.honours:
                for player in honour.players or squads.get(honour.team, ()):
                    partners = tuple(other for other in honour.players if other is not player)
                    held = HeldHonour(title, honour, sharing[honour.place] > 1, partners)
                    found.setdefault(player, []).append(held)
        return found

    @cached_property
    def _fixtures(self) -> dict[Player, list[Fixture]]:
        found: dict[Player, list[Fixture]] = {}
        for event in self._report.club.events:
            for fixture in fixtures(event):
                for player in (player for side in fixture.game.sides for player in side):
                    found.setdefault(player, []).append(fixture)
        return found

    def _places_in(self, event: Event) -> dict[Player, str]:
        """A pool is named only for those who got no further."""
        deciding: dict[Player, list[str]] = {}
        pools: dict[Player, list[str]] = {}
        main = event.main_sections
        for section in sorted(event.sections, key=lambda section: section not in main):
            name = "" if main == [section] else section.name
            for player, text in self._section_places(event, section):
                if name:
                    text = self._words.text("placed.in").format(where=name, place=text)
                (pools if section.is_pool else deciding).setdefault(player, []).append(text)
        return {player: " · ".join(texts) for player, texts in (pools | deciding).items()}

    def _section_places(self, event: Event, section: Section) -> Iterator[tuple[Player, str]]:
        words, placings = self._words, self._report.placings(event, section)
        sharing = Counter(placing.place for placing in placings)
        squads = _squads(section) if placings and placings[0].team else {}
        reached = section.last_rounds() if section.kind is Kind.KNOCKOUT else {}
        first = self._report.first_placed(event, section) if reached and section.finished else []
        key = "placed.final" if section.finished or not event.running else "placed.so_far"
        ordinals = {n: ordinal(words, n, is_shared=count > 1) for n, count in sharing.items()}
        texts = {n: words.text(key).format(place=ordinals[n], field=len(placings)) for n in sharing}
        for placing in placings:
            place, text = ordinals[placing.place], texts[placing.place]
            if last_round := reached.get(placing.players):
                if any(winner.players == placing.players for winner in first):
                    text = words.text("event.winner", 1)
                elif section.finished and section.third_place and placing.place == 3:
                    text = place
                else:
                    text = round_title(words, last_round, section)
            if placing.team:
                text = words.text("placed.in").format(where=placing.team, place=text)
            for player in placing.players or squads.get(placing.team, ()):
                yield player, text


def _squads(section: Section) -> dict[str, dict[Player, None]]:
    squads: dict[str, dict[Player, None]] = {}
    for side in (side for contest in section.contests for side in contest.sides):
        squads.setdefault(side.team, {}).update(dict.fromkeys(side.players))
    return squads
