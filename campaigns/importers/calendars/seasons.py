"""Matching a file's seasons to winter, spring, summer and autumn, or proposing four if they do not fit.

Seasons that are not those four also keep their own names and dates.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal

from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.calendars.structure import Structure, date_in
from campaigns.importers.text import fold
from weather.calendar import OwnSeason, SeasonStart
from weather.calendar.seasons import OwnSeasons, Seasons, turning_points
from weather.errors import InputError
from weather.season import SEASONS, Season

_WORDS = {
    Season.WINTER: ("winter", "hiver", "invierno", "inverno", "zima", "vinter", "зима"),
    Season.SPRING: ("spring", "fruhling", "printemps", "primavera", "wiosna", "lente", "весна"),
    Season.SUMMER: ("summer", "sommer", "ete", "verano", "verao", "lato", "zomer", "лето"),
    Season.AUTUMN: ("autumn", "fall", "herbst", "automne", "otono", "autunno", "outono", "jesien", "осень"),
}
# A world with a wet and a dry season is taken for the tropics, where the rain comes in summer.
_TROPICAL = {Season.SUMMER: {"wet", "rain", "rains", "rainy", "monsoon"}, Season.WINTER: {"dry"}}
# With nothing else to go by, the year is like ours: the middle of winter is half a month into it.
_USUAL_MIDWINTER = 1 / 24
# A round of seasons counts as a year if their lengths differ by less than this share.
_YEARLY_WITHIN = 0.05


@dataclass(frozen=True)
class FileSeason:
    """`kind` is the file's own word for which of the four it is, if it has one."""

    name: str
    month: int
    day: int
    kind: str = ""

    @property
    def season(self) -> Season | None:
        return _season_in(self.kind) or _season_in(self.name)


def season_on(structure: Structure, name: str, day_of_year: int, kind: str = "") -> FileSeason:
    year = structure.shortest_year
    return FileSeason(name, *date_in(year, day_of_year % year.days), kind)


def periodic_starts(
    ordinals: list[Decimal], period: Decimal, structure: Structure, today: int, report: Report
) -> list[tuple[int, int]]:
    """This year's month and day for seasons that start on `ordinals`, and every `period` days after."""
    years = structure.years
    if not comes_yearly(period, years.mean_days, {kind.days for kind in years.kinds}, report):
        return []
    number, year, _ = years.locate(today)
    starts = [ordinal - years.start(number) for ordinal in ordinals]
    days = [math.ceil((start % period + period) % period) % year.days for start in starts]
    return [date_in(year, day) for day in days]


def comes_yearly(period: Decimal, mean_days: float, year_lengths: Collection[int], report: Report) -> bool:
    """Whether seasons that go round in `period` days can be given dates."""
    if abs(float(period) - mean_days) > mean_days * _YEARLY_WITHIN:
        report.warn(f"The file’s seasons take {float(period):g} days, not a year, and are not imported.")
        return False
    if any(days != period for days in year_lengths):
        report.warn(
            "The file’s seasons are counted in days, and drift from year to year; "
            "here they keep their dates of the current year."
        )
    return True


def four_seasons(
    found: list[FileSeason], structure: Structure, report: Report, *, dated_at_peak: bool = False
) -> tuple[SeasonStart, ...]:
    found = _in_order(found, structure, report)
    places = [_place(each, structure) for each in found]
    middles = [
        (start + (end - start) % 1 / 2) % 1 for start, end in zip(places, _turned(places), strict=True)
    ]
    midwinter = _midwinter(found, places if dated_at_peak and _are_peaks(found) else middles)

    for seasons in _mappings(found, middles, midwinter):
        starts = tuple(_start(each, season, report) for each, season in zip(found, seasons, strict=True))
        if is_workable(starts, structure):
            if len(found) != len(SEASONS) or seasons != [each.season for each in found]:
                report.warn(_counted_as(starts))
            return starts

    starts = _proposed(
        structure,
        midwinter,
        on_months=midwinter == _USUAL_MIDWINTER and not any(each.season for each in found),
    )
    names = listed(each.name or "unnamed" for each in found)
    cause = f"The file’s seasons ({names}) do not make four in order" if found else "The file has no seasons"
    dates = ", ".join(
        f"{start.season} from {start.day} {structure.months[start.month].name}" for start in starts
    )
    report.warn(f"{cause}, so four are proposed: {dates}.")
    return starts


