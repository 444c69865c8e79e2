"""Reading a file that was sent with a form."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from campaigns.forms.errors import as_form_error
from campaigns.importers.text import MAX_UPLOAD_BYTES, check_size
from weather.errors import InputError


def read_upload(file: UploadedFile) -> bytes:
    """A file to import. One that is too large is refused before it is read."""
    check_size(file.size or 0)
    return bytes(file.read())


def pack(data: bytes) -> str:
    """The file as text for a hidden field of the preview, so that the server need not store it."""
    return urlsafe_b64encode(zlib.compress(data, level=3)).decode()


def unpack(packed: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(urlsafe_b64decode(packed), MAX_UPLOAD_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise InputError("The file was lost on the way. Choose it again.") from error


class SourceForm(forms.Form):
    """Cleans to `data`: the bytes of the file, the pasted rows, or what a preview carried."""

    file = forms.FileField(required=False)
    pasted = forms.CharField(
        label="Or rows copied from a spreadsheet",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false", "wrap": "off"}),
    )

    def clean(self) -> dict[str, Any]:
        with as_form_error():
            return {} if self.errors else {"data": self._bytes()}

    def _bytes(self) -> bytes:
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if file and pasted.strip():
            raise InputError("Choose a file or paste rows, but not both.")
        if file:
            # Of a file that is too large, enough is read to tell what it is.
            return bytes(file.read(MAX_UPLOAD_BYTES + 1))
        if pasted.strip():
            return str(pasted).encode()
        if packed := self.data.get("packed"):
            return unpack(packed)
        raise InputError("Choose a file, or paste some rows.")
