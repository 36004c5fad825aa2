"""Makes HTTP requests, one at a time."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from importlib import metadata
from time import sleep
from typing import Self

import httpx
from anyio.from_thread import start_blocking_portal

from generator.config.source_addresses import THIS_COMPUTER
from generator.fetching.answers import Answer, FetchError, Validators
from generator.fetching.bodies import Body
from generator.fetching.fetch_progress import FetchProgress
from generator.fetching.redirects import look_up, why_not_follow
from generator.fetching.refusals import seconds_to_wait, status_error, transfer_error
from generator.fetching.service import Service

PATIENCE = 60.0
"""Seconds in which a server must begin its answer, and then send each `LEAST_BYTES` of it."""
LEAST_BYTES = 1000
LONGEST_WAIT = 300
"""The most seconds that a busy server may have us wait, over all the tries of one request."""
MOST_TRIES = 4
MOST_REDIRECTS = 10
_AS_SENT = "headers_as_sent"
_REDIRECTS = (301, 302, 303, 307, 308)


class Client:
    """Gets whole answers, or raises `FetchError`. Use it in a `with` block.

    It runs httpx's asynchronous client in a thread, because only that can be given a deadline:
    the other would wait for ever on a server that sends a byte now and then.
    """

    def __init__(self, contact: str = "", progress: FetchProgress | None = None) -> None:
        self._agent = _user_agent(contact)
        self._progress = progress or FetchProgress()
        self._resources = ExitStack()
        self._http: httpx.AsyncClient | None = None
        self._busy: dict[bytes, FetchError] = {}
        """The hosts that have had enough of us for this run."""

    def __enter__(self) -> Self:
        self._portal = self._resources.enter_context(start_blocking_portal())
        return self

    def __exit__(self, *exception: object) -> None:
        with self._resources:
            if self._http:
                self._portal.call(self._http.aclose)
            self._portal.call(self._portal.stop, True)  # Ctrl-C leaves a request running.

    def get(
        self,
        url: str,
        *,
        service: Service | None = None,
        params: Mapping[str, str | int] | None = None,
        accept: str = "*/*",
        validators: Validators | None = None,
        tolerate: Collection[int] = (),
    ) -> Answer:
        """Returns an answer of status 200, one in `tolerate`, or with `validators` 304.

        With a `service`, `url` may be a path from its base, and its token goes along to its host.
        """
        try:
            address = httpx.URL(service.base + url if service and url.startswith("/") else url)
            address = address.copy_merge_params(params) if params else address
        except (httpx.InvalidURL, UnicodeError):
            raise FetchError("this is not a valid address", "Copy it again.") from None
        if address.scheme != "https" and (address.scheme, address.host) != ("http", THIS_COMPUTER):
            raise FetchError("this address isn't https", "Use one that begins with https://.")
        conditions = _conditions(validators or Validators())
        answer = self._follow(address, service, {"Accept": accept, **conditions})
        if answer.status not in (200, *tolerate) and not (conditions and answer.is_unchanged):
            raise status_error(answer.status, answer.host, service)
        return answer

    def _follow(self, url: httpx.URL, service: Service | None, headers: dict[str, str]) -> Answer:
        token = service.token if service else ""
        for _ in range(MOST_REDIRECTS + 1):
            if service and token and _origin(url) == _origin(httpx.URL(service.base)):
                own = {service.token_header: service.token_prefix + token}
            else:
                own, service = {}, None if token else service  # Nor does it return with us.
            answer, fields = self._ask_patiently(url, headers | own)
            location = fields.get("Location")
            if _holds_token(answer, fields, token):
                raise FetchError(f"{url.host} sent the token back, so its answer isn't used")
            if answer.status not in _REDIRECTS or not location:
                return answer
            url = _redirected(url, location)
        hint = "Check that the address opens in a private window of your browser."
        raise FetchError(f"{url.host} redirects more than {MOST_REDIRECTS} times", hint)

    def _ask_patiently(
        self, url: httpx.URL, headers: dict[str, str]
    ) -> tuple[Answer, httpx.Headers]:
        """Returns the answer and its headers, after waiting as long as a busy server asks."""
        waited, tries = 0.0, 0
        while url.netloc not in self._busy:
            try:
                answer, fields = self._portal.call(self._ask, url, headers)
            except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
                raise transfer_error(error, url.host) from None
            wait = seconds_to_wait(answer.status, fields)
            if wait is None:
                return answer, fields
            waited, tries = waited + wait, tries + 1
            if waited > LONGEST_WAIT or tries == MOST_TRIES:
                self._busy[url.netloc] = status_error(answer.status, url.host, None)
            else:
                self._progress.wait(wait, url.host)
                sleep(wait)
        raise self._busy[url.netloc]

    async def _ask(self, url: httpx.URL, headers: dict[str, str]) -> tuple[Answer, httpx.Headers]:
        self._http = self._http or _open(self._agent)
        clock = asyncio.get_running_loop().time
        async with (
            asyncio.timeout(PATIENCE) as deadline,
            self._http.stream("GET", url, headers=headers) as response,
        ):
            fields, data = response.extensions[_AS_SENT], b""
            if response.status_code == 200:
                body = Body(url.host, fields.get("Content-Encoding", ""))
                body.check_size(int(fields.get("Content-Length", 0)))
                due = 1
                async for piece in response.aiter_raw():
                    body.add(piece)
                    self._progress.receive(len(piece))
                    if body.received >= due:
                        due = body.received + LEAST_BYTES
                        deadline.reschedule(clock() + PATIENCE)
                data = body.whole()
        content_type = fields.get("Content-Type", "").partition(";")[0].strip().lower()
        validators = Validators(fields.get("ETag", ""), fields.get("Last-Modified", ""))
        answer = Answer(response.status_code, url.host, data, content_type, validators)
        return answer, fields


def _open(agent: str) -> httpx.AsyncClient:
    try:
        return httpx.AsyncClient(
            headers={"User-Agent": agent, "Accept-Encoding": "gzip"},
            timeout=None,
            event_hooks={"response": [_hide_location]},
            # A proxy would see plain http, and its 127.0.0.1 is not ours.
            mounts={f"all://{THIS_COMPUTER}": None},
        )
    except (OSError, ValueError, ImportError, httpx.InvalidURL):
        message = "the proxy or the certificates that the environment names can't be used"
        hint = "Correct or unset HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
        raise FetchError(message, hint) from None


async def _hide_location(response: httpx.Response) -> None:
    """Keeps a redirect from httpx, which would fail on an odd one even if told not to follow it."""
    response.extensions[_AS_SENT] = response.headers.copy()
    response.headers.pop("Location", None)


def _holds_token(answer: Answer, fields: httpx.Headers, token: str) -> bool:
    """A very short token is no secret, and might stand in any answer by chance."""
    texts = (answer.body, *(value for _, value in fields.raw))
    return len(token) >= 8 and any(token.encode() in text for text in texts)


def _user_agent(contact: str) -> str:
    try:
        version = metadata.version("clubrank")
    except metadata.PackageNotFoundError:
        version = "0"
    contact = "".join(char for char in contact if " " <= char <= "~" and char not in "()")
    return f"clubrank/{version} (a club's rating site{f'; contact: {contact}' if contact else ''})"


def _conditions(validators: Validators) -> dict[str, str]:
    fields = {"If-None-Match": validators.etag, "If-Modified-Since": validators.last_modified}
    return {name: value for name, value in fields.items() if value and value.isascii()}


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def _redirected(url: httpx.URL, location: str) -> httpx.URL:
    try:
        target = url.join(location)
        fault = why_not_follow(url, target, look_up)
    except (httpx.InvalidURL, ValueError):
        fault = "something that is no address"
    if fault:
        hint = "That is never followed. Use the file's own https address, or download it yourself."
        raise FetchError(f"{url.host} redirects to {fault}", hint)
    return target
