import pytest

from campaigns.importers.calendars import read_calendar
from tests.campaigns.importers.calendars.files import calendaria, imported
from weather.errors import InputError

MONTHS = [{"name": "Ash", "length": 10}]
CALENDARIUM = {"name": "Small", "static": {"months": MONTHS}}
KANKA = {"months": MONTHS, "weekdays": ["One"], "has_leap_year": False}


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (CALENDARIUM, "from Calendarium.*into Calendaria"),
        ({"calendars": [CALENDARIUM]}, "from Calendarium"),
        ({"translations": {"en": {}}, "months": MONTHS}, "from Seasons & Stars.*into Calendaria"),
        ({"data": KANKA}, "from Kanka.*Settings → Calendar"),
        ({"data": [KANKA]}, "from Kanka"),
        (KANKA, "from Kanka"),
        (
            {"settings": {}, "calendarData": calendaria()},
            "Calendaria’s export of its settings.*calendar editor",
        ),
        ({"settings": {}, "exportedAt": "2025", "version": "1.1.2"}, "Calendaria’s export of its settings"),
        ({"format": "hexcast-backup"}, "a Hexcast backup"),
    ],
)
def test_another_programs_file_is_refused_with_its_name_and_a_way_in(file, message):
    with pytest.raises(InputError, match=message):
        imported(file)


def test_an_icalendar_file_is_not_called_broken_json():
    with pytest.raises(InputError, match=r"iCalendar file.*Earth preset"):
        read_calendar(b"BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n")
