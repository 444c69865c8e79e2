from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.importers.logs.dates import UndatedError
from campaigns.importers.logs.values import EVERY_SHEET, Role
from campaigns.importers.logs.words import meanings_of
from tests.campaigns.logs.files import MODERN, VALE, read, table_of, workbook
from weather.errors import InputError
from weather.units import Units


def dates(log, calendar=VALE, **choices):
    return [calendar.label(one.day) for one in read(log, calendar, **choices).days]


def roles(log, calendar=VALE, **choices):
    return " ".join(column.role for column in table_of(log, calendar, **choices).columns)


def figures(cells, headings="Weather", **choices):
    [day] = read(f"Date\t{headings}\n1 Thaw 1021\t{cells}", **choices).days
    return day.weather.high_f, day.weather.low_f, day.weather.wind_mph, day.weather.wind_from


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ('Month,Weekday,Day,Weather\nThaw,Oak,1,"Cold, light snow"', "month none day weather"),
        ("Thaw,Oak,1,Rain\nThaw,Ash,2,Sunny\nThaw,Elm,3,Fog", "month none day weather"),
        ("1 Thaw 1021,0101,30,45,10,Rain\n2 Thaw 1021,0102,31,50,5,Sunny", "date hex low high wind weather"),
        ("1021,1,1,Rain\n1021,1,2,Snow\n1021,1,3,Fog", "year month day weather"),
        ("Day,Date,Temp (°C),Rain (mm),XP\nOak,1 Thaw,4,2,300", "none date high weather none"),
        (
            "Day,Weather,Notes,GM notes,Loot\n1 Thaw,Rain,a,b,gold",
            "date weather note secret_note secret_note",
        ),
        ("Our log\n\nTag;Himmel;Wo\n1 Thaw;Rain;Ford\n2 Thaw;Fog;Ford", "date weather hex"),
        ("1 Thaw,Rain,They met the hermit in the rain and ran\n2 Thaw,Fog,Lost", "date weather secret_note"),
        ("Date,Location,Sky\n1 Thaw,Ford,Rain", "date hex weather"),
        ("Date,Location,Sky\n1 Thaw,The dragon's lair,Rain", "date secret_note weather"),
        (
            "Date,Sky,Events (not for players),Notes (public)\n1 Thaw,Rain,a,b",
            "date weather secret_note note",
        ),
        ("Rain\nSunny\nSnow", "weather"),
        ("1 Thaw,45°F,10 mph,Rain\n2 Thaw,50°F,5 mph,Fog", "date high wind weather"),
    ],
)
def test_columns_are_guessed(log, expected):
    assert roles(log) == expected


def test_a_role_is_given_by_heading_or_letter_and_taken_from_the_guess():
    log = "Date,Weather,Other,Notes\n1 Thaw,Rain,Fog,x"
    chosen = {"other": Role.WEATHER, "d": Role.SECRET_NOTE}
    assert roles(log, roles=chosen) == "date none weather secret_note"
    with pytest.raises(InputError, match="no column “Sky”"):
        roles(log, roles={"Sky": Role.WEATHER})
    with pytest.raises(InputError, match="Both “Date” and “Other” are set to date"):
        read(log, roles={0: Role.DATE, 2: Role.DATE})


@pytest.mark.parametrize(
    "log",
    [
        "Date,Weather\n90 Thaw 1021,Rain\nSeedfeast 1021,Fog\n2 Bloom 1021,Sun",
        "Date,Weather\nThaw 90,Rain\nSeedfeast,Fog\nthe 2nd of Bloom,Sun",
        "Date,Weather\n2 Bloom,Sun\nSeedfeast,Fog\n90 Thaw,Rain",
        "Month,Day,Weather\nThaw,90,Rain\nSeedfeast,,Fog\nBloom,2,Sun",
        "Year,Month,Date,Weather\n1021,1,90,Rain\n,Seedfeast,1,Fog\n,2,2,Sun",
        "Thaw 1021\nDay,Weather\n90,Rain\nSeedfeast 1021\n1,Fog\nBloom 1021\nDay,Weather\n2,Sun\nTotal,3",
        "90 Thaw: cold, rain\nSeedfeast: fog\n- 2 Bloom - sun",
        "Date,Weather\n90 Thaw 1021,Rain\n,Fog\n2 Bloom 1021,Sun",
        "Date,Weather\n90 Thaw 1021,Rain\nSession 12\nSeedfeast 1021,Fog\n2 Bloom 1021,Sun",
    ],
)
def test_dates_are_read_however_they_are_kept(log):
    assert dates(log) == ["90 Thaw 1021", "Seedfeast 1021", "2 Bloom 1021"]
    assert [one.weather.sky for one in read(log).days] == ["rainy", "foggy", "clear"]


