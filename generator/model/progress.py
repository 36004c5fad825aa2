"""How a long job tells how far it has got."""


class Progress:
    """Tells nobody. The command line has one that draws a bar."""

    def begin(self, stage: str, total: int | None = None) -> None:
        """A stage starts, of `total` steps if that is known."""

    def reach(self, done: int, share_of_next: float = 0) -> None:
        """So many of the stage's steps are done."""
