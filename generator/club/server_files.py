"""Tells from a fetched file's name what it holds, which its games alone would leave in doubt.

The folder may have been moved out of results/fetched/, as when an account is closed.
"""

import re
from typing import NamedTuple

_NAME = re.compile(
    r"(?:^|/)(?:"
    r"(?:lichess-user|chesscom-member)-(?P<owner>[\w-]+)/\d{4}-\d\d\.pgn"
    r"|lichess-(?:team-(?P<team>[\w-]+)|(?:arena|swiss)-\w{8})/[\d-]{10}-(?P<lichess>\w{8})\.pgn"
    r"|uschess-(?:event|affiliate)-\w+/(?P<uschess>\d+)\.json"
    r")$"
)


class ServerFile(NamedTuple):
    """What a file from Lichess, Chess.com or US Chess holds. For any other, all is empty."""

    owner: str = ""
    """The account whose games it has."""
    event_id: str = ""
    """The service's id of the one tournament that it has."""
    team: str = ""
    """The Lichess team whose tournament that is."""


def server_file(name: str) -> ServerFile:
    """Returns what the file of this `ResultFile.name` holds."""
    found = _NAME.search(name)
    if not found:
        return ServerFile()
    event_id = found["lichess"] or found["uschess"]
    return ServerFile(found["owner"] or "", event_id or "", found["team"] or "")
