import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.find_browser import SETTING, find_chromium

SUB_PATH = "/clubs/our-club/"


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    if not chromium:
        pytest.fail(f"No Chromium: run `python tests/find_browser.py`, or name one in {SETTING}.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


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


@pytest.fixture(params=["file", "sub-path"])
def address_of(request):
    """Gives a site's address, ending in a slash. The test runs from disk, then from a server."""
    with ExitStack() as servers:
        if request.param == "file":
            yield lambda site: f"{site.resolve().as_uri()}/"
        else:
            yield lambda site: servers.enter_context(_serving(site))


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
def _serving(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_SubPathHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
