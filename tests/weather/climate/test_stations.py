import csv
from statistics import fmean

import pytest

from scripts.fit_climates import main
from weather.climate import CODES, accuracy
from weather.climate.codes import DATA
from weather.climate.stations import median_figures, medians, read_stations
from weather.errors import InputError


def station(key, code, *, lat=50, warmer=0, wind="3"):
    fixed = {
        "station_id": key,
        "koppen": code,
        "lat": lat,
        "tmin_c": "-5",
        "precip_mm": "50",
        "wet_days": "9",
    }
    return [fixed | {"month": n, "tmax_c": str(n + warmer), "wind_ms": wind} for n in range(1, 13)]


def test_months_start_with_the_local_winter_in_either_hemisphere():
    north, south = read_stations(station("n", "Cfb") + station("s", "Cfb", lat=-40))
    assert north.figures["high_f"][0] == pytest.approx(53.6)
    assert south.figures["high_f"][0] == pytest.approx(42.8)


def test_one_summit_does_not_drag_its_code_down():
    rows = station("a", "Cfb") + station("b", "Cfb", warmer=1) + station("summit", "Cfb", warmer=-30)
    assert median_figures(read_stations(rows))["high_f"][0] == pytest.approx(53.6)


def test_a_missing_figure_is_borrowed_from_the_nearest_code():
    winds = {"Cwc": "", "Cwb": "10"}
    rows = [
        row
        for code in CODES
        for row in station(code, code, warmer=5 * (code == "Cwa"), wind=winds.get(code, "3"))
    ]
    found = medians(read_stations(rows))["Cwc"]
    assert found.source.borrowed == {"wind_mph": "Cwb"}
    assert found.months[0].wind_mph == 22.4


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{"name": "Cork"}], "no column 'station_id'"),
        (station("a", "Cfb")[:11], "Station a is damaged"),
        (station("a", "Cfb", wind="brisk"), "Station a is damaged"),
        (station("a", "Cfb"), "No station has temperatures for Af, Am"),
    ],
)
def test_unusable_normals_are_refused_by_name(rows, cause):
    with pytest.raises(InputError, match=cause):
        medians(read_stations(rows))


def test_the_command_names_a_file_it_cannot_read(tmp_path):
    with pytest.raises(SystemExit, match="Cannot read"):
        main([str(tmp_path / "absent.csv"), "--output", str(tmp_path)])


def test_the_command_makes_the_shipped_data_again(shared, tmp_path):
    main([str(shared / "climate" / "normals.csv"), "--output", str(tmp_path)])
    for name in ("months.csv", "modifiers.csv", "sources.csv"):
        assert (tmp_path / name).read_text() == (DATA / name).read_text()


@pytest.fixture
def stations(shared):
    with (shared / "climate" / "normals.csv").open(encoding="utf-8") as file:
        return read_stations(csv.DictReader(file))


def test_natural_temperatures_are_within_two_degrees_of_stations_the_fit_has_not_seen(stations):
    trials = [
        accuracy.Trial(climate, [median_figures(unseen)])
        for climate, unseen in accuracy.held_out(stations, shuffles=1)
        if len(unseen) >= 5
    ]
    miss = accuracy.mean_miss(trials, natural=True)
    assert fmean([miss.high_f, miss.low_f]) < 2


def test_nearly_every_station_is_given_its_own_code(stations):
    assert accuracy.share_classified(stations, by="precipitation_mm") > 0.99
