"""Shortens a name to a first name and an initial."""

from generator.text.names import PARTICLES, split_name
from generator.text.spellings import spoken_form


def with_initial(name: str) -> str:
    """Returns `Pieter M.` for `Pieter van der Molen`, or "" for a single word."""
    given, surname = split_name(name)
    if not (given and surname):
        return ""
    words = surname.split()
    initial = next((word for word in words if word.lower() not in PARTICLES), words[-1])[0]
    return f"{spoken_form(f'{given} {initial}').split()[0]} {initial.upper()}."
