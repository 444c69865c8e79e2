"""`Journal` is what every download is written from: a title, a calendar, units and the entries."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from campaigns.history.calendar import hindmost_day
from campaigns.history.world import World, calendar_of
from campaigns.journal.entries import Entry
from campaigns.journal.reading import coming_entries, read_entries
from campaigns.journal.selection import KINDS, Selection
from campaigns.journal.words import RULED_LEGEND
from campaigns.models import Campaign, Hex
from weather.calendar import Calendar
from weather.units import Units

MAX_DAYS_AHEAD = 3_660


@dataclass(frozen=True)
class Journal:
    """`entries` can be read once. A writer adds to `warnings` what its format could not hold.

    `selection` chose the entries, if they are played days.
    """

    title: str
    subtitle: str
    file_stem: str
    for_gm: bool
    calendar: Calendar
    units: Units
    days: range
    entries: Iterable[Entry]
    filters: str = ""
    warnings: list[str] = field(default_factory=list)
    selection: Selection | None = None

    @property
    def particulars(self) -> list[str]:
        edition = f"The GM’s edition, in which {RULED_LEGEND}" if self.for_gm else "The players’ edition"
        return [line for line in (self.period, self.filters, edition) if line]

    @property
    def period(self) -> str:
        if not self.days:
            return "No days"
        return " to ".join(self.calendar.label(day) for day in sorted({self.days[0], self.days[-1]}))


def journal_of(selection: Selection, units: Units) -> Journal:
    campaign, first, last = selection.campaign, selection.earliest(), selection.latest()
    return Journal(
        title=campaign.name,
        subtitle=f"The weather journal of {selection.party}" if selection.party else "A weather journal",
        file_stem=f"{campaign.slug}-journal{'' if selection.for_gm else '-players'}",
        for_gm=selection.for_gm,
        calendar=calendar_of(campaign),
        units=units,
        days=range(0) if first is None or last is None else range(first, last + 1),
        entries=read_entries(selection),
        filters=_filters(selection),
        selection=selection,
    )


def _filters(selection: Selection) -> str:
    filters = [
        f"in {selection.hex}" if selection.hex else "",
        selection.kind and KINDS[selection.kind].label.lower(),
        selection.search and f"that mention “{selection.search}”",
    ]
    return f"Only days: {'; '.join(filter(None, filters))}" if any(filters) else ""


def year_ahead(campaign: Campaign, hex: Hex, first: int | None, units: Units) -> Journal:
    """Without `first`, it starts tomorrow."""
    world = World(campaign)
    start = hindmost_day(campaign) + 1 if first is None else first
    days = range(start, start + min(len(world.calendar.year_span(start)), MAX_DAYS_AHEAD))
    return Journal(
        title=campaign.name,
        subtitle=f"The year ahead in {hex}",
        file_stem=f"{campaign.slug}-year-ahead",
        for_gm=True,
        calendar=world.calendar,
        units=units,
        days=days,
        entries=coming_entries(world, hex, days),
    )
