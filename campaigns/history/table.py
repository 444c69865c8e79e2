"""Reads what the table page, the GM's main page of play, shows: the party's report and the secrets."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q

from campaigns.history.actions import next_redo, next_undo
from campaigns.history.checks import Checks, checks_of
from campaigns.history.days import HexDay, days_in_camp
from campaigns.history.exposure import Traveller, travellers_of
from campaigns.history.hexes import in_box_round
from campaigns.history.journeys import ARRIVAL_HORIZON, Morning, Way, stuck_in, way_of
from campaigns.history.maps import conditions, routes_ahead, tiles
from campaigns.history.report import RECENT_DAYS, Report, recent_days, report
from campaigns.history.ruled import Ruled
from campaigns.history.stories import PartyPast
from campaigns.history.world import World
from campaigns.maps.nearby import RINGS, Nearby, nearby
from campaigns.models import Action, Campaign, Hex, Note, Party, PartyDay, WeatherDay
from weather.overland.effects import Effects
from weather.overland.effects.own import own_effects_of
from weather.overland.ground import Ground
from weather.overland.why import explain
from weather.place import anchor
from weather.story.headline import Headline
from weather.units import Units

WEEK_AHEAD = 7
GROUND_HORIZON = 120
MAX_NOTES = 30
MAX_DESTINATIONS = 30


class JourneyAhead(NamedTuple):
    """`arrives` is the true day, if they arrive within the horizon. `trouble` is why they will not."""

    way: Way
    week: list[Morning]
    arrives: int | None
    trouble: str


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
    nearby: Nearby | None = None
    journey: JourneyAhead | None = None
    headlines: Mapping[int, Headline] = {}
    secret_effects: Effects | None = None
    travellers: Sequence[Traveller] = ()


class TableWorld(World):
    """For one request: the rulings that a party's table needs, today or tomorrow, are read once.

    A write does not make it read them again, so keep it only across one that changes no ruling or setting.
    """

    def __init__(self, party: Party) -> None:
        super().__init__(party.campaign)
        self._first, self._last = anchor(party.day), party.day + 1 + GROUND_HORIZON
        self._read_once = Ruled(party.campaign, self._first, self._last)

    def ruled(self, first: int, last: int) -> Ruled:
        return self._read_once if self._first <= first and last <= self._last else super().ruled(first, last)


def party_at_the_table(campaign: Campaign) -> Party:
    """The party that the GM last played."""
    in_play, latest = campaign.parties.filter(active=True).select_related("hex"), next_undo(campaign)
    return (in_play.filter(pk=latest.party_id).first() if latest and latest.party_id else None) or in_play[0]


def has_only_just_started(party: Party) -> bool:
    """Whether the party is on its first day, and has gone nowhere."""
    return party.active and [lived.route for lived in party.days.order_by("-day")[:2]] == [[]]


def table(
    world: World,
    party: Party,
    units: Units,
    parties: Sequence[Party] = (),
    just_done: Action | None = None,
    way: Way | None = None,
) -> Table:
    """Giving the campaign's `parties`, the action `just_done` or the party's `way` saves queries."""
    campaign, days, travellers = world.campaign, recent_days(party), travellers_of(party)
    today = days.own[-1]
    weather = today.weather.as_weather()
    near, destinations = _hexes_to_offer(campaign, party.hex)
    undo, redo = (just_done, None) if just_done else (next_undo(campaign), next_redo(campaign))
    way = way or way_of(world, party)
    if journey := _journey_ahead(way, today) if way else None:
        week, ground_truth = [morning.day for morning in journey.week], ""
    else:
        week, ground_truth = _week_in_camp(world, party, today)
    past = PartyPast(party.pk, [one.weather for one in days.own])
    ahead = [(one.hex, one.day) for one in journey.week] if journey else [(party.hex, day) for day in week]
    return Table(
        report=report(world, party, days.own, travellers, units, days.today, past),
        today=today,
        climate=today.weather.climate,
        why=list(explain(weather, units)),
        week=week,
        ground_truth=ground_truth,
        crossed=_crossed(campaign, today),
        checks=checks_of(party, travellers, party.day - RECENT_DAYS, party.day, days.due),
        notes=list(party.notes.filter(day__gte=party.day)[:MAX_NOTES]),
        parties=[one for one in parties or campaign.parties.all() if one.active],
        known_hexes=[hex for hex in destinations if hex != party.hex],
        undo=undo,
        redo=redo,
        nearby=_nearby(world, party, near) if len(near) > 1 else None,
        journey=journey,
        travellers=travellers,
        headlines=past.headlines_ahead(ahead),
        secret_effects=own_effects_of([one for one in world.own_effects if one.secret], weather, units),
    )


def _week_in_camp(world: World, party: Party, today: PartyDay) -> tuple[list[HexDay], str]:
    coming = days_in_camp(world, party, party.day, party.day + GROUND_HORIZON)
    now, *week = islice(coming, WEEK_AHEAD + 1)
    is_here = today.weather.hex_id == party.hex_id
    return week, _ground_truth(world, now, chain(week, coming)) if is_here else ""


def _journey_ahead(way: Way, today: PartyDay) -> JourneyAhead:
    mornings = way.mornings(today.weather, today.day + ARRIVAL_HORIZON)
    first = list(islice(mornings, WEEK_AHEAD + 1))
    end = next((one for one in chain(first, mornings) if not way.goes_on(one.progress)), None)
    arrives = end.day.day if end and way.has_arrived(end.progress) else None
    return JourneyAhead(way, first[1:], arrives, stuck_in(end.hex) if end and end.progress.is_stuck else "")


def _hexes_to_offer(campaign: Campaign, here: Hex) -> tuple[list[Hex], list[Hex]]:
    """The hexes round the party, and Travel's suggestions: all of a small map, or else the named hexes."""
    box = in_box_round(here.position, RINGS)
    wanted_first = campaign.hexes.alias(in_box=box, unnamed=Q(name="")).order_by("-in_box", "unnamed", "pk")
    hexes: list[Hex] = sorted(
        wanted_first[: (2 * RINGS + 1) ** 2 + MAX_DESTINATIONS], key=attrgetter("position")
    )
    near = [hex for hex in hexes if campaign.grid.distance(here.position, hex.position) <= RINGS]
    named = [hex for hex in hexes if hex.name]
    return near, hexes if len(hexes) <= MAX_DESTINATIONS else named[:MAX_DESTINATIONS]


def _nearby(world: World, party: Party, hexes: Sequence[Hex]) -> Nearby:
    today = conditions(world, hexes, party.day, party, ground=False)
    return nearby(
        world.campaign.grid, party.hex.position, tiles(world, hexes), today, routes_ahead([party], hexes)
    )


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


def _crossed(campaign: Campaign, today: PartyDay) -> list[WeatherDay]:
    """After fast travel, the day of each hex on the way, starting with the one that the party woke in."""
    if not today.route:
        return []
    on_the_way = Q(hex=today.woke_id) | Q(hex__key__in=today.route)
    rows = campaign.weather_days.filter(on_the_way, day=today.day).select_related("hex")
    return sorted(rows, key=lambda row: -1 if row.hex_id == today.woke_id else today.route.index(row.hex.key))
