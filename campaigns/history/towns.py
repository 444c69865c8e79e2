"""What a town link shows: a hex's day as an ordinary person meets it, with nothing of any party."""

from campaigns.history.days import hex_days
from campaigns.history.exposure import Traveller
from campaigns.history.forecast import advice_on_waiting, forecast_in
from campaigns.history.players import PlayersView
from campaigns.history.report import RECENT_DAYS, dated_day, hex_report
from campaigns.history.world import World
from campaigns.models import Hex
from weather.overland.travel import ON_FOOT
from weather.story.past import SNOWLESS_DAYS, Seen
from weather.units import Units

ANYONE = Traveller("", "Anyone").person


def town_view(world: World, hex: Hex, day: int, units: Units, first: int | None = None) -> PlayersView:
    """It is told as to one who never leaves the hex. `first` is the earliest of its `recent` days."""
    first = day - RECENT_DAYS if first is None else first
    *earlier, today = hex_days(world, hex, first - SNOWLESS_DAYS, day)
    past = {one.day: Seen.of(one.weather, hex.pk) for one in earlier}.get
    recent = [dated_day(world, hex, one, past) for one in earlier[SNOWLESS_DAYS:]]
    forecast = forecast_in(world, hex, day, ON_FOOT)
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
