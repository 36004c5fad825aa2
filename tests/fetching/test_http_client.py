"""The client, against a real server that misbehaves."""

import asyncio
import gzip
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.fetching import client
from generator.fetching.answers import FetchError, Validators
from generator.fetching.client import Client
from generator.fetching.service import Service
from generator.model import limits
from tests.fetching.mock_server import MockServer, Reply, redirect

TEXT = b"Ann Ash 1-0 Bob Birch\n" * 200
GZIP = {"Content-Encoding": "gzip"}
PACKED = gzip.compress(TEXT)
TOKEN = "lip_Sesame42"
SERVICE = Service("LICHESS", "https://lichess.invalid", "Authorization", "Bearer ")


@pytest.fixture
def get():
    with Client("ann@example.org") as own:
        yield own.get


def failure(get, *arguments, **named):
    with pytest.raises(FetchError) as raised:
        get(*arguments, **named)
    return raised.value


def test_it_says_who_is_asking(get, server):
    get(server.script("/a", TEXT) + "?key=1", params={"max": 2})
    (asked,) = server.asked
    agent = asked.headers["User-Agent"]
    assert agent.startswith("clubrank/") and "contact: ann@example.org" in agent
    assert asked.query == {"key": "1", "max": "2"}


@pytest.mark.parametrize(
    "reply",
    [
        Reply(TEXT, chunked=True),
        Reply(PACKED, headers=GZIP),
        Reply(gzip.compress(TEXT[:7]) + gzip.compress(TEXT[7:]), headers=GZIP, chunked=True),
    ],
)
def test_a_whole_answer_is_given(get, server, reply):
    assert get(server.script("/a", reply)).body == TEXT


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(TEXT, cut=22), "cut short"),
        (Reply(TEXT, cut=22, chunked=True), "cut short"),
        (Reply(TEXT, cut=len(TEXT), chunked=True), "cut short"),
        (Reply(PACKED[:-4], headers=GZIP), "cut short"),
        (Reply(PACKED[:-8] + bytes(8), headers=GZIP), "damaged"),
        (Reply(TEXT, headers=GZIP), "damaged"),
        (Reply(TEXT, headers={"Content-Length": "many"}), "damaged"),
        (Reply(TEXT, headers={"Content-Encoding": "br"}), "wasn't asked for"),
        (Reply(TEXT[:22], 206), "206"),
        (Reply(status=204), "204"),
        (Reply(status=304), "304"),
        (Reply(status=302), "302"),
        (Reply("Gone", 404, {"Content-Encoding": "br"}), "404"),
    ],
)
def test_anything_less_is_an_error(get, server, reply, cause):
    assert cause in failure(get, server.script("/a", reply)).message


@pytest.mark.parametrize(
    ("form", "fits"),
    [
        (lambda size: Reply(bytes(size)), True),
        (lambda size: Reply(bytes(size), chunked=True), True),
        (lambda size: Reply(gzip.compress(bytes(size)), headers=GZIP), True),
        (lambda size: Reply(b"", headers={"Content-Length": size}), False),
    ],
)
def test_the_limit_holds_as_sent_and_unpacked(get, server, monkeypatch, form, fits):
    monkeypatch.setattr(limits, "FILE_SIZE", limits.FILE_SIZE._replace(most=1))
    assert "past the limit of 1 MB" in failure(get, server.script("/a", form(10**6 + 1))).message
    assert not fits or len(get(server.script("/b", form(10**6))).body) == 10**6


@pytest.mark.parametrize("drip", ["nothing", "head", "body"])
def test_a_silent_or_dripping_server_times_out(get, server, monkeypatch, drip):
    monkeypatch.setattr(client, "PATIENCE", 0.3)
    url = server.script("/a", Reply(TEXT, drip=drip), TEXT)
    assert "timed out" in failure(get, url).message
    monkeypatch.setattr(client, "PATIENCE", 600)
    assert get(server.script("/b", TEXT)).body == TEXT


def test_it_works_beside_a_running_event_loop(server):
    """The browser tests leave one running."""

    async def fetch():
        with Client() as own:
            return own.get(server.script("/a", TEXT)).body

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, fetch()).result() == TEXT


def test_a_server_that_is_gone_cant_be_reached(get):
    with MockServer() as gone:
        pass
    assert failure(get, gone.url).message == "127.0.0.1 can't be reached"


