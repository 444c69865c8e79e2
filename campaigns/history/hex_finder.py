"""Looks up many typed hexes, as an import must, without searching the map for words that name none."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from campaigns.history.hexes import find_hex_among
from campaigns.models import Campaign, Hex
from weather.errors import InputError
from weather.grid import parse_label
from weather.matching import simplify


def hex_finder(campaign: Campaign) -> Callable[[str], Hex | None]:
    """As `find_hex`, but with None for a hex that is unknown or unclear."""
    rows = campaign.hexes.values_list("label", "name")
    known = {simplify(text) for label, name in rows for text in (label, name, f"{label} {name}")}
    positions = set(campaign.hexes.values_list("column", "row"))

    @cache
    def find(text: str) -> Hex | None:
        if text and (simplify(text) in known or parse_label(simplify(text)) in positions):
            with suppress(InputError):
                return find_hex_among(campaign.hexes.all(), text)
        return None

    return find
