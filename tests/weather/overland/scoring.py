"""Forecasts set against the days that came."""

from statistics import fmean

from weather.overland.forecast import FORECAST_DAYS, Quality, forecast
from weather.overland.travel import travel_factor


class Score:
    """Of the forecasts made for one number of days ahead."""

    def __init__(self, told_and_true):
        self.pairs = told_and_true

    @property
    def skill(self):
        """Brier skill over the plain share of wet days."""
        usual = fmean(day.sky.wet for _, day in self.pairs)
        missed = fmean((told.wet_chance - day.sky.wet) ** 2 for told, day in self.pairs)
        return 1 - missed / (usual * (1 - usual))

    @property
    def highs_held(self):
        return fmean(told.high_from_f <= day.high_f <= told.high_to_f for told, day in self.pairs)

    @property
    def lows_held(self):
        return fmean(told.low_from_f <= day.low_f <= told.low_to_f for told, day in self.pairs)

    @property
    def winds_held(self):
        return fmean(told.wind_from_mph <= day.wind_mph <= told.wind_to_mph for told, day in self.pairs)

    @property
    def width_f(self):
        return fmean(told.high_to_f - told.high_from_f for told, _ in self.pairs)

    def overstated(self, lowest, highest):
        """By how much the chances told in this range were above the share that came true."""
        return fmean(
            told.wet_chance - day.sky.wet for told, day in self.pairs if lowest <= told.wet_chance <= highest
        )

    def slowing_overstated(self, lowest, highest):
        return fmean(
            told.slowed_chance - (travel_factor(day) < 1)
            for told, day in self.pairs
            if lowest <= told.slowed_chance <= highest
        )


def scores(days, quality=Quality.WEATHER_WISE, ahead=FORECAST_DAYS):
    """Tomorrow's score first. Every ruling is foreseen."""
    pairs = [[] for _ in range(ahead)]
    for index, today in enumerate(days[:-ahead], start=1):
        coming = days[index : index + ahead]
        told = forecast(today, [(day, day.ruling) for day in coming], quality)
        for found, pair in zip(pairs, zip(told, coming, strict=True), strict=True):
            found.append(pair)
    return [Score(found) for found in pairs]
