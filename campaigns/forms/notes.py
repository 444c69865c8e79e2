from django import forms

from campaigns.models.party import NOTE_LENGTH


class NoteForm(forms.Form):
    text = forms.CharField(
        label="Note", max_length=NOTE_LENGTH, widget=forms.Textarea({"rows": 2, "data-key": "j"})
    )
    secret = forms.BooleanField(label="Secret from the players", required=False)

    def clean_text(self) -> str:
        return str(self.cleaned_data["text"]).replace("\r\n", "\n")
