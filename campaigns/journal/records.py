"""Weather records, such as the hottest day and the longest rain, and a month's one-line summary."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from campaigns.journal.entries import Company, Entry
from weather.calendar import Calendar
from weather.overland.ground import Ground
from weather.overland.sky import FROZEN_FORM, Sky
from weather.units import Units

RAIN, SNOWFALL = frozenset(FROZEN_FORM), frozenset(FROZEN_FORM.values())


class Record(NamedTuple):
    """`day` is the day that the record links to, if any."""

    title: str
    icon: str
    figure: str
    when: str
    where: str = ""
    day: int | None = None


class Best:
    """The first entry with the highest score."""

    def __init__(self, score: Callable[[Entry], int]) -> None:
        self.score_of, self.score = score, 0
        self.entry: Entry | None = None

    def add(self, entry: Entry) -> None:
        score = self.score_of(entry)
        if self.entry is None or score > self.score:
            self.entry, self.score = entry, score


def _run_of(skies: Container[Sky]) -> Callable[[Entry], int]:
    """Scores an entry by how many days in a row its party has had such skies."""
    runs: dict[Company | None, tuple[int, int]] = {}

    def length(entry: Entry) -> int:
        if entry.weather.sky not in skies:
            return 0
        last_day, days = runs.get(entry.party, (entry.day, 0))
        runs[entry.party] = entry.day, days + 1 if last_day == entry.day - 1 else 1
        return runs[entry.party][1]

    return length


class Tally:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.hottest = Best(lambda entry: entry.weather.high_f)
        self.coldest = Best(lambda entry: -entry.weather.low_f)
        self.windiest = Best(lambda entry: entry.weather.wind_mph)
        self.rain, self.snow = Best(_run_of(RAIN)), Best(_run_of(SNOWFALL))
        self.days_on_land, self.days_lost = 0, 0.0
        for entry in entries:
            for best in (self.hottest, self.coldest, self.windiest, self.rain, self.snow):
                best.add(entry)
            if (factor := entry.weather.travel_factor) is not None:
                self.days_on_land += 1
                self.days_lost += 1 - factor


def records_of(entries: Iterable[Entry], calendar: Calendar, units: Units) -> Iterator[Record]:
    tally = Tally(entries)
    for best, title, icon, figure in (
        (tally.hottest, "Hottest day", "sunbaked", units.temperature(tally.hottest.score)),
        (tally.coldest, "Coldest night", "night-clear", units.temperature(-tally.coldest.score)),
        (tally.windiest, "Windiest day", "wind", units.speed(tally.windiest.score)),
    ):
        if entry := best.entry:
            yield Record(title, icon, figure, calendar.full_label(entry.day), _where(entry), entry.day)
    for best, title, icon in (
        (tally.rain, "Longest rain", "rainy"),
        (tally.snow, "Longest snowfall", "snowy"),
    ):
        if (entry := best.entry) and best.score:
            began = calendar.full_label(entry.day - best.score + 1)
            yield Record(title, icon, _days(best.score), f"From {began}", _where(entry), entry.day)
    if tally.days_on_land:
        of_all = f"Of {_days(tally.days_on_land)} on land"
        yield Record(
            "Lost to weather", "mud", _days(tally.days_lost), of_all, "In travel, for anyone on the march"
        )


def _where(entry: Entry) -> str:
    return f"{entry.party_name}, in {entry.hex}" if entry.party else f"In {entry.hex}"


def _days(count: float) -> str:
    return f"{count:,.1f}".removesuffix(".0") + (" day" if count == 1 else " days")


def summary_of(entries: Sequence[Entry], units: Units) -> str:
    """A month in one line."""
    readings = [entry.weather for entry in entries]
    coldest, hottest = min(day.low_f for day in readings), max(day.high_f for day in readings)
    counts = {
        "of rain": sum(day.sky in RAIN for day in readings),
        "of snowfall": sum(day.sky in SNOWFALL for day in readings),
        "in mud": sum(day.ground is Ground.MUD for day in readings),
        "in lying snow": sum(day.ground is Ground.SNOW for day in readings),
    }
    told = (f"{_days(count)} {what}" for what, count in counts.items() if count)
    return " · ".join([f"{units.temperature(coldest)} to {units.temperature(hottest)}", *told])
