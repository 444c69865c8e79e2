"""The form for a calendar file, a list of months, or another calendar of the file that was just read."""

from contextlib import suppress
from typing import Any

from django import forms

from campaigns.forms.calendar.fields import weekday_names
from campaigns.forms.uploads import pack, read_upload, unpack
from campaigns.importers.calendars import PROGRAMS, ImportedCalendar, calendars_in, read_calendar
from campaigns.importers.calendars.month_list import is_list
from campaigns.reader import whole_number
from weather.calendar import EARTH, Calendar
from weather.errors import InputError


class CalendarUploadForm(forms.Form):
    """`current` is the campaign's calendar, with today as its day 1."""

    file = forms.FileField(
        label="Calendar file",
        required=False,
        help_text=f"The JSON of {PROGRAMS}. For Calendarium, its export or its data.json.",
    )
    text = forms.CharField(
        label="Months and their days",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 3, "placeholder": "Thaw 30, Seedfeast 1, Bloom 30", "spellcheck": "false"}
        ),
        help_text="With commas between, one a line, or as copied from a table. A file’s text works too.",
    )
    week = forms.CharField(
        label="Days of the week", required=False, widget=forms.TextInput({"placeholder": "Oak, Ash, Elm"})
    )
    date = forms.CharField(
        label="Today’s date", required=False, widget=forms.TextInput({"placeholder": "10 Bloom 1021"})
    )
    choice = forms.CharField(required=False)

    imported: ImportedCalendar
    # Only for a file of several calendars: their names, and the file for the form that chooses another.
    names: tuple[str, ...] = ()
    packed = ""

    def __init__(self, *args: Any, current: Calendar = EARTH) -> None:
        super().__init__(*args)
        self._current = current

    def clean(self) -> None:
        if self.errors:
            return
        field, data = "text" if "text" in self.data and not self.files else "file", b""
        try:
            data = self._bytes()
            self.imported = read_calendar(data, self._choice(), self._current)
            names = self.imported.choices
        except InputError as error:
            self.add_error("date" if error.field and self.cleaned_data["date"] else field, str(error))
            names = ()
            with suppress(InputError):
                names = calendars_in(data)
        if len(names) > 1:
            self.names, self.packed = names, pack(data)

    def _choice(self) -> str | int:
        """Digits are a position in the file, even if one of its calendars has them as its name."""
        return whole_number(self.cleaned_data["choice"]) or self.cleaned_data["choice"]

    def _bytes(self) -> bytes:
        file, text, week, date = (self.cleaned_data[name] for name in ("file", "text", "week", "date"))
        if file:
            return read_upload(file)
        if packed := self.data.get("packed"):
            return unpack(packed)
        if not text.strip():
            raise InputError("Choose a file, or paste a list of months.")
        if (week or date) and not is_list(text):
            raise InputError("A file’s text brings its own week and date. Empty those two boxes.")
        lines = [text, week and f"Weekdays: {', '.join(weekday_names(week))}", date and f"Today: {date}"]
        return "\n".join(filter(None, lines)).encode()
