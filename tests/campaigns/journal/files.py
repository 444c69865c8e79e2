import csv
import io
import json
from zipfile import ZipFile

from openpyxl import load_workbook
from pypdf import PdfReader

from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.selection import Selection
from weather.units import Units


def exported(campaign, ending, *, for_gm=True, units=Units.IMPERIAL, **filters):
    return b"".join(FORMATS[ending].write(journal_of(Selection(campaign, for_gm, **filters), units)))


def json_days(campaign, **options):
    return json.loads(exported(campaign, "json", **options))["days"]


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def sheet_of(data):
    return load_workbook(io.BytesIO(data))["Journal"]


def pdf_pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def text_of(data, ending):
    """All that a reader could find in the file."""
    if ending == "zip":
        with ZipFile(io.BytesIO(data)) as archive:
            return "\n".join(archive.read(path).decode() for path in archive.namelist())
    if ending == "pdf":
        return " ".join(pdf_pages(data))
    if ending == "xlsx":
        return " ".join(str(value) for row in sheet_of(data).values for value in row)
    return data.decode()
