"""Short ways to get an event's standings from a few rows."""

from generator.config.content import load_content
from generator.model.problems import Problems
from generator.model.sides import side_name
from generator.report import Report
from tests.support import read_club


def games(*rows, header="round,white,black,result", event="Event"):
    return f"event,{header}\n" + "".join(f"{event},{row}\n" for row in rows)


def report_of(folder, text, settings="", name="a.csv", **files):
    club, problems = read_club(folder, {"club.toml": settings, f"results/{name}": text, **files})
    assert not problems.has_errors
    return Report(club, load_content([folder], Problems()).settings)


def standings_of(folder, text, settings="", **more):
    """Those of each section of the first event."""
    report = report_of(folder, text, settings, **more)
    event = report.club.events[0]
    return [report.standings(event, section) for section in event.sections]


def ranks(standings):
    names = (side_name(line.players) for line in standings.competitors)
    return dict(zip(names, standings.ranks, strict=True))


def column(standings, name):
    names = [side_name(line.players) for line in standings.competitors]
    points = [line.points for line in standings.competitors]
    return dict(zip(names, {"points": points, **standings.values}[name], strict=True))


def competition(**keys):
    lines = "".join(f"{key} = {value!r}\n" for key, value in keys.items())
    return '[[competitions]]\nevent = "*"\n' + lines.replace("True", "true").replace(
        "False", "false"
    )
