"""A player's repeated mistakes as a PGN file, which Lichess imports as a chapter for each."""

from collections.abc import Sequence

from generator.model.club import Player
from generator.model.sides import COLOURS
from generator.pages.openings.mistake_cards import MistakeCard
from generator.pages.openings.shown_lines import numbered
from generator.render.words import Words


def study(player: Player, cards: Sequence[MistakeCard], words: Words) -> str:
    """Returns the PGN. The better line is the main one, and the mistake is a variation."""
    title = words.text("mistakes.title").format(player=player.name)
    return "".join(f"{_tags(title, card, words)}\n{_movetext(card, words)}\n\n" for card in cards)


def _tags(title: str, card: MistakeCard, words: Words) -> str:
    name = words.moves(f"{card.played}? {card.mistake.name}")
    tags = {
        "Event": f"{title}: {name}",
        **{"Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"},
        "Result": "*",
        "StudyName": title,
        "ChapterName": name,
        "Orientation": COLOURS[card.mistake.side],
    }
    return "".join(f'[{tag} "{_escaped(value)}"]\n' for tag, value in tags.items())


def _escaped(value: str) -> str:
    return " ".join(value.replace("\\", "\\\\").replace('"', '\\"').split())


def _movetext(card: MistakeCard, words: Words) -> str:
    mistake = card.mistake
    ply, games = len(mistake.moves), len(mistake.games)
    comment = words.text("mistakes.comment").format(
        games=words.text("study.games", games).format(n=games),
        before=words.percent(mistake.best_chance),
        after=words.percent(mistake.chance),
    )
    # $2 is PGN's mark for a poor move, and %cal draws arrows, here green and red.
    played = f"{card.played} $2 {{ {comment} }}"
    arrows = [f"G{card.legal[san][:4]}" for san in mistake.better[:1]]
    arrows.append(f"R{card.legal[mistake.played][:4]}")
    parts = [card.text, f"{{ [%cal {','.join(arrows)}] }}"]
    if mistake.better:
        best, *line = mistake.better
        parts += numbered([best], ply), f"({played})", numbered(line, ply + 1)
    else:
        parts.append(played)
    return " ".join([*filter(None, parts), "*"])
