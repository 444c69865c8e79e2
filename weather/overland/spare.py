"""Lesser dice that are read straight off a day's `spare`, as digits are read off a number.

A random `spare` gives each of them fair odds. Drifting weather sets these digits from its fields instead, so
that they change smoothly over the map.
"""

from weather.overland.rolls import SPARE_RANGE, TOTAL_OF_THROW

COMPASS_FACES = 24
STORM_FACES = 1000
NIGHT_FACES = len(TOTAL_OF_THROW)
_STORM_PLACE = COMPASS_FACES**2
_NIGHT_PLACE = _STORM_PLACE * STORM_FACES
_REST_PLACE = _NIGHT_PLACE * NIGHT_FACES
_TOTALS_IN_ORDER = sorted(TOTAL_OF_THROW)


def spare_of(compass: int, night_compass: int, storm: int, night: int, rest: int) -> int:
    """A spare with these dice, as faces from 0. Its higher digits come from `rest`, a large random number."""
    set_digits = compass + night_compass * COMPASS_FACES + storm * _STORM_PLACE + night * _NIGHT_PLACE
    return set_digits + rest % (SPARE_RANGE // _REST_PLACE) * _REST_PLACE


def storm_die(spare: int) -> int:
    return spare // _STORM_PLACE % STORM_FACES + 1


def drifting_night_total(spare: int) -> int:
    return _TOTALS_IN_ORDER[spare // _NIGHT_PLACE % NIGHT_FACES]
