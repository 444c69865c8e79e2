import csv
import io
import json
from io import StringIO
from statistics import fmean

import pytest
from django.core.management import CommandError, call_command

from tests.rules import CASES
from weather.climate import builtin
from weather.season import Season

SPRING = ("--climate", "Cfb", "--season", "spring")


def roll(*arguments):
    printed = StringIO()
    call_command("roll", *map(str, arguments), stdout=printed)
    return printed.getvalue()


def rows(*arguments):
    return json.loads(roll(*arguments, "--format", "json"))


@pytest.fixture
def dice_file(tmp_path):
    def write(lines):
        path = tmp_path / "dice.txt"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_worked_case_comes_out_right(path, dice_file):
    case = json.loads(path.read_text("utf-8"))
    dice = ["{temperature_dice} {precipitation_dice} {wind_dice}".format_map(day) for day in case["days"]]
    printed = rows(
        f"--modifiers={','.join(map(str, case['modifiers']))}",
        *("--dice", dice_file(dice), "--terrain", case["terrain"], "--elevation", case["elevation_ft"]),
        *([] if case["fronts"] else ["--no-fronts"]),
    )
    for row, expected in zip(printed, case["days"], strict=True):
        assert {key: row[key] for key in expected} == expected


def test_a_worked_week(dice_file):
    dice = ["8 12 8", "5 9 3", "2 3 9", "4 12 12", "12 5 7"]
    keys = ["high_f", "low_f", "feels_low_f", "sky", "night_sky", "wind_mph", "ground", "travel_factor"]
    assert [
        [row[key] for key in keys] for row in rows("--modifiers=0,-2,-1,0", "--dice", dice_file(dice))
    ] == [
        [53, 38, 38, "rainy", "rainy", 10, "dry", 0.5],
        [38, 28, 28, "foggy", "flurry", 0, "mud", 0.25],
        [10, -8, -30, "clear", "clear", 10, "mud", 0.5],
        [20, -3, -60, "snowy", "snowy", 35, "frozen_mud", 0.25],
        [70, 63, 63, "mostly_cloudy", "mostly_cloudy", 10, "snow", 0.5],
    ]


def test_the_dice_file_sets_the_days_and_a_wet_week_calls_for_a_check(dice_file):
    printed = rows("--modifiers=1,0,0,0", "--days", 2, "--dice", dice_file(["7 11 7"] * 8))
    assert [row["day"] for row in printed if row["disease_check"]] == [7]
    assert len(printed) == 8


def test_a_seed_repeats_its_weather_however_many_days_are_asked():
    assert rows(*SPRING, "--seed", 1) == rows(*SPRING, "--seed", 1, "--days", 30)[:7]
    assert rows(*SPRING, "--seed", 1) != rows(*SPRING, "--seed", 2)
    assert rows(*SPRING) != rows(*SPRING)


def test_any_seed_will_do():
    assert len(rows(*SPRING, "--seed", "f\udce9e")) == 7


def test_a_climate_stands_for_its_seasons_modifiers():
    modifiers = ",".join(map(str, builtin("Dfb").modifiers(Season.WINTER)))
    by_name = rows("--climate", "dfb", "--season", "Winter", "--seed", 1)
    assert by_name == rows(f"--modifiers={modifiers}", "--seed", 1)


def test_natural_temperatures_keep_to_the_middle_of_the_season():
    printed = rows(*SPRING, "--temperatures", "natural", "--days", 2000, "--seed", 1)
    normal = builtin("Cfb").normal(Season.SPRING.middle)
    assert fmean(row["high_f"] for row in printed) == pytest.approx(normal.high_f, abs=1)


def test_a_forecast_tells_of_the_rows_that_follow_and_changes_none():
    printed = rows(*SPRING, "--seed", 1, "--days", 60, "--forecast", 2)
    forecasts = [row.pop("forecast") for row in printed]
    assert printed == rows(*SPRING, "--seed", 1, "--days", 60)
    assert {tuple(one["days_ahead"] for one in told) for told in forecasts} == {(1, 2)}
    held = [
        tomorrow["high_from_f"] <= row["high_f"] <= tomorrow["high_to_f"]
        for (tomorrow, _), row in zip(forecasts, printed[1:], strict=False)
    ]
    assert fmean(held) > 0.9


