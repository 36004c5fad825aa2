"""Short ways to read a file and to say what came of it."""

from generator.readers import read
from generator.readers.source import ReadOptions, Source
from tests.support import ending


def reading_of(content, **options):
    data = content if isinstance(content, bytes) else content.encode()
    return read(Source("f", data, ReadOptions(**options)))


def told(reading):
    return [
        (*(" & ".join(e.name for e in side) for side in r.lineup), ending(r))
        for r in reading.results
    ]


def faults(reading):
    return [(p.severity, p.kind, p.origin.line) for p in reading.problems]


def retold(reading):
    """All of a reading in one line: `Ann+Bob 21 > Cat+Dan 15; Ann = Cat; guess at 1`."""
    problems = [f"{problem.kind} at {problem.origin.line}" for problem in reading.problems]
    return "; ".join([*map(_retold, reading.results), *problems])


def _retold(result):
    """The sides from first to last, with any scores. What wasn't played is marked as `(bye)`."""
    places = {}
    for side, players in zip(result.sides, result.lineup, strict=True):
        name = "+".join(player.name for player in players)
        score = "" if side.score is None else f" {side.score:g}"
        places.setdefault(side.place if result.played else -side.points, []).append(name + score)
    finish = " > ".join(" = ".join(places[place]) for place in sorted(places))
    return finish if result.played else f"{finish} ({result.outcome.name.lower()})"
