"""A party's journey, as `Party.journey` stores it. A new field goes last, and has a default."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import cattrs
from cattrs.preconf.json import make_converter

from weather.journey.march import Progress

_converter = make_converter()


class Leg(NamedTuple):
    """A hex to enter. Its label and terrain are as they were planned, to tell the GM what has changed."""

    key: str
    label: str
    terrain: str
    waypoint: bool


@dataclass(frozen=True)
class Journey:
    """`legs` are those still to go. The party camps until the day that it `leaves`."""

    legs: tuple[Leg, ...]
    leaves: int
    carried: float = 0
    idle_days: int = 0

    @property
    def progress(self) -> Progress:
        return Progress(0, self.carried, self.idle_days)

    def after(self, progress: Progress) -> "Journey | None":
        """None once it has arrived."""
        legs = self.legs[progress.entered :]
        return (
            replace(self, legs=legs, carried=progress.carried, idle_days=progress.idle_days) if legs else None
        )

    def from_hex(self, key: str) -> "Journey | None":
        """What is left of it for a party that is put in this hex. Off the route, nothing is."""
        keys = [leg.key for leg in self.legs]
        return self.after(Progress(keys.index(key) + 1)) if key in keys else None


@_converter.register_structure_hook
def _read_leg(stored: Any, _: type) -> Leg:
    """`Leg` fills in its defaults first, since cattrs refuses a list that is shorter than the tuple."""
    return cattrs.structure(Leg(*stored), Leg)


def read_journey(stored: dict[str, Any]) -> Journey | None:
    return _converter.structure(stored, Journey) if stored else None


def stored_journey(journey: Journey | None) -> dict[str, Any]:
    return {**vars(journey), "legs": [list(leg) for leg in journey.legs]} if journey else {}
