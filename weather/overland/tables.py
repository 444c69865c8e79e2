"""Loads the rule tables in `data/`, and looks up their rows by a roll's result."""

import tomllib
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any, TypeVar

Row = TypeVar("Row")


def load(name: str) -> dict[str, Any]:
    return tomllib.loads(files("weather.overland").joinpath("data", f"{name}.toml").read_text("utf-8"))


class ResultTable(dict[int, Row]):
    """Rows looked up by a roll's result, which is clamped to the table's ends."""

    def __init__(self, rows: Mapping[str, Any], read: Callable[[Any], Row]) -> None:
        super().__init__({int(result): read(row) for result, row in rows.items()})
        self._lowest, self._highest = min(self), max(self)

    def __missing__(self, result: int) -> Row:
        return self[self._lowest if result < self._lowest else self._highest]

    def nearest(self, miss: Callable[[Row], float], rolled: int) -> int:
        """The result whose row has the smallest `miss`; of several, the one closest to what was rolled."""
        return min((rolled, *self), key=lambda result: (miss(self[result]), abs(result - rolled)))
