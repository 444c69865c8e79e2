"""The forms that edit a climate, import a table of modifiers, and make a new climate."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.forms.uploads import read_upload
from campaigns.importers.climates.figures import read_figures
from campaigns.importers.climates.modifiers import Table, read_table
from campaigns.importers.tables import read_sheets, read_text, sheet_warnings
from campaigns.importers.text import tidy
from weather.climate import Climate
from weather.climate.climate import MAX_CODE_LENGTH, MAX_NAME_LENGTH, checked_code, checked_name
from weather.climate.fit import fitted_climate
from weather.climate.koppen import classify
from weather.errors import InputError
from weather.overland.inputs import MODIFIER_RANGE, Modifiers
from weather.season import SEASONS, Season
from weather.units import Units, signed

MODIFIER_LABELS = ("Day", "Night", "Rain", "Wind")


class ModifierField(forms.IntegerField):
    def __init__(self, label: str, initial: int) -> None:
        least, most = MODIFIER_RANGE[0], MODIFIER_RANGE[-1]
        message = f"{label} must be a whole number from {signed(least)} to {signed(most)}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(
            label=label, initial=initial, min_value=least, max_value=most, error_messages=messages
        )

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_NAME_LENGTH, **kwargs)

    def clean(self, value: Any) -> str:
        with as_form_error():
            return checked_name(tidy(super().clean(value)))


class ClimateForm(forms.Form):
    """Sixteen modifiers and, for an invented climate, its name."""

    def __init__(self, data: Any, climate: Climate) -> None:
        super().__init__(data)
        self.stored = climate
        if climate.invented:
            self.fields["name"] = NameField(initial=climate.name)
        for season in SEASONS:
            for name, label, value in zip(
                _names(season), MODIFIER_LABELS, climate.modifiers(season), strict=True
            ):
                self.fields[name] = ModifierField(label, value)

    def fields_of(self, season: Season) -> list[forms.BoundField]:
        return [self[name] for name in _names(season)]

    def climate(self) -> Climate:
        """The climate as typed. A season with a mistake in it keeps its stored modifiers."""
        self.is_valid()
        typed = self.cleaned_data if self.is_bound else {}
        changes = {
            season: Modifiers(*(typed[name] for name in _names(season)))
            for season in SEASONS
            if all(name in typed for name in _names(season))
        }
        return replace(self.stored.with_modifiers(changes), name=typed.get("name", self.stored.name))


def _names(season: Season) -> list[str]:
    return [f"{season}_{name}" for name in Modifiers._fields]


def _table_box(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "class": "pasted-table", "spellcheck": "false", "wrap": "off"})


class TableForm(forms.Form):
    text = forms.CharField(label="Paste a table", required=False, strip=False, widget=_table_box(8))
    file = forms.FileField(label="Or choose a file", required=False, help_text="CSV, text or XLSX.")

    def __init__(self, data: Any, files: Any, climates: Mapping[str, Climate]) -> None:
        super().__init__(data, files)
        self.climates = climates
        self.table: Table = {}
        self.warnings: list[str] = []

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        try:
            data = read_upload(file) if file else b""
            sheets = read_sheets(data) if file else [read_text(text)]
            self.warnings = sheet_warnings(data)
            self.table = read_table([row for sheet in sheets for row in sheet], self.climates)
        except InputError as error:
            self.add_error("file" if file else "text", str(error))


class NewClimateForm(forms.Form):
    name = NameField()
    figures = forms.CharField(
        label="Twelve months of highs, lows and wet days",
        strip=False,
        widget=_table_box(8),
        help_text="Copy a whole climate table, or its wikitext, from an encyclopedia or weather office, "
        "or type three rows. Precipitation and wind are used if they are there.",
    )
    code = forms.CharField(
        required=False,
        max_length=MAX_CODE_LENGTH,
        help_text="Short, for maps. Leave it empty to be given one.",
    )
    units = forms.ChoiceField(
        label="Degrees",
        choices=[(units.value, units.temperature_unit) for units in Units],
        help_text="Where the table does not say.",
    )
    hemisphere = forms.ChoiceField(
        label="Midwinter",
        required=False,
        choices=[("", "The colder half"), ("north", "January"), ("south", "July")],
        help_text="Of the table's own year.",
    )

    def __init__(self, data: Any, climates: Mapping[str, Climate], units: Units) -> None:
        super().__init__(data, initial={"units": units})
        self.taken = {code.casefold() for code in climates}
        self.notes: tuple[str, ...] = ()
        self.warnings: tuple[str, ...] = ()

    def clean(self) -> None:
        if not self.errors:
            try:
                self.cleaned_data["climate"] = self._fit(**self.cleaned_data)
            except InputError as error:
                self.add_error(error.field or "figures", str(error))

    def _fit(self, name: str, figures: str, code: str, units: str, hemisphere: str) -> Climate:
        read = read_figures(figures, Units(units), southern=hemisphere == "south" if hemisphere else None)
        self.notes, self.warnings = read.notes, read.warnings
        koppen = classify(read.months, read.precipitation_mm)
        code = checked_code(code) if code else self._free_code(koppen)
        climate = fitted_climate(code, name, koppen, read.months)
        return replace(climate, wet_days_estimated=read.wet_days_estimated)

    def _free_code(self, koppen: str) -> str:
        codes = (f"{koppen}-{number}" for number in count(2))
        return next(code for code in codes if code.casefold() not in self.taken)
