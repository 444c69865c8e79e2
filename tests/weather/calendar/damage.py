"""JSON documents with a few values replaced or removed."""

import copy

from hypothesis import strategies as st

scalars = st.one_of(
    st.sampled_from([None, True, False, "", "x", "1,5", "!4", "\0\ud800", "y" * 200, 10**11, 10**30, 1e-300]),
    st.integers(-3, 40),
    st.floats(),
    st.text(max_size=4),
)
values = scalars | st.lists(scalars, max_size=2) | st.dictionaries(st.text(max_size=2), scalars, max_size=2)


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@st.composite
def damaged(draw, document):
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 3))):
        places = list(slots(document))
        if not places:
            break
        parent, key = places[draw(st.integers(0, len(places) - 1))]
        if draw(st.integers(0, 4)):
            parent[key] = draw(values)
        else:
            del parent[key]
    return document
