"""Writes a place in the site's language."""

from generator.render.words import Words


def ordinal(words: Words, place: int, *, is_shared: bool = False) -> str:
    """Returns `1st` or `22nd`, and `=2nd` for a shared place."""
    key = "first" if place == 1 else "other"
    if place > 1 and place % 10 in (1, 2, 3) and place % 100 not in (11, 12, 13):
        key = f"ending_{place % 10}"
    text = words.text(f"ordinal.{key}").format(number=place)
    return words.text("ordinal.shared").format(place=text) if is_shared else text
