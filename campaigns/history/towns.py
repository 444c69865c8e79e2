"""What a town link shows: a hex's day as an ordinary person meets it, with nothing of any party."""

from collections.abc import Mapping

from campaigns.history.days import HexDay, hex_days
from campaigns.history.exposure import Traveller
from campaigns.history.forecast import advice_on_waiting, forecast_from
from campaigns.history.players import PlayersView
from campaigns.history.report import RECENT_DAYS, dated_day, hex_report
from campaigns.history.world import World
from campaigns.models import Hex
from weather.overland.forecast import FORECAST_DAYS
from weather.overland.reading import Reading
from weather.overland.travel import ON_FOOT
from weather.story.past import SNOWLESS_DAYS, Seen
from weather.units import Units

ANYONE = Traveller("", "Anyone").person


def town_view(world: World, hex: Hex, day: int, units: Units) -> PlayersView:
    return TownDays(world, hex, day).view(day - RECENT_DAYS, day, units)


class TownDays:
    """A hex's days up to the world's `today`. They are cached, since each read folds a year or two."""

    def __init__(self, world: World, hex: Hex, today: int) -> None:
        self._world, self._hex, self.today = world, hex, today
        self._known: list[HexDay] = []

    def readings(self, first: int, last: int) -> Mapping[int, object]:
        """By day, something that changes whenever the day's weather does."""
        days = self._around(first, last)[SNOWLESS_DAYS:-FORECAST_DAYS]
        return {one.day: (Reading.of(one.weather), one.event) for one in days}

    def view(self, first: int, last: int, units: Units) -> PlayersView:
        """The last day, with the others as its `recent` ones, told as to one who never leaves the hex."""
        world, hex, days = self._world, self._hex, self._around(first, last)
        *earlier, today = days[:-FORECAST_DAYS]
        past = {one.day: Seen.of(one.weather, hex.pk) for one in earlier}.get
        recent = [dated_day(world, hex, one, past) for one in earlier[SNOWLESS_DAYS:]]
        forecast = forecast_from(world, hex, days[len(earlier) :], ON_FOOT)
        return PlayersView(
            in_play=True,
            report=hex_report(world, hex, today, units, past, [ANYONE], ON_FOOT)._replace(recent=recent),
            forecast_hex=str(hex),
            forecast=forecast,
            notes=[],
            owe_a_check=[],
            checks=[],
            advice=advice_on_waiting(today.weather, ON_FOOT, forecast),
            game=world.campaign.rules,
        )

    def _around(self, first: int, last: int) -> list[HexDay]:
        """These days, with those before that a story looks back on, and those after for the forecast."""
        first, last = first - SNOWLESS_DAYS, last + FORECAST_DAYS
        if not self._known or first < self._known[0].day:
            self._known = hex_days(self._world, self._hex, first, self.today + FORECAST_DAYS)
        return [one for one in self._known if first <= one.day <= last]
