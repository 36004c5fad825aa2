"""A module for each kind of source, listed here by the `kind` of its `SourceAddress`."""

from generator.fetching.job import SourceKind
from generator.fetching.kinds.chess_com import fetch_member
from generator.fetching.kinds.google_sheet import fetch_sheet
from generator.fetching.kinds.lichess.team_tournaments import fetch_team
from generator.fetching.kinds.lichess.tournament_games import fetch_arena, fetch_swiss
from generator.fetching.kinds.lichess.user_games import fetch_user
from generator.fetching.kinds.official.new_ratings import fetch_official
from generator.fetching.kinds.plain_file import fetch_file
from generator.fetching.kinds.roster_games import fetch_roster
from generator.fetching.kinds.us_chess import fetch_affiliate, fetch_event

KINDS: dict[str, SourceKind] = {
    "file": fetch_file,
    "sheet": fetch_sheet,
    "lichess-user": fetch_user,
    "lichess-team": fetch_team,
    "lichess-arena": fetch_arena,
    "lichess-swiss": fetch_swiss,
    "chesscom-member": fetch_member,
    "uschess-event": fetch_event,
    "uschess-affiliate": fetch_affiliate,
    "roster": fetch_roster,
    "official": fetch_official,
}
