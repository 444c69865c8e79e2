"""Renders a page of the manual, with its links turned into the app's addresses."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

FRONT_PAGE = "index"

_markdown = MarkdownIt("js-default").use(anchors_plugin, min_level=2, max_level=4)
_markdown.add_render_rule("table_open", lambda *_: '<div class="table-scroll" tabindex="0"><table>')
_markdown.add_render_rule("table_close", lambda *_: "</table></div>")


class Section(NamedTuple):
    anchor: str
    title: str


class Page(NamedTuple):
    title: str
    sections: list[Section]
    html: SafeString


def page_names() -> list[str]:
    return sorted(path.stem for path in settings.MANUAL_DIR.glob("*.md"))


def address_of(link: str) -> str:
    """Where a link between the Markdown files, such as `map.md#paint`, leads in the app."""
    parts = urlsplit(link)
    if parts.scheme or not parts.path.endswith(".md"):
        return link
    name = parts.path.removesuffix(".md")
    return parts._replace(path=reverse("help", args=[] if name == FRONT_PAGE else [name])).geturl()


@cache
def page_named(name: str) -> Page:
    tokens = _markdown.parse((settings.MANUAL_DIR / f"{name}.md").read_text("utf-8"))
    for inline in (child for token in tokens for child in token.children or []):
        if inline.type == "link_open":
            inline.attrs["href"] = address_of(str(inline.attrs["href"]))
        elif inline.type == "image":
            inline.attrs["src"] = static(str(inline.attrs["src"]))
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    return Page(next(_headings(tokens, "h1")).title, list(_headings(tokens, "h2")), mark_safe(html))


def _headings(tokens: list[Token], tag: str) -> Iterator[Section]:
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == tag:
            words = "".join(child.content for child in tokens[index + 1].children or [])
            yield Section(str(token.attrs.get("id", "")), words)
