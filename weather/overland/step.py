"""The step: makes one day's weather from yesterday's carry, the dice, the setting and any ruling."""

from weather.overland.chill import felt_f
from weather.overland.day import Carry, Day, Results
from weather.overland.fronts import result_of
from weather.overland.ground import GroundState, ground_after
from weather.overland.inputs import Direction, Setting, Site
from weather.overland.recorded import Recorded
from weather.overland.rolls import Dice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky, sky_for
from weather.overland.spare import COMPASS_FACES
from weather.overland.storms import wind_mph
from weather.overland.temperature import Warmth, average_f, cloud_f, night_warmth, read_f, roll_warmth
from weather.overland.wind import direction, drifting_direction

_NO_YESTERDAY = (None, None, None)
_OPEN_WATER = GroundState()


def step(carry: Carry, original_dice: Dice, setting: Setting, ruling: RuledWeather | None = None) -> Day:
    totals, spare = ruling.dice(original_dice) if ruling else original_dice
    last_warmth, last_precipitation, last_wind = carry.results or _NO_YESTERDAY
    modifiers, _, site, options = setting

    fronts = options.fronts_shift_sky_and_wind
    precipitation = result_of(totals.precipitation, modifiers.precipitation, last_precipitation, fronts)
    wind = result_of(totals.wind, setting.wind_modifier, last_wind, fronts)
    mph = wind_mph(wind, spare, setting)
    if ruling:
        precipitation = ruling.precipitation(precipitation)
        wind, mph = ruling.wind(wind, mph)
    warmth, high_f, low_f = _temperature(
        totals.temperature, last_warmth, precipitation, setting, spare, ruling
    )
    sky = sky_for(precipitation, high_f, mph)
    wind_from, night_wind_from = _directions(mph, spare, setting, ruling)
    dawn, next_dawn = ground_through_the_day(carry.ground, sky, high_f, site, ruling)

    return Day(
        carry.results,
        original_dice,
        setting,
        ruling,
        Results(warmth, precipitation, wind),
        high_f,
        low_f,
        felt_f(high_f, mph, options.simple_wind_chill),
        felt_f(low_f, mph, options.simple_wind_chill),
        sky,
        sky_for(precipitation, low_f, mph),
        mph,
        wind_from,
        night_wind_from,
        dawn,
        next_dawn,
    )


def recorded_step(
    carry: Carry,
    original_dice: Dice,
    setting: Setting,
    ruling: RuledWeather | None,
    recorded: Recorded | None,
) -> Day:
    """The step for a day that may have come from a log. What the log says acts as the weakest ruling."""
    day = step(carry, original_dice, setting, recorded.under(ruling) if recorded else ruling)
    return day._replace(ruling=ruling, recorded=recorded)


def on_ground(day: Day, dawn: GroundState) -> Day:
    """The same day, with its ground recomputed from another state at dawn."""
    dawn, next_dawn = ground_through_the_day(dawn, day.sky, day.high_f, day.setting.site, day.ruling)
    return day._replace(dawn=dawn, next_dawn=next_dawn)


def _temperature(
    total: int,
    yesterday: Warmth | None,
    precipitation: int,
    setting: Setting,
    spare: int,
    ruling: RuledWeather | None,
) -> tuple[Warmth, int, int]:
    warmth = roll_warmth(total, yesterday, setting)
    high_f = rolled_f = read_f(warmth, setting, spare)
    if ruling:
        warmth, high_f = ruling.temperature(warmth, rolled_f, setting)
    low_f = read_f(night_warmth(warmth, yesterday, setting, spare), setting, spare, night=True)
    low_f += cloud_f(precipitation, setting)
    return warmth, high_f, final_low_f(low_f, high_f, rolled_f, warmth, setting, ruling)


def final_low_f(
    low_f: int, high_f: int, rolled_f: int, warmth: Warmth, setting: Setting, ruling: RuledWeather | None
) -> int:
    """The rolled low, after any ruling, and no higher than the high."""
    if high_f != rolled_f:
        # A ruled high can differ from its row's printed one, so the low is shifted by the same amount.
        low_f += high_f - average_f(warmth, setting)
    if ruling and ruling.low_f is not None:
        low_f = ruling.low_f
    return min(low_f, high_f)


def _directions(
    mph: int, spare: int, setting: Setting, ruling: RuledWeather | None
) -> tuple[Direction | None, Direction | None]:
    if not mph:
        return None, None
    if ruling and ruling.wind_from:
        return ruling.wind_from, ruling.wind_from
    read, prevailing = (
        drifting_direction if setting.options.drifting_systems else direction,
        setting.site.prevailing_wind,
    )
    return read(spare, prevailing), read(spare // COMPASS_FACES, prevailing)


def ground_through_the_day(
    dawn: GroundState, sky: Sky, high_f: int, site: Site, ruling: RuledWeather | None
) -> tuple[GroundState, GroundState]:
    """The ground at this dawn, after any ruling, and at the next."""
    if site.at_sea:
        return _OPEN_WATER, _OPEN_WATER
    if ruling and ruling.ground:
        dawn = dawn._replace(ground=ruling.ground, cleared=0)
    return dawn, ground_after(dawn, sky, high_f, site.mud_prone)
