"""The forms for writing and editing a note."""

from typing import Any

from django import forms

from campaigns.forms.fields import DayField, LinesField
from campaigns.history.world import calendar_of
from campaigns.lengths import NOTE_LENGTH
from campaigns.models import Party


class NoteForm(forms.Form):
    text = LinesField(
        label="Note", max_length=NOTE_LENGTH, widget=forms.Textarea({"rows": 2, "data-key": "j"})
    )
    secret = forms.BooleanField(label="Secret from the players", required=False)


class DatedNoteForm(NoteForm):
    def __init__(self, data: Any, party: Party, day: int) -> None:
        super().__init__(data)
        help_text = "Players see no note before its day has come."
        self.fields["day"] = DayField(
            calendar_of(party.campaign), party.day, initial=day, help_text=help_text
        )
        self.order_fields(["day"])
