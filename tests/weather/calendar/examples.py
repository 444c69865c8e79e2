"""Calendars to test with."""

from dataclasses import replace
from decimal import Decimal

from hypothesis import reject
from hypothesis import strategies as st

from weather.calendar import (
    PRESETS,
    Calendar,
    Era,
    Festival,
    Interval,
    Leap,
    Month,
    Moon,
    OwnSeason,
    SeasonStart,
    YearRule,
)
from weather.errors import InputError
from weather.season import SEASONS

HARVEST = PRESETS["harvest"].calendar

# Four months of ten days, each one season, from the start of year 0.
SMALL = Calendar(
    months=tuple(Month(name, 10) for name in ("Ash", "Birch", "Cedar", "Damson")),
    seasons=tuple(SeasonStart(season, season.order, 1) for season in SEASONS),
    weekdays=("One", "Two", "Three"),
    offset=-1,
)


def small(**changes):
    return replace(SMALL, **changes)


names = st.one_of(
    st.sampled_from(
        ["Month 1", "Month 2", "7", "today", "Sun", "Sun’s End", "1st", "-3", "of", "雪月", "(…)"]
    ),
    st.text("abé 1-,'", min_size=1, max_size=5).map(lambda text: " ".join(text.split())).filter(bool),
)
rules = st.builds(
    lambda first, rest: YearRule((first, *rest)),
    st.builds(Interval, st.integers(2, 5), st.integers(-3, 3)),
    st.lists(st.builds(Interval, st.sampled_from([6, 10, 20]), st.integers(0, 3), st.booleans()), max_size=2),
)
moons = st.builds(
    lambda name, cycle, new_at, equal, restart, first_year: Moon(
        name, cycle, new_at, () if equal else (cycle / 8,) * 8, restart, first_year
    ),
    names,
    st.decimals(1, 99, places=4),
    st.decimals(-99, 99, places=3),
    st.booleans(),
    st.sampled_from([0, 0, 3]),
    st.sampled_from([None, 0, 7]),
)


@st.composite
def calendars(draw):
    weekdays = tuple(draw(st.lists(names, max_size=4)))
    pins = st.none() | st.integers(0, len(weekdays) - 1) if weekdays else st.none()
    months = [
        Month(
            name, draw(st.sampled_from([1, 1, 3, 12])), draw(st.booleans()), draw(st.booleans()), draw(pins)
        )
        for name in draw(st.lists(names, max_size=4, unique=True))
    ]
    months.append(Month("Long", 9, own_week=tuple(draw(st.lists(names, max_size=2)))))
    last, any_month = len(months) - 1, st.integers(0, len(months) - 1)
    festival = st.builds(Festival, names, st.just(last), st.integers(1, 9), st.booleans(), st.none() | rules)
    era = st.builds(
        Era,
        names,
        st.integers(-60, 60).filter(bool),
        any_month,
        st.just(1),
        st.sampled_from([None, 0, 1, 1, 7]),
    )
    own_season = st.builds(OwnSeason, names, st.just(last), st.integers(1, 7))
    turn = draw(st.integers(0, 3))
    try:
        return Calendar(
            months=tuple(months),
            seasons=tuple(SeasonStart(SEASONS[(turn + step) % 4], last, 1 + 2 * step) for step in range(4)),
            weekdays=weekdays,
            first_weekday=draw(pins) or 0,
            week_restarts=draw(st.booleans()),
            leaps=tuple(
                draw(st.lists(st.builds(Leap, any_month, st.sampled_from([-1, 1, 2]), rules), max_size=2))
            ),
            festivals=tuple(draw(st.lists(festival, max_size=3))),
            satellites=tuple(draw(st.lists(moons, max_size=2))),
            has_year_zero=draw(st.booleans()),
            era=draw(st.just("") | names),
            offset=draw(st.integers(-2000, 2000)),
            eras=tuple(draw(st.lists(era, max_size=3, unique_by=lambda each: each.name))),
            own_seasons=tuple(draw(st.lists(own_season, max_size=3, unique_by=lambda each: each.day))),
        )
    except InputError:
        reject()


def with_moon(cycle, **settings):
    return small(satellites=(Moon("Pale", Decimal(cycle), **settings),))
