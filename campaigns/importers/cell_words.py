"""What the cells of any GM's table may say for yes, no, a total, a secret or a unit."""

from campaigns.importers.text import fold
from weather.units import Units

SECRET_WORDS = (
    *("gm", "dm", "referee", "keeper"),
    *("secret", "secrets", "private", "hidden", "spoiler", "spoilers"),
)
UNITS_OF_WORD = {
    **dict.fromkeys(("f", "fahrenheit", "mph"), Units.IMPERIAL),
    **dict.fromkeys(("c", "celsius", "centigrade", "kmh", "km", "kph"), Units.METRIC),
}
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "✔", "☑", "✅", "ja", "oui", "wahr", "vrai"), True),
    **dict.fromkeys(("no", "n", "false", "0", "☐", "nein", "non", "falsch", "faux"), False),
}
_TOTALS = ("total", "totals", "grand total", "sum", "average", "averages", "mean")


def yes_or_no(cell: str) -> bool | None:
    """None if the cell says neither."""
    # U+FE0F follows a tick that was typed as an emoji.
    return _ANSWERS.get(cell.casefold().strip(".!*()[]\ufe0f"))


def is_total(cell: str) -> bool:
    """Whether a row that starts with this cell sums up the others."""
    return fold(cell) in _TOTALS
