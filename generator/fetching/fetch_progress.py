"""The interface through which a fetch reports what it is waiting for."""

from generator.model.progress import Progress


class FetchProgress(Progress):
    """Receives the client's reports too, which fall within a stage, and ignores them."""

    def receive(self, size: int) -> None:
        """Reports that so many more bytes have come."""

    def wait(self, seconds: float, host: str) -> None:
        """Reports a pause that a busy server has asked for."""
