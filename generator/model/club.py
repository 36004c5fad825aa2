"""The club: every file's results as one history, with each person known once."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import Enum
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from generator.model.dates import Date
from generator.model.federations import OfficialRating
from generator.model.free_text import Vetted
from generator.model.results import GAME_OUTCOMES, Entry, Meeting, Outcome, Result, Scoring
from generator.model.sides import Side
from generator.model.teams import Penalty, Team, TeamList, TeamResult

if TYPE_CHECKING:
    from generator.model.honours import SeriesSeason, Title

THIRD_PLACE = 3
"""In `players_left`, it stands between the semi-finals' 4 and the final's 2."""
_FIELDS_AFTER_SIDES = attrgetter(*[one.name for one in fields(Meeting)[1:]])


@dataclass(slots=True, eq=False)
class Player:
    """One person. Compared by identity, so a set of players has no stable order: use a dict."""

    name: str
    """The name to show; no two players share one."""
    slug: str = ""
    """Empty for someone with no page and no place in a list."""
    former_slugs: tuple[Vetted, ...] = ()
    """Those that an earlier build may have given them, which must still lead to them."""
    start: float | None = None
    """Their own first rating, from the roster."""
    guest: bool = False
    """Whether this is an online opponent, who plays at the rating in the game's tags."""
    owner: bool = False
    """Whether one of the files is this player's personal export from a server."""
    visitor: bool = False
    """Whether they belong to another club: rated and named, but with no rank and no page."""
    left: Date = ""
    """When they left the club, if they have."""
    official: tuple[OfficialRating, ...] = ()
    """Their published ratings, oldest first."""
    ids: tuple[tuple[Vetted, Vetted], ...] = ()
    """Each federation that the site links to, with their id there. Empty for a withheld name."""
    filed_as: str = ""
    """A spelling that shows the surname better than `name` does: `Alsina Leal, Daniel`."""
    aliases: tuple[str, ...] = ()
    """Their other names on the roster, for the search. Empty for a withheld name."""
    by_surname: tuple[Vetted, ...] = ()
    """The key for sorting by name."""


Partners = tuple[Player, ...]
"""The players of one side. Mostly there is only one."""


class Correction(NamedTuple):
    """What corrections.csv changed in a contest."""

    changes: tuple[Vetted, ...]
    """Any of `void`, `result` and `player`."""
    note: str


@dataclass(slots=True, eq=False)
class Contest(Meeting[Player]):
    """A meeting between the club's players, played or not."""

    number: int = 0
    """Its index in rating order."""
    event: "Event | None" = field(default=None, repr=False)
    lists: tuple[Vetted, ...] = ()
    """The rating lists that count it."""
    file: Vetted = ""
    """Its file's name for the site. `origin` is for messages: it may show the builder's folders."""
    correction: Correction | None = None

    @classmethod
    def of(cls, result: Result, sides: tuple[Side[Player], ...]) -> "Contest":
        """Returns a contest of these sides, with every other field of `Meeting` as in `result`."""
        return cls(sides, *_FIELDS_AFTER_SIDES(result))


def players_in(contests: Iterable[Contest]) -> dict[Player, None]:
    """Returns everyone in the contests, by first appearance."""
    sides = chain.from_iterable(map(attrgetter("sides"), contests))
    return dict.fromkeys(chain.from_iterable(map(attrgetter("players"), sides)))


class Adjustment(NamedTuple):
    """A rating that the club sets or moves by hand, at the end of a day."""

    date: Date
    player: Player
    rating: float | None
    """None if the rating is only moved, by `change`."""
    change: float
    note: str


