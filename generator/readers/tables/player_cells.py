"""Reads a cell of names as players: without the figures beside them, and split into partners."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from generator.model.results import Entrant
from generator.model.sides import PARTNERS, TIE, Colour
from generator.readers.tables.cells import COLOUR_LETTERS, VALUES, Holding, is_total, kind_of
from generator.text.entrants import Entrants, is_bye, parse_players
from generator.text.names import fold, is_suffix
from generator.text.numbers import parse_number

_FIGURE = r"[+-]?[0-9]{1,6}(?:[.,][0-9]{1,2})?"
_BRACKETED = re.compile(
    rf" ?[(\[] ?(?:[0-9]{{7,12}}|[0-9]{{6}}[A-L]"
    rf"|(?P<figure>{_FIGURE})[?*p]?(?:[ ,/]+[+-] ?[0-9.]+)?"
    r"|(?P<colour>[wbs]|white|black)|unr\.?|unrated|[0-9]{1,2} ?[kd]|[0-9]*½|0{3,4}) ?[)\]]$",
    re.IGNORECASE,
)
_TRAILING = re.compile(rf"(?<=[^\W\d_]|\.)(?: ?[:=] ?| )(?P<figure>{_FIGURE})$")
_LEADING = re.compile(r"(?:#[0-9]{1,3}|\(?[0-9]{1,3}[.)]?|\[[0-9]{1,3}\]) (?=[^\W\d_])")
_MEMBER_NUMBER = re.compile(r"^[0-9]{5,10}[A-L]?,? (?=[^\W\d_])|(?<=[^\W\d_]) [0-9]{6,10}[A-L]?$")
_SEPARATORS = {
    "partners": re.compile(r" ?[/&+] ?| (?:and|und|et|y) "),
    "list": re.compile(r" ?[,;|] ?"),
}
_ANY_SEPARATOR = re.compile(r" ?[/&+,;|] ?| and | = ")
_LIST_IN_BRACKETS = re.compile(r"""[(\[{] ?(["'].*["']),? ?[)\]}]|\[(.*)\]""")
_NO_LIST = re.compile(r"[<>{}]|^[=+]")
_LOWEST_RATING = 100


class NamedPlayers(NamedTuple):
    """What a cell of names says."""

    groups: tuple[Entrants, ...] = ()
    """The items of a list, each one player or partners. Empty if the cell names nobody."""
    figure: float | None = None
    """The rating or score beside the name."""
    colour: Colour = ""

    @property
    def players(self) -> Entrants:
        return tuple(player for group in self.groups for player in group)


def bare_names(cell: str) -> set[str]:
    """Returns the folded names that a cell may hold, whole and in parts, for comparing columns."""
    if kind_of(cell) not in (Holding.NAME, Holding.MARK):
        return set()
    name = fold(_BRACKETED.sub("", cell))
    # `Ash, Ann` shares a surname with others, and no name.
    parts = [name] if name.count(",") == 1 and " " not in name.partition(",")[2].strip() else []
    return {name, *(part.strip("[]()'\" ") for part in parts or _ANY_SEPARATOR.split(name))} - {""}


class NameReader(dict[str, NamedPlayers]):
    """Maps each cell of a table's columns of names to its players.

    How the cells are written is settled from all of them: `Ann/Bob` is two people only if those
    names also stand apart or in other pairs.
    """

    def __init__(
        self,
        cells: Collection[str],
        *,
        literal: bool,
        numbers: bool = False,
        lists: bool = False,
        others: Collection[str] = (),
    ) -> None:
        """With `literal`, a cell is a name as it stands. With `numbers`, even a number is one.

        With `lists`, the headers say that a cell names several.
        `others` are the folded names in the rest of the file.
        """
        self._literal, self._numbers = literal, numbers
        names = [] if literal else [cell for cell in cells if kind_of(cell) not in VALUES and cell]
        self._small_figures = _on_most(_BRACKETED, names)
        names = [self._unbracketed(name)[0] for name in names]
        self._numbered = _on_most(_MEMBER_NUMBER, names)
        self._leading, self._trailing = _on_most(_LEADING, names), _on_most(_TRAILING, names)
        bare = {fold(self._bare(name)[0]) for name in names}
        self.words = {word for cell in cells for word in fold(cell).split()}
        """Every folded word that stands in a name."""
        bare.update(others)
        self._splits = {"partners"} if _separates("partners", bare) else set()
        # Where `&` joins partners, a comma is judged within each of them: `Ash, Ann & Birch, Bob`.
        joiner = _SEPARATORS["partners"] if self._splits else re.compile(re.escape(PARTNERS))
        parts = {part for name in bare for part in joiner.split(name)}
        if (lists and not self._splits) or _separates("list", parts):
            self._splits.add("list")

    def __missing__(self, cell: str) -> NamedPlayers:
        return self.setdefault(cell, self._read(cell))

    def _read(self, cell: str) -> NamedPlayers:
        if self._literal or is_bye(cell):
            return NamedPlayers(tuple(filter(None, map(parse_players, cell.split(TIE)))))
        kind = kind_of(cell)
        if kind is Holding.NUMBER and self._numbers:
            return NamedPlayers(((Entrant(cell),),))
        is_value = kind in VALUES and cell.lower() not in ("drew", "remis", "tie")  # also names
        if kind is Holding.EMPTY or is_value or (is_total(cell) and "tot" in cell.lower()):
            return NamedPlayers()
        if listing := _LIST_IN_BRACKETS.fullmatch(cell):
            items = [item.strip("\"' ") for item in (listing[1] or listing[2] or "").split(",")]
            return NamedPlayers(tuple(filter(None, map(parse_players, items))))
        items = _SEPARATORS["list"].split(cell) if "list" in self._splits else [cell]
        groups = [self._partners(tied) for item in items for tied in item.split(TIE) if tied]
        _, figure, colour = self._bare(cell)
        return NamedPlayers(
            tuple(filter(None, groups)), figure if len(groups) == 1 else None, colour
        )

    def _partners(self, text: str) -> Entrants:
        split = "partners" in self._splits
        names = _SEPARATORS["partners"].split(text) if split else text.split(PARTNERS)
        return tuple(
            Entrant(self._bare(name)[0])
            for name in names
            if name and kind_of(name) not in (Holding.NUMBER, Holding.FIGURES)
        )

    def _unbracketed(self, name: str) -> tuple[str, float | None, Colour]:
        figure: float | None = None
        colour: Colour = ""
        while (found := _BRACKETED.search(name, max(len(name) - 30, 0))) and found.start():
            number = parse_number(found["figure"] or "")
            # `Ann Ash (2)` among plain names is how a namesake is told apart.
            is_small = number is not None and 0 < number < _LOWEST_RATING
            if is_small and not self._small_figures and not name.endswith("]"):
                break
            figure = figure if number is None else number
            colour = COLOUR_LETTERS.get((found["colour"] or " ")[0].lower(), colour)
            name = name[: found.start()]
        return name, figure, colour

    def _bare(self, text: str) -> tuple[str, float | None, Colour]:
        name, figure, colour = self._unbracketed(text)
        name = _MEMBER_NUMBER.sub("", name) if self._numbered else name
        if self._leading and (found := _LEADING.match(name)):
            name = name[found.end() :]
        if self._trailing and (found := _TRAILING.search(name)):
            name, figure = name[: found.start()], parse_number(found["figure"])
        return name, figure, colour


def _on_most(figure: re.Pattern[str], names: list[str]) -> bool:
    """Returns whether most names have such a figure, and differ without it, unlike `Player 12`."""
    search = figure.match if figure is _LEADING else figure.search
    marked = [(name, found) for name in names if (found := search(name))]
    rests = {name[: found.start()] + name[found.end() :] for name, found in marked}
    return 2 * len(marked) > len(names) and len(rests) > min(2, len(marked) - 1)


def _is_full_name(text: str) -> bool:
    return sum(map(str.isalpha, text.replace("-", "").split())) > 1


def _separates(kind: str, cells: set[str]) -> bool:
    """Returns whether most cells with such a separator hold names that are found elsewhere."""
    pattern = _SEPARATORS[kind]
    plain = (cell for cell in cells if not _NO_LIST.search(cell))
    lists = [parts for cell in plain if len(parts := pattern.split(cell)) > 1]
    lists = [parts for parts in lists if all(parts) and not any(map(is_suffix, parts))]
    if kind == "partners":
        uses = Counter(part for parts in lists for part in set(parts))
        found = [
            any(part in cells or uses[part] > 1 for part in parts) or all(map(_is_full_name, parts))
            for parts in lists
        ]
    else:
        # In `Ash, Ann` a surname always comes first and never stands alone.
        firsts, later = {parts[0] for parts in lists}, {p for parts in lists for p in parts[1:]}
        moving = firsts & later
        sure = cells.union(*(parts for parts in lists if len(parts) > 2))
        found = [sure.issuperset(parts) or not moving.isdisjoint(parts) for parts in lists]
    return 2 * sum(found) > len(found)
