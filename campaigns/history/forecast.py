"""A party's forecast, from its campaign's days and the rulings that players may foresee."""

from typing import NamedTuple

from campaigns.history.days import hex_days
from campaigns.history.world import World, spans_reaching
from campaigns.models import Party
from weather.overland.forecast import FORECAST_DAYS, Outlook, Quality, forecast
from weather.place import ruled_days


class DatedOutlook(NamedTuple):
    date: str
    outlook: Outlook


def forecast_for(world: World, party: Party) -> list[DatedOutlook]:
    """The forecast for the hex that the party will wake in, if it goes no further."""
    first, last = party.day + 1, party.day + FORECAST_DAYS
    today, *coming = hex_days(world, party.hex, party.day, last)
    foreseen = [ruling for ruling in world.rulings(first, last) if ruling.foreseen]
    ruled = ruled_days(spans_reaching(foreseen, world.place_key(party.hex), party.hex), first, last)
    outlooks = forecast(
        today.weather, [(day.weather, ruled.get(day.day)) for day in coming], Quality(world.campaign.forecast)
    )
    return [DatedOutlook(world.calendar.short_label(party.day + one.days_ahead), one) for one in outlooks]
