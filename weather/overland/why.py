"""Explains to the GM, in words, how the dice, modifiers and rulings made a day. Never shown to players."""

from collections.abc import Iterator

from weather.overland.day import Day
from weather.overland.fronts import result_of
from weather.overland.ruling import RuledWeather
from weather.overland.sky import SKIES, Sky
from weather.overland.spare import storm_die
from weather.overland.storms import storm_from, stormy_result
from weather.overland.temperature import (
    FREEZING_F,
    cloud_f,
    departure_f,
    night_warmth,
    own_night_total,
    read_f,
    roll_warmth,
)
from weather.units import Units, minus, nearest, signed


def ruling_text(ruling: RuledWeather, units: Units) -> str:
    totals, wind_from = ruling.totals, ruling.wind_from
    parts = [
        f"dice {totals.temperature}, {totals.precipitation}, {totals.wind}" if totals else "",
        "re-rolled" if ruling.reroll and not totals else "",
        ruling.sky.label.lower() if ruling.sky else "",
        f"high {units.temperature(ruling.high_f)}" if ruling.high_f is not None else "",
        f"low {units.temperature(ruling.low_f)}" if ruling.low_f is not None else "",
        f"wind {units.speed(ruling.wind_mph)}" if ruling.wind_mph is not None else "",
        f"wind from the {wind_from.word}" if wind_from else "",
        f"ground: {ruling.ground.label.lower()}" if ruling.ground else "",
    ]
    return "; ".join(filter(None, parts))


def changed_by_the_rules(day: Day, units: Units) -> Iterator[str]:
    """A sentence for each ruled value that the rules changed, such as rain that frost turned to snow."""
    ruled = day.ruling or RuledWeather()
    if ruled.sky and ruled.sky is not day.sky:
        cause = _cause_of_sky(ruled.sky, day.sky, units)
        yield f"{cause}, the rules make a {ruled.sky.label.lower()} day {day.sky.label.lower()}."
    if ruled.wind_from and not day.wind_from:
        yield f"The air is still, so no wind blows from the {ruled.wind_from.word}."
    if ruled.ground and not day.ground:
        yield "There is no ground at sea, so the ground that was set does nothing there."


def _cause_of_sky(ruled: Sky, found: Sky, units: Units) -> str:
    if found.frozen:
        return f"At {units.temperature(FREEZING_F)} or less"
    if ruled.frozen:
        return f"Above {units.temperature(FREEZING_F)}"
    return "In still air" if found is Sky.FOGGY else "In a wind"


def explain(day: Day, units: Units) -> Iterator[tuple[str, str]]:
    """Each stage's name and its arithmetic: first the roll as it fell, then any ruling on it."""
    if day.recorded:
        fixed = ruling_text(day.recorded.weather, units) or "nothing"
        yield "Recorded", f"from a weather log, or to fit its words: {fixed}. The rest was rolled"
    if not day.recorded or (day.ruling and day.ruling.new_dice):
        yield from _rolls(day, units)
    if day.ruling:
        original = ", ".join(map(str, day.original_dice.totals))
        yield "Ruling", f"{ruling_text(day.ruling, units)} (the original dice were {original})"


def _rolls(day: Day, units: Units) -> Iterator[tuple[str, str]]:
    if day.setting.options.drifting_systems and not (day.ruling and day.ruling.new_dice):
        yield "Dice", "read off the systems that are drifting over this hex, so there is no front to add"
    yield "High", _high(day, units)
    yield "Low", _low(day, units)
    yield "Sky", _sky(day, units)
    yield "Wind", _wind(day, units)


def _sum(total: int, modifier: int, rolled: int, final: int, label: str = "climate") -> str:
    front = rolled - total - modifier
    text = f"rolled {total}, {label} {signed(modifier)}" + (f", front {signed(front)}" if front else "")
    return f"{text} → {minus(rolled)}" + ("" if final == rolled else f", ruled to {minus(final)}")


