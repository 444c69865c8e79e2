"""Climates: the 30 Köppen codes fitted to weather stations, and those of a GM's own making."""

from weather.climate.catalog import builtin
from weather.climate.climate import Climate
from weather.climate.codes import CODES, Family, parse_code

__all__ = ["CODES", "Climate", "Family", "builtin", "parse_code"]
