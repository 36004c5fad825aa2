"""A whole site, as bytes."""

from collections.abc import Iterable, Iterator
from itertools import chain
from weakref import WeakKeyDictionary

from generator.config.theme import Theme
from generator.model.problems import InputError, Problem, Problems
from generator.pages.files import Page, Script, SiteFile
from generator.pages.report import Report
from generator.pages.site import Site
from generator.render.accent import shades
from generator.render.renderer import Renderer
from generator.render.resources import static_files
from generator.render.words import Words

_RENDERERS: WeakKeyDictionary[Site, Renderer] = WeakKeyDictionary()


def assets(site: Site) -> Iterator[SiteFile]:
    """The files that pages load."""
    settings = site.report.settings
    yield from static_files(shades(settings.accent))
    yield Script("static/catalogue.js", "words", Words(settings.language).for_scripts)


def _renderer(site: Site) -> Renderer:
    """One for each site, so that a forked worker finds the templates compiled."""
    if site not in _RENDERERS:
        theme = site.content.theme
        _RENDERERS[site] = Renderer(site.report, site.navigation, theme, has_feed=site.has_feed)
    return _RENDERERS[site]


def rendered(site: Site, files: Iterable[SiteFile]) -> Iterator[tuple[SiteFile, bytes]]:
    """Each with its bytes. Raises `InputError` at the end if the club's templates fail."""
    renderer = _renderer(site)
    failures: dict[str, list[Problem]] = {}
    for file in files:
        template = file.template if isinstance(file, Page) else ""
        if template not in failures:
            try:
                yield file, renderer.render(file)
            except InputError as error:
                failures[template] = error.problems
    if failures:
        raise InputError(dict.fromkeys(chain(*failures.values())))


def check_templates(report: Report, theme: Theme, problems: Problems) -> None:
    """Compile the club's templates, which takes no results."""
    if theme.overrides:
        problems.extend(Renderer(report, [], theme).overrides.mistakes())


def rehearse(site: Site, problems: Problems) -> None:
    """Render and throw away, as some mistakes in the club's templates show only then."""
    if site.content.theme.overrides:
        with problems.catching():
            for _ in rendered(site, site.files()):
                pass
