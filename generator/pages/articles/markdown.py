"""Parses Markdown into tokens as GitHub previews it, with `[[a name]]` and `[[top 10]]` added."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.model import limits
from generator.model.problems import Origin

TOP = re.compile(r"top +(\d{1,4}|ten)(?: *: *+(.+?))?", re.IGNORECASE)
_NAME = re.compile(r"\[\[([^\[\]]+)\]\](?!\()")
_BARE_LINK = re.compile(r"""(https?://[^\s<>"]*[^\s<>".,:;!?')*_])""")
_SPACED_FILE = re.compile(r'(!?)\[([^\[\]]*)\]\(([^()<>"\n]{1,300}\.\w{2,4})\)')
_LINK_ATTRIBUTES = {"a": "href", "img": "src"}


class Document(NamedTuple):
    """A parsed Markdown file."""

    title: str
    tokens: list[Token]
    """markdown-it's tokens, with two more types: the inline `name` and the block `top`."""
    anchors: list[str]
    """The ids of its headings."""


class LinkInText(NamedTuple):
    """A link or a picture, with the line of the file that it is on."""

    attribute: str
    """`href` or `src`."""
    target: str
    line: int


class _MarkdownParser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accepts every link. They are checked later, when a bad one can be reported."""
        return True


def _name_rule(state: StateInline, silent: bool) -> bool:
    """The markdown-it inline rule for `[[a name]]`."""
    if found := _NAME.match(state.src, state.pos, state.posMax):
        if not silent:
            state.push("name", "", 0).content = found[1]
        state.pos = found.end()
    return bool(found)


def _spaced_file_rule(state: StateInline, silent: bool) -> bool:
    """The inline rule for a link or a picture whose file has spaces, which Markdown refuses."""
    found = _SPACED_FILE.match(state.src, state.pos, state.posMax)
    if not found or " " not in found[3].strip():
        return False
    if not silent:
        is_picture, text, target = found[1], found[2], state.md.normalizeLink(found[3].strip())
        if is_picture:
            picture = state.push("image", "img", 0)
            picture.attrs, picture.content = {"src": target, "alt": ""}, text
            picture.children = [text_token(text)]
        else:
            state.push("link_open", "a", 1).attrs = {"href": target}
            state.push("text", "", 0).content = text
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _top_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The markdown-it block rule for `[[top 10]]` on a line of its own."""
    found = _NAME.fullmatch(state.src[state.bMarks[start] : state.eMarks[start]].strip())
    if not (found and TOP.fullmatch(found[1].strip())) or state.level:
        return False
    if not silent:
        token = state.push("top", "", 0)
        token.content, token.map, state.line = found[1].strip(), [start, start + 1], start + 1
    return True


PARSER = _MarkdownParser(
    "commonmark", {"xhtmlOut": False, "maxNesting": limits.MARKDOWN_NESTING.most + 1}
)
PARSER.enable(["table", "strikethrough"])
PARSER.inline.ruler.before("link", "name", _name_rule)
PARSER.inline.ruler.before("link", "spaced_file", _spaced_file_rule)
PARSER.block.ruler.before("lheading", "top", _top_rule, {"alt": ["paragraph"]})


def parse(markdown: str, title: str = "") -> Document:
    """Returns the parsed text. An opening `# heading` is its title, unless `title` differs."""
    tokens = PARSER.parse(markdown)
    if tokens and tokens[0].tag == "h1" and title in {"", _plain_text(tokens[1])}:
        title, tokens = _plain_text(tokens[1]), tokens[3:]
    anchors = {"content": 0}  # The layout uses this id.
    for index, token in enumerate(tokens):
        if token.tag == "h1":
            token.tag = "h2"
        if token.type == "heading_open":
            token.attrs["id"] = _unique_anchor(_plain_text(tokens[index + 1]), anchors)
        if token.children:
            token.children = list(_with_bare_links(token.children))
    return Document(title, tokens, list(filter(None, anchors))[1:])


def check_nesting(document: Document, path: str) -> None:
    """Raises `InputError` if lists or quotations nest so deep that the parser drops text."""
    for token in document.tokens:
        if token.map and token.type.startswith(("blockquote", "list_item")):
            limits.MARKDOWN_NESTING.check(token.level + 1, Origin(path, token.map[0] + 1))


def with_lines(block: Token) -> Iterator[tuple[Token, int]]:
    """Yields a block's inline tokens, or else the block itself, each with its first line."""
    line = block.map[0] + 1 if block.map else 0
    for token in block.children or [block]:
        yield token, line
        line += token.type.endswith("break") + token.content.count("\n")


def links_in(token: Token, line: int) -> list[LinkInText]:
    """Returns the links and pictures in a token, including those in raw HTML."""
    if token.type in {"html_block", "html_inline"}:
        return _HtmlLinks(token.content, line).found
    attribute = _LINK_ATTRIBUTES.get(token.tag, "")
    return (
        [LinkInText(attribute, str(token.attrs[attribute]), line)]
        if token.attrGet(attribute)
        else []
    )


def text_token(text: str) -> Token:
    """Returns a token of plain text."""
    return Token("text", "", 0, content=text)


def link_tokens(target: str, text: str) -> list[Token]:
    """Returns the tokens of a link to `target` that reads `text`."""
    opening = Token("link_open", "a", 1, attrs={"href": target})
    return [opening, text_token(text), Token("link_close", "a", -1)]


class _HtmlLinks(HTMLParser):
    def __init__(self, html: str, line: int) -> None:
        super().__init__()
        self._first_line = line
        self.found: list[LinkInText] = []
        # Some versions of Python fail on a malformed `<![`, which is no link anyway.
        self.feed(html.replace("<![", "<!-"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line = self._first_line + self.getpos()[0] - 1
        self.found += [
            LinkInText(k, v, line) for k, v in attrs if v and k == _LINK_ATTRIBUTES.get(tag)
        ]


def _plain_text(inline: Token) -> str:
    words = (
        token.content.rpartition("|")[2] if token.type == "name" else token.content
        for token in inline.children or []
        if token.type != "html_inline"
    )
    return " ".join("".join(words).split())


def _unique_anchor(heading: str, repeats: dict[str, int]) -> str:
    """Returns a heading's id as GitHub makes it, so links work there too. Updates `repeats`."""
    stem = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    anchor = stem
    while not anchor or anchor in repeats:
        repeats[stem] = repeats.get(stem, 0) + 1
        anchor = f"{stem}-{repeats[stem]}"
    repeats[anchor] = 0
    return anchor


def _with_bare_links(tokens: list[Token]) -> Iterator[Token]:
    """Yields the tokens, with each web address in plain text made a link."""
    in_link = False
    for token in tokens:
        if token.tag == "a" or token.content.lower().startswith(("<a ", "</a>")):
            in_link = token.type == "link_open" or token.content.lower().startswith("<a ")
        if token.type == "text" and not in_link:
            for index, text in enumerate(_BARE_LINK.split(token.content)):
                yield from link_tokens(text, text) if index % 2 else [text_token(text)]
        else:
            yield token
