"""A party's forecast, from its campaign's days and the rulings that players may foresee."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from campaigns.history.days import HexDay, hex_days
from campaigns.history.world import World, spans_reaching
from campaigns.models import Hex, Party
from weather.overland.day import Day
from weather.overland.forecast import FORECAST_DAYS, Outlook, Quality, forecast
from weather.overland.travel import Means, miles_earned
from weather.place import ruled_days

LIKELY = 0.5


class DatedOutlook(NamedTuple):
    date: str
    outlook: Outlook


def forecast_for(world: World, party: Party) -> list[DatedOutlook]:
    """The forecast for the hex that the party will wake in, if it goes no further."""
    days = hex_days(world, party.hex, party.day, party.day + FORECAST_DAYS)
    return forecast_from(world, party.hex, days, party.means)


def forecast_from(world: World, hex: Hex, days: Sequence[HexDay], means: Means) -> list[DatedOutlook]:
    """`days` are today, and the true days to be forecast."""
    today, *coming = days
    first, last = coming[0].day, coming[-1].day
    foreseen = [ruling for ruling in world.rulings(first, last) if ruling.foreseen]
    ruled = ruled_days(spans_reaching(foreseen, world.place_key(hex), hex), first, last)
    known = [(one.weather, ruled.get(one.day)) for one in coming]
    outlooks = forecast(today.weather, known, Quality(world.campaign.forecast), means)
    return [DatedOutlook(world.calendar.short_label(today.day + one.days_ahead), one) for one in outlooks]


def advice_on_waiting(today: Day, means: Means, days: Sequence[DatedOutlook]) -> str:
    """One line on whether to go or wait. `today` is the day that the forecast started from."""
    usual = means.usual_miles(today.setting.site.at_sea)
    if not days or not usual:
        return ""
    if miles_earned(today, means) == usual:
        worse = next((day for day in days if day.outlook.miles < usual), None)
        later = f"but likely to be slow {_when(worse)}" if worse else "and likely to stay so"
        return f"No need to wait: the going is good, {later}."
    chances = [day.outlook.better_chance for day in days]
    for index, day in enumerate(days):
        if min(chances[index], fmean(chances[index:])) >= LIKELY:
            return f"Waiting is likely to help: {chances[index]:.0%} chance of better going {_when(day)}."
    if brief := next((day for day in days if day.outlook.better_chance >= LIKELY), None):
        return f"Waiting is unlikely to help: better going {_when(brief)} should not last."
    return f"Waiting is unlikely to help: the going should be no better up to {days[-1].date}."


def _when(day: DatedOutlook) -> str:
    return "tomorrow" if day.outlook.days_ahead == 1 else f"on {day.date}"
