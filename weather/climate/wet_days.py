"""An estimate of a month's wet days, for climate tables that give only its precipitation."""

from math import exp

from weather.units import celsius


def likely_wet_share(precipitation_mm: float, low_f: float) -> float:
    """The share of wet days. It grows more slowly than the total, and is lower in warm air.

    Both are because each fall is heavier. The three constants are fitted to weather stations, and
    docs/accuracy.md gives the error.
    """
    heavy_month_mm = 200 * 1.03 ** celsius(low_f)
    return 1 - exp(-((precipitation_mm / heavy_month_mm) ** 0.85))
