from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.importers.climates.figures import read_figures
from weather.errors import InputError
from weather.units import Units, fahrenheit

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
HIGHS = [2.5, 4, 8, 13, 18, 21, 23.5, 22, 18, 12, 7, 3]
LOWS = [-3.5, -3, 0, 3, 8, 11, 13, 12, 9, 5, 1, -2]
WET = [12, 10, 11, 9, 9, 10, 10.5, 9, 9, 11, 12, 13]
MM = [60, 50, 55, 45, 60, 70, 75, 65, 60, 65, 70, 70]


def across(*lines, between="\t"):
    return "\n".join(between.join(map(str, [label, *cells])) for label, cells in lines)


def down(*lines, between="\t"):
    columns = [[label, *cells] for label, cells in lines]
    return "\n".join(between.join(map(str, row)) for row in zip(*columns, strict=True))


def in_f(degrees):
    return [round(fahrenheit(each), 1) for each in degrees]


def both(degrees, between):
    return [f"{c}{between}({f})" for c, f in zip(degrees, in_f(degrees), strict=True)]


def read(text, units=Units.METRIC, **options):
    return read_figures(text, units, **options)


PLAIN = [("Month", MONTHS), ("High", HIGHS), ("Low", LOWS), ("Wet days", WET)]
BARE = [("", HIGHS), ("", LOWS), ("", WET)]
ENCYCLOPEDIA = "Climate data for Thornmoor (1991–2020)\n" + across(
    ("Month", [*MONTHS, "Year"]),
    ("Record high °C (°F)", both([35] * 13, "\n")),
    ("Mean maximum °C (°F)", both([30] * 13, "\n")),
    ("Mean daily maximum °C (°F)", both([*HIGHS, 12], "\n")),
    ("Daily mean °C (°F)", both([9] * 13, "\n")),
    ("Mean daily minimum °C (°F)", both([*LOWS, 4], "\n")),
    ("Record low °C (°F)", both([-30] * 13, "\n")),
    ("Average precipitation mm (inches)", [f"{mm}\n({mm / 25.4:.2f})" for mm in [*MM, 745]]),
    ("Average snowy days", [1] * 13),
    ("Average precipitation days (≥ 1.0 mm)", [*WET, 125]),
    ("Mean monthly sunshine hours", [*[100] * 12, "1,200.0"]),
).replace("-", "−")


def parameters(name, values):
    return "".join(f"| {month} {name} = {value}\n" for month, value in zip(MONTHS, values, strict=True))


WEATHER_BOX = (
    "{{Weather box\n| location = [[Thornmoor (town)|Thornmoor]]\n| metric first = yes\n"
    + parameters("avg record high C", [30] * 12)
    + parameters("high C", [f"{high}<ref>{{{{cite web|title=Normals}}}}</ref>" for high in HIGHS])
    + "| year high C = 12\n<!-- Before the station moved:\n"
    + parameters("high C", [1] * 12)
    + "-->"
    + parameters("low C", LOWS).replace("-", "&minus;")
    + parameters("rain days", [""] * 12)
    + "| unit precipitation days = 1.0 mm\n"
    + parameters("precipitation days", WET).replace("\n", " ")
    + "}}"
)
LAYOUTS = {
    "a weather box's wikitext": WEATHER_BOX,
    "a wiki table": '{| class="wikitable"\n|+ Thornmoor\n|-\n! '
    + across(*PLAIN, between=' || style="color: red" | ').replace("\n", "\n|-\n| ")
    + "\n|}",
    "an older encyclopedia's": across(
        ("Mean maximum °C", [30] * 12),
        ("Average high °C", HIGHS),
        ("Mean minimum °C", [-20] * 12),
        ("Average low °C", LOWS),
        ("Daily max UV index", [3] * 12),
        ("Windy days", [20] * 12),
        ("Days without rain", [20] * 12),
        PLAIN[3],
    ),
    "footnotes": across(("High[1]", [f"{high}[a]" for high in HIGHS]), *PLAIN[2:]),
    "Max T": across(("Max T", HIGHS), ("Min T", LOWS), PLAIN[3], between=" "),
    "several thresholds": across(
        *PLAIN[:3],
        ("Days of rain ≥ 0.1 mm", [20] * 12),
        ("Days of rain ≥ 10 mm", [2] * 12),
        ("Days of rain ≥ 1 mm", WET),
    ),
    "rainy and snowy days": across(
        *PLAIN[:3],
        ("Average rainy days", [0, 2, *WET[2:11], 1]),
        ("Days of snow cover", [9] * 12),
        ("Average snowy days", [12, 8, "trace", 0, *"—" * 6, "", 12]),
    ),
    "an encyclopedia's": ENCYCLOPEDIA,
    "commas": across(*PLAIN, between=","),
    "commas and spaces": across(*PLAIN, between=", "),
    "spaces": across(*PLAIN, between="  "),
    "spaces and decimal commas": across(*PLAIN, between=" ").replace(".", ","),
    "semicolons and decimal commas": across(*PLAIN, between=";").replace(".", ","),
    "bars": "| " + across(*PLAIN, between=" | ").replace("\n", " |\n| ") + " |",
    "a title and empty rows": "Thornmoor, 1991 to 2020\n\n"
    + across(*PLAIN).upper().replace("\n", "\n\t\t\n"),
    "rows in another order": across(*PLAIN[::-1]),
    "no labels": across(*BARE, between=" "),
    "from July": across(*[(label, cells[6:] + cells[:6]) for label, cells in PLAIN]),
    "Fahrenheit": across(("Average high °F", in_f(HIGHS)), ("Average low °F", in_f(LOWS)), PLAIN[3]),
    "units in the cells": across(
        ("Min. Temperature", [f"{f} °F" for f in in_f(LOWS)]),
        ("Max. Temperature", [f"{f}°F" for f in in_f(HIGHS)]),
        ("Rainy days (d)", WET),
    ),
    "down the page": "Thornmoor\n" + down(*PLAIN) + "\nYear\t12\t4\t125",
    "down, with spaces": down(*PLAIN, between=" "),
    "down, numbered": down(("Month", range(1, 13)), PLAIN[2], PLAIN[1], PLAIN[3], between=","),
    "down, unlabelled": down(*BARE, between=" "),
    "down, a world's own months": down(("Moon", [f"Moon of {name}s" for name in "ABCDEFGHIJKL"]), *PLAIN[1:]),
    "a weather office's": down(
        PLAIN[0],
        ("Maximum temperature (°C)", HIGHS),
        ("Minimum temperature (°C)", LOWS),
        ("Days of air frost (days)", [3] * 12),
        ("Rainfall (mm)", MM),
        ("Days of rainfall ≥1 mm (days)", WET),
    ),
}


