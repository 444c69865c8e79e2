"""Works out the units of a log's figures where its cells and headings leave them out."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from campaigns.importers.logs.figures import Figure
from campaigns.importers.logs.weather import WrittenWeather
from campaigns.importers.logs.words import described_as, meanings_of
from weather.units import Units

_HOTTEST_DAY_C = 56
# In guessing a unit, a figure that contradicts its row's words counts as this far from the usual.
_CONTRADICTION_F = 25
_WARMEST_SNOW_F = 45


def stated_units(found: Sequence[Figure | None]) -> Units | None:
    """Those of most figures that give any. A log may give them on its first row alone."""
    counts = Counter(figure.units for figure in found if figure and figure.units)
    return counts.most_common(1)[0][0] if counts else None


def likely_units(days: Sequence[tuple[float, WrittenWeather]]) -> Units:
    """The units that bring each day's figure nearest to its climate's usual high, which comes first."""
    found = [
        (usual_f, written, figure.value)
        for usual_f, written in days
        if (figure := written.high or written.low)
    ]
    if not found or median(value for *_, value in found) > _HOTTEST_DAY_C:
        return Units.IMPERIAL

    def misfit(units: Units) -> float:
        return sum(_misfit(units.to_fahrenheit(value), usual_f, written) for usual_f, written, value in found)

    return min(Units, key=misfit)


def _misfit(high_f: int, usual_f: float, written: WrittenWeather) -> float:
    said = described_as([meaning for phrase in written.all_phrases for meaning in meanings_of(phrase)])
    against_words = said.highs_f is not None and high_f not in said.highs_f
    against_sky = said._replace(high_f=high_f).possible_sky() is not said.sky
    # Rain in a frost is a common slip, but snow on a warm day is not.
    is_absurd = said.sky is not None and said.sky.frozen and high_f > _WARMEST_SNOW_F
    return abs(high_f - usual_f) + _CONTRADICTION_F * (against_words + against_sky + 4 * is_absurd)
