from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.charts import Axis, band, line


def test_an_axis_is_labelled_in_round_numbers_from_the_bottom_up():
    assert Axis.covering([-12, 31], most_steps=3).ticks == [
        ("−20", "100%"),
        ("0", "66.67%"),
        ("20", "33.33%"),
        ("40", "0%"),
    ]


@settings(derandomize=True)
@given(st.lists(st.floats(-200, 200), min_size=1))
def test_every_value_falls_inside_the_plot(values):
    axis = Axis.covering(values)
    assert all(-1e-9 <= axis.y(value) <= 100 + 1e-9 for value in values)
    assert 2 <= len(axis.ticks) <= 7


def test_a_band_runs_along_the_upper_line_and_back_along_the_lower():
    axis = Axis(bottom=0, top=10, step=5)
    upper, lower = axis.points([10, 8, 6]), axis.points([0, 1, 2])
    assert line(upper) == "M0,0 50,20 100,40"
    assert band(upper, lower) == "M0,0 50,20 100,40 100,80 50,90 0,100Z"
