import csv
import io
import json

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
