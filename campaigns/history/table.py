"""What the GM sees at the table: the party's report, and the secrets behind it."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from campaigns.history.actions import next_redo, next_undo
from campaigns.history.checks import Checks, checks_of
from campaigns.history.days import HexDay, days_to_play
from campaigns.history.exposure import travellers_of
from campaigns.history.report import RECENT_DAYS, Report, latest_days, report
from campaigns.history.world import World
from campaigns.models import Action, Campaign, Hex, Note, Party, PartyDay, WeatherDay
from weather.overland.ground import Ground
from weather.overland.why import explain
from weather.units import Units

WEEK_AHEAD = 7
GROUND_HORIZON = 120
MAX_NOTES = 30
MAX_DESTINATIONS = 30


class Table(NamedTuple):
    report: Report
    today: PartyDay
    climate: str
    why: list[tuple[str, str]]
    week: list[HexDay]
    ground_truth: str
    crossed: list[WeatherDay]
    checks: list[Checks]
    notes: list[Note]
    parties: list[Party]
    known_hexes: list[Hex]
    undo: Action | None
    redo: Action | None


def party_at_the_table(campaign: Campaign) -> Party:
    """The party that the GM last played."""
    in_play, latest = campaign.parties.filter(active=True).select_related("hex"), next_undo(campaign)
    return (in_play.filter(pk=latest.party_id).first() if latest and latest.party_id else None) or in_play[0]


def has_only_just_started(party: Party) -> bool:
    """It is on its first day, and has gone nowhere."""
    return party.active and [lived.route for lived in party.days.order_by("-day")[:2]] == [[]]


def table(world: World, party: Party, units: Units) -> Table:
    campaign, days, travellers = world.campaign, latest_days(party), travellers_of(party)
    today = days[-1]
    coming = days_to_play(world, party.hex, party.day, party.day + GROUND_HORIZON)
    now, *week = islice(coming, WEEK_AHEAD + 1)
    is_here = today.weather.hex_id == party.hex_id
    return Table(
        report=report(world, party, days, travellers, units),
        today=today,
        climate=today.weather.climate,
        why=list(explain(today.weather.as_weather(), units)),
        week=week,
        ground_truth=_ground_truth(world, now, chain(week, coming)) if is_here else "",
        crossed=_crossed(today),
        checks=checks_of(party, travellers, party.day - RECENT_DAYS, party.day),
        notes=list(party.notes.filter(day__gte=party.day)[:MAX_NOTES]),
        parties=list(campaign.parties.filter(active=True)),
        known_hexes=[hex for hex in _destinations(campaign) if hex != party.hex],
        undo=next_undo(campaign),
        redo=next_redo(campaign),
    )


def _destinations(campaign: Campaign) -> list[Hex]:
    """Every hex of a small map, or the named ones of a large one."""
    some = list(campaign.hexes.all()[: MAX_DESTINATIONS + 1])
    return some if len(some) <= MAX_DESTINATIONS else list(campaign.hexes.exclude(name="")[:MAX_DESTINATIONS])


def _ground_truth(world: World, today: HexDay, coming: Iterable[HexDay]) -> str:
    if today.weather.ground is None:
        return ""
    for day in coming:
        if (ground := day.weather.ground) is None:
            return ""  # The hex has been made sea since today was played.
        if ground is not today.weather.ground:
            wait = day.day - today.day
            when = "tomorrow" if wait == 1 else f"in {wait} days, on {world.calendar.short_label(day.day)}"
            return f"{ground.label.lower()} {when}"
    return "" if today.weather.ground is Ground.DRY else f"stays for over {GROUND_HORIZON} days"


def _crossed(today: PartyDay) -> list[WeatherDay]:
    """After fast travel, the day of each hex on the way, starting with the one that the party woke in."""
    if not today.route:
        return []
    keys = list(dict.fromkeys([today.woke.key, *today.route]))
    rows = WeatherDay.objects.filter(campaign=today.woke.campaign_id, day=today.day, hex__key__in=keys)
    return sorted(rows.select_related("hex"), key=lambda row: keys.index(row.hex.key))