def test_csv_holds_what_json_does():
    arguments = (*SPRING, "--seed", 1, "--terrain", "sea", "--forecast", 1)
    lines = csv.DictReader(StringIO(roll(*arguments, "--format", "csv")))
    for line, row in zip(lines, rows(*arguments), strict=True):
        assert float(line["forecast_1_wet_chance"]) == row.pop("forecast")[0]["wet_chance"]
        assert {key: line[key] for key in row} == {
            key: "" if value is None else str(value) for key, value in row.items()
        }


def test_the_table_lines_up(dice_file):
    assert roll("--modifiers=0,-2,0,0", "--dice", dice_file(["3 12 2", "12 5 2"])).splitlines() == [
        "Day  Dice      °F     Feels  Sky       Wind  Ground  Travel  Disease",
        "───  ────────  ─────  ─────  ────────  ────  ──────  ──────  ───────",
        "1     3 12  2  20/-3  20/-3  Snowy     Calm  Dry     ×½",
        "2    12  5  2  70/63  70/63  Overcast  Calm  Snow    ×½",
    ]


def test_the_table_shows_the_forecast():
    heading, _, first, *_ = roll(*SPRING, "--forecast", 2).splitlines()
    assert heading.endswith("Day +2")
    assert first.count("% wet") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "--climate --modifiers is required"),
        (["--climate", "Xyz", "--season", "winter"], "Xyz"),
        (["--climate", "Cfb"], "Add --season"),
        ([*SPRING, "--modifiers=0,0,0,0"], "not allowed with"),
        (["--modifiers=1,2,3"], "four whole numbers"),
        (["--modifiers=1,2,3,x"], "four whole numbers"),
        (["--modifiers=10,0,0,0"], "from −11 to \\+9"),
        (["--modifiers=0,0,0,0", "--temperatures", "natural"], "Give --climate"),
        ([*SPRING, "--days", 0], "--days"),
        ([*SPRING, "--days", 100_001], "Add --format csv or json"),
        ([*SPRING, "--forecast", 31], "--forecast"),
        ([*SPRING, "--terrain", "lava"], "grassland"),
        ([*SPRING, "--dice", "missing.txt"], "Cannot read missing.txt"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(CommandError, match=message):
        roll(*arguments)


def test_rolling_touches_no_data_folder(install):
    assert len(json.loads(install.output("roll", *SPRING, "--format", "json"))) == 7
    assert not list(install.data_dir.glob("*"))


def living(*arguments):
    out = StringIO()
    call_command(
        "roll",
        "--climate=Cfb",
        "--season=autumn",
        "--seed=1",
        "--days=400",
        "--format=json",
        "--weather=living",
        *arguments,
        stdout=out,
    )
    return json.loads(out.getvalue())


def test_in_living_weather_one_seed_is_one_sky():
    here, near, far = (living(f"--at={place}") for place in ("0,0", "-10.5, 5", "900,900"))
    assert here == living()
    alike = [
        sum(one["sky"] == other["sky"] for one, other in zip(here, days, strict=True)) for days in (near, far)
    ]
    assert alike[0] > 300 > 150 > alike[1]


def test_living_weather_cools_with_height_and_has_storms_unless_told():
    assert living()[0]["high_f"] - living("--elevation=2000")[0]["high_f"] == 7
    gales = [
        sum(day["wind_mph"] >= 39 for day in living(*storms))
        for storms in (["--storms=none"], [], ["--storms=dramatic"])
    ]
    assert 0 == gales[0] < gales[1] < gales[2]


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [("--weather=wild", "book.*living"), ("--storms=some", "none.*true.*dramatic"), ("--at=west", "120,45")],
)
def test_a_bad_way_to_play_names_the_choices(mistake, cure):
    with pytest.raises(CommandError, match=cure):
        living(mistake)


def test_words_come_last_and_change_no_figure():
    def rows(*more):
        printed = io.StringIO()
        arguments = ["--climate=Am", "--season=summer", "--seed=1", "--days=20", "--forecast=1", *more]
        call_command("roll", *arguments, "--format=csv", stdout=printed)
        return list(csv.reader(io.StringIO(printed.getvalue())))

    told = rows("--words")
    assert told[0][-3:] == ["thunder", "headline", "sentence"]
    assert [row[:-3] for row in told] == rows()
    assert {row[-3] for row in told[1:]} == {"True", "False"}
