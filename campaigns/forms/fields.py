"""Fields for what a GM types: dates in the campaign's calendar, hexes by label or name, and measures."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.history.hexes import find_hex
from campaigns.models import Campaign, Hex
from weather.calendar import Calendar
from weather.errors import InputError
from weather.overland.games import GAMES
from weather.overland.games.figures import Figure
from weather.overland.ruling import TYPED_TEMPERATURES_F, TYPED_WINDS_MPH
from weather.terrain import HIGHEST_FT, LOWEST_FT
from weather.units import Units, nearest


def choices_of(members: Iterable[StrEnum], blank: str | None = None) -> list[tuple[str, str]]:
    choices = [(member.value, member.replace("_", " ").capitalize()) for member in members]
    return choices if blank is None else [("", blank), *choices]


class LinesField(forms.CharField):
    """A browser sends each line break as two characters, though it counts one toward `maxlength`."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DayField(forms.CharField):
    """Cleans to a day number."""

    def __init__(self, calendar: Calendar, near: int, **kwargs: Any) -> None:
        super().__init__(max_length=None, **kwargs)
        self.calendar, self.near = calendar, near

    def prepare_value(self, value: Any) -> Any:
        return self.calendar.label(value) if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        text = super().clean(value)
        with as_form_error():
            return self.calendar.parse(text, self.near) if text else None


class HexField(forms.CharField):
    """Cleans to a hex."""

    def __init__(self, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(max_length=120, **kwargs)
        self.campaign = campaign

    def clean(self, value: Any) -> Hex | None:
        text = super().clean(value)
        with as_form_error():
            return find_hex(self.campaign, text) if text else None


class HexesField(forms.CharField):
    """Cleans to a list of hexes."""

    def __init__(self, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(max_length=1000, **kwargs)
        self.campaign = campaign

    def clean(self, value: Any) -> list[Hex]:
        text = super().clean(value)
        with as_form_error():
            return self._hexes_in(text) if text else []

    def _hexes_in(self, text: str, separators: Sequence[str] = (r"[;>→]|,\s", r"\s", ",")) -> list[Hex]:
        """A label or a name may itself hold a comma or a space, so the text is cut only as far as needed."""
        try:
            return [find_hex(self.campaign, text)]
        except InputError:
            if not separators:
                raise
        parts = filter(str.strip, re.split(separators[0], text))
        return [hex for part in parts for hex in self._hexes_in(part, separators[1:])]


class MeasureField(forms.FloatField):
    """A measure that is typed in the reader's unit and cleaned to the rules' imperial one.

    `shown` converts to the reader's unit, and `stored` back. `exact` is `shown` without its rounding.
    """

    def __init__(
        self,
        *,
        shown: Callable[[float], float],
        stored: Callable[[float], float],
        limits: tuple[float, float],
        stored_value: float | None = None,
        exact: Callable[[float], float] | None = None,
        **kwargs: Any,
    ) -> None:
        low, high = (nearest(shown(limit)) or round(shown(limit), 1) for limit in limits)
        initial = None if stored_value is None else f"{round(shown(stored_value), 1):g}"
        super().__init__(min_value=low, max_value=high, initial=initial, **kwargs)
        self.stored, self.stored_value, self.limits = stored, stored_value, limits
        # With these, the browser converts a figure that is being typed when the reader switches units.
        exact = exact or shown
        self.widget.attrs |= {"data-scale": exact(1) - exact(0), "data-zero": exact(0)}

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)

    def clean(self, value: Any) -> float | None:
        typed = super().clean(value)
        if typed is None:
            return None
        # Converting there and back would nudge a figure that the GM never touched.
        if self.initial is not None and typed == float(self.initial):
            return self.stored_value
        return min(max(self.stored(typed), self.limits[0]), self.limits[1])


def elevation_field(label: str, units: Units, feet: int) -> MeasureField:
    return MeasureField(
        label=f"{label} ({units.height_unit})",
        shown=units.high,
        stored=units.to_feet,
        limits=(LOWEST_FT, HIGHEST_FT),
        stored_value=feet,
    )


def temperature_field(label: str, units: Units, degrees_f: int | None = None) -> MeasureField:
    """Optional, unless it starts with a value."""
    return MeasureField(
        label=f"{label} ({units.temperature_unit})",
        shown=units.degrees,
        exact=units.exact_degrees,
        stored=units.to_fahrenheit,
        limits=TYPED_TEMPERATURES_F,
        stored_value=degrees_f,
        required=degrees_f is not None,
    )


def wind_field(units: Units, mph: int | None = None) -> MeasureField:
    return MeasureField(
        label=f"Wind ({units.speed_unit})",
        shown=lambda speed: nearest(units.far(speed)),
        exact=units.far,
        stored=lambda speed: nearest(units.to_miles(speed)),
        limits=TYPED_WINDS_MPH,
        stored_value=mph,
        required=False,
    )


def total_field(label: str, dice: int, sides: int = 6) -> forms.IntegerField:
    """The total of some dice that were rolled at the table."""
    thrown = f"{dice}d{sides} come to" if dice > 1 else f"A d{sides} shows"
    message = f"{thrown} a whole number from {dice} to {sides * dice}."
    return forms.IntegerField(
        label=label,
        required=False,
        min_value=dice,
        max_value=sides * dice,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
    )


class BonusField(forms.IntegerField):
    """Written as on a character sheet, such as +2 or −1, which a browser's field for numbers may refuse."""

    widget = forms.TextInput

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value and value.replace("−", "-").replace(" ", ""))


def figure_field(figure: Figure, initial: int | str | None, *, required: bool) -> forms.Field:
    """An empty one cleans to None."""
    shared: dict[str, Any] = {
        "label": figure.label,
        "help_text": figure.help,
        "initial": initial,
        "required": required,
    }
    if isinstance(figure.allowed, range):
        least, most = figure.allowed[0], figure.allowed[-1]
        field = BonusField if least < 0 else forms.IntegerField
        return field(min_value=least, max_value=most, **shared)
    return forms.TypedChoiceField(choices=list(figure.allowed.items()), empty_value=None, **shared)


def game_field(**options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(game.key, game.name) for game in GAMES.values()], **options)
