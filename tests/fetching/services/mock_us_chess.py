"""Answers as the OpenAPI file of US Chess says, from invented events."""

IDS = {name: f"3000000{n}" for n, name in enumerate(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"])}
_OUTCOMES = {"W": "Win", "L": "Loss", "D": "Draw", "B": "ByeFull", "H": "ByeHalf", "U": "Unpaired"}
_POINTS = {"W": 1, "B": 1, "D": 0.5, "H": 0.5}


def paged(items):
    """A list whose pages are shorter than was asked for."""

    def page(asked):
        start, size = int(asked.query["Offset"]), min(2, int(asked.query["Size"]))
        own = items(asked) if callable(items) else items
        shown = {"items": own[start : start + size], "offset": start, "pageSize": size}
        return shown | {"hasNextPage": start + size < len(own)}

    return page


class MockUsChess:
    def __init__(self, server):
        self.server, self.events = server, []
        server.routes["/api/v1/affiliates/A6000001/events"] = paged(
            lambda asked: [
                e for e in self.events if e["endDate"] >= asked.query.get("FromDate", "")
            ]
        )

    def rate(self, name, day, sections, rating=("R", 1500)):
        """Adds an event of {section: (format, {player: "W2 D3 B"})}, and returns its id."""
        key = f"{day.replace('-', '')}{len(self.events):04}"
        path = f"/api/v1/rated-events/{key}"
        event = {"id": key, "name": name, "startDate": day, "endDate": day, "city": "Pondville"}
        self.events.append(event | {"sectionCount": len(sections)})
        listed = [{"id": f"s{n}", "number": n, "name": own} for n, own in enumerate(sections, 1)]
        self.server.routes[path] = self.events[-1] | {"sections": listed, "zipCode": "12345"}
        for section, (system, rows) in zip(listed, sections.values(), strict=True):
            own = f"{path}/sections/{section['number']}"
            self.server.routes[own] = section | {
                "format": system,
                "endDate": day,
                "volunteers": "Val",
            }
            players = [_standing(n, player, rows, *rating) for n, player in enumerate(rows, 1)]
            self.server.routes[f"{own}/standings"] = paged(players)
        return key


def _standing(ordinal, name, rows, system, rating):
    rounds = []
    for number, cell in enumerate(rows[name].split(), 1):
        opponent = int(cell[1:] or 0)
        own = {"roundNumber": number, "outcome": _OUTCOMES[cell[0]], "color": "Unknown"}
        own |= {"opponentOrdinal": opponent, "opponentPairingNumber": opponent}
        rounds.append(
            own | {"opponentMemberId": IDS[list(rows)[opponent - 1]] if opponent else None}
        )
    return {
        "ordinal": ordinal,
        "pairingNumber": ordinal,
        "memberId": IDS[name],
        "firstName": name.upper(),
        "lastName": "POND",
        "stateRep": "WI",
        "fideCountry": "USA",
        "score": sum(_POINTS.get(cell[0], 0) for cell in rows[name].split()),
        "ratings": [{"ratingSystem": system, "preRating": rating, "postRating": 1510}],
        "roundOutcomes": rounds,
    }
