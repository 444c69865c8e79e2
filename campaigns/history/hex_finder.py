"""Looks up many typed hexes, as an import must, with one reading of the map."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from campaigns.history.hexes import label_by_spelling
from campaigns.models import Campaign, Hex
from weather.errors import InputError
from weather.grid import parse_label
from weather.matching import simplify


class HexFinder:
    """It finds what `find_hex` does, but passes over a hex that is unknown or unclear."""

    def __init__(self, campaign: Campaign) -> None:
        self._hexes = campaign.hexes
        self._rows = list(campaign.hexes.values_list("pk", "label", "name", "column", "row"))
        self._by_label: dict[str | None, int] = {label: pk for pk, label, *_ in self._rows}
        self._by_position: dict[object, int] = {(column, row): pk for pk, *_, column, row in self._rows}

    def is_hex(self, text: str) -> bool:
        return self._id_of(text) is not None

    def find_all(self, texts: Iterable[str]) -> dict[str, Hex]:
        ids = {text: pk for text in set(texts) if (pk := self._id_of(text))}
        hexes = self._hexes.in_bulk(set(ids.values()))
        return {text: hexes[pk] for text, pk in ids.items() if pk in hexes}

    def _id_of(self, text: str) -> int | None:
        text = " ".join(text.split())
        if pk := self._by_label.get(text) or self._by_position.get(parse_label(simplify(text))):
            return pk
        try:
            return self._by_label.get(label_by_spelling(text, self._by_spelling.get(simplify(text), [])))
        except InputError:
            return None

    @cached_property
    def _by_spelling(self) -> dict[str, list[tuple[str, str]]]:
        """The label and name of each hex that some simplified text could mean."""
        rows = defaultdict(list)
        for _, label, name, *_ in self._rows:
            for spelling in {simplify(text) for text in (label, name, f"{label} {name}") if text}:
                rows[spelling].append((label, name))
        return rows