def test_months_are_kept_from_winter_in_the_rules_units():
    december, january, *_ = read(across(*PLAIN)).months
    assert december == (37.4, 28.4, 0.419, 6)
    assert january == (36.5, 25.7, 0.387, 6)


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_reads_alike(text):
    assert read(text).months == read(across(*PLAIN)).months


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_table_that_is_read_faithfully_has_no_warning(text):
    assert read(text).warnings == ()


@pytest.mark.parametrize("trace", ["trace", "Trace", "T", "tr", "<0.1"])
@pytest.mark.parametrize(("layout", "between"), [(across, "\t"), (across, " "), (down, ","), (down, " ")])
def test_a_trace_is_no_precipitation(trace, layout, between):
    rain = ("Rainfall", [trace, trace, *MM[2:11], trace])
    assert read(layout(*PLAIN, rain, between=between)).precipitation_mm == (0, 0, 0, *MM[2:11])


def test_melted_snow_is_added_to_rain_but_not_to_precipitation():
    snow = ("Average snowfall cm", ["—", "—", 20, *[0] * 9, 20])
    assert read(across(*PLAIN, ("Rainfall mm", MM), snow)).precipitation_mm[1:4] == (60, 50, 75)
    assert read(across(*PLAIN, ("Precipitation mm", MM), snow)).precipitation_mm[1:4] == (60, 50, 55)


def test_rainy_and_snowy_days_fill_a_month_at_most():
    figures = read(across(*PLAIN[:3], ("Rainy days", [20] * 12), ("Snowy days", [20] * 12)))
    assert {month.wet_share for month in figures.months} == {1}


def test_wet_days_are_estimated_from_precipitation_and_marked():
    figures = read(across(*PLAIN[:3], ("Precipitation mm", [60, 0, *MM[2:]])))
    assert [month.wet_share for month in figures.months[1:3]] == [0.325, 0]
    assert figures.wet_days_estimated
    assert "estimated from its precipitation" in figures.warnings[0]
    assert not read(across(*PLAIN, ("Precipitation mm", MM))).wet_days_estimated


def test_an_estimate_is_no_fewer_than_the_snowy_days():
    figures = read(across(*PLAIN[:3], ("Precipitation mm", MM), ("Snowy days", [15.5, *[0] * 11])))
    assert figures.months[1].wet_share == 0.5


