"""What players may know of their journey: its route through the hexes that they know, and likely dates."""

from dataclasses import replace
from itertools import takewhile
from math import tau
from typing import NamedTuple

from campaigns.history.days import survey
from campaigns.history.journeys import Way
from campaigns.history.maps import seen_by
from campaigns.history.world import World
from campaigns.models import Hex, Party, WeatherDay
from weather.grid import Layout
from weather.journey.outlook import HORIZON_DAYS, KnownHex, Setout, likely_arrival
from weather.overland.forecast import Quality
from weather.overland.inputs import DIRECTIONS


class JourneyOutlook(NamedTuple):
    """It has no field for anything beyond the first unknown hex.

    `route` names the known hexes ahead, and the dates are for waking in the last of them. A date is None if
    it is too far off to tell, or if there is no forecast. `onward` is the direction of the first unknown hex.
    """

    route: list[str]
    onward: str | None
    stopped: bool
    leaves: str | None
    earliest: str | None = None
    latest: str | None = None


def journey_outlook(world: World, party: Party, today: WeatherDay) -> JourneyOutlook | None:
    if not (journey := party.under_way):
        return None
    keys = {leg.key for leg in journey.legs}
    seen = {hex.key: hex for hex in seen_by(party).filter(key__in=keys)}
    known = tuple(takewhile(lambda leg: leg.key in seen, journey.legs))
    way, dated = Way(world, party, replace(journey, legs=known), seen), world.calendar.short_label
    beyond = [leg.key for leg in journey.legs[len(known) : len(known) + 1]]
    unknown = world.campaign.hexes.filter(key__in=beyond).first()
    if way.obstacle or (beyond and not unknown):
        return JourneyOutlook([], None, stopped=True, leaves=None)
    outlook = JourneyOutlook(
        route=[str(hex) for hex in way.hexes],
        onward=_direction(world.campaign.grid, [party.hex, *way.hexes][-1], unknown) if unknown else None,
        stopped=False,
        leaves=dated(journey.leaves) if journey.leaves > party.day else None,
    )
    quality = Quality(world.campaign.forecast)
    if quality is Quality.NONE or not known:
        return outlook
    setout = Setout(party.day, today.as_weather(), journey.leaves, journey.progress, way.tolls, party.means)
    earliest, latest = likely_arrival(setout, _known_hexes(way), quality)
    return outlook._replace(
        earliest=None if earliest is None else dated(earliest),
        latest=None if latest is None else dated(latest),
    )


def _known_hexes(way: Way) -> list[KnownHex]:
    world, day, hexes = way.world, way.party.day, [way.party.hex, *way.hexes]
    foreseen = [ruling for ruling in world.rulings(day + 1, day + HORIZON_DAYS + 1) if ruling.foreseen]
    today = survey(world, hexes, day)
    return [KnownHex(world.place(hex, foreseen), weather) for hex, weather in zip(hexes, today, strict=True)]


def _direction(layout: Layout, here: Hex, there: Hex) -> str:
    turns = layout.bearing(here.position, there.position) / tau
    return DIRECTIONS[round(turns * len(DIRECTIONS)) % len(DIRECTIONS)].word
