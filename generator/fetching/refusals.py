"""Says why a request failed and what to do, and how long a busy server wants us to wait."""

import ssl
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from generator.fetching.answers import FetchError
from generator.fetching.service import Service

USUAL_WAIT = 60
"""Seconds to wait after a 429 that names no time, as Lichess asks."""
SHARE_IT = "Use a link that opens without signing in: try it in a private window of your browser."


def seconds_to_wait(status: int, headers: httpx.Headers) -> float | None:
    """Returns how long to wait before asking again, or None if that would be of no use."""
    if status not in (429, 503):
        return None
    asked = headers.get("Retry-After", "").strip()
    if asked.isascii() and asked.isdecimal():
        return float(asked)
    if until := _moment(asked):
        # The server's clock may differ from ours.
        now = _moment(headers.get("Date", "")) or datetime.now(UTC)
        return max(0, (until - now).total_seconds())
    return USUAL_WAIT if status == 429 else None


def _moment(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def status_error(status: int, host: str, service: Service | None) -> FetchError:
    """Returns the error for an answer that brings no file."""
    message = f"{host} answered {status} {httpx.codes.get_reason_phrase(status)}".strip()
    if status in (401, 403) and service and service.token_header:
        hint = f"Put a valid token in the environment variable {service.token_variable}."
    elif status in (401, 403):
        hint = SHARE_IT
    elif status == 429 or status >= 500:
        hint = "The server is busy or out of order. Fetch again later."
    else:
        hint = "Check that the address still opens in a browser, and copy it again."
    return FetchError(message, hint, status)


def transfer_error(error: Exception, host: str) -> FetchError:
    """Returns the error for a request that broke off. httpx's own words may quote a header."""
    if isinstance(error, TimeoutError | httpx.TimeoutException):
        return FetchError(f"{host} timed out: it sent nothing, or next to nothing")
    if _is_about_a_certificate(error):
        hint = (
            "Check this computer's date. If your network has certificates of its own, "
            "name their file in the environment variable SSL_CERT_FILE."
        )
        return FetchError(f"the certificate of {host} can't be trusted", hint)
    if isinstance(error, httpx.ConnectError | httpx.ProxyError):
        hint = "Check the address and this computer's connection, or fetch again later."
        return FetchError(f"{host} can't be reached", hint)
    return FetchError(f"the answer from {host} was cut short or damaged")


def _is_about_a_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