class Kind(Enum):
    """How a section was played, which decides its standings and its table."""

    SWISS = "swiss"
    """Pairs were drawn round by round."""
    ALL_PLAY_ALL = "all-play-all"
    MATCH = "match"
    """The same two sides met in every round."""
    CASUAL = "casual"
    """People played whom they liked, with no rounds."""
    MULTIPLAYER = "multiplayer"
    """A game had more than two sides."""
    KNOCKOUT = "knockout"
    LEAGUE = "league"
    """Teams met in matches of several boards."""
    LADDER = "ladder"
    """Players took each other's places by challenge."""
    ARENA = "arena"
    """Paired without rounds on Lichess, and scored in its way."""

    @property
    def is_tournament(self) -> bool:
        """Whether pairs were drawn, so that FIDE's tie-breaks apply."""
        return self in (Kind.SWISS, Kind.ALL_PLAY_ALL, Kind.MATCH)

    @property
    def is_round_robin(self) -> bool:
        """Whether everyone had the same opponents."""
        return self in (Kind.ALL_PLAY_ALL, Kind.MATCH)

    @property
    def is_two_sided(self) -> bool:
        return self is not Kind.MULTIPLAYER


@dataclass(slots=True, eq=False)
class TeamMatch:
    """All that two teams played on one day or in one round; or one team's bye."""

    teams: tuple[str, ...]
    date: Date
    round: str
    has_home: bool
    """Whether the first team is known to be at home."""
    boards: list[Contest] = field(default_factory=list)
    empty_boards: list[TeamResult] = field(default_factory=list)
    """Those that were decided with no player named."""
    stated: TeamResult | None = None
    """What the source says of the match as a whole."""

    @property
    def open_boards(self) -> int:
        return sum(contest.outcome is Outcome.UNFINISHED for contest in self.boards)

    @property
    def has_result(self) -> bool:
        """Whether anything in it has been decided."""
        return bool(self.stated or self.empty_boards) or self.open_boards < len(self.boards)

    @property
    def is_played(self) -> bool:
        """Whether it is neither a bye nor wholly defaulted."""
        if self.stated:
            return not self.stated.shares
        return any(c.outcome in GAME_OUTCOMES for c in self.boards)


@dataclass(slots=True, eq=False)
class Section:
    """A part of an event whose players met each other. Often it is the only one, with no name."""

    name: Vetted
    """Vetted because its contests carry the same text, and they are searched for withheld names."""
    entries: list[Entry[Player]] = field(default_factory=list)
    """The source's start list, if it has one."""
    kind: Kind = Kind.CASUAL
    pairing: Kind = Kind.CASUAL
    """How its players met, which decides their crosstable. A league's is Swiss or casual."""
    is_pool: bool = False
    """Whether it only leads to another section, so that nobody wins the event in it."""
    is_plate: bool = False
    """Whether it is a second chance for those who lost early."""
    finished: bool = True
    to_play: list["OpenGame"] = field(default_factory=list)
    teams: TeamList = field(default_factory=TeamList)
    matches: list[TeamMatch] = field(default_factory=list)
    """A league's, by round and date."""
    penalties: list[Penalty] = field(default_factory=list)
    is_team_knockout: bool = False
    players_left: dict[Vetted, int] = field(default_factory=dict)
    """For those of a knockout's rounds where it is known: 2 in the final, 4 in the semi-finals."""
    rounds: list[Vetted] = field(default_factory=list)
    """The rounds' names in order; empty unless most contests have one. A last "" holds the rest."""
    contests: list[Contest] = field(default_factory=list)
    """Played or not, in rating order."""
    scoring: Scoring | None = None
    """The point values that club.toml or the source states."""

    @property
    def team_names(self) -> list[str]:
        """A league's teams: those that its source lists, and then the others by name."""
        names = sorted({team for match in self.matches for team in match.teams})
        listed = [entry.name for entry in self.teams.entries if names]
        return list(dict.fromkeys(listed + names))

    @property
    def is_one_sides_record(self) -> bool:
        """Whether it has only one side's games, against three or more, as in a player's file."""
        if self.entries or len(self.contests) < 3:
            return False
        always = set(self.contests[0].lineup)
        for contest in self.contests:
            if not (always := always.intersection(contest.lineup)):
                return False
        return len({side for contest in self.contests for side in contest.lineup}) > 3

    def last_rounds(self) -> dict[Partners, str]:
        """Returns the last round in which each side was paired, a game for third place aside."""
        order = {name: index for index, name in enumerate(self.rounds) if name}
        order.pop(self.third_place, None)
        in_rounds = (contest for contest in self.contests if contest.round in order)
        by_round = sorted(in_rounds, key=lambda contest: order[contest.round])
        return {side: contest.round for contest in by_round for side in contest.lineup}

    @property
    def third_place(self) -> str:
        """The name of a knockout's round for third place, if it has one."""
        return next((name for name, left in self.players_left.items() if left == THIRD_PLACE), "")


