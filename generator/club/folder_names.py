"""Reads what the names of files and folders say of events, seasons, sections and rounds.

The words are those of the site's four languages, without their accents.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.config.finding.fetched_files import without_source_folder
from generator.text.headers import ROUND_WORDS
from generator.text.names import fold


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_EMPTY_WORDS = _word_set("""
    pairing pairings pairs result results game games match matches score scores fixtures
    crosstable crosstables cross table tables wallchart wall chart grid standings index data all
    export exports download downloads file files sheet untitled report raw csv pgn trf txt xlsx
    json html content tournament tournaments event events competition competitions season seasons
    archive archives backup backups old new copy of the and
    paarung paarungen paarungsliste ergebnis ergebnisse resultate partie partien spiel spiele
    kreuztabelle fortschrittstabelle tabelle rangliste daten alle turnier turniere saison archiv
    kopie von der
    appariement appariements resultat resultats parties matchs grille americaine tableau
    classement donnees tournoi tournois saisons copie de la des
    emparejamiento emparejamientos pareos resultado resultados partida partidas partidos juegos
    cuadro cruzado tabla cruzada clasificacion datos indice torneo torneos temporada temporadas
    archivo copia
""")
_ROUND_WORDS = _word_set(f"{ROUND_WORDS} r rounds runden rondes tour rondas")
_PAIRING_WORDS = _word_set("""
    pairs pairing pairings result results paarung paarungen ergebnis ergebnisse appariement
    appariements resultats emparejamiento emparejamientos pareos resultados
""")
"""With a number these name a round too: `pairs3`."""
_STAGES = {
    "group": _word_set("""
        pool pools group groups heat qualifier qualifiers qualifying prelim prelims preliminary
        gruppe gruppen vorrunde poule poules groupe groupes grupo grupos
    """),
    "quarter-final": _word_set("quarter quarterfinal quarterfinals viertelfinale quarts cuartos"),
    "semi-final": _word_set("semi semis semifinal semifinals semifinales halbfinale demi"),
    "final": _word_set("final finals finale finales finalpool finalrunde endrunde"),
    "play-off": _word_set("playoff playoffs tiebreak tiebreaks stichkampf barrage desempate"),
    "plate": _word_set("plate consolation trostrunde consolante consolacion"),
}
_SECTION_WORDS = _word_set("section division div sektion seccion")
_SEASON = re.compile(r"(?:19|20)\d\d(?:[-–_. ]?\d{2,4}){0,2}")
_COPY_NUMBER = re.compile(r"\(\d{1,3}\)")


class Folders(NamedTuple):
    """What a file's folders, and its own name, say of its results. Any of it may be empty."""

    event: str = ""
    section: str = ""
    round: str = ""
    season: str = ""
    is_competition: bool = False
    """Whether a folder has a competition's name, and not only a season's."""


def as_title(name: str) -> str:
    """Returns the name of a file or a folder as a title: `Spring open` for `spring_open`."""
    words = re.sub(r"_+|(?<!\d)-|-(?!\d)", " ", name).strip()
    return " ".join((words[:1].upper() + words[1:]).split())


def read_folders(folders: Sequence[str], stem: str) -> Folders:
    """Returns what the folders below results/ say. If the file's name speaks, only the season."""
    seasons: list[str] = []
    names: list[str] = []
    sections: list[str] = []
    number = _round_in(stem)
    just_dated = False
    for folder in without_source_folder(folders):
        is_month = just_dated and folder.isdecimal()  # `2024/03`
        if season := folder if is_month else _season_in(folder):
            seasons.append(season)
        elif _says_nothing(folder) and (_round_in(folder) or not re.search(r"\d", folder)):
            # A number sets one folder apart from the next: `tournament2`.
            number = number or _round_in(folder)
        elif not names or (just_dated and not sections and not is_section(folder)):
            names.append(as_title(folder))
        else:
            sections.append(as_title(folder))
        just_dated = bool(season)
    season = "-".join(seasons)
    if not (_says_nothing(stem) and (names or season)):
        return Folders(season=season)
    name = " ".join(names or [as_title(stem)] * (not number))
    event = name if season in name else f"{name} {season}".strip()
    return Folders(event, " ".join(sections), number, season, bool(names))


@lru_cache(maxsize=1 << 12)
def stage_of(path: str) -> str:
    """Returns the stage that a file or a sheet is named after, such as `final`, or ""."""
    *folders, name = path.split("/")
    stem, _, sheet = name.partition("[")
    for own in (sheet, stem.rpartition(".")[0] or stem, *folders[-1:]):
        if not _says_nothing(own):
            return stage_named(own)
    return ""


def stage_named(name: str) -> str:
    """Returns the stage of a competition that a name stands for, such as `final`, or ""."""
    words = _words(name)
    found = [stage for stage, own in _STAGES.items() if not own.isdisjoint(words)]
    # A `final pool` is the final, and a `semi-final` is not.
    return next((stage for stage in found if stage != "group"), found[0] if found else "")


@lru_cache(maxsize=1 << 12)
def section_key(name: str) -> str:
    """Returns what is the same in `Open`, `OPEN` and `Open section`."""
    return " ".join(word for word in _words(name) if word not in _SECTION_WORDS)


def without_copy_mark(path: str) -> str:
    """Returns what is the same in `games.csv`, `games (1).csv` and `games - Copy.csv`."""
    words = _words(path)
    return " ".join(word for word in words if word not in ("copy", "kopie", "copie", "copia"))


def _words(name: str) -> list[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _COPY_NUMBER.sub("", name))
    return re.findall(r"[^\W\d_]+|\d+", fold(parted).casefold())


def _says_nothing(name: str) -> bool:
    """Returns whether any event's file might have this name. One with a year in it is its own."""
    words = _words(name)
    return (
        all(
            word in _EMPTY_WORDS or word in _ROUND_WORDS or (word.isdecimal() and len(word) < 4)
            for word in words
        )
        and sum(map(str.isdecimal, words)) < 2
    )


def is_a_name(stem: str) -> bool:
    """Returns whether a file's name may be an event's: `spring-cup`, but not `games` or `2024`."""
    return not _says_nothing(_SEASON.sub(" ", stem))


def _round_in(name: str) -> str:
    words = _words(name)
    numbers = [word for word in words if word.isdecimal()]
    is_round = any(word in _ROUND_WORDS or word in _PAIRING_WORDS for word in words)
    return str(int(numbers[0])) if numbers and is_round and _says_nothing(name) else ""


def _season_in(folder: str) -> str:
    """Returns the year, season or day that is all of a folder's name: `2024-25`, `Season 2024`."""
    found = _SEASON.search(folder)
    if not (found and _says_nothing(folder.replace(found[0], " "))):
        return ""
    return re.sub("[_. ]", "-", found[0])


def is_section(folder: str) -> bool:
    """Returns whether a folder is plainly a part of an event: `pool1`, `Division 2`, `B`."""
    words = _words(folder)
    return bool(stage_named(folder)) or len(folder) == 1 or not _SECTION_WORDS.isdisjoint(words)
