"""Reads a file of result lines from top to bottom, and then settles what no line could alone."""

import re
from bisect import bisect
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter

from generator.model.problems import Origin, Problems
from generator.model.results import Reading, Result
from generator.readers.file_dates import settle_dates, warn_of_lone_numbers
from generator.readers.lines.byes import parse_bye
from generator.readers.lines.chatter import settle_names
from generator.readers.lines.headings import (
    Subheading,
    knockout_round,
    may_mean_another_day,
    parse_subheading,
    section_named,
)
from generator.readers.lines.leftovers import (
    is_broken_date,
    looks_like_result,
    may_be_date_heading,
    may_be_game,
    mentions_date,
)
from generator.readers.lines.markup import LONGEST_LINE, Line, is_remark, lines_of, plain
from generator.readers.lines.one_line import parse_line
from generator.readers.lines.open_pairings import PAIRING_HINT, clear_pairings, parse_pairing
from generator.readers.lines.players import join_partners, result_of, without_numbers
from generator.readers.lines.scoring import settle_scores
from generator.readers.lines.two_lines import with_results_joined
from generator.readers.lines.typed_game import LINE_HINT, REMARK_HINT, Doubts, Form, TypedGame
from generator.readers.lines.typed_names import name_key
from generator.readers.source import Source
from generator.text.calendar_dates import is_date_number, is_yearless, parse_moment
from generator.text.decoding import tidy
from generator.text.entrants import is_defaulted
from generator.text.headers import parse_heading
from generator.text.result_words import RESULT_HINT

_ENOUGH_GAMES = 3
_PATIENCE = 2000
"""After so many lines with no game, only those with a figure such as `1-0` are still parsed."""
_GAP = re.compile(r"\t| {2}")


@dataclass
class _Scan:
    """A file's lines, sorted into games and the rest."""

    games: list[TypedGame] = field(default_factory=list)
    others: list[tuple[Line, Subheading]] = field(default_factory=list)
    """Each with the date and the round that were in force there."""
    lines: list[int] = field(default_factory=list)
    """The number of each line that is no remark."""
    dates: dict[str, int] = field(default_factory=lambda: {"": 0})
    """The first line of each date."""
    lone_numbers: dict[str, int] = field(default_factory=dict)
    """Those of them that are a number alone on its line."""
    is_chat: bool = False
    in_columns: int = 0
    """How many games have a name that runs across a gap between columns."""
    problems: Problems = field(default_factory=Problems)
    left_out: int = 0

    def take(self, games: list[TypedGame]) -> None:
        """Adds games that were found among the other lines."""
        given = {game.line for game in games}
        self.others = [other for other in self.others if other[0].number not in given]
        self.games = sorted(self.games + games, key=attrgetter("line"))
        for game in games:
            self.dates.setdefault(game.date, game.line)


def recognises(source: Source) -> bool:
    """Returns whether the file has result lines, and isn't prose or a table in columns."""
    scan = source.once(_scan)
    games = [game for game in scan.games if game.verdict is None or game.verdict.played]
    if scan.in_columns >= _ENOUGH_GAMES and 2 * scan.in_columns > len(games):
        return False
    if _are_entries(games):
        return False
    if not games:
        return any(game.form is Form.PAIRING for game in scan.games)
    if scan.is_chat or any(game.form is Form.RESULT for game in games):
        return True
    others = [line.text for line, _ in scan.others if not is_remark(line.text)]
    unread = scan.left_out + sum(map(looks_like_result, others))
    return len(games) >= unread and len(games) >= min(len(others), _ENOUGH_GAMES)


def _are_entries(games: list[TypedGame]) -> bool:
    """Returns whether lines such as `White = Ann` and `Winner = Ann` only look like draws."""
    if not all(" = " in game.text for game in games):
        return False
    keys = {game.names[0] for game in games} - {game.names[-1] for game in games}
    return sum(parse_heading(key, misspelt=False).known for key in keys) > 1


def read(source: Source, reading: Reading) -> None:
    """Adds a result to `reading` for each game, and a warning for each line that may hide one."""
    scan = source.once(_scan)
    reading.problems.extend(scan.problems)
    reading.skipped += scan.left_out
    moments = settle_dates(scan.dates, source, reading.problems)
    warn_of_lone_numbers(scan.lone_numbers, moments, source, reading.problems)
    for game in scan.games:
        result = result_of(game, source.at(game.line))
        result.date, result.time = moments[game.date]
        reading.results.append(result)
    if scan.others:
        _report_others(scan, source, reading)


def parse_game(text: str, origin: Origin) -> Result | None:
    """Returns the game that one sentence tells beyond doubt, such as `Ann beat Bob`, or None."""
    doubts = Doubts(Source(origin.path, b""), Problems())
    games = _settled(parse_line(plain(tidy(text))), doubts)
    if len(games) != 1 or doubts.problems:
        return None
    result = result_of(games[0], origin)
    result.date, result.time = parse_moment(games[0].date) or ("", "")
    return result