@pytest.mark.parametrize(("units", "high_f", "mm"), [("", 36.5, 60), ("|units = imperial", 2.5, 1524)])
def test_a_climate_charts_wikitext_is_read(units, high_f, mm):
    months = "".join(f"|{low} |{high} |{mm}\n" for low, high, mm in zip(LOWS, HIGHS, MM, strict=True))
    figures = read(f"{{{{climate chart\n| Thornmoor\n{months}|float = right {units}}}}}", southern=False)
    assert (figures.months[1].high_f, figures.precipitation_mm[1]) == (high_f, mm)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (across(("Mean maximum °C (°F)", HIGHS), *PLAIN[2:]), "each month’s hottest day"),
        (WEATHER_BOX + WEATHER_BOX, "more than one row of highs, lows, wet days"),
        (across(("High", LOWS), ("Low", LOWS), ("Rainy days", [0, *WET[1:]])), "rainy days only"),
        (across(*PLAIN, ("Precipitation mm", [4] * 12)), "wetter than the place"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_table_is_warned_of(text, warning):
    (only,) = read(text).warnings
    assert warning in only


def test_the_tables_own_unit_beats_the_readers():
    figures = read(ENCYCLOPEDIA, Units.IMPERIAL)
    assert figures.months == read(across(*PLAIN)).months
    assert figures.precipitation_mm == (70, *MM[:11])
    assert "highs from “Mean daily maximum °C (°F)”" in figures.notes[0]


def test_the_readers_unit_serves_where_the_table_has_none():
    assert read(across(*PLAIN), Units.IMPERIAL).months[0].high_f == 3


@pytest.mark.parametrize(
    ("label", "mph"),
    [("Wind", 6.2), ("Wind (mph)", 10), ("Mean wind speed at 10 m (knots)", 11.5), ("Wind m/s", 22.4)],
)
def test_wind_is_read_in_its_own_unit(label, mph):
    assert read(across(*PLAIN, (label, [10] * 12))).months[0].wind_mph == mph


@pytest.mark.parametrize(("label", "mm"), [("Rainfall in mm", 2), ("Precipitation (in)", 50.8), ("Rain", 2)])
def test_precipitation_is_read_in_its_own_unit(label, mm):
    assert read(across(*PLAIN, (label, [2] * 12))).precipitation_mm[0] == mm


def test_a_southern_place_is_told_by_its_warm_january_unless_the_gm_says_otherwise():
    text = across(*[(label, cells[6:] + cells[:6]) for label, cells in PLAIN[1:]])
    assert read(text).months[1].high_f == 36.5
    assert "midwinter is in July" in read(text).notes[1]
    assert read(text, southern=False).months[1].high_f == 74.3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No highs or lows or wet days were found"),
        (across(*PLAIN[:3]), "No wet days were found"),
        (across(("High", HIGHS[:11]), *PLAIN[2:]), "“High” has 11 figures"),
        (across(PLAIN[0], ("High", [*HIGHS, 1, 2, 3]), *PLAIN[2:]), "“High” has 15 figures"),
        (across(("High", [*HIGHS[:2], "?", *HIGHS[3:]]), *PLAIN[2:]), "“High” has “\\?” for March"),
        (across(("High", ["", *HIGHS[1:], 12]), *PLAIN[2:]), "for January"),
        (across(("High", ["—", *HIGHS[1:], 12]), *PLAIN[2:]), "for January"),
        (down(*[(label, cells[:11]) for label, cells in PLAIN]), "“High” has 11 figures"),
        (across(("High", ["n/a", *HIGHS[1:], 12]), *PLAIN[2:]), "for January"),
        (down(*PLAIN).replace("Mar\t8\t0\t11", "Mar") + "\nYear\t12\t4\t25", "for March"),
        (across(("High", LOWS), ("Low", HIGHS), PLAIN[3]), "January.*low is above the high"),
        (across(("High", in_f(HIGHS)), *PLAIN[2:]), "May, read in °C.*Check the figures and their unit"),
        (across(*PLAIN[:3], ("Wet days", [45] * 12)), "January has 45 wet days"),
        (across(*PLAIN, ("Wind", [900] * 12)), "wind is impossible"),
        (across(*PLAIN, ("Rainfall", [-5] * 12)), "mm of precipitation"),
        (across(("High", [*HIGHS[:2], "trace", *HIGHS[3:]]), *PLAIN[2:]), "“High” has “trace” for March"),
        (across(*PLAIN[:3], ("Snowy days", WET)), "No wet days were found"),
        (WEATHER_BOX.replace("Mar low C", "Mar lo C"), "“low C” has “—” for March"),
        ("{{Weather box/concise_F | 64 | 67 | 72 }}", "no parameters such as"),
        ("1 " * 30_000, "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_table_is_refused_by_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@settings(derandomize=True, max_examples=300)
@given(st.sampled_from(list(LAYOUTS.values())), st.data())
def test_a_damaged_table_gives_twelve_possible_months_or_a_users_mistake(text, data):
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 30))
    damage = data.draw(st.text(st.sampled_from('\t\n ,;."()-09°F') | st.characters(), max_size=6))
    with suppress(InputError):
        months = read(text[:start] + damage + text[start + length :]).months
        assert len(months) == 12
        assert all(month.low_f <= month.high_f < 140 and 0 <= month.wet_share <= 1 for month in months)


@pytest.mark.parametrize(
    ("label", "mm"),
    [
        ("Precipitation in millimetres", 2),
        ("Precipitation In mm", 2),
        ("Rainfall in centimeters", 20),
        ("Rainfall in month (mm)", 2),
        ("Rainfall in inches", 50.8),
        ("Rainfall in", 50.8),
        ("Rainfall in (mm)", 50.8),
    ],
)
def test_the_word_in_is_inches_only_where_it_is_a_unit(label, mm):
    assert read(across(*PLAIN, (label, [2] * 12))).precipitation_mm == (mm,) * 12
