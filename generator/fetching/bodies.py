"""Gathers an answer's body, which must be whole and within the limits."""

import zlib

from generator.fetching.answers import FetchError
from generator.model import limits

_GZIP = 16 + zlib.MAX_WBITS


class Body:
    """Undoes gzip piece by piece. httpx would pass a stream cut short, and unpack any size."""

    def __init__(self, host: str, encoding: str) -> None:
        encoding = encoding.strip().lower()
        if encoding not in ("", "identity", "gzip", "x-gzip"):
            hint = "Download the file yourself, and put it in results/."
            raise FetchError(f"{host} packed its answer in a way that wasn't asked for", hint)
        self._host = host
        self._gzip = zlib.decompressobj(_GZIP) if "gzip" in encoding else None
        self._data = bytearray()
        self._most = limits.FILE_SIZE.most * limits.MEGABYTE
        self.received = 0
        """How many bytes have come, as they were sent."""

    def check_size(self, size: int) -> None:
        """Raises `FetchError` if so many bytes are too many."""
        if size > self._most:
            message = f"what {self._host} sends is past the limit of {limits.FILE_SIZE}"
            raise FetchError(message, "Fetch a smaller file, or give the source a later `from`.")

    def add(self, piece: bytes) -> None:
        """Takes the next bytes. Raises `FetchError` if they are damaged or too many."""
        self.received += len(piece)
        self.check_size(self.received)
        if self._gzip is None:
            self._data += piece
            return
        while piece:
            if self._gzip.eof:  # One gzip stream may follow another.
                self._gzip = zlib.decompressobj(_GZIP)
            try:
                self._data += self._gzip.decompress(piece, self._most + 1 - len(self._data))
            except zlib.error:
                raise FetchError(f"the answer from {self._host} is damaged") from None
            self.check_size(len(self._data))
            piece = self._gzip.unused_data

    def whole(self) -> bytes:
        """Returns the body. Raises `FetchError` if its gzip stream hasn't ended."""
        if self._gzip and self.received and not self._gzip.eof:
            raise FetchError(f"the answer from {self._host} was cut short")
        return bytes(self._data)