def _scan(source: Source) -> _Scan:
    scan, above = _Scan(), Subheading()
    for line in with_results_joined(lines_of(source)):
        if not is_remark(line.text) or line.text.startswith("##"):
            scan.lines.append(line.number)
        if line.sent:
            scan.is_chat, above = True, Subheading(line.sent)
            scan.dates.setdefault(line.sent, line.number)
        is_hopeless = not scan.games and not scan.is_chat and len(scan.others) > _PATIENCE
        if is_hopeless and (" " not in line.text or not looks_like_result(line.text)):
            scan.others.append((line, above))
        elif games := [] if line.in_table else parse_line(line.text):
            for game in games:
                game.date, game.round = game.date or above.date, game.round or above.round
                game.line, game.text = line.number, line.text
                scan.dates.setdefault(game.date, line.number)
            scan.games += games
        elif not scan.is_chat and is_date_number(line.text):
            above = above._replace(date=line.text)
            scan.lone_numbers.setdefault(line.text, scan.dates.setdefault(line.text, line.number))
        elif any(heading := _heading(line.text)):
            above = Subheading(heading.date or above.date, heading.round or above.round)
            scan.dates.setdefault(above.date, line.number)
        else:
            scan.others.append((line, above))
    doubts = Doubts(source, scan.problems)
    scan.games = _settled(scan.games, doubts)
    scan.left_out = doubts.left_out
    if not source.page:
        scan.in_columns = sum(
            _spans_a_gap(game, source.lines[game.line - 1]) for game in scan.games
        )
    if scan.others and not scan.is_chat:
        _add_byes(scan)
        _add_pairings(scan)
    _give_sections(scan)
    _drop_rounds_that_recur(scan.games)
    return scan


def _add_byes(scan: _Scan) -> None:
    """Moves the lines that only say who has a bye from the others to the games."""
    players, byes = {name_key(name) for game in scan.games for name in game.names}, []
    for line, above in scan.others if players else ():
        if not line.in_table and (bye := parse_bye(line.text, above, players)):
            bye.line = line.number
            byes.append(bye)
    scan.take(byes)


def _add_pairings(scan: _Scan) -> None:
    """Moves the lines that are games still to play from the others to the games."""
    pairings = []
    for line, above in scan.others:
        if not line.in_table and (pairing := parse_pairing(line.text, above)):
            pairing.line = line.number
            pairings.append(pairing)
    if not pairings:
        return
    given = {game.line for game in pairings}
    prose = [
        n for line, _ in scan.others if (n := line.number) not in given and not is_remark(line.text)
    ]
    scan.take(clear_pairings(pairings, scan.games, prose, scan.lines))


def _heading(text: str) -> Subheading:
    if len(text) > LONGEST_LINE:
        return Subheading()
    if (round_name := knockout_round(text)) or not any(map(str.isdigit, text)):
        return Subheading(round=round_name)
    heading = parse_subheading(text)
    # "Round 1 - 14 March" has the look of a score, but `# Round 1 Ann 1-0 Bob` is no heading.
    rest = text.replace(heading.date, "") if heading.date else text
    unread_date = not heading.date and mentions_date(text)
    return Subheading() if unread_date or looks_like_result(rest) else heading


def _settled(games: list[TypedGame], doubts: Doubts) -> list[TypedGame]:
    without_numbers(games)
    games = settle_scores(settle_names(games, doubts), doubts)
    games = [game for game in games if not _nobody_came(game, doubts)]
    return join_partners(games, doubts)


def _nobody_came(game: TypedGame, doubts: Doubts) -> bool:
    absent = sum(map(is_defaulted, game.names))
    if absent and (absent > 1 or len(game.names) > 2):
        doubts.leave_out(game, "this game doesn't name its players", f"{LINE_HINT} {REMARK_HINT}")
        return True
    return False


def _spans_a_gap(game: TypedGame, raw: str) -> bool:
    if not _GAP.search(raw):
        return False
    cells = [tidy(cell) for cell in _GAP.split(raw)]
    names = (name.partition(" (")[0] for name in game.names if not re.search(r"[+&/]", name))
    return any(name in tidy(raw) and not any(name in cell for cell in cells) for name in names)


def _give_sections(scan: _Scan) -> None:
    """Gives the games of an event with rounds the section that heads them, if there are several."""
    if not all(game.round for game in scan.games):
        return
    headings = [(0, "")]
    headings += (
        (line.number, name) for line, _ in scan.others if (name := section_named(line.text))
    )
    names = [headings[bisect(headings, (game.line, "")) - 1][1] for game in scan.games]
    for game, name in zip(scan.games, names, strict=True) if len(set(names)) > 1 else ():
        game.section = name


def _drop_rounds_that_recur(games: list[TypedGame]) -> None:
    """Forgets the rounds if one comes back, since the file then holds more than one event."""
    played = ((game.section, game.round) for game in games if game.form is not Form.PAIRING)
    runs = [key for key, _ in groupby(played)]
    if len(runs) > len(set(runs)) or not all(name for _, name in runs):
        for game in games:
            game.section = game.round = ""


def _report_others(scan: _Scan, source: Source, reading: Reading) -> None:
    players = {who.name.casefold() for result in reading.results for who in result.players}
    games = {game.line for game in scan.games}
    above_games = {number for number, below in pairwise(scan.lines) if below in games}
    for line, above in scan.others:
        text, origin, date = line.text, source.at(line.number), above.date
        # With no date in force, only a heading right above a game is likely to be meant as one.
        matters = date or (line.number in above_games and not may_mean_another_day(text))
        if is_broken_date(text) or (matters and not scan.is_chat and may_be_date_heading(text)):
            in_force = f'still of "{date}"' if date else "undated"
            fault = "has no year" if is_yearless(text.strip("#-=*: ")) else "is not a date alone"
            message = f"this {fault}, so the results below are {in_force}"
            hint = f"Put the date, with its year, on a line of its own. {REMARK_HINT}"
            reading.problems.warning("unread-date", origin, message, hint, text)
        elif not is_remark(text) and may_be_game(text, players):
            reading.skipped += 1
            message = "this looks like a result but can't be read, so it is left out"
            is_pairing = parse_pairing(text, above)
            hint = f"{LINE_HINT} {PAIRING_HINT if is_pairing else RESULT_HINT} {REMARK_HINT}"
            reading.problems.warning("unreadable-line", origin, message, hint, text)
