"""What the header of a column means, in every format that has columns.

A header is read word by word: `homePlayer`, `Score (White)` and `winner_name` each have a noun,
which says what the column holds, and qualifiers, which say whose it is.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from generator.text.names import fold

ROUND_WORDS = "round rd rnd runde ronde ronda rodada turno runda kolo kierros тур раунд jornada"
"""What stands beside a round's number, in a header, a title or a file's name."""
ROUND_WORD = ROUND_WORDS.replace(" ", "|")
"""A pattern for any of them."""
# Where a header has several nouns, the earliest here wins: `player rating change` is a change.
_NOUNS = {
    "notes": "notes note comment comments remarks remark location venue host season arbiter "
    "referee reporter reported submitted submitter recorded entered scorer opening eco url link "
    "pgn moves email mail phone born birth dob joined age duration minutes control komi handicap "
    "title sex gender seed seat wind faction character deck corp "
    "corporation map version bemerkung ort "
    "saison lieu notas commentaire opmerking approved verified confirmed",
    "change": "change delta diff difference gain after post expected probability spread margin",
    "unrated": "unrated unranked friendly casual coop cooperative",
    "rated": "rated ranked counts gewertet",
    "forfeit": "forfeit forfeited default defaulted walkover kampflos forfait",
    "draw": "draw drawn tie tied remis unentschieden empate nul",
    "fide": "fideid idfide",
    "uscf": "uscfid uscf",
    "rating": "rating ratings rtg rtng rate elo rtgi eloi rtgn elon grade dwz twz nwz ecf mmr "
    "glicko рейт рейтинг prerating fide wertung",
    "timestamp": "timestamp created updated zeitstempel horodateur createdat",
    "date": "date day dates datum fecha data dato dia jour tag datetime when pvm "
    "paiva tarih дата 日付 日期 날짜 dt",
    "year": "year jahr annee ano anno jaar",
    "month": "month monat mois mes maand",
    "time": "time uhrzeit zeit heure hora tijd tid время orario ora saat",
    "colour": "colour color colours colors farbe couleur kleur colore cor цвет",
    "score": "score scores points point pts pt vp vps total tot goals goal tore "
    "pkt punkte ptos puntos puntaje punti punteggio pontos placar pnt punten "
    "poeng poang pisteet punkty body buts gols goles очки счет счёт 得点 点数 得分 分数 "
    "점수 puan",
    "result": "result results res outcome ergebnis erg resultat resultado "
    "risultato uitslag wynik vysledek eredmeny tulos sonuc результат 結果 结果 결과 wl",
    "place": "place placing placement position pos rank ranking rk pl finish "
    "finished platz rg rang clas cl classement classifica clasificacion platzierung "
    "plaats puesto posicion lugar plass miejsce "
    "место 順位 名次 순위",
    "surname": "surname lastname nachname achternaam apellido cognome фамилия",
    "forename": "forename firstname vorname voornaam prenom",
    "state": "fed federation state st land pais country фед",
    "partner": "partner teammate mate partenaire companero",
    "player": "player players p spieler spielerin teilnehmer jugador jugadores "
    "joueur joueurs giocatore speler spelare spiller pelaaja jogador gracz "
    "zawodnik hrac jatekos oyuncu игрок 選手 选手 玩家 プレイヤー 선수 person user username "
    "member participant participants competitor who nick nickname handle",
    "team": "team teams side club school mannschaft verein equipe equipo squadra ploeg lag "
    "druzyna команда pair pareja",
    "round": f"{ROUND_WORDS} stage giornata spieltag matchday",
    "section": "section pool division group gruppe groupe grupo groep poule box flight bracket",
    "event": "event tournament tourney competition turnier tournoi torneo toernooi torneio турнир",
    "board": "board bo bd brett br table tisch bord echiquier ech mesa tablero scacchiera доска",
    "pairing": "pairing matchup fixture paarung begegnung",
    "match": "match play session week id uuid partie partida partij",
    "game": "game boardgame oyun spiel jeu juego gioco spel jogo игра ゲーム 游戏",
    "set": "set sets games frame frames leg legs satz satze manche",
    "standing": "played wins draws losses ties percentage percent pct average avg streak buchholz "
    "sb tiebreak performance matches spiele siege niederlagen "
    "partien gespielt parties partidas partite partijen gespeeld pj gp "
    "jugados ganados perdidos empatados",
    "guest": "guest",
    "order": "order",
    "number": "no nr num number index snr",
    "name": "name names fullname nombre nom nome naam navn namn nimi nazwisko "
    "jmeno meno nev имя фио isim 名前 姓名 이름",
}
_QUALIFIERS = {
    "white": "white whites weiss blancs blanc blancas bianco brancas wit vit hvit "
    "hvid biale bily vilagos valkea beyaz белые белый 白 白方 백",
    "black": "black blacks schwarz noirs noir negras nero pretas zwart svart sort "
    "czarne cerny sotet musta siyah черные чёрные черный 黒 黑 黑方 흑",
    "winner": "winner winners winning won win champion sieger gewinner "
    "gagnant vainqueur ganador gano vincitore vencedor winnaar vinnare vinner vinder "
    "voittaja zwyciezca vitez kazanan победитель 勝者 胜者 승자",
    "loser": "loser losers losing lost lose loss def defeated verlierer perdant "
    "perdedor perdente verliezer forlorare taper taber haviaja przegrany kaybeden "
    "проигравший 敗者 负者 패자",
    "home": "home heim domicile local thuis casa hemma",
    "away": "away visitor visitors gast auswarts exterieur visiteur visitante uit ospite borta",
    "opponent": "opponent opponents opp opposition against gegner adversaire "
    "oponente rival avversario tegenstander motstander соперник 対戦相手 对手",
    "challenger": "challenger herausforderer",
    "defender": "defender challenged challengee",
    "left": "left links",
    "right": "right rechts",
    "1": "a one first uno eins",
    "2": "b two second dos zwei runnerup",
    "3": "c three third",
    "4": "d four fourth",
    "5": "e five fifth",
    "6": "f six sixth",
    **{str(n): w for n, w in enumerate(("seventh", "eighth", "ninth", "tenth", "eleventh"), 7)},
    "12": "twelfth",
    "last": "last",
}
_FILLERS = frozenset(
    [
        "the",
        "of",
        "is",
        "was",
        "did",
        "do",
        "you",
        "your",
        "my",
        "i",
        "what",
        "which",
        "how",
        "on",
        "at",
        "in",
        "for",
        "by",
        "to",
        "with",
        "as",
        "were",
        "has",
        "had",
        "it",
        "s",
        "th",
        "nd",
        "final",
        "full",
        "der",
        "die",
        "des",
        "de",
        "du",
        "la",
        "le",
        "el",
        "del",
    ]
)
_RANK = {noun: rank for rank, noun in enumerate(_NOUNS)}
_NOUN_OF = {fold(word): noun for noun, words in _NOUNS.items() for word in words.split()}
_QUALIFIER_OF = {fold(word): own for own, words in _QUALIFIERS.items() for word in words.split()}
_KNOWN = _NOUN_OF.keys() | _QUALIFIER_OF.keys()
_LONG_WORDS = sorted(word for word in _KNOWN if len(word) >= 5)
# Whole headers that their words alone would misread.
_PHRASES = {
    **dict.fromkeys(("playedon", "playedat", "dateplayed", "whenplayed"), "date"),
    **dict.fromkeys(("gametitle", "gameplayed", "whichgame"), "game"),
    **dict.fromkeys(("gameid", "gameno", "gamenumber", "gamenr", "gamenum"), "match"),
    **dict.fromkeys(("winloss", "winlose", "wonlost", "winorloss", "winlossdraw"), "result"),
    **dict.fromkeys(("whowon", "wonby", "whoisthewinner", "whowonthegame"), "winner"),
    "whodidyouplay": "opponent",
    "thefilesowner": "player",
    "playerorder": "seat",
    "turnorder": "seat",
    "gamesplayed": "played",
}
_WORD = re.compile(r"[0-9]+|[^\W\d_]+")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ORDINAL = re.compile(r"(?<=[0-9])(?:st|nd|rd|th|er|e|º|°)\b")
_ASIDE = re.compile(r"(?<=\S) ?\((?=[^)]*(?:[0-9=/]| \S+ ))[^)]*\)$")
_SIDES = {"winner", "loser", "white", "black", "home", "away"}
_LONGEST = 200


class Heading(NamedTuple):
    """A header's meaning."""

    noun: str = ""
    """What the column holds, such as `player`, `score` or `date`. Empty if no word says."""
    qualifiers: tuple[str, ...] = ()
    """Whose it is, such as `white`, `winner`, `2` or an unknown word like `red`."""
    set_number: str = ""
    """Which set, frame or game of a match it is about."""
    known: bool = False
    """Every word is in the vocabulary."""

    @property
    def is_name(self) -> bool:
        """Whether it says that the column names people, as `Player 1` and `White` do."""
        return self.noun in ("player", "partner") or (
            not self.noun and self.known and bool(self.qualifiers)
        )


