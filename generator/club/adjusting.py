"""Finds the player and the lists that each row of adjustments.csv means."""

from generator.club.register import Register
from generator.config.content import Content
from generator.model.club import Adjustment, Club
from generator.model.problems import Problems, input_error
from generator.model.seasons import whole_date
from generator.text.suggestions import nearest


def add_adjustments(club: Club, content: Content, register: Register, problems: Problems) -> None:
    """Sets the club's `adjustments`. One for a member who is yet to play waits for their game."""
    settings = content.settings.lists
    known = list(
        dict.fromkeys([*(name for name in settings if not settings[name].of), *club.lists])
    )
    of_players = [row for row in content.adjustments if not row.team]
    for row in sorted(of_players, key=lambda row: whole_date(row.date)):
        with problems.catching():
            player = register.find(row.player, row.origin).player
            adjustment = Adjustment(whole_date(row.date), player, row.rating, row.change, row.note)
            for name in row.lists or known[:1]:
                if name not in known:
                    message = f"there is no list `{name}` with ratings of its own"
                    raise input_error("adjustment", row.origin, message, nearest(name, known))
                if not player.guest:
                    club.adjustments.setdefault(name, []).append(adjustment)
