"""The README's links and pictures. tests/campaigns/views/test_manual.py checks those of the manual."""

import re

from campaigns.manual.pages import page_named, page_names
from scripts.server import CHECKOUT

README = (CHECKOUT / "README.md").read_text("utf-8")
LINKS = re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", README)


def test_each_link_leads_to_a_file_and_a_heading_that_exist():
    for path, anchor in LINKS:
        assert (CHECKOUT / path).is_file(), path
        assert not anchor or f'id="{anchor}"' in page_named((CHECKOUT / path).stem).html, anchor


def test_it_lists_every_page_of_the_manual():
    assert {f"docs/{name}.md" for name in page_names()} <= {path for path, _ in LINKS}


def test_the_manual_shows_every_picture_that_is_shipped():
    pages = "".join(page_named(name).html for name in page_names())
    assert [
        file.name for file in (CHECKOUT / "docs" / "screenshots").iterdir() if file.name not in pages
    ] == []