@pytest.mark.parametrize(
    "written",
    [
        ("2024-03-04", "2024-03-05"),
        ("3/4/2024", "3/5/2024"),
        ("04.03.2024", "05.03.2024"),
        ("4/3/24", "5/3/24"),
        ("04-03-2024", "05-03-2024"),
        ("4-Mar", "5-Mar"),
        ("4-Mar-24", "5-Mar-24"),
        ("3/4", "3/5"),
        (45355, 45356),
        ("Monday, March 4, 2024", "Tuesday, March 5, 2024"),
        (datetime(2024, 3, 4), datetime(2024, 3, 5)),
    ],
)
def test_dates_are_read_as_spreadsheets_write_them(written):
    log = workbook(Log=[["Date", "Sky"], *([date, "Rain"] for date in written)])
    assert dates(log, MODERN) == ["4 March 2024", "5 March 2024"]


def test_dates_that_could_be_read_the_other_way_round_are_warned_of():
    assert "“3/4/2024” is read as 4 March 2024" in read("3/4/2024,Rain\n3/5/2024,Fog", MODERN).warnings[0]
    assert read("3/4/2024,Rain\n3/15/2024,Fog", MODERN).warnings == []


def test_dates_without_years_run_on_and_end_by_today_unless_they_start_there():
    past = "\n".join(f"{VALE.short_label(day)},Rain" for day in range(-399, 1))
    assert [one.day for one in read(past).days] == list(range(-399, 1))
    assert dates(past, year=900)[0] == VALE.label(-399).replace("1020", "900")
    ahead = "\n".join(f"{VALE.short_label(day)},Rain" for day in range(2, 402))
    assert [one.day for one in read(ahead).days] == list(range(2, 402))


def test_a_leap_day_without_a_year_must_fit_the_year():
    log = "28 Feb,Rain\n29 Feb,Fog\n1 Mar,Sun"
    assert dates(log, MODERN) == ["28 February 2024", "29 February 2024", "1 March 2024"]
    with pytest.raises(InputError, match="In row 2: 2023 has no “29 Feb”"):
        read(log, MODERN, year=2023)


def test_a_log_without_dates_needs_its_first_and_is_told_the_likely_one():
    with pytest.raises(UndatedError, match="from 7 Bloom 1021, it ends"):
        read("Rain\nFog\nSun")
    assert [one.day for one in read("Rain\nFog\nSun", start=5).days] == [5, 6, 7]
    assert [one.day for one in read("Day,Sky\nDay 7,Rain\nDay 8,Fog\nDay 11,Sun", start=5).days] == [5, 6, 9]
    assert [one.day for one in read("Date,Sky\n1 Hammer,Rain\n9 Hammer,Fog", start=5).days] == [5, 6]


@pytest.mark.parametrize("date", ["95 Thaw 1021", "3 Blom 1021", "soon", "17"])
def test_an_unreadable_date_names_its_row(date):
    with pytest.raises(InputError, match="In row 4: "):
        read(f"Date,Weather\n1 Thaw 1021,Rain\n\n{date},Fog")


def test_a_days_rows_are_merged():
    log = read("Date,Weather,Notes\n1 Thaw,Fog,Woke\n1 Thaw,Rain,\n,,Slept\n2 Thaw,Sun,")
    assert (log.days[0].weather.sky, log.days[0].weather.words) == ("rainy", "Fog, Rain")
    assert [note.text for note in log.days[0].notes] == ["Woke", "Slept"]
    assert "several rows" in log.warnings[0]


