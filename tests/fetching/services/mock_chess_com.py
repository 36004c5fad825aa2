"""Answers as Chess.com's Published-Data API does, from invented games."""

from datetime import datetime

from tests.fetching.mock_server import Reply
from tests.support import pgn


class MockChessCom:
    def __init__(self, server):
        self.server, self.games = server, []

    def play(self, when, white, black, began=None, rules="chess"):
        """Adds a game that White won at this time."""
        url = f"https://www.chess.com/game/live/{100 + len(self.games)}"
        day, time = when.replace("-", ".").split("T")
        tags = {"Event": "Live Chess", "Site": "Chess.com", "Date": began or day, "EndDate": day}
        tags |= {"EndTime": f"{time}:00", "TimeControl": "300", "Link": url}
        game = {"url": url, "rules": rules, "rated": True}
        game["end_time"] = int(datetime.fromisoformat(when + "Z").timestamp())
        game |= {"white": {"username": white}, "black": {"username": black}}
        if rules != "bughouse":
            game["pgn"] = pgn(white, black, **tags)
        month = when[:7].replace("-", "/")
        self.games.append((month, {white.lower(), black.lower()}, game))
        for name in (white, black):
            self.server.routes[f"/pub/player/{name.lower()}/games/archives"] = self._archives
            self.server.routes[f"/pub/player/{name.lower()}/games/{month}"] = self._month

    def _archives(self, asked):
        handle = asked.path.split("/")[3]
        months = sorted({month for month, names, _ in self.games if handle in names})
        base = f"https://api.chess.com/pub/player/{handle}/games"
        return {"archives": [f"{base}/{month}" for month in months]}

    def _month(self, asked):
        handle, wanted = asked.path.split("/")[3], asked.path[-7:]
        games = [game for month, names, game in self.games if month == wanted and handle in names]
        return Reply({"games": games}, headers={"ETag": f'"{len(games)}"'})
