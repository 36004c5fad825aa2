"""The list of all players, and each player's pages in each rating list."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.analysis.players.official import latest_ratings
from generator.analysis.players.story import SIMILAR
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.club import Contest, Event, Player
from generator.model.federations import FEDERATIONS, OfficialRating
from generator.pages.openings.endings_by_owner import endings_of
from generator.pages.openings.repertoires import data_address
from generator.pages.performance.overview import PlayerSummary, summaries
from generator.pages.player.career import Career, RowFacts, career_address
from generator.pages.player.competing import Competing
from generator.pages.player.server_ratings import server_change, server_ratings
from generator.pages.player.tabs import Views, player_views
from generator.render.files import WHOLE, Page, Script, Shard, SiteFile, paged
from generator.report import Report

PLAYERS_PER_PAGE = 500
GAMES_PER_PAGE = 200
LATEST_GAMES = 5
BEST = 5
LATEST_EVENTS = 5
TO_PLAY = 12


def _listed_players(report: Report) -> list[tuple[Player, Views]]:
    by_surname = sorted(report.club.players, key=lambda player: player.by_surname)
    return [(p, views) for p in by_surname if (views := player_views(report, p)).memberships]


def _performance_summaries(report: Report) -> dict[ListReport, dict[Player, PlayerSummary]]:
    return {rating_list: summaries(rating_list) for rating_list in report.lists}


def _row_facts(report: Report) -> dict[ListReport, RowFacts]:
    return {rating_list: RowFacts(rating_list) for rating_list in report.lists}


def prepare(report: Report) -> None:
    """Computes what all the players' pages share."""
    for compute in (_listed_players, _performance_summaries, _row_facts):
        report.once(compute)
    for table in (rating_list.ratings for rating_list in report.lists):
        _ = table.result, table.colour, table.opponents, table.against, table.seat
        _ = table.played, table.event, table.game_title


def files(report: Report, shard: Shard = WHOLE) -> Iterator[SiteFile]:
    """Yields the shard's pages of the list of players, and its players' pages and scripts."""
    rows = report.once(_listed_players)
    for table_page in shard.of(list(paged(rows, addresses.PLAYERS, PLAYERS_PER_PAGE))):
        yield Page(
            table_page.address, "players.html", {"table_page": table_page, "total": len(rows)}
        )
    for player, views in shard.of(rows, lambda row: row[0].slug):
        competing, facts = report.once(Competing), report.once(_row_facts)
        performance, (voided, unrated) = (
            report.once(_performance_summaries),
            report.once(_not_rated),
        )
        place_in = partial(competing.place, player)
        for membership in views.memberships:
            career = Career(player, membership, facts[membership.list])
            script = _script(career, views, career_address(membership), place_in)
            data = {
                "player": player,
                "views": views,
                "membership": membership,
                "list": membership.list,
                "career": career,
                "script": script.address,
            }
            first, *later = paged(
                range(len(career.after))[::-1], membership.address, GAMES_PER_PAGE
            )
            summary = {
                **_story_variables(career, place_in),
                "endings": endings_of(report, player),
                "honours": competing.honours(player),
                "to_play": competing.to_play(player),
                "most_to_play": TO_PLAY,
                "voided": [c for c in voided.get(player, ()) if membership.list.name in c.lists],
                "unrated": [c for c in unrated.get(player, ()) if membership.list.name in c.lists],
                "official": _official(player, membership.list),
                "profiles": [
                    (FEDERATIONS[body].title, number, FEDERATIONS[body].profile.format(number))
                    for body, number in player.ids
                ],
                "performance": performance[membership.list].get(player),
                "comparison": addresses.comparison(membership.list.name, player),
            }
            yield Page(first.address, "player.html", {**data, **summary, "table_page": first})
            for page in later:
                yield Page(page.address, "player_games.html", {**data, "table_page": page})
            yield script


def _not_rated(report: Report) -> list[dict[Player, list[Contest]]]:
    """Returns each player's void games, and each one's unrated games."""
    return [_by_player(report.club.voided), _by_player(report.club.unrated)]


def _by_player(contests: list[Contest]) -> dict[Player, list[Contest]]:
    found: dict[Player, list[Contest]] = {}
    for contest in contests:
        for player in contest.players:
            found.setdefault(player, []).append(contest)
    return found


def _official(player: Player, rating_list: ListReport) -> list[OfficialRating]:
    """Returns the player's latest official ratings, first the one that the list shows."""
    main = rating_list.official.get(player)
    return list(dict.fromkeys([main, *latest_ratings(player)])) if main else []


def _script(career: Career, views: Views, address: str, place_in: Callable[[Event], str]) -> Script:
    lists = [membership.list.name for membership in views.memberships]
    name = f"{career.list.name}/{career.player.slug}"
    data = {"lists": lists, **career.for_scripts(place_in)}
    if views.openings:
        player = career.player
        data["openings"] = {"data": data_address(player), "tree": addresses.opening_tree(player)}
    return Script(address, name, data)


def _story_variables(career: Career, place_in: Callable[[Event], str]) -> dict[str, object]:
    """Returns the template variables for the small tables on a player's first page."""
    story = career.story
    splits = {
        "colour": story.by_colour(),
        "opposition": story.by_opposition(),
        "title": story.by_game_title(),
        "season": story.by_season(career.list.season_names),
    }
    return {
        "story": story,
        "server_change": server_change,
        "server_ratings": server_ratings(career.history) if career.player.owner else [],
        "latest": range(career.history.games)[::-1][:LATEST_GAMES],
        "total": story.total,
        "peak": story.peak,
        # A split into one part would only repeat the total.
        "splits": {name: parts for name, parts in splits.items() if len(parts) > 1},
        "similar": SIMILAR,
        "best_wins": story.best_wins(BEST),
        "streaks": story.streaks(),
        "rivals": story.rivals(BEST),
        "partners": story.partners(BEST),
        "event_count": len(story.events),
        "events": story.appearances(LATEST_EVENTS),
        "places": {event: place_in(event) for event in story.events[:LATEST_EVENTS]},
    }
