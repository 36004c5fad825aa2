"""Answers as Lichess's specification and its server's source do, from invented games."""

from datetime import datetime

from tests.fetching.mock_server import json_lines

_RESULTS = {"1-0": "resign", "0-1": "resign", "1/2-1/2": "draw", "*": "started"}
_MOVES = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7"


def moment(text):
    return round(datetime.fromisoformat(text + "Z").timestamp() * 1000)


class MockLichess:
    def __init__(self, server):
        self.server, self.games, self.tournaments = server, [], []
        self.sent = []
        """The ids of the games that were sent, in order."""

    def play(self, when, white, black, result="1-0", status=None, tournament=None, **tags):
        """Adds a game. A player whose name has a space has no account."""
        game = {"id": f"game{len(self.games):04}", "when": when, "names": (white, black)}
        game |= {"result": result, "status": status, "tournament": tournament, "tags": tags}
        self.games.append(game)
        for name in (white, black):
            self.server.routes.setdefault(f"/api/games/user/{name.lower()}", self._export)
        return game

    def _status(self, game):
        return game["status"] or _RESULTS[game["result"]]

    def _export(self, asked):
        query, handle = asked.query, asked.path.rpartition("/")[2]
        since, until = int(query.get("since", 1356998400070)), int(query.get("until", 1 << 60))
        assert since >= 1356998400070
        games = [g for g in self.games if handle in map(str.lower, g["names"])]
        games = [g for g in games if since <= moment(g["when"]) < until]
        if query.get("finished") == "false":
            games = [g for g in games if self._status(g) == "started"]
        elif query.get("ongoing") != "true":
            games = [g for g in games if self._status(g) not in ("started", "aborted")]
        games.sort(key=lambda game: game["when"], reverse=query.get("sort") != "dateAsc")
        return self._stream(games[: int(query.get("max", len(games)))], asked)

    def _stream(self, games, asked):
        assert asked.headers["Accept"] == "application/x-ndjson"
        self.sent += [game["id"] for game in games]
        return json_lines(self._as_json(game, asked.query) for game in games)

    def _as_json(self, game, query):
        white, black = (
            {"aiLevel": 3} if " " in name else {"user": {"name": name, "id": name.lower()}}
            for name in game["names"]
        )
        own = {"id": game["id"], "createdAt": moment(game["when"]), "status": self._status(game)}
        own |= {"rated": True, "players": {"white": white, "black": black}}
        return own | ({"pgn": self.pgn(game, query)} if query.get("pgnInJson") == "true" else {})

    def pgn(self, game, query):
        day, time = game["when"].replace("-", ".").split("T")
        is_forfeit = game["status"] == "noStart"
        tags = {
            "Event": game["tournament"]["name"] if game["tournament"] else "rated blitz game",
            "Site": f"https://lichess.org/{game['id']}",
            "Date": day,
            "Round": "-",
            "White": game["names"][0],
            "Black": game["names"][1],
            "Result": game["result"],
            "UTCDate": day,
            "UTCTime": f"{time}:00",
            "WhiteElo": 1500,
            "BlackElo": 1600,
            "Variant": "Standard",
            "TimeControl": "300+0",
            "Termination": "Abandoned" if is_forfeit else "Normal",
        }
        notes = "[%eval 0.2] " * (query.get("evals") == "true")
        notes += "[%clk 0:05:00] " * (query.get("clocks") == "true")
        moves = [
            f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move} " + f"{{ {notes}}} " * bool(notes)
            for ply, move in enumerate([] if is_forfeit else _MOVES.split())
        ]
        quoted = {tag: str(text).replace('"', '\\"') for tag, text in (tags | game["tags"]).items()}
        header = "".join(f'[{tag} "{text}"]\n' for tag, text in quoted.items())
        return f"{header}\n{''.join(moves)}{game['result']}\n\n\n"

    def tournament(self, system, key, name, when, pairings=(), *, finished=True, report=None):
        """Adds an arena or a Swiss of the team `pond`, with a game every minute."""
        own = {"system": system, "id": key, "name": name, "when": when, "finished": finished}
        self.tournaments.append(own)
        for minute, (white, black, result, *tags) in enumerate(pairings):
            start = f"{when[:-2]}{minute:02}"
            self.play(start, white, black, result, tournament=own, **(tags[0] if tags else {}))
        path = "swiss" if system == "swiss" else "tournament"
        self.server.routes |= {
            f"/api/{path}/{key}": lambda asked: self._details(own),
            f"/api/{path}/{key}/games": lambda asked: self._stream(self._games_of(own), asked),
            f"/swiss/{key}.trf": lambda asked: _trf(own, report),
            "/api/team/pond/arena": self._list,
            "/api/team/pond/swiss": self._list,
        }
        return own

    def _games_of(self, tournament):
        games = [game for game in self.games if game["tournament"] is tournament]
        return games if tournament["system"] == "swiss" else games[::-1]

    def _details(self, own):
        games = self._games_of(own)
        players = max(2, len({name for game in games for name in game["names"]}))
        told = {"id": own["id"], "startsAt": f"{own['when']}:00Z", "nbPlayers": players}
        told |= {"stats": {"games": len(games)}} if own["finished"] else {}
        if own["system"] == "swiss":
            status = "finished" if own["finished"] else "started"
            return told | {"name": own["name"], "status": status}
        return told | {"fullName": own["name"]} | ({"isFinished": True} if own["finished"] else {})

    def _list(self, asked):
        system, lines = asked.path.rpartition("/")[2], []
        for own in sorted(self.tournaments, key=lambda own: own["when"], reverse=True):
            if own["system"] == system:
                line = {
                    k: v for k, v in self._details(own).items() if k not in ("stats", "isFinished")
                }
                if system == "arena":
                    line |= {
                        "startsAt": moment(own["when"]),
                        "status": 30 if own["finished"] else 20,
                    }
                lines.append(line)
        return json_lines(lines[: int(asked.query.get("max", 100))])


def _trf(tournament, report):
    """Lays out {name: (points, cells)} as Lichess does: each value ends at its column."""
    lines = [f"012 {tournament['name']}", "032 Lichess", "042 Mar 6, 2025", f"062 {len(report)}"]
    for number, (name, (points, cells)) in enumerate(report.items(), 1):
        parts = [(3, "001"), (8, str(number)), (15 + len(name), name), (52, "1500")]
        parts.append((84, f"{points:.1f}"))
        for index, cell in enumerate(cells):
            values = ["", "", *cell.split()][-3:]
            parts += zip((95 + 10 * index, 97 + 10 * index, 99 + 10 * index), values, strict=True)
        line = ""
        for end, text in parts:
            line += text.rjust(end - len(line))
        lines.append(line)
    return "\n".join(lines) + "\n"
