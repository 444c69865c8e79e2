"""Records, the year chart and the month's grid."""

import pytest

from campaigns.journal.almanac import almanac_of
from campaigns.journal.chart import Bar, YearChart
from campaigns.journal.entries import Company, Entry, HexName, WeatherMet
from campaigns.journal.month_grid import month_grid
from campaigns.journal.records import records_of, summary_of
from campaigns.journal.words import line_of
from weather.calendar import EARTH, Calendar, Festival, Month
from weather.overland.ground import Ground
from weather.overland.inputs import Normal
from weather.overland.sky import Sky
from weather.units import Units

JUNE = EARTH.dated(1, "1 June 2025")
MILD = WeatherMet(60, 50, 60, 50, Sky.CLEAR, Sky.CLEAR, 5, None, None, 2, Ground.DRY, 1.0)
IMPERIAL = Units.IMPERIAL


def entry(day, party=1, **weather):
    company, spot = Company(party, f"Party {party}"), HexName("0101", "")
    return Entry(day, company, spot, "grassland", "summer", MILD._replace(**weather), Normal(70, 40, 5), "")


def figures(entries, units=IMPERIAL):
    return {record.title: (record.figure, record.when) for record in records_of(entries, JUNE, units)}


def grid_of(calendar, day=1):
    grid = month_grid([line_of(entry(day), IMPERIAL)], calendar)
    return [[cell and cell.date.day for cell in row] for row in grid.rows]


def test_records_are_the_first_of_the_extremes():
    entries = [entry(1, high_f=95), entry(2, high_f=95, low_f=-4), entry(3, wind_mph=50)]
    assert figures(entries, Units.METRIC) == {
        "Hottest day": ("35 °C", "1 June 2025"),
        "Coldest night": ("−20 °C", "2 June 2025"),
        "Windiest day": ("80 km/h", "3 June 2025"),
        "Lost to weather": ("0 days", "Of 3 days on land"),
    }


def test_the_longest_rain_is_one_partys_days_in_a_row():
    rainy = [(1, 1), (2, 2), (3, 1), (3, 2), (4, 1), (4, 2), (6, 2), (7, 2)]
    assert figures([entry(*when, sky=Sky.RAINY) for when in rainy])["Longest rain"] == (
        "3 days",
        "From 2 June 2025",
    )


def test_days_lost_add_up_the_slowing_on_land():
    entries = [entry(day, travel_factor=factor) for day, factor in enumerate((1, 0.5, 0.25, 0.25, None))]
    assert figures(entries)["Lost to weather"] == ("2 days", "Of 4 days on land")


def test_a_summary_names_only_what_happened():
    entries = [entry(1, sky=Sky.DRIZZLY), entry(2, sky=Sky.RAINY, ground=Ground.MUD, low_f=41)]
    assert summary_of(entries, IMPERIAL) == "41 °F to 60 °F · 2 days of rain · 1 day in mud"


def test_the_chart_places_each_day_in_its_month_and_breaks_at_a_gap():
    entries = [entry(4, ground=Ground.MUD), entry(5, ground=Ground.MUD), entry(6, sky=Sky.DRIZZLY), entry(16)]
    chart = YearChart(entries, JUNE, IMPERIAL)
    assert (chart.axis.bottom, chart.axis.top, chart.freezing) == (40, 70, None)
    assert [band.upper[0] for band in chart.temperatures] == [
        (10, pytest.approx(100 / 3)),
        (50, pytest.approx(100 / 3)),
    ]
    assert [band.lower[0] for band in chart.normals] == [(10, 100), (50, 100)]
    lanes = {lane.label: lane.bars for lane in chart.lanes}
    assert lanes == {"Rain": [Bar(100 * 5 / 30, 100 / 30, 45)], "Mud": [Bar(10, 100 * 2 / 30, 100)]}


def test_a_month_starts_under_its_weekday():
    rows = grid_of(JUNE)
    assert rows[0].index(1) == JUNE.weekdays.index("Sunday")
    assert [day for row in rows for day in row if day] == list(range(1, 31))


def test_a_day_outside_the_week_has_a_row_to_itself():
    months = (Month("Thaw", 6), *EARTH.months[1:])
    feast = Festival("Feast", 0, 3, in_week=False)
    calendar = Calendar(months, EARTH.seasons, ("A", "B", "C"), festivals=(feast,), offset=-1)
    assert grid_of(calendar) == [[1, 2, None], [3], [None, None, 4], [5, 6, None]]


def test_a_calendar_without_weeks_has_rows_of_seven():
    assert grid_of(Calendar(EARTH.months, EARTH.seasons))[1] == [8, 9, 10, 11, 12, 13, 14]


def test_a_feast_day_between_months_is_printed_with_the_month_before():
    months = (Month("Thaw", 3), Month("Firstlight", 1, festival=True), *EARTH.months[2:])
    calendar = Calendar(months, EARTH.seasons, offset=-1)
    tables = almanac_of([entry(day) for day in range(1, 7)], calendar, IMPERIAL).tables
    assert [(table.title, len(table.lines)) for table in tables] == [("Thaw 0", 4), ("March 0", 2)]
