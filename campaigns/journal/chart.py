"""The shapes of a year's chart, in percent of its width and height, for both the Year page and the PDF."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from campaigns.charts import Axis, Point, Tick, band, exact_degrees, line, percent
from campaigns.journal.entries import Entry, WeatherMet
from weather.calendar import Calendar
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.units import Units

NARROWEST_NAMED_MONTH = 5
ROOM_FOR_A_WHOLE_NAME = 19
LIGHT, HEAVY = 45, 100


class Band(NamedTuple):
    upper: list[Point]
    lower: list[Point]

    @property
    def area(self) -> str:
        return band(self.upper, self.lower)

    @property
    def edges(self) -> tuple[str, str]:
        return line(self.upper), line(self.lower)


class Bar(NamedTuple):
    x: float
    width: float
    height: int


class Lane(NamedTuple):
    """`colour` names a token of the stylesheet."""

    label: str
    colour: str
    bars: list[Bar]

    @property
    def area(self) -> str:
        return "".join(f"M{x:.2f},100v-{height}h{width:.2f}v{height}Z" for x, width, height in self.bars)


class MonthMark(NamedTuple):
    name: str
    start: float
    end: float

    @property
    def label(self) -> Tick:
        width = self.end - self.start
        text = self.name[:12] if width >= ROOM_FOR_A_WHOLE_NAME else self.name[:3]
        return Tick(text if width >= NARROWEST_NAMED_MONTH else "", percent(self.start + width / 2))

    @property
    def rule(self) -> str:
        return percent(self.end)


_LANES: tuple[tuple[str, str, Callable[[WeatherMet], int]], ...] = (
    ("Rain", "wet", lambda day: {Sky.DRIZZLY: LIGHT, Sky.RAINY: HEAVY}.get(day.sky, 0)),
    ("Snow", "cold", lambda day: {Sky.FLURRY: LIGHT, Sky.SNOWY: HEAVY}.get(day.sky, 0)),
    (
        "Mud",
        "mud",
        lambda day: LIGHT if day.ground is Ground.FROZEN_MUD else HEAVY * (day.ground is Ground.MUD),
    ),
    ("Lying snow", "snow", lambda day: HEAVY * (day.ground is Ground.SNOW)),
)


class YearChart:
    """One party's entries, across the whole of the months that they fall in."""

    def __init__(self, entries: Sequence[Entry], calendar: Calendar, units: Units) -> None:
        self._entries, self._calendar, self._units = entries, calendar, units
        self._days = range(
            calendar.month_span(entries[0].day).start, calendar.month_span(entries[-1].day).stop
        )

    @cached_property
    def axis(self) -> Axis:
        days = (day for entry in self._entries for day in (entry.weather, entry.normal))
        return Axis.covering(self._shown(degrees) for day in days for degrees in (day.high_f, day.low_f))

    @property
    def freezing(self) -> float | None:
        return self.axis.y_if_shown(self._shown(FREEZING_F))

    @property
    def temperatures(self) -> list[Band]:
        return list(self._bands(lambda entry: (entry.weather.high_f, entry.weather.low_f)))

    @property
    def normals(self) -> list[Band]:
        return list(self._bands(lambda entry: (entry.normal.high_f, entry.normal.low_f)))

    @property
    def lanes(self) -> list[Lane]:
        lanes = (Lane(label, colour, list(self._bars(height))) for label, colour, height in _LANES)
        return [lane for lane in lanes if lane.bars]

    @cached_property
    def months(self) -> list[MonthMark]:
        spans = dict.fromkeys(map(self._calendar.month_span, self._days))
        return [
            MonthMark(self._calendar.date(span.start).month_name, self._x(span.start), self._x(span.stop))
            for span in spans
        ]

    def _x(self, day: float) -> float:
        return 100 * (day - self._days.start) / len(self._days)

    def _shown(self, degrees_f: float) -> float:
        return exact_degrees(degrees_f, self._units)

    @cached_property
    def _runs(self) -> list[list[Entry]]:
        """Runs of consecutive days. A filter leaves gaps, which no line should cross."""
        runs = groupby(enumerate(self._entries), lambda numbered: numbered[1].day - numbered[0])
        return [[entry for _, entry in run] for _, run in runs]

    def _bands(self, high_and_low: Callable[[Entry], tuple[float, float]]) -> Iterator[Band]:
        for run in self._runs:
            days = [run[0].day, *(entry.day + 0.5 for entry in run), run[-1].day + 1]
            highs, lows = zip(*map(high_and_low, [run[0], *run, run[-1]]), strict=True)
            yield Band(self._points(days, highs), self._points(days, lows))

    def _points(self, days: Sequence[float], degrees_f: Sequence[float]) -> list[Point]:
        pairs = zip(days, degrees_f, strict=True)
        return [(self._x(day), self.axis.y(self._shown(degrees))) for day, degrees in pairs]

    def _bars(self, height_of: Callable[[WeatherMet], int]) -> Iterator[Bar]:
        for run in self._runs:
            for height, group in groupby(run, lambda entry: height_of(entry.weather)):
                alike = list(group)
                if height:
                    yield Bar(self._x(alike[0].day), 100 * len(alike) / len(self._days), height)