def test_the_sheet_is_guessed_and_sheets_can_be_read_together():
    days = [["Day", "Weather"], [1, "Rain"], [2, "Fog"]]
    book = workbook(People=[["Name", "HT"], ["Ada", 12], ["Bram", 9], ["Cy", 9]], Thaw=days, Bloom=days)
    assert table_of(book).sheet == "Thaw"
    assert "“Bloom”" in table_of(book).warnings[0]
    assert dates(book, sheet="bloom") == ["1 Bloom 1021", "2 Bloom 1021"]
    assert dates(book, sheet=EVERY_SHEET) == ["1 Thaw 1021", "2 Thaw 1021", "1 Bloom 1021", "2 Bloom 1021"]
    with pytest.raises(InputError, match=r"no sheet “Rime”\. Choose one of: “People”"):
        read(book, sheet="Rime")
    with pytest.raises(InputError, match="No weather was found"):
        read(book, sheet="People")


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("High\tLow\tWind", "45\t-3\t10", (45, -3, 10, None)),
        ("High (°C)\tLow (°C)\tWind (km/h)", "7,5\t−3\t32", (46, 27, 20, None)),
        ("Temp\tWind", "34-45\tNW 10-20", (45, 34, 15, "NW")),
        ("Temp\tWind", "-10 to -2 °C\t10 kt from the south-west", (28, 14, 12, "SW")),
        ("Temp\tWind", "45°F / 34°F\tforce 5", (45, 34, 22, None)),
        ("Wind (Beaufort)", "5", (None, None, 22, None)),
        ("Wind (Beaufort)", "NW 5", (None, None, 22, "NW")),
        ("Wind force", "5 NW", (None, None, 22, "NW")),
        ("Wind force (mph)", "12", (None, None, 12, None)),
        ("Wind force", "12 mph", (None, None, 12, None)),
        ("High °F", "-5 (GM: the duke’s curse)", (-5, None, None, None)),
        ("High\tLow °F\tWind", "#DIV/0!\t30\tErr:502", (None, 30, None, None)),
        ("Wind (m/s)\tDirection", "10\tnne", (None, None, 22, "NE")),
        ("Weather", "Rain, 7°C, wind 15 mph NW", (45, None, 15, "NW")),
        ("Weather", "Sunny; high 75, low 58; north wind", (75, 58, None, "N")),
        ("Weather", "3 inches of snow, 20 wolves", (None, None, None, None)),
        ("High °F\tLow\tWind", "(3)\t10-\t1.2E+01", (-3, -10, 12, None)),
        ("High\tLow", "low 50s\t40", (52, 40, None, None)),
        ("Weather", "clear, upper 70's", (78, None, None, None)),
        ("High\tLow", "30\t50", (50, 30, None, None)),
        ("High\tLow\tSky", "999\t-\tRain", (None, None, None, None)),
    ],
)
def test_figures_are_read_in_their_own_units(headings, cells, expected):
    assert figures(cells, headings, usual_f=45) == expected


def test_units_may_have_a_row_of_their_own():
    [day] = read("Date,High,Wind\n,°C,mph\n1 Thaw,0,10", usual_f=0).days
    assert (day.weather.high_f, day.weather.wind_mph) == (32, 10)


def test_a_missing_unit_is_guessed_from_the_climate_and_the_words_and_said():
    assert figures("20\t16", "High\tWind", usual_f=70) == (68, None, 10, None)
    assert figures("20\t16", "High\tWind", usual_f=25) == (20, None, 16, None)
    assert figures("20\tCold, snow", "High\tSky", usual_f=70)[0] == 20
    assert figures("20", "High", usual_f=70, temperatures=Units.IMPERIAL)[0] == 20
    assert "read as °C" in read("Date,High\n1 Thaw,20", usual_f=70).warnings[0]


@pytest.mark.parametrize(
    ("phrase", "meanings"),
    [
        ("snowflakes", "flurry"),
        ("light snow", "flurry"),
        ("fine rain", "drizzly"),
        ("heavy showers", "rainy"),
        ("very cold", "freezing"),
        ("cold rain", "cold rainy"),
        ("strong winds", "strong_wind"),
        ("light breeze", "light_wind"),
        ("blizzard", "snowy strong_wind"),
        ("no rain", "nothing"),
        ("no wind", "calm"),
        ("snow on the ground", "nothing"),
        ("cold night", "nothing"),
        ("frogs", ""),
    ],
)
def test_words_mean_what_they_say(phrase, meanings):
    assert meanings_of(phrase) == tuple(meanings.split())


def test_a_heading_completes_the_words_under_it():
    log = read("Date,Precipitation,Wind\n1 Thaw,light,strong\n2 Thaw,none,none\n3 Thaw,0.8,light")
    read_as = [(one.weather.sky, one.weather.winds_mph[0]) for one in log.days]
    assert read_as == [("drizzly", 32), (None, 0), ("rainy", 1)]


@pytest.mark.parametrize(
    ("yes", "no"), [("yes", "no"), ("TRUE", "FALSE"), ("Y", "N"), ("✓", "☐"), ("✔\ufe0f", "Nein")]
)
def test_a_column_may_answer_yes_or_no(yes, no):
    log = read(f"Date,Rain,Thunder,Sheltered\n1 Thaw,{yes},{yes},{yes}\n2 Thaw,{no},{no},{no}")
    read_as = [(one.weather.sky, one.weather.thunder, one.sheltered) for one in log.days]
    assert read_as == [("rainy", True, True), (None, False, False)]


