"""Which row of a climate table holds which figure, judged by its label."""

import re
from typing import NamedTuple

from campaigns.importers.climates.series import Series
from campaigns.importers.text import fold


class _Figure(NamedTuple):
    labels: tuple[str, ...]
    """Patterns, the surest first."""
    never: str
    """A pattern that rules a label out."""


_OTHER_FIGURES = (
    r"record|extreme|absolute|highest|lowest|decile|gust|chill|humid|sun|light|sea\b|dew|bulb|"
    r"\buv|ultraviolet|index|pressure|cloud|water temp|soil|grass|ground|feel|apparent|chance|probab|hours"
)
_NOT_A_TEMPERATURE = r"precip|rain|wet|snow|wind|days"
_NOT_A_MEAN = r"\b(max|maximum|min|minimum)\b"
_NOT_A_WET_DAY = r"without|\b(no|dry) (precip|rain|days)|heavy|freezing|thunder|lying|cover|depth|storm"
_NOT_AN_AMOUNT = rf"days|{_NOT_A_MEAN}|depth|cover"


def _temperature(plain: str, extreme: str) -> _Figure:
    """An encyclopedia's "Mean maximum" is the month's hottest day, so "Average high" comes before it."""
    either = rf"\b({plain}|{extreme})\b"
    labels = (rf"daily.*{either}|{either}.*daily", rf"\b({plain})\b", rf"^(?!.*monthly).*{either}", either)
    return _Figure(labels, _NOT_A_TEMPERATURE)


def _days(kind: str) -> _Figure:
    """Of several thresholds, 1 mm is the one that a wet day has here."""
    label = rf"({kind}).*days|days.*({kind})"
    return _Figure((rf"(?=.*(?<![0-9] )\b1( 0)? ?mm)({label})", label), _NOT_A_WET_DAY)


_ANY_WET_DAY = _days("precip|wet|rain.*snow|snow.*rain")
FIGURES = {
    "highs": _temperature("highs?|day|daytime", "max|maximum|maxima|tmax"),
    "lows": _temperature("lows?|night", "min|minimum|minima|tmin"),
    "wet days": _ANY_WET_DAY._replace(labels=(*_ANY_WET_DAY.labels, "wet")),
    "rainy days": _days("rain"),
    "snowy days": _days("snow"),
    "precipitation": _Figure(("precip",), _NOT_AN_AMOUNT),
    "rainfall": _Figure(("rain",), _NOT_AN_AMOUNT),
    "snowfall": _Figure(("snow",), _NOT_AN_AMOUNT),
    "wind": _Figure(("wind",), rf"days|direction|{_NOT_A_MEAN}"),
}
# A row of the whole makes the rows of its parts needless.
_PARTS = {"wet days": ("rainy days", "snowy days"), "precipitation": ("rainfall", "snowfall")}


def rows_by_figure(series: list[Series]) -> dict[str, list[Series]]:
    """For each of `FIGURES` that is there, the rows that are equally likely to hold it."""
    # Three rows without labels are the highs, the lows and the wet days.
    if len(series) == 3 and not any(re.search(r"\w{3}", each.label) for each in series):
        return {
            name: [each._replace(label=f"{name} {each.label}".strip())]
            for name, each in zip(FIGURES, series, strict=False)
        }
    found = {name: rows for name, figure in FIGURES.items() if (rows := _likeliest(figure, series))}
    needless = {part for whole, parts in _PARTS.items() if whole in found for part in parts}
    if not found.keys() & {"precipitation", "rainfall"}:
        needless.add("snowfall")
    return {name: rows for name, rows in found.items() if name not in needless}


def _likeliest(figure: _Figure, series: list[Series]) -> list[Series]:
    usable = [each for each in series if not re.search(f"{_OTHER_FIGURES}|{figure.never}", fold(each.label))]
    ranks = ([each for each in usable if re.search(label, fold(each.label))] for label in figure.labels)
    return next(filter(None, ranks), [])
