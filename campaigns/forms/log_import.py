"""The forms of a weather log's import: its file, and how to read it."""

import zlib
from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms.fields import DayField
from campaigns.forms.uploads import SourceForm
from campaigns.importers.logs.values import EVERY_SHEET, Choices, Column, Log, Role, Table, WordReading
from campaigns.importers.logs.words import HIGHS_F, MEANINGS, NOTHING, THUNDER, WINDS_MPH, in_words
from campaigns.importers.text import MAX_UPLOAD_BYTES, MEGABYTE
from campaigns.reader import whole_number
from weather.calendar import Calendar
from weather.calendar.limits import MAX_YEAR
from weather.overland.sky import Sky
from weather.units import Units

WORD_PREFIX, COLUMN_PREFIX = "word:", "column:"
ROLES = {
    Role.NONE: "Not read",
    Role.DATE: "Date",
    Role.YEAR: "Year",
    Role.MONTH: "Month",
    Role.DAY: "Day",
    Role.HEX: "Hex",
    Role.WEATHER: "Weather, in words",
    Role.HIGH: "High, or high and low",
    Role.LOW: "Low",
    Role.WIND: "Wind",
    Role.WIND_FROM: "Wind direction",
    Role.NOTE: "Public note",
    Role.SECRET_NOTE: "Secret note",
    Role.SENTENCE: "Words to read aloud",
    Role.THUNDER: "Thunder, yes or no",
    Role.SHELTERED: "Sheltered, yes or no",
    Role.EVENT: "Supernatural event",
    Role.PARTY: "Party",
}
_MEANINGS = {"Sky": [*Sky, THUNDER], "Temperature": list(HIGHS_F), "Wind": list(WINDS_MPH)}


class LogSourceForm(SourceForm):
    file = forms.FileField(
        label="Log file",
        required=False,
        help_text=f"CSV or XLSX, of up to {MAX_UPLOAD_BYTES // MEGABYTE} MB and 100 years.",
    )


def _units_field(label: str, unit: str) -> forms.TypedChoiceField:
    choices = [("", "As guessed"), *((units.value, getattr(units, unit)) for units in Units)]
    return forms.TypedChoiceField(
        label=label, required=False, choices=choices, coerce=Units, empty_value=None
    )


class LogChoicesForm(forms.Form):
    """The file decides which sheets, parties, columns and words there are, so their choices come later."""

    sheet = forms.CharField(required=False, empty_value=None, widget=forms.Select)
    rows_of = forms.CharField(label="Read the rows of", required=False, empty_value=None, widget=forms.Select)
    year = forms.IntegerField(
        label="Year of the first row", required=False, min_value=-MAX_YEAR, max_value=MAX_YEAR
    )
    today = forms.TypedChoiceField(
        label="Today, which nobody has played yet",
        required=False,
        choices=[("keep", "Keep its hex and weather"), ("take", "Take them from the log")],
        coerce=lambda choice: choice == "take",
        empty_value=None,
    )
    temperatures = _units_field("Temperatures", "temperature_unit")
    winds = _units_field("Winds", "speed_unit")

    def __init__(self, data: Mapping[str, Any], calendar: Calendar, today: int) -> None:
        super().__init__(data)
        self.fields["start"] = DayField(
            calendar,
            today,
            label="Date of the first row",
            required=False,
            help_text="If you give one, the rows follow it day by day, whatever their own dates.",
        )

    def choices(self) -> Choices:
        meanings = {word: meaning for word, meaning in self._sent(WORD_PREFIX).items() if meaning in MEANINGS}
        of_reading = {name: value for name, value in self.cleaned_data.items() if name != "today"}
        return Choices(**of_reading, roles=self._roles(), meanings=meanings)

    def _sent(self, prefix: str) -> dict[str, Any]:
        return {
            name.removeprefix(prefix): value for name, value in self.data.items() if name.startswith(prefix)
        }

    def _roles(self) -> dict[int | str, Role]:
        """The GM's choice for each column. Choices that were made for another sheet are ignored."""
        sent = self._sent(f"{COLUMN_PREFIX}{self.cleaned_data.get('sheet') or ''}:")
        return {whole_number(at) or 0: Role(role) for at, role in sent.items() if role in ROLES}

    def offer_sheets(self, table: Table) -> None:
        every = [(EVERY_SHEET, "Every sheet with these columns")]
        self.fields["sheet"].widget.choices = [*((name, name) for name in table.sheets), *every]
        self.data = {**dict(self.data.items()), "sheet": table.sheet}

    def offer_guesses(self, log: Log, takes_today: bool) -> None:
        """Makes the fields show how the log was read where the GM had not chosen."""
        self.data = {**self.data, "today": "take" if takes_today else "keep"}
        self.fields["rows_of"].widget.choices = [(name, name) for name in log.parties]
        for name, unit in (
            ("temperatures", log.temperatures.temperature_unit),
            ("winds", log.winds.speed_unit),
        ):
            if not self.cleaned_data[name]:
                widget = self.fields[name].widget
                widget.choices = [("", f"{unit} (as read)"), *widget.choices[1:]]

    def role_select(self, table: Table, column: Column) -> str:
        sheet = table.sheet if len(table.sheets) > 1 else ""
        attributes = {"id": f"column-{column.number}", "aria-label": f"Column {column.letter} holds"}
        widget = forms.Select(choices=[(role.value, label) for role, label in ROLES.items()])
        return widget.render(f"{COLUMN_PREFIX}{sheet}:{column.number}", column.role.value, attributes)

    def meaning_select(self, reading: WordReading) -> str:
        understood = ", ".join(map(in_words, reading.meanings)).capitalize()
        choices: list[Any] = [("", f"{understood} (as read)" if understood else "Choose…")]
        choices += [(group, [(str(one), in_words(one)) for one in some]) for group, some in _MEANINGS.items()]
        name = WORD_PREFIX + reading.word
        attributes = {"id": f"word-{zlib.crc32(name.encode())}", "aria-label": f"Meaning of {reading.word}"}
        return forms.Select(choices=[*choices, (NOTHING, "Nothing")]).render(
            name, self.data.get(name), attributes
        )