def read_seasons(
    found: list[FileSeason], structure: Structure, report: Report, *, dated_at_peak: bool = False
) -> tuple[tuple[SeasonStart, ...], tuple[OwnSeason, ...]]:
    """The four that set the weather and, if the file's seasons are not those, the file's own."""
    starts = four_seasons(found, structure, report, dated_at_peak=dated_at_peak)
    found = _in_order(found, structure, report)
    dates = [(each.month, each.day) for each in found]
    are_the_four = len(found) == len(SEASONS) and dates == [(each.month, each.day) for each in starts]
    if not found or are_the_four or (dated_at_peak and _are_peaks(found)):
        return starts, ()
    plain = {season.value for season in SEASONS}
    names = report.names(
        (each.name.lower() if each.name.lower() in plain else each.name for each in found), "Season"
    )
    own = tuple(OwnSeason(name, *date) for name, date in zip(names, dates, strict=True))
    try:
        OwnSeasons(own, structure.years)
    except InputError:
        report.warn("Two of the file’s seasons start on one day, so their names are not kept.")
        return starts, ()
    report.warn(f"Days keep the names of their own seasons ({listed(names)}); the four only set the weather.")
    return tuple(replace(start, name="") for start in turning_points(list(starts))), own


def _are_peaks(found: list[FileSeason]) -> bool:
    """Whether they are fewer than four and all known, like a summer and a winter dated at their peaks."""
    return 0 < len(found) < len(SEASONS) and all(each.season for each in found)


def _season_in(text: str) -> Season | None:
    """The season that a name mentions. "Summer" counts in Highsummer, but not "fall" in Snowfall."""
    folded = fold(text)
    named = [
        season
        for season, words in _WORDS.items()
        if any(word in (folded if len(word) > 5 else folded.split()) for word in words)
    ]
    return named[0] if len(named) == 1 else None


def _in_order(found: list[FileSeason], structure: Structure, report: Report) -> list[FileSeason]:
    on_real_days = (_on_real_day(each, structure, report) for each in found)
    return sorted(on_real_days, key=lambda each: (each.month, each.day))


def _on_real_day(found: FileSeason, structure: Structure, report: Report) -> FileSeason:
    month = structure.nearest_month(found.month)
    day = max(1, min(found.day, structure.years.longest(month)))
    if (month, day) != (found.month, found.day):
        name = structure.months[month].name
        report.warn(f"The season “{found.name[:40]}” starts on no real day, so it is moved to {day} {name}.")
    return FileSeason(found.name, month, day, found.kind)


def _place(found: FileSeason, structure: Structure) -> float:
    year = structure.shortest_year
    return year.day_of_year(found.month, found.day) / year.days


def _turned(places: list[float]) -> list[float]:
    return places[1:] + places[:1]


def _midwinter(found: list[FileSeason], middles: list[float]) -> float:
    """Where the middle of winter falls, as a share of the year, from the first season of a known kind."""
    known = (
        middle - each.season.order / 4 for each, middle in zip(found, middles, strict=True) if each.season
    )
    tropical = (
        middle - season.order / 4
        for season, words in _TROPICAL.items()
        for each, middle in zip(found, middles, strict=True)
        if len(found) < len(SEASONS) and words.intersection(fold(each.name).split())
    )
    return next(known, next(tropical, _USUAL_MIDWINTER)) % 1


def _mappings(found: list[FileSeason], middles: list[float], midwinter: float) -> list[list[Season]]:
    """Ways to count each of the file's seasons as one of ours, the likeliest first."""
    by_place = [SEASONS[round((middle - midwinter) * 4) % 4] for middle in middles]
    by_name = [each.season or guess for each, guess in zip(found, by_place, strict=True)]
    if len(found) != len(SEASONS):
        return [by_name]
    anchor = next((index for index, each in enumerate(found) if each.season), 0)
    in_turn = [SEASONS[(by_name[anchor].order + index - anchor) % 4] for index in range(4)]
    agrees = all(each.season in (None, season) for each, season in zip(found, in_turn, strict=True))
    return [by_name, in_turn] if agrees else [by_name]


def _start(found: FileSeason, season: Season, report: Report) -> SeasonStart:
    name = "" if found.name.lower() == season.value else report.name(found.name)
    return SeasonStart(season, found.month, found.day, name)


def _counted_as(starts: tuple[SeasonStart, ...]) -> str:
    named = [start for start in starts if start.name] or starts
    counts = ", ".join(f"{start.title} as {start.season}" for start in named)
    return f"The weather has four seasons, so it counts {counts}."


def is_workable(starts: tuple[SeasonStart, ...], structure: Structure) -> bool:
    try:
        Seasons(starts, structure.years)
    except InputError:
        return False
    return True


def _proposed(structure: Structure, midwinter: float, on_months: bool) -> tuple[SeasonStart, ...]:
    """Four equal seasons; with `on_months`, moved to the first of a month that is close by."""
    year = structure.shortest_year
    firsts = [year.starts[index] for index, month in enumerate(structure.months) if not month.festival]
    starts = []
    for season in SEASONS:
        day = int((midwinter - 1 / 8) * year.days % year.days + 0.5) + season.order * year.days // 4
        close = [first for first in firsts if on_months and abs(first - day % year.days) < year.days / 24]
        found = season_on(
            structure, "", min(close, key=lambda first: abs(first - day % year.days), default=day)
        )
        starts.append(SeasonStart(season, found.month, found.day))
    return tuple(sorted(starts, key=lambda start: (start.month, start.day)))