class OpenGame(NamedTuple):
    """A game that is still to be played."""

    sides: tuple[Partners, ...]
    round: Vetted = ""
    date: Date = ""


class Terms(NamedTuple):
    """What club.toml says of how an event is scored."""

    own_points: bool = False
    """Whether its sections' `scoring` is the club's, which outranks a source's totals."""
    match_points: tuple[float, ...] = ()
    """For a win, a draw and a loss. Empty where the club has set none."""
    tiebreaks: tuple[Vetted, ...] | None = None
    """None where the club has set none, for this event or for all."""
    ladder: Vetted = "leapfrog"
    order: tuple[Partners, ...] = ()
    """A ladder's starting order."""
    page: Vetted = ""
    """The path of the club's page of its rules."""


@dataclass(slots=True, eq=False)
class Event:
    """A tournament, a match or a game night."""

    name: str
    slug: Vetted = ""
    former_slugs: tuple[Vetted, ...] = ()
    """Those that an earlier build may have given it, which must still lead to it."""
    first_date: Date = ""
    last_date: Date = ""
    sections: list[Section] = field(default_factory=list)
    spellings: dict[Partners, Vetted] = field(default_factory=dict)
    """Each side as the source writes it, in the source's order."""
    season: Vetted = ""
    """That of its folder, or else of its first day. Empty if neither tells."""
    terms: Terms = field(default_factory=Terms)
    teams: dict[str, Team] = field(default_factory=dict)
    """Those of its leagues, by name."""
    filed_as: Vetted = ""
    """Its name in its files, before a year or the club's title for it. The site never shows it."""
    running: bool = False
    """Whether it is unfinished, and hasn't been left lying for a year."""
    run: Vetted | None = None
    """What it is called together with the others of a run, such as weekly game nights."""

    @property
    def deciding(self) -> list[Section]:
        """The sections that have a winner of their own: all but the pools."""
        return [section for section in self.sections if not section.is_pool]

    @property
    def main_sections(self) -> list[Section]:
        """The deciding sections, apart from a plate."""
        return [section for section in self.deciding if not section.is_plate] or self.deciding

    @property
    def finished(self) -> bool:
        return bool(self.deciding) and all(section.finished for section in self.deciding)

    @property
    def players(self) -> set[Player]:
        """Everyone who has a contest in it, played or not."""
        return set(players_in(chain(*[section.contests for section in self.sections])))


@dataclass(slots=True)
class Club:
    """All of a club's players, contests and events."""

    players: list[Player]
    """Everyone, guests included, in the order of their first appearance."""
    contests: list[Contest]
    """The played contests, in rating order."""
    events: list[Event]
    """Oldest first."""
    voided: list[Contest] = field(default_factory=list)
    """Those that a correction has made void, or anything else that is no game."""
    lists: list[str] = field(default_factory=list)
    """The names of the rating lists that have a game, in club.toml's order."""
    unrated: list[Contest] = field(default_factory=list)
    """The games that count in their events alone."""
    parts: dict[str, dict[Player, Date]] = field(default_factory=dict)
    """Who is in each list that is part of another, and the day on which they outgrow it."""
    adjustments: dict[str, list[Adjustment]] = field(default_factory=dict)
    """Each list's, by date."""
    series: "list[SeriesSeason]" = field(default_factory=list)
    titles: "list[Title]" = field(default_factory=list)
    """All that there was to win, with only the honours that honours.csv states."""
    seasons: list[str] = field(default_factory=list)
    """Those of the events and titles, oldest first."""

    @property
    def updated(self) -> Date:
        """The date of the latest result."""
        return self.contests[-1].date if self.contests else ""

    @property
    def is_chess(self) -> bool:
        """Whether the files show that the game is chess."""
        entries = (section.entries for event in self.events for section in event.sections)
        return any(c.chess or c.coloured for c in self.contests) or any(
            entry.rating for start_list in entries for entry in start_list
        )
