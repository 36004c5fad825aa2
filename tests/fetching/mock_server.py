"""A real HTTP server on 127.0.0.1, whose answers and failures a test scripts."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Asked:
    """A request as it arrived."""

    path: str
    query: dict
    headers: Message


@dataclass
class Reply:
    """An answer. A `body` that is neither bytes nor text is sent as JSON.

    With an `ETag` or a `Last-Modified`, a request that returns it gets a 304.
    """

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    chunked: bool = False
    cut: int | None = None
    """Close the connection after so many bytes of the body."""
    drip: str = ""
    """Send the "head" or the "body" a byte at a time, twenty a second; or "nothing" at all."""


def redirect(location, status=302):
    return Reply(status=status, headers={"Location": location})


def json_lines(values, **more):
    """A stream of one JSON value a line."""
    body = "".join(json.dumps(value) + "\n" for value in values)
    return Reply(body, headers={"Content-Type": "application/x-ndjson"}, chunked=True, **more)


class MockServer:
    """`routes` maps a path to its answer, and any other path is a 404.

    An answer is a `Reply`, a body, or a function from `Asked` to either. `script` gives several.
    """

    def __init__(self):
        self.routes, self.asked = {}, []
        self.stopping = threading.Event()
        # `HTTPServer` would look up this computer's name.
        self._server = ThreadingTCPServer(("127.0.0.1", 0), _ScriptedHandler)
        self._server.daemon_threads = True
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def script(self, path, *answers):
        """Gives these answers in turn, and the last from then on. Returns the address."""
        left = list(answers)
        self.routes[path] = lambda asked: left.pop(0) if len(left) > 1 else left[0]
        return self.url + path

    @property
    def paths(self):
        return [asked.path for asked in self.asked]

    def reply_to(self, asked):
        self.asked.append(asked)
        answer = self.routes.get(asked.path, Reply("Not found", 404))
        while callable(answer):
            answer = answer(asked)
        reply = answer if isinstance(answer, Reply) else Reply(answer)
        for own, theirs in (("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since")):
            if own in reply.headers and theirs in asked.headers:
                same = reply.headers[own] == asked.headers[theirs]
                return Reply(status=304, headers=reply.headers) if same else reply
        return reply


class _ScriptedHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = urlsplit(self.path)
        reply = self.server.mock.reply_to(
            Asked(parts.path, dict(parse_qsl(parts.query)), self.headers)
        )
        if reply.drip == "nothing":
            self.server.mock.stopping.wait()
            return
        head, body = _on_the_wire(reply)
        with suppress(OSError):
            self._send(head, reply.drip == "head")
            self._send(body, reply.drip == "body")

    def _send(self, data, dripping):
        for piece in [bytes([byte]) for byte in data] if dripping else [data]:
            self.wfile.write(piece)
            if dripping and self.server.mock.stopping.wait(0.05):
                return

    def log_message(self, *arguments):
        pass


def _on_the_wire(reply):
    body, headers = reply.body, {"Connection": "close"}
    if not isinstance(body, bytes | str):
        body, headers["Content-Type"] = json.dumps(body), "application/json"
    body = body.encode() if isinstance(body, str) else body
    if reply.chunked:
        headers["Transfer-Encoding"] = "chunked"
        sent = body[: reply.cut]
        body = b"%x\r\n%s\r\n" % (len(sent), sent) if sent else b""
        body += b"0\r\n\r\n" if reply.cut is None else b""
    else:
        headers["Content-Length"] = len(body)
        body = body[: reply.cut]
    lines = [f"{name}: {value}\r\n" for name, value in (headers | reply.headers).items()]
    return f"HTTP/1.1 {reply.status} Scripted\r\n{''.join(lines)}\r\n".encode("latin-1"), body