def _change(degrees_f: float, units: Units) -> str:
    return f"{signed(nearest(units.difference(degrees_f)))}°"


def _cooling(day: Day, units: Units) -> str:
    cooling_f = day.setting.site.cooling_f
    return f", altitude {_change(-cooling_f, units)}" if cooling_f else ""


def _high(day: Day, units: Units) -> str:
    total, warmth, setting = day.dice.totals.temperature, day.results.warmth, day.setting
    rolled = roll_warmth(total, day.yesterday and day.yesterday.warmth, setting)
    if normal := setting.normal:
        departure = _change(departure_f(rolled.departure, normal), units)
        working = f"normal {units.temperature(normal.high_f)}; rolled {total}, with recent days {departure}"
    else:
        working = (
            f"{_sum(total, setting.modifiers.day, rolled.result, warmth.result)}, {warmth.column} column"
        )
    amended = ", set by ruling" if day.high_f != read_f(rolled, setting, day.dice.spare) else ""
    return f"{working}{_cooling(day, units)}{amended}: {units.temperature(day.high_f)}"


def _low(day: Day, units: Units) -> str:
    setting, spare = day.setting, day.dice.spare
    night = night_warmth(day.results.warmth, day.yesterday and day.yesterday.warmth, setting, spare)
    own, cloud = own_night_total(setting, spare), cloud_f(day.results.precipitation, setting)
    roll = f"rolled {own}" if own else "the day's roll"
    if normal := setting.normal:
        departure, after = (
            _change(departure_f(night.departure, normal), units),
            "today" if setting.has_living_nights else "recent days",
        )
        working = f"normal {units.temperature(normal.low_f)}; {roll}, with {after} {departure}"
    else:
        working = f"{roll}, climate {signed(setting.modifiers.night)} → {minus(night.result)}"
    working += f", {'cloud' if cloud > 0 else 'little cloud'} {_change(cloud, units)}" if cloud else ""
    amended = _low_amended(day) if day.low_f != read_f(night, setting, spare, night=True) + cloud else ""
    return f"{working}{_cooling(day, units)}{amended}: {units.temperature(day.low_f)}"


def _low_amended(day: Day) -> str:
    if day.ruling and day.ruling.low_f == day.low_f:
        return ", set by ruling"
    return ", held to the high" if day.low_f == day.high_f else ", moved with the high"


def _rolled(day: Day, roll: str, modifier: int) -> tuple[int, int, int, int]:
    total = getattr(day.dice.totals, roll)
    yesterday = getattr(day.yesterday, roll) if day.yesterday else None
    rolled = result_of(total, modifier, yesterday, day.setting.options.fronts_shift_sky_and_wind)
    return total, modifier, rolled, getattr(day.results, roll)


def _sky(day: Day, units: Units) -> str:
    printed = SKIES[day.results.precipitation]
    working = _sum(*_rolled(day, "precipitation", day.setting.modifiers.precipitation))
    text = f"{working}: {printed.label.lower()}"
    if day.sky is printed:
        return text
    condition = f"at {units.temperature(day.high_f)}" if day.sky.frozen else "in still air"
    return f"{text}, which {condition} is {day.sky.label.lower()}"


def _wind(day: Day, units: Units) -> str:
    label = "climate and sea" if day.setting.site.at_sea else "climate"
    total, modifier, rolled, final = _rolled(day, "wind", day.setting.wind_modifier)
    working = _sum(total, modifier, rolled, final, label)
    if (needed := storm_from(rolled, day.setting)) and final == rolled:
        raised = stormy_result(rolled, day.dice.spare, day.setting)
        outcome = f"a storm, which makes it {raised}" if raised != rolled else "no storm"
        working += f"; storm die {storm_die(day.dice.spare)} of 1,000, needing {needed}: {outcome}"
    return f"{working}: {units.speed(day.wind_mph)}"
