import pytest

from campaigns.importers.calendars import read_calendar
from tests.campaigns.importers.calendars.files import imported
from weather.errors import InputError

MONTHS = [{"name": "Ash", "length": 10}]
KANKA = {"months": MONTHS, "weekdays": ["One"], "has_leap_year": False}


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ({"data": KANKA}, "from Kanka.*Settings → Calendar"),
        ({"data": [KANKA]}, "from Kanka"),
        (KANKA, "from Kanka"),
        ({"format": "hexcast-backup"}, "a Hexcast backup"),
    ],
)
def test_another_programs_file_is_refused_with_its_name_and_a_way_in(file, message):
    with pytest.raises(InputError, match=message):
        imported(file)


def test_an_icalendar_file_is_not_called_broken_json():
    with pytest.raises(InputError, match=r"iCalendar file.*Earth preset"):
        read_calendar(b"BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n")
