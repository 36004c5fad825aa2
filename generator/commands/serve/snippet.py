"""Keeps the preview's own address out of the HTML that a list's page offers for pasting."""

import re

from markupsafe import escape

from generator.config.own_files import SETTINGS_FILE

_OFFER = b"&lt;iframe src=&#34;"
_STAND_IN = "https://YOUR-SITE/"
_ADVICE = (
    '<p class="note" lang="en">The HTML to paste needs the address of the published site. On '
    "GitHub Pages, copy it from the published page. To see it here, give that address at the top "
    f'of {SETTINGS_FILE}: <code>base_url = "{_STAND_IN}"</code></p>'
)


def with_published_address(page: bytes, preview_url: str, base_url: str | None) -> bytes:
    """Returns the page with `base_url` in its snippet, or with advice in the snippet's place."""
    offer = _OFFER + preview_url.encode()
    if offer not in page:
        return page
    if not base_url:
        paragraph = rb'<p class="note">[^<]*<code>' + re.escape(offer) + rb"[^<]*</code></p>"
        page = re.sub(paragraph, _ADVICE.encode(), page)
    # The address is escaped for its attribute, and then again to be shown. The stand-in is for a
    # club's own template, which may have the snippet in another paragraph.
    shown = escape(str(escape(base_url or _STAND_IN)))
    return page.replace(offer, _OFFER + shown.encode())
