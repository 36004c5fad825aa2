import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

SUB_PATH = "/clubs/our-club/"


@pytest.fixture
def page(browser):
    """A new tab. The test fails on any console error, uncaught exception or failed request."""
    context = browser.new_context()
    page = context.new_page()
    faults = []

    def on_console(message):
        if message.type == "error":
            faults.append(f"{page.url}: {message.text}")

    def on_failed_request(request):
        # Leaving a page and starting a download both abort a request, and neither is a fault.
        if request.failure != "net::ERR_ABORTED":
            faults.append(f"{request.url}: {request.failure}")

    def on_response(response):
        if response.status >= HTTPStatus.BAD_REQUEST:
            faults.append(f"{response.url}: status {response.status}")

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
    page.on("requestfailed", on_failed_request)
    page.on("response", on_response)
    yield page
    context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def servers():
    """They outlast each test's page, which may still be loading its icon."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture(params=["file", "sub-path"])
def address_of(request, servers):
    """Gives a site's address, ending in a slash. The test runs from disk, then from a server."""
    if request.param == "file":
        return lambda site: f"{site.resolve().as_uri()}/"
    return lambda site: servers.enter_context(serving(site))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _SubPathHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith(SUB_PATH):
            self.path = "/" + self.path.removeprefix(SUB_PATH)
            super().do_GET()
        elif self.path == "/favicon.ico":  # The browser's own idea, not a link of ours.
            self.send_response(HTTPStatus.NO_CONTENT)
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *_):
        """Keep a failed test's report free of the access log."""


@contextmanager
def serving(site):
    with _Server(("127.0.0.1", 0), partial(_SubPathHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
