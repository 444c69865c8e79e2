"""A day as a row of plain values, under the column names that commands and exports use."""

from weather.overland.day import Day
from weather.overland.travel import travel_factor

Value = int | float | str | bool | None


def roll_columns(day: Day) -> dict[str, Value]:
    """For the GM only: dice that don't fit the weather would reveal a ruling."""
    totals, results = day.dice.totals, day.results
    return {
        "temperature_dice": totals.temperature,
        "precipitation_dice": totals.precipitation,
        "wind_dice": totals.wind,
        "temperature_result": results.warmth.result,
        "precipitation_result": results.precipitation,
        "wind_result": results.wind,
    }


def weather_columns(day: Day, on_road: bool = True) -> dict[str, Value]:
    return {
        "high_f": day.high_f,
        "low_f": day.low_f,
        "feels_high_f": day.feels_high_f,
        "feels_low_f": day.feels_low_f,
        "sky": day.sky,
        "night_sky": day.night_sky,
        "wind_mph": day.wind_mph,
        "wind_from": day.wind_from,
        "night_wind_from": day.night_wind_from,
        "beaufort": day.beaufort.force,
        "ground": day.ground,
        "travel_factor": travel_factor(day, on_road),
    }