@lru_cache(maxsize=1 << 12)
def parse_heading(header: str, *, misspelt: bool = True) -> Heading:
    """Returns what a header means. With `misspelt`, a long word may be one letter off."""
    if header == "#":
        return Heading("number", known=True)
    words = _words(header[:_LONGEST], misspelt)
    nouns = [_NOUN_OF[word] for word in words if word in _NOUN_OF]
    qualifiers, set_number = [], ""
    for before, word in zip(["", *words], words, strict=False):
        if word.isdigit() and _NOUN_OF.get(before) in ("set", "game"):
            set_number = word
        elif word not in _NOUN_OF and word not in _FILLERS:
            qualifiers.append(_QUALIFIER_OF.get(word, word.lstrip("0") or word))
    known = bool(words) and all(w in _KNOWN or w in _FILLERS or w.isdigit() for w in words)
    noun = min(nouns, key=_RANK.__getitem__, default="")
    if "set" in nouns and noun in ("player", "team", "match", "set"):
        noun = "score"  # `P1 games` and `set 2 team A` count something.
    elif noun == "game" and "number" in nouns:
        noun = "match"
    elif noun == "match" and "game" not in nouns and _SIDES & {*qualifiers}:
        noun = ""  # `Match winner`, `white_id`
    return Heading("player" if noun == "name" else noun, tuple(qualifiers), set_number, known)


def _words(header: str, misspelt: bool) -> list[str]:
    text = fold(_CAMEL_CASE.sub(" ", _ASIDE.sub("", header))).replace("#", " no ")
    words = _WORD.findall(_ORDINAL.sub("", text))
    whole = "".join(words)
    if whole in _PHRASES or whole in _KNOWN:
        return [_PHRASES.get(whole, whole)]
    return [part for word in words for part in _parts(word, misspelt)]


def _parts(word: str, misspelt: bool) -> list[str]:
    """Splits words that are run together, as in `whitepts`, and mends a slip, as in `Looser`."""
    if word in _KNOWN or len(word) < 5 or word.isdigit():
        return [word]
    for cut in range(3, len(word)):
        if (
            word[:cut] in _KNOWN
            and (cut > 4 or word[cut:] != "p")
            and word[cut:] in _KNOWN
            and word[cut:] not in ("e", "d")
        ):
            return [word[:cut], word[cut:]]
    near = misspelt and process.extractOne(word, _LONG_WORDS, scorer=OSA.distance, score_cutoff=1)
    return [near[0] if near and near[0][0] == word[0] else word]
