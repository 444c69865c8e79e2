"""`LogPlan`: what the import of a weather log would do."""

from dataclasses import dataclass, field
from typing import NamedTuple

from campaigns.history.journeys import Morning
from campaigns.importers.logs.values import Log, LogDay
from campaigns.models import Hex, Note, Party
from campaigns.play.days import count_days
from campaigns.play.ready_days import ReadyDays
from weather.overland.reading import Reading


class Outcome(NamedTuple):
    """A day of the log as it will stand. One that was `played` already keeps its weather."""

    logged: LogDay
    hex: Hex
    weather: Reading
    played: bool
    disagrees: bool = False
    recorded_elsewhere: bool = False


@dataclass
class LogPlan:
    party: Party
    log: Log
    past: ReadyDays
    """The days before the party's first."""
    future: ReadyDays
    outcomes: list[Outcome] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    hexes: list[Hex] = field(default_factory=list)
    """Where the party wakes on each new day, in order."""
    today: Morning | None = None
    """In a campaign that has only its first day: that day, as the log leaves it."""
    offers_today: bool = False
    """Whether that day could be taken from the log, which names other weather or another hex for it."""
    takes_today: bool = False
    rolled: int = 0
    """How many of the new days the log says nothing of."""
    warnings: list[str] = field(default_factory=list)

    @property
    def recorded(self) -> int:
        return sum(not outcome.played for outcome in self.outcomes)

    @property
    def disagreements(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.disagrees]

    @property
    def changes_anything(self) -> bool:
        return bool(self.hexes or self.notes or self.takes_today)

    @property
    def new_date(self) -> int:
        return self.party.day + len(self.future)

    @property
    def tally(self) -> str:
        secret = sum(note.secret for note in self.notes)
        parts = {
            f"{count_days(self.recorded)} recorded": True,
            f"{self.rolled:,} rolled for gaps": self.rolled,
            f"{len(self.outcomes) - self.recorded:,} already played": len(self.outcomes) > self.recorded,
            _count_notes(len(self.notes) - secret, "public"): len(self.notes) > secret,
            _count_notes(secret, "secret"): secret,
        }
        return ", ".join(part for part, applies in parts.items() if applies)


def _count_notes(count: int, kind: str) -> str:
    return f"{count:,} {kind} note{'s' * (count != 1)}"
