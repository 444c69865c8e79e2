"""Finds temperatures, wind speeds and directions in a log's cells, however they are written."""

import re
from typing import NamedTuple

from campaigns.importers.cell_words import UNITS_OF_WORD
from campaigns.importers.text import fold, parse_decimal
from weather.errors import InputError
from weather.overland.inputs import DIRECTIONS, Direction
from weather.overland.wind import BEAUFORT
from weather.units import MM_PER_INCH, Units

KMH_PER_KNOT, KMH_PER_METRE_A_SECOND, MM_PER_CM = 1.852, 3.6, 10

# A dash after a figure joins a range, and is no minus.
_NUMBER = r"(?:(?<![\w°])[-−–+])?(?<![0-9])[0-9]{1,6}(?:[.,][0-9]{1,12})?(?![0-9])"
_DEGREES = r"(?:[°º˚]|deg(?:rees?)?\b) ?(?:[FC](?:ahrenheit|elsius)?\b)?|[FC]\b|[℉℃]"
_SPEED = r"(?:mph|km ?/?h|kph|kn(?:ots?)?|kts?|m/s)\b"
_TEMPERATURE = re.compile(rf"(?:\b(lo|low|min|night)\b\W? ?)?({_NUMBER}) ?({_DEGREES})?", re.IGNORECASE)
_MARKED_TEMPERATURES = re.compile(
    rf"(?:\b(?:hi|high|max|lo|low|min)\b\W? ?)?(?:{_NUMBER} ?(?:/|-|–|to) ?)?{_NUMBER} ?(?:{_DEGREES})"
    rf"|\b(?:hi|high|max|lo|low|min|temp)\b\W? ?{_NUMBER}",
    re.IGNORECASE,
)
_WIND = rf"({_NUMBER})(?: ?(?:-|–|to) ?({_NUMBER}))? ?"
_FORCE_WORDS = frozenset(("force", "beaufort", "bft"))
_FORCE = re.compile(r"\b(?:force|beaufort|bft|f) ?(1[0-2]|[0-9])\b", re.IGNORECASE)
_MARKED_WIND, _BARE_WIND = (re.compile(f"{_WIND}({_SPEED}){mark}", re.IGNORECASE) for mark in ("", "?"))
_POINT = r"(?:north|south)(?:[ -]?(?:east|west))?|east|west"
_DIRECTION = re.compile(
    rf"(?i:\b(?:from (?:the )?)?({_POINT})(?:erly|ern)?\b)"
    r"|(?<![A-Za-z/'’])[NSEW]??([NS][EW]|[NSEW])(?![A-Za-z])"
)
_WITHIN_A_DECADE = {"low": 2, "lower": 2, "mid": 5, "high": 8, "upper": 8}
_DECADE = re.compile(rf"\b(?:({'|'.join(_WITHIN_A_DECADE)})[ -])?([1-9]0|100)['’]?s\b", re.IGNORECASE)
# By the start of a unit's folded name.
_KMH_PER = {"kn": KMH_PER_KNOT, "kt": KMH_PER_KNOT, "m s": KMH_PER_METRE_A_SECOND}


class Figure(NamedTuple):
    """`units` is None where neither the cell nor its heading gives any."""

    value: float
    units: Units | None


def in_plain_digits(cell: str) -> str:
    """A cell that is one number, as the patterns here expect it: a spreadsheet may write −3 as (3) or 3-."""
    negative = re.fullmatch(r"\(([0-9.,]+)\)|([0-9.,]+)-", cell)
    try:
        return f"{parse_decimal(f'-{negative[1] or negative[2]}' if negative else cell):.2f}"
    except InputError:
        return cell


def _without_decades(text: str) -> str:
    """Turns "low 50s" into 52°, so that its "low" is not taken to mean the night's."""
    return _DECADE.sub(
        lambda found: f"{int(found[2]) + _WITHIN_A_DECADE[(found[1] or 'mid').lower()]}°", text
    )


def is_unit(cell: str) -> bool:
    return bool(re.fullmatch(rf"[(\[]?(?:{_DEGREES}|{_SPEED}|mm|cm|in)[)\]]?", cell, re.IGNORECASE))


def units_in(text: str) -> Units | None:
    return next((UNITS_OF_WORD[word] for word in fold(text).split() if word in UNITS_OF_WORD), None)


def temperatures_in(text: str, heading: str = "") -> tuple[Figure | None, Figure | None]:
    """The high and the low. One figure is the high, unless it says otherwise."""
    found = _TEMPERATURE.findall(text and in_plain_digits(_without_decades(text)))
    units = units_in(" ".join(mark for _, _, mark in found)) or units_in(heading)
    figures = sorted(Figure(parse_decimal(number), units) for _, number, _ in found)
    if len(figures) == 1:
        return (None, figures[0]) if found[0][0] else (figures[0], None)
    return (figures[-1], figures[0]) if figures else (None, None)


def split_temperatures(text: str) -> tuple[str, str]:
    """From among words: the figures that are plainly temperatures, and the rest."""
    text = _without_decades(text)
    return " ".join(_MARKED_TEMPERATURES.findall(text)), _MARKED_TEMPERATURES.sub(",", text)


def split_wind(text: str, heading: str | None = None) -> tuple[Figure | None, str]:
    """The speed, and the rest of the text. A figure without a unit counts only if a `heading` is given."""
    if force := _FORCE.search(text):
        return _of_force(int(force[1])), _FORCE.sub(",", text)
    pattern = _MARKED_WIND if heading is None else _BARE_WIND
    if not (found := pattern.search(text)):
        return None, text
    unit, rest = fold(found[3] or heading or ""), pattern.sub(",", text)
    is_in_forces = not (units_in(unit) or _FORCE_WORDS.isdisjoint(unit.split()))
    if is_in_forces and 0 <= (number := int(parse_decimal(found[1]))) < len(BEAUFORT):
        return _of_force(number), rest
    speed = (parse_decimal(found[1]) + parse_decimal(found[2] or found[1])) / 2
    if kmh := next((kmh for start, kmh in _KMH_PER.items() if f" {start}" in f" {unit}"), None):
        return Figure(speed * kmh, Units.METRIC), rest
    return Figure(speed, units_in(unit)), rest


def _of_force(force: int) -> Figure:
    """The speed in the middle of a Beaufort force."""
    stronger = BEAUFORT[min(force + 1, len(BEAUFORT) - 1)]
    return Figure((BEAUFORT[force].from_mph + stronger.from_mph) // 2, Units.IMPERIAL)


def split_direction(text: str) -> tuple[Direction | None, str]:
    """Where the wind comes from, to the nearest of eight points, and the rest of the text."""
    if not (found := _DIRECTION.search(text.upper() if len(text) <= len("nne") else text)):
        return None, text
    letters = found[2] or "".join(word[0] for word in re.findall("north|south|east|west", fold(found[1])))
    direction = next((one for one in DIRECTIONS if one == letters.upper()), None)
    return direction, text[: found.start()] + text[found.end() :]


def inches_in(text: str, heading: str) -> float | None:
    """An amount of rain or snow, if the cell is one."""
    if not (found := re.fullmatch(rf'({_NUMBER}) ?(mm|cm|in|inch|inches|["″])?', text, re.IGNORECASE)):
        return None
    unit = fold(found[2] or heading).split()
    mm_per_unit = MM_PER_CM if "cm" in unit else 1 if "mm" in unit else MM_PER_INCH
    return parse_decimal(found[1]) * (mm_per_unit / MM_PER_INCH)
