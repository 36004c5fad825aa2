"""Fetches one tab of a Google Sheet, as CSV."""

from collections.abc import Iterator

from generator.fetching.answers import FetchError
from generator.fetching.inspecting import opens_as_html
from generator.fetching.job import Download, FetchJob
from generator.fetching.service import Service

SHEETS = Service("SHEETS", "https://docs.google.com")
FILE_NAME = "results.csv"
_SHARE = 'In the sheet, choose Share, and let "Anyone with the link" view it.'
_PUBLISH = "In the sheet, choose File, Share, Publish to web, and copy the link again."


def fetch_sheet(job: FetchJob) -> Iterator[Download]:
    """Yields the tab that the address names, or with none the first."""
    _, key, tab = job.entry.address
    is_published = key.startswith("e/")
    params = {"gid": tab} if tab else {}
    if is_published:
        params |= {"single": "true", "output": "csv"} if tab else {"output": "csv"}
    else:
        params = {"format": "csv", **params}
    answer = job.client.get(
        f"/spreadsheets/d/{key}/{'pub' if is_published else 'export'}",
        service=SHEETS,
        params=params,
        validators=job.stored.validators(FILE_NAME),
        tolerate=(400, 401, 403, 404, 410),
    )
    if answer.status in (400, 404, 410):
        message = f"Google has no such sheet or tab (it answered {answer.status})"
        raise FetchError(message, "Open the sheet's tab, and copy its address again.")
    if answer.is_unchanged:
        return
    if answer.status != 200 or answer.content_type == "text/html" or opens_as_html(answer.body):
        message = "this sheet is private: Google wants whoever opens it to sign in"
        raise FetchError(message, _PUBLISH if is_published else _SHARE)
    yield Download(FILE_NAME, answer.body, answer.validators)
