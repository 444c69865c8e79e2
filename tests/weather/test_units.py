from weather.units import Units, nearest, signed


def test_figures_follow_the_readers_units():
    shown = [
        (one.temperature(-10), one.speed(20), one.distance(24), one.depth(0.25), one.height(-5000))
        for one in Units
    ]
    assert shown == [
        ("−10 °F", "20 mph", "24 miles", "0.25″", "−5,000 ft"),
        ("−23 °C", "32 km/h", "38.6 km", "6 mm", "−1,524 m"),
    ]


def test_what_a_metric_reader_types_comes_back_unchanged():
    metric = Units.METRIC
    assert all(metric.degrees(metric.to_fahrenheit(typed)) == typed for typed in range(-90, 61))
    assert all(nearest(metric.high(metric.to_feet(typed))) == typed for typed in range(-500, 9000, 7))
    assert metric.to_miles(metric.far(24)) == 24


def test_halves_round_up_and_signs_are_typographic():
    assert [nearest(value) for value in (0.5, 2.5, -0.5, -0.6)] == [1, 3, 0, -1]
    assert [signed(number) for number in (2, 0, -2)] == ["+2", "0", "−2"]
