"""Serves a preview to this computer alone, adding warnings and a reloading script to each page."""

import mimetypes
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from generator.commands import messages
from generator.commands.serve.feedback import Feedback, rendered
from generator.commands.serve.preview import Preview
from generator.commands.serve.snippet import with_published_address
from generator.model.problems import InputError
from generator.render.resources import TEMPLATES

HOST = "127.0.0.1"
# No file of a club's can be there, as names with a dot are never published.
_RESERVED = ".clubrank/"
FILES_PAGE = f"{_RESERVED}files.html"
_VERSION_AFTER = f"{_RESERVED}version-after/"
_LONGEST_WAIT = 1
"""In seconds. A browser has only six connections for all its tabs, so none is held for long."""
_OWN_FILES = {f"{_RESERVED}{name}": name for name in ("reload.js", "notice.js", "preview.css")}
# Windows takes these from its registry, where they may be wrong.
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class Server(ThreadingHTTPServer):
    """An HTTP server for a preview. Raises `OSError` if the port can't be used."""

    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.preview = preview
        self.address = f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Prints a request's error, unless the browser only closed the connection."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        # Another site could otherwise read the preview, by pointing a name of its own at this host.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self._send(HTTPStatus.FORBIDDEN, "txt", b"Open this preview at 127.0.0.1.")
            return
        address = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not address or address.endswith("/"):
            address += "index.html"
        self._send(*self._answer(address))

    do_HEAD = do_GET

    def _answer(self, address: str) -> tuple[HTTPStatus, str, bytes]:
        preview, kind = self.server.preview, address.rpartition(".")[2].lower()
        # The version comes first: a page that is newer than it only reloads once more.
        version, feedback = preview.version, preview.feedback
        if address.startswith(_VERSION_AFTER):
            shown = address.removeprefix(_VERSION_AFTER)
            return HTTPStatus.OK, "txt", preview.version_after(shown, _LONGEST_WAIT).encode()
        if address in _OWN_FILES:
            return HTTPStatus.OK, kind, (TEMPLATES / "preview" / _OWN_FILES[address]).read_bytes()
        reload = f'<script src="/{_RESERVED}reload.js" data-version="{version}"></script>'.encode()
        if address == FILES_PAGE or (feedback.errors and kind == "html"):
            page = rendered("files.html" if address == FILES_PAGE else "errors.html", feedback)
            return HTTPStatus.OK, kind, _with_ending(page, reload)
        try:
            # Browsers ask for `.well-known/` by themselves, and looking for a file takes time.
            status, data = HTTPStatus.OK, None if address[0] == "." else preview.read(address)
            if data is None:
                status, kind, data = HTTPStatus.NOT_FOUND, "html", preview.read("404.html") or b""
        except InputError as error:
            messages.print_problems(error.problems)
            page = rendered("errors.html", Feedback(errors=error.problems))
            return HTTPStatus.OK, "html", _with_ending(page, reload)
        if kind == "html":
            data = with_published_address(data, self.server.address, preview.published_at)
            data = _with_ending(data, rendered("notice.html", feedback, version=version) + reload)
        return status, kind, data

    def _send(self, status: HTTPStatus, kind: str, data: bytes) -> None:
        known = _TYPES.get(kind) or mimetypes.types_map.get(f".{kind}", "application/octet-stream")
        self.send_response(status)
        self.send_header("Content-Type", known + "; charset=utf-8" * known.startswith("text/"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing: the terminal is for the build's messages."""


def _with_ending(page: bytes, html: bytes) -> bytes:
    """Returns the page with `html` at the end of its body, if it has that end."""
    body, end, rest = page.rpartition(b"</body>")
    return body + html + end + rest if end else page
