"""The days of all the hexes on a route, read from the database at once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from django.db.models import Q

from campaigns.history.days import HexDay, latest_played, numbered
from campaigns.history.world import World
from campaigns.models import Hex, WeatherDay
from weather.overland.day import Day
from weather.place import anchor
from weather.survey import surveyed_under


class DaysAlong:
    def __init__(self, world: World, hexes: Sequence[Hex], today: int, last: int) -> None:
        self._world, self.last = world, last
        self._ruled = world.ruled(anchor(today), last)
        ahead = Q(campaign=world.campaign, day__range=(today + 1, last), hex__in=[hex.pk for hex in hexes])
        self._rows: dict[int, dict[int, WeatherDay]] = defaultdict(dict)
        for row in WeatherDay.objects.filter(ahead | Q(pk__in=latest_played(world, hexes, today))):
            self._rows[row.hex_id][row.day] = row

    def staying_in(self, hex: Hex, first: int, unsaved: Mapping[int, Day]) -> Iterator[HexDay]:
        """Like `days_to_play`. `unsaved` are days that the party will have played here on its way."""
        world, rows, rulings = self._world, self._rows[hex.pk], self._ruled.rulings
        played = {**{day: row.as_weather() for day, row in rows.items()}, **unsaved}
        reaching, place = self._ruled.reaching(world.place_key(hex), hex.key), world.place(hex)
        opening = surveyed_under(rulings, reaching, place, first, played)
        ruled_place = place._replace(rulings=rulings.spans_during(reaching, first, self.last))
        days = chain([opening], ruled_place.fold(first + 1, self.last, opening.carry, played))
        yield from numbered(world, hex, days, first, rows)
