"""An estimate of a month's wet days, for climate tables that give only its precipitation."""

from math import exp

from weather.units import celsius


def likely_wet_share(precipitation_mm: float, low_f: float) -> float:
    """More precipitation comes in heavier falls as well as in more of them, and warm air's are heavier.

    The three constants are fitted to weather stations: docs/climates.md gives the miss.
    """
    heavy_month_mm = 200 * 1.03 ** celsius(low_f)
    return 1 - exp(-((precipitation_mm / heavy_month_mm) ** 0.85))
