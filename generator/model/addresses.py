"""Addresses of pages and exports from the site's root. Clubs link to them, so they are fixed."""

import unicodedata

from generator.model.club import Event, Player
from generator.model.honours import SeriesSeason
from generator.model.seasons import Span

HOME = "index.html"
PLAYERS = "players.html"
EVENTS = "events.html"
HONOURS = "honours.html"
HONOURS_EXPORT = "data/honours.csv"
ABOUT = "about.html"
RECORDS = "records.html"
CLUB_OPENINGS = "openings.html"
CLUB_OPENING_TREE = "opening-tree.html"
GAME = "game.html"
COMPARE = "compare.html"
NEWS = "news.html"
FEED = "feed.xml"
SITEMAP = "sitemap.xml"
NOT_FOUND = "404.html"
NO_JEKYLL = ".nojekyll"
SEARCH_INDEX = "data/search.js"


def player(who: Player) -> str:
    """Returns the address of a player's page."""
    return f"players/{who.slug}.html"


def openings(who: Player) -> str:
    """Returns the address of a player's page of openings."""
    return f"openings/{who.slug}.html"


def opening_tree(who: Player) -> str:
    """Returns the address of the page on which a player's games are walked move by move."""
    return f"openings/{who.slug}/tree.html"


def openings_export(who: Player) -> str:
    """Returns the address of the CSV file of a player's openings."""
    return f"data/openings/{who.slug}.csv"


def mistakes(who: Player) -> str:
    """Returns the address of the page of a player's repeated mistakes."""
    return f"openings/{who.slug}/mistakes.html"


def mistakes_export(who: Player, suffix: str) -> str:
    """Returns the address of a player's repeated mistakes as `csv` or `pgn`."""
    return f"data/openings/{who.slug}/mistakes.{suffix}"


def endings(who: Player) -> str:
    """Returns the address of the page of how the games of an export's owner go."""
    return f"openings/{who.slug}/endings.html"


def event(which: Event) -> str:
    """Returns the address of an event's page."""
    return f"events/{which.slug}.html"


def event_in_source_order(which: Event) -> str:
    """Returns the address of an event's crosstables with their rows as the source has them."""
    return f"events/{which.slug}/source-order.html"


def team(which: Event, name: str) -> str:
    """Returns the address of the page of one of an event's teams."""
    return f"events/{which.slug}/teams/{which.teams[name].slug}.html"


def event_export(which: Event, name: str) -> str:
    """Returns the address of one of an event's CSV files."""
    return f"data/events/{which.slug}/{name}.csv"


def series(which: SeriesSeason) -> str:
    """Returns the address of the page of one season of a series."""
    return f"series/{which.slug}/{which.season_slug}.html"


def series_export(which: SeriesSeason) -> str:
    """Returns the address of the CSV file of one season of a series."""
    return f"data/series/{which.slug}/{which.season_slug}.csv"


def list_page(list_name: str, page: str = "index") -> str:
    """Returns the address of one of a rating list's pages."""
    return f"lists/{list_name}/{page}.html"


def list_export(list_name: str, name: str) -> str:
    """Returns the address of one of a rating list's CSV files."""
    return f"data/lists/{list_name}/{name}.csv"


def list_embed(list_name: str) -> str:
    """Returns the address of a rating list's table for embedding in another site."""
    return list_page(list_name, "embed")


def list_json(list_name: str) -> str:
    """Returns the address of a list's ratings as JSON."""
    return f"data/lists/{list_name}/ratings.json"


def frozen_list(list_name: str, span: Span) -> str:
    """Returns the address of a rating list as it stood at the end of a span."""
    return list_page(list_name, f"history/{span.slug}")


def own_page(slug: str) -> str:
    """Returns the address of a page that the club wrote itself."""
    return f"pages/{slug}.html"


def news_item(slug: str) -> str:
    """Returns the address of a news article."""
    return f"news/{slug}.html"


def sitemap_part(number: int) -> str:
    """Returns the address of one part of a sitemap that is too long for one file."""
    return f"sitemap-{number}.xml"


def comparison(list_name: str, one: Player, other: Player | None = None) -> str:
    """Returns the address that compares two players, or that has only the first chosen."""
    return f"{COMPARE}#list={list_name}&a={one.slug}" + (f"&b={other.slug}" if other else "")


def player_in_list(who: Player, list_name: str) -> str:
    """Returns the address of a player's page for a list. Their first list is at `player`."""
    return f"players/{who.slug}/{list_name}.html"


def composed(address: str) -> str:
    """Returns an address in Unicode's NFC, as some macOS file systems decompose accents."""
    return unicodedata.normalize("NFC", address)


def caseless(address: str) -> str:
    """Returns the address as a file system that ignores capitals sees it."""
    return composed(address).casefold()
