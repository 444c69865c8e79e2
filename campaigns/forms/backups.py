"""The form that uploads a backup to restore."""

from django import forms

from campaigns.command_line import typed
from campaigns.importers.text import MEGABYTE

LARGEST_UPLOAD_MB = 200


class RestoreForm(forms.Form):
    file = forms.FileField(
        label="Backup file",
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def clean_file(self) -> bytes:
        file = self.cleaned_data["file"]
        if file.size > LARGEST_UPLOAD_MB * MEGABYTE:
            raise forms.ValidationError(
                f"The file is over {LARGEST_UPLOAD_MB} MB. Restore it with '{typed('restore')}' instead."
            )
        return bytes(file.read())
