"""Reading a file that was sent with a form."""

from django.core.files.uploadedfile import UploadedFile

from campaigns.importers.text import check_size


def read_upload(file: UploadedFile) -> bytes:
    """A file to import. One that is too large is refused before it is read."""
    check_size(file.size or 0)
    return bytes(file.read())
