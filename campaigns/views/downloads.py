"""The headers that make a response a file download."""

from django.utils.http import content_disposition_header


def download_headers(file_name: str, content_type: str) -> dict[str, str | None]:
    disposition = content_disposition_header(as_attachment=True, filename=file_name)
    return {"Content-Type": content_type, "Content-Disposition": disposition}
