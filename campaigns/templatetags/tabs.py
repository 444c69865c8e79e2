"""The rows of tabs: a campaign's, its settings', and the players'."""

from typing import NamedTuple

from django import template
from django.urls import reverse

register = template.Library()

CAMPAIGN_TABS = {
    "table": "Table",
    "map": "Map",
    "journal": "Journal",
    "rulings": "Rulings",
    "parties": "Parties",
    "hexes": "Hexes",
    "campaign-battles": "Battles",
    "settings": "Settings",
}
SETTINGS_TABS = {
    "settings": "Rules",
    "effects": "Effects",
    "regions": "Regions",
    "calendar": "Calendar",
    "campaign-climates": "Climates",
    "clock": "Clock & Discord",
    "co-gms": "GMs",
    "backup": "Backup",
}
PLAYER_TABS = {"player": "Today", "player-map": "Map", "player-journal": "Journal"}


class Tab(NamedTuple):
    label: str
    url: str


@register.inclusion_tag("partials/tab_links.html")
def campaign_tabs(path: str, slug: str) -> dict[str, object]:
    tabs = _tabs(CAMPAIGN_TABS, slug)
    in_settings = _current(_tabs(SETTINGS_TABS, slug), path)
    return {"tabs": tabs, "current": tabs[-1] if in_settings else _current(tabs, path)}


@register.inclusion_tag("partials/tab_links.html")
def settings_tabs(path: str, slug: str) -> dict[str, object]:
    tabs = _tabs(SETTINGS_TABS, slug)
    return {"tabs": tabs, "current": _current(tabs, path)}


@register.inclusion_tag("partials/tab_links.html")
def player_tabs(path: str, token: str) -> dict[str, object]:
    tabs = _tabs(PLAYER_TABS, token)
    return {"tabs": tabs, "current": _current(tabs, path)}


def _tabs(labels: dict[str, str], slug: str) -> list[Tab]:
    return [Tab(label, reverse(route, args=[slug])) for route, label in labels.items()]


def _current(tabs: list[Tab], path: str) -> Tab | None:
    """The most specific tab that the path lies under."""
    above = [tab for tab in tabs if path.startswith(tab.url)]
    return max(above, key=lambda tab: len(tab.url), default=None)
