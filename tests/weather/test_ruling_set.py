from hypothesis import given
from hypothesis import strategies as st

from weather.overland.ruling import RuledWeather
from weather.place import RuledSpan
from weather.ruling_set import RulingSet

days = st.lists(st.integers(-9, 9), min_size=2, max_size=2).map(sorted)
spans = st.builds(lambda pair, mph: RuledSpan(*pair, RuledWeather(wind_mph=mph)), days, st.integers(0, 2))


@given(st.lists(spans, max_size=12), days)
def test_it_picks_the_rulings_on_some_days_in_their_order(listed, asked):
    rulings, (first, last) = RulingSet(listed), asked
    wanted = tuple(span for span in listed if span.first_day <= last and span.last_day >= first)
    chosen = rulings.during(first, last)
    assert rulings.spans(chosen) == wanted
    alone = RulingSet(wanted)
    assert rulings.digest(chosen) == alone.digest(alone.everything)


@given(st.lists(spans, max_size=3), st.lists(spans, max_size=3))
def test_only_the_same_rulings_in_the_same_order_have_the_same_digest(some, others):
    digests = {rulings.digest(rulings.everything) for rulings in (RulingSet(some), RulingSet(others))}
    assert (len(digests) == 1) == (some == others)
