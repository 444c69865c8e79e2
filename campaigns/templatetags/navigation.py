"""The rows of tabs, and each page's link to the manual."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.urls import reverse

from campaigns.journal.pages import PAGES
from campaigns.manual.parts import part_for

register = template.Library()

SITE_TABS = {"home": "Campaigns", "battles": "Battles", "climates": "Climates"}
CAMPAIGN_TABS = {
    "table": "Table",
    "map": "Map",
    "journal": "Journal",
    "parties": "Parties",
    "campaign-battles": "Battles",
    "settings": "Settings",
}
PLAYER_TABS = {"player": "Today", "player-map": "Map", "player-journal": "Journal"}
# The pages that belong to a tab, although their address does not begin with the tab's.
ALSO_UNDER = {
    "map": ["hexes"],
    "journal": ["rulings"],
    "settings": ["effects", "calendar", "regions", "campaign-climates", "clock", "co-gms", "backup"],
}


class Tab(NamedTuple):
    label: str
    url: str


@register.inclusion_tag("partials/tab_links.html")
def site_tabs(path: str) -> dict[str, object]:
    return _row(SITE_TABS, path)


@register.inclusion_tag("partials/tab_links.html")
def campaign_tabs(path: str, slug: str) -> dict[str, object]:
    return _row(CAMPAIGN_TABS, path, slug)


@register.inclusion_tag("partials/tab_links.html")
def player_tabs(path: str, token: str) -> dict[str, object]:
    return _row(PLAYER_TABS, path, token)


@register.simple_tag
def journal_pages() -> list[str]:
    return list(PAGES)


@register.simple_tag
def help_url(request: HttpRequest) -> str:
    return part_for(request.resolver_match.url_name if request.resolver_match else None)


def _row(labels: dict[str, str], path: str, *args: str) -> dict[str, object]:
    """The current tab is the most specific one that the path lies under. No path lies under `/`."""
    tabs = {route: Tab(label, reverse(route, args=args)) for route, label in labels.items()}
    starts = {tab.url: tab for tab in tabs.values()} | {
        reverse(page, args=args): tab for route, tab in tabs.items() for page in ALSO_UNDER.get(route, [])
    }
    above = [start for start in starts if path == start or (start != "/" and path.startswith(start))]
    return {"tabs": list(tabs.values()), "current": starts[max(above, key=len)] if above else None}