NOON = {"Date": "Fri, 14 Mar 2025 12:00:00 GMT"}


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "7"}, 7),
        (503, {"Retry-After": "0"}, 0),
        (503, {"Retry-After": "Fri, 14 Mar 2025 12:01:30 GMT", **NOON}, 90),
        (429, {"Retry-After": "Fri Mar 14 12:00:05 2025", **NOON}, 5),
        (429, {"Retry-After": "Fri, 14 Mar 2003 12:00:00 GMT"}, 0),
        (429, {}, 60),
        (429, {"Retry-After": "-5"}, 60),
        (429, {"Retry-After": "nan"}, 60),
    ],
)
def test_it_waits_as_long_as_it_is_asked_to(get, server, waits, status, headers, seconds):
    assert get(server.script("/a", Reply("", status, headers), TEXT)).body == TEXT
    assert waits == [seconds]


@pytest.mark.parametrize(
    ("asked", "expected"), [("1", [1, 1, 1]), ("200", [200]), ("301", []), ("9" * 400, [])]
)
def test_but_not_for_ever_and_then_leaves_the_server_alone(get, server, waits, asked, expected):
    url = server.script("/a", Reply("", 429, {"Retry-After": asked}))
    assert failure(get, url).status == 429
    assert failure(get, server.script("/b", TEXT)).status == 429
    assert (waits, server.paths) == (expected, ["/a"] * (len(expected) + 1))


def test_validators_go_back_and_odd_ones_are_left_out(get, server):
    url = server.script("/a", Reply(TEXT, headers={"ETag": 'W/"1"'}))
    assert get(url, validators=get(url).validators).is_unchanged
    assert get(url, validators=Validators('"é"')).body == TEXT


def test_redirects_are_followed_but_not_in_circles(get, server):
    server.script("/b/c", TEXT)
    assert get(server.script("/b/a", redirect("c", 301))).body == TEXT
    assert "more than 10" in failure(get, server.script("/d", redirect("/d"))).message


@pytest.mark.parametrize(
    "location", ["ftp://127.0.0.1/a", "http://127.0.0.1:x/", "http://[", "a:b"]
)
def test_a_refused_redirect_is_not_requested(get, server, location):
    error = failure(get, server.script("/a", redirect(location)))
    assert "redirects to" in error.message and server.paths == ["/a"]


def test_a_token_goes_to_its_own_service_only(get, server, monkeypatch):
    monkeypatch.setenv("CLUBRANK_LICHESS_TOKEN", TOKEN + "\n")
    with MockServer() as other:
        server.script("/a", redirect("/b"))
        server.script("/b", redirect(other.script("/c", redirect(server.script("/d", TEXT)))))
        get("/a", service=SERVICE)
        get(other.script("/e", TEXT), service=SERVICE)
        get(server.script("/f", TEXT))
    sent = {asked.path: asked.headers["Authorization"] for asked in server.asked + other.asked}
    own = dict.fromkeys(["/a", "/b"], f"Bearer {TOKEN}")
    assert sent == own | dict.fromkeys(["/c", "/d", "/e", "/f"])


@pytest.mark.parametrize(
    ("token", "reply"),
    [
        (TOKEN, Reply(f"Bad token {TOKEN}", 401)),
        (TOKEN, Reply(f"1. e4 {{{TOKEN}}}")),
        (TOKEN, Reply(TEXT, headers={"ETag": TOKEN})),
        (TOKEN, Reply(TEXT, headers={f"bad {TOKEN}": "header"})),
        (TOKEN, redirect(f"/b?token={TOKEN}")),
        (f"{TOKEN}\nX: y", Reply(TEXT)),
        (f"{TOKEN}é", Reply(TEXT)),
    ],
)
def test_a_token_is_never_given_back_or_told(get, server, monkeypatch, token, reply):
    monkeypatch.setenv("CLUBRANK_LICHESS_TOKEN", token)
    server.script("/a", reply)
    error = failure(get, "/a", service=SERVICE)
    assert TOKEN not in "".join(traceback.format_exception(error)) + error.hint
    assert "/b" not in server.paths


@pytest.mark.parametrize(
    "base",
    ["http://example.org", "http://127.0.0.1.example.org", "http://127.0.0.1@a.example", "a"],
)
def test_a_service_cant_be_moved_to_plain_http(monkeypatch, base):
    monkeypatch.setenv("CLUBRANK_LICHESS_URL", base)
    assert "CLUBRANK_LICHESS_URL must" in failure(lambda: SERVICE.base).message


def test_this_computer_is_never_asked_through_a_proxy(get, server, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "")
    with MockServer() as proxy:
        for name in ("HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        assert get(server.script("/a", TEXT)).body == TEXT
    assert not proxy.asked


def test_unusable_certificates_have_a_remedy(get, server, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    (tmp_path / "none.pem").write_text("nothing")
    assert "SSL_CERT_FILE" in failure(get, server.url).hint