@pytest.mark.parametrize("word", ["Total", "Grand total", "Average:"])
def test_a_row_that_sums_up_is_skipped(word):
    log = read(f"Date,High °F\n1 Thaw,40\n{word},40")
    assert (len(log.days), log.warnings) == (1, ["Skipped, as a total: row 3."])


def test_an_unknown_word_is_a_warning_until_it_is_given_a_meaning():
    log = 'Date,Weather\n1 Thaw,"Cold, dreich"'
    assert "“dreich”" in read(log).warnings[0]
    corrected = read(log, meanings={"dreich": "drizzly"})
    assert (corrected.days[0].weather.sky, corrected.warnings) == ("drizzly", [])


@pytest.mark.parametrize(
    ("cells", "warning"),
    [
        ("Rain,20,5", "row 2 (rainy at 20 °F becomes snowy)"),
        ("Snow,40,5", "row 2 (snowy at 40 °F becomes rainy)"),
        ("Rain,50,0", "row 2 (rainy in still air becomes foggy)"),
        ("Fog,50,9", "row 2 (foggy in a wind of 9 mph becomes overcast)"),
        ("Hot snow,,", "row 2 (its word for the temperature"),
    ],
)
def test_what_contradicts_the_rules_is_warned_of(cells, warning):
    assert warning in read(f"Date,Sky,High °F,Wind mph\n1 Thaw,{cells}").warnings[0]


@pytest.mark.parametrize("cell", ["Rain (GM: the duke)", "Rain [secret: the duke]", "Rain, GM: the duke"])
def test_what_the_gm_marked_as_their_own_among_the_words_is_secret(cell):
    [day] = read(f"Date\tWeather\n1 Thaw\t{cell}").days
    [(text, secret)] = day.notes
    assert (day.weather.words, text.endswith(": the duke"), secret) == ("Rain", True, True)


@pytest.mark.parametrize("role", ["note", "event", "sentence"])
@pytest.mark.parametrize(
    "cell", ["Mules GM: a spy", "Mules [secret a spy]", '"Mules\nDM only: they are\na spy"']
)
def test_what_the_gm_marked_as_their_own_is_secret_in_every_public_column(role, cell):
    [day] = read(f"Date,Weather,Words\n1 Thaw,Rainy,{cell}", roles={"C": Role(role)}).days
    public = [day.weather.words, day.event, *(text for text, secret in day.notes if not secret)]
    assert "".join(public) == "Mules"
    assert [text.endswith("a spy") for text, secret in day.notes if secret] == [True]


def test_words_for_the_wind_come_after_the_others():
    [day] = read("Date,Weather,Wind\n1 Thaw,fog,calm").days
    assert day.weather.words == "fog, wind: calm"


def test_snow_on_a_warm_day_tells_against_a_unit():
    rows = zip(("clear", "clear", "overcast", "snow", "clear", "clear"), (20, 10, 25, 15, 5, 28), strict=True)
    log = "Weather,High\n" + "\n".join(f"{sky},{high}" for sky, high in rows)
    assert read(log, usual_f=45, start=5).temperatures is Units.IMPERIAL


def test_notes_keep_their_lines_and_say_which_column_they_came_from():
    log = 'Date,Sky,Notes,Secret,Loot\n1 Thaw,Rain,"One\n\nTwo",\'=lair,gold'
    assert read(log).days[0].notes == (("One\n\nTwo", False), ("=lair", True), ("Loot: gold", True))


LIKELY_CELLS = (
    "|Date|Day|Month|Year|Weather|High|Low|Wind|Notes|Party|Rain|Thaw|Seedfeast|1 Thaw|2 Bloom 1|3/4|3/4/21"
    "|1|2|-7|0|1021|99999999999|45°F|3,5|1.200|10 mph|force 12|NW|cold, snow|0101|tomorrow|Total|29-Feb"
)
CELLS = st.sampled_from(LIKELY_CELLS.split("|")) | st.text(max_size=8)


@settings(max_examples=150)
@given(st.lists(st.lists(CELLS, max_size=6), max_size=6), st.none() | st.just(5))
def test_any_table_is_read_or_refused(rows, start):
    with suppress(InputError):
        days = [one.day for one in read("\n".join(map("\t".join, rows)), start=start).days]
        assert days == sorted(set(days))


@given(st.binary(max_size=200))
def test_any_bytes_are_read_or_refused(data):
    with suppress(InputError):
        assert read(data, start=5).days
