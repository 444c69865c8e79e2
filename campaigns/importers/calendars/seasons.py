"""Matching a file's seasons to winter, spring, summer and autumn, or proposing four if they do not fit."""

import math
from dataclasses import dataclass
from decimal import Decimal

from campaigns.importers.calendars.report import Report, listed
from campaigns.importers.calendars.structure import Structure
from campaigns.importers.text import fold
from weather.calendar import SeasonStart
from weather.calendar.seasons import Seasons
from weather.errors import InputError
from weather.season import SEASONS, Season

_WORDS = {
    Season.WINTER: ("winter", "hiver", "invierno", "inverno", "zima", "vinter", "зима"),
    Season.SPRING: ("spring", "fruhling", "printemps", "primavera", "wiosna", "lente", "весна"),
    Season.SUMMER: ("summer", "sommer", "ete", "verano", "verao", "lato", "zomer", "лето"),
    Season.AUTUMN: ("autumn", "fall", "herbst", "automne", "otono", "autunno", "outono", "jesien", "осень"),
}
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
    month = year.month_of(day_of_year % year.days)
    return FileSeason(name, month, day_of_year % year.days - year.starts[month] + 1, kind)


def periodic_starts(
    ordinals: list[Decimal], period: Decimal, structure: Structure, today: int, report: Report
) -> list[tuple[int, int]]:
    """This year's month and day for seasons that start on `ordinals`, and every `period` days after."""
    years = structure.years
    if abs(float(period) - years.mean_days) > years.mean_days * _YEARLY_WITHIN:
        report.warn(f"The file’s seasons take {float(period):g} days, not a year, and are not imported.")
        return []
    if any(kind.days != period for kind in years.kinds):
        report.warn(
            "The file’s seasons are counted in days, and drift from year to year; "
            "here they keep their dates of the current year."
        )
    number, year, _ = years.locate(today)
    starts = [ordinal - years.start(number) for ordinal in ordinals]
    days = [math.ceil((start % period + period) % period) % year.days for start in starts]
    return [(year.month_of(day), day - year.starts[year.month_of(day)] + 1) for day in days]


def four_seasons(
    found: list[FileSeason], structure: Structure, report: Report, *, dated_at_peak: bool = False
) -> tuple[SeasonStart, ...]:
    found = sorted((_on_real_day(each, structure, report) for each in found), key=lambda s: (s.month, s.day))
    places = [_place(each, structure) for each in found]
    middles = [
        (start + (end - start) % 1 / 2) % 1 for start, end in zip(places, _turned(places), strict=True)
    ]
    midwinter = _midwinter(found, places if dated_at_peak and len(found) < len(SEASONS) else middles)

    for seasons in _mappings(found, middles, midwinter):
        starts = tuple(_start(each, season, report) for each, season in zip(found, seasons, strict=True))
        if _is_workable(starts, structure):
            if len(found) != len(SEASONS) or seasons != [each.season for each in found]:
                report.warn(_counted_as(starts))
            return starts

    starts = _proposed(structure, midwinter, on_months=not any(each.season for each in found))
    names = listed(each.name or "unnamed" for each in found)
    cause = f"The file’s seasons ({names}) do not make four in order" if found else "The file has no seasons"
    dates = ", ".join(
        f"{start.season} from {start.day} {structure.months[start.month].name}" for start in starts
    )
    report.warn(f"{cause}, so four are proposed: {dates}.")
    return starts


def _season_in(text: str) -> Season | None:
    """The season that a name mentions. "Summer" counts in Highsummer, but not "fall" in Snowfall."""
    folded = fold(text)
    named = [
        season
        for season, words in _WORDS.items()
        if any(word in (folded if len(word) > 5 else folded.split()) for word in words)
    ]
    return named[0] if len(named) == 1 else None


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
    return next(known, _USUAL_MIDWINTER) % 1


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


def _is_workable(starts: tuple[SeasonStart, ...], structure: Structure) -> bool:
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
