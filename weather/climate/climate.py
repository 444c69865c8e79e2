"""A climate: twelve months of real weather, and the modifiers that stand for them under the rules."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from weather.climate.codes import CODES, KINDS, Family, Kind
from weather.climate.curves import MonthlyCurve, SeasonalShift, spread_f
from weather.climate.months import MONTHS, Means
from weather.errors import InputError
from weather.overland.inputs import MODIFIER_RANGE, Modifiers, Normal
from weather.season import SEASONS, Season
from weather.terrain import Terrain
from weather.units import minus, signed

MAX_CODE_LENGTH = 12
MAX_NAME_LENGTH = 60
COLDEST_MONTH_F, HOTTEST_MONTH_F = -120, 140
WINDIEST_MONTH_MPH = 100
# About one row of the printed temperature table, whose rows are further apart below freezing.
DEGREES_F_A_STEP = 4

_CODE = re.compile(rf"[A-Za-z][A-Za-z0-9-]{{0,{MAX_CODE_LENGTH - 1}}}")


@dataclass(frozen=True)
class Climate:
    code: str
    name: str
    koppen: str
    """The same as `code`, unless a GM invented the climate."""
    months: tuple[Means, ...]
    fitted: tuple[Modifiers, ...]
    """For each season, what the fit chose for `months`."""
    table: tuple[Modifiers, ...]
    """For each season, what is played: `fitted`, unless a GM changed it."""
    wet_days_estimated: bool = False
    """Whether `months` came from a table that gave precipitation in place of wet days."""

    def __hash__(self) -> int:
        # A map looks a climate up in caches for every hex, and hashing all its figures is slow.
        return hash(self.code)

    @property
    def kind(self) -> Kind:
        return KINDS[self.koppen]

    @property
    def invented(self) -> bool:
        return self.code not in CODES

    @property
    def edited(self) -> bool:
        return self.table != self.fitted

    @property
    def description(self) -> str:
        return f"Your own climate, akin to {self.koppen}" if self.invented else self.kind.description

    @property
    def family(self) -> Family:
        return self.kind.family

    @property
    def terrains(self) -> tuple[Terrain, ...]:
        return self.kind.terrains

    def modifiers(self, season: Season) -> Modifiers:
        return self.table[season.order]

    def with_modifiers(self, changes: Mapping[Season, Modifiers]) -> "Climate":
        return replace(self, table=tuple(changes.get(season, self.modifiers(season)) for season in SEASONS))

    def normal(self, year_phase: float) -> Normal:
        """The usual day at this time of year. A GM's changes to the day and night modifiers shift it too."""
        highs, lows, warmer_days, warmer_nights, yearly_range_f = self._curves
        high = highs.at(year_phase) + warmer_days.at(year_phase)
        low = lows.at(year_phase) + warmer_nights.at(year_phase)
        return Normal(high, min(low, high), spread_f(yearly_range_f, year_phase))

    @cached_property
    def _curves(self) -> tuple[MonthlyCurve, MonthlyCurve, SeasonalShift, SeasonalShift, float]:
        highs = [month.high_f for month in self.months]
        seasons = list(zip(self.table, self.fitted, strict=True))
        return (
            MonthlyCurve(highs),
            MonthlyCurve([month.low_f for month in self.months]),
            SeasonalShift([DEGREES_F_A_STEP * (played.day - fitted.day) for played, fitted in seasons]),
            SeasonalShift([DEGREES_F_A_STEP * (played.night - fitted.night) for played, fitted in seasons]),
            max(highs) - min(highs),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "name": self.name,
            "koppen": self.koppen,
            "months": [month._asdict() for month in self.months],
            "fitted": _table_to_json(self.fitted),
            "modifiers": _table_to_json(self.table),
        } | ({"wet_days_estimated": True} if self.wet_days_estimated else {})

    @classmethod
    def from_json(cls, data: Any) -> "Climate":
        try:
            climate = cls(
                code=checked_code(data["code"]),
                name=checked_name(data["name"]),
                koppen=KINDS[data["koppen"]].code,
                months=tuple(Means(*_numbers(month, Means._fields)) for month in data["months"]),
                fitted=_table_from_json(data["fitted"]),
                table=_table_from_json(data["modifiers"]),
                wet_days_estimated=data.get("wet_days_estimated") is True,
            )
        except (AttributeError, KeyError, OverflowError, TypeError) as error:
            raise InputError("A climate is damaged or incomplete. Use a file as Hexcast wrote it.") from error
        if len(climate.months) != MONTHS:
            raise InputError(f"Climate {climate.code} has {len(climate.months)} months. Give it {MONTHS}.")
        for number, month in enumerate(climate.months, start=1):
            check_month(month, f"Month {number} of climate {climate.code}")
        return climate


def checked_code(code: str) -> str:
    if not _CODE.fullmatch(code):
        raise InputError(
            f"A climate's code is a letter and then up to {MAX_CODE_LENGTH - 1} letters, digits or hyphens, "
            "such as Mistmoor or Cfb-2.",
            field="code",
        )
    return code


def checked_name(name: str) -> str:
    if not (name.strip() and name.isprintable() and len(name) <= MAX_NAME_LENGTH):
        raise InputError(
            f"Give the climate a name of one line, {MAX_NAME_LENGTH} characters at most.", field="name"
        )
    return name


def checked_modifiers(values: Sequence[float], where: str) -> Modifiers:
    for name, value in zip(Modifiers._fields, values, strict=True):
        if value not in MODIFIER_RANGE:
            raise InputError(
                f"The {name} modifier of {where} is {minus(value)}. "
                f"Use a whole number from {signed(MODIFIER_RANGE[0])} to {signed(MODIFIER_RANGE[-1])}."
            )
    return Modifiers(*map(int, values))


def check_month(month: Means, where: str) -> None:
    if not all(COLDEST_MONTH_F <= degrees <= HOTTEST_MONTH_F for degrees in (month.high_f, month.low_f)):
        raise InputError(
            f"{where}: a month's temperatures must lie between {minus(COLDEST_MONTH_F)} and "
            f"{HOTTEST_MONTH_F} °F. Check the figures and their unit."
        )
    if month.low_f > month.high_f:
        raise InputError(f"{where}: the low is above the high. Swap them, or mend the figure.")
    if not 0 <= month.wet_share <= 1:
        raise InputError(f"{where}: the share of wet days is impossible. Give one from 0 to 1.")
    if not 0 <= month.wind_mph <= WINDIEST_MONTH_MPH:
        raise InputError(f"{where}: the mean wind is impossible. Give 0 to {WINDIEST_MONTH_MPH} mph.")


def _table_to_json(table: Sequence[Modifiers]) -> dict[str, dict[str, int]]:
    return {season.value: modifiers._asdict() for season, modifiers in zip(SEASONS, table, strict=True)}


def _table_from_json(data: Any) -> tuple[Modifiers, ...]:
    return tuple(checked_modifiers(_numbers(data[season], Modifiers._fields), season) for season in SEASONS)


def _numbers(data: Any, keys: Sequence[str]) -> list[float]:
    if not all(type(data[key]) in (int, float) for key in keys):
        raise TypeError
    return [float(data[key]) for key in keys]
