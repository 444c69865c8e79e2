"""Reads and writes `PartyDay.hazard_rolls`, the day's rolls against cold and heat."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import cattrs

from weather.overland.games.stretch import HazardRoll


def read_rolls(stored: Any) -> list[HazardRoll]:
    return cattrs.structure(stored, list[HazardRoll]) if stored else []


def stored_rolls(rolls: Iterable[HazardRoll]) -> list[dict[str, Any]]:
    return [asdict(roll) | {"kind": roll.kind.value, "totals": list(roll.totals)} for roll in rolls]
