"""The form for a calendar file or its pasted text."""

from django import forms

from campaigns.forms.uploads import read_upload
from campaigns.importers.calendars import ImportedCalendar, read_calendar
from weather.errors import InputError


class CalendarUploadForm(forms.Form):
    file = forms.FileField(
        label="Calendar file",
        required=False,
        help_text="The JSON export of Fantasy Calendar, Simple Calendar, Calendaria or donjon.",
    )
    text = forms.CharField(
        label="Or paste its text", required=False, widget=forms.Textarea(attrs={"rows": 2})
    )

    imported: ImportedCalendar

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if not file and not text:
            raise forms.ValidationError({"file": "Choose a file, or paste its text."})
        try:
            self.imported = read_calendar(read_upload(file) if file else text.encode())
        except InputError as error:
            self.add_error("file" if file else "text", str(error))
