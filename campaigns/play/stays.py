"""Many days of a party in one hex, worked out before the transaction that saves them."""

from collections.abc import Sequence

from campaigns.models import Party, PartyDay, WeatherDay
from campaigns.play.bulk import ReadyRows
from campaigns.play.patch import Change


class Stay:
    """`beside` are stays that will be saved first. Those in the same hex may save some of its weather."""

    def __init__(self, party: Party, beside: Sequence["Stay"] = ()) -> None:
        self.party, self.days = party, range(party.day + 1, party.day + 1)
        self._neighbours = [stay.days for stay in beside if stay.party.hex_id == party.hex_id]
        self._weather: list[ReadyRows] = []
        self._lived: list[ReadyRows] = []

    def add(self, days: Sequence[PartyDay]) -> None:
        """The next batch of its days."""
        unsaved = (lived.weather for lived in days if lived.weather.pk is None)
        if new := [vars(row) for row in unsaved if not any(row.day in other for other in self._neighbours)]:
            self._weather.append(ReadyRows(WeatherDay, new))
        # The day's number is the placeholder for its weather's primary key.
        self._lived.append(ReadyRows(PartyDay, [vars(lived) | {"weather_id": lived.day} for lived in days]))
        self.days = range(self.days.start, days[-1].day + 1)

    def save(self, change: Change) -> None:
        for rows in self._weather:
            change.insert(rows)
        played = self.party.hex.played_days.filter(day__range=(self.days[0], self.days[-1]))
        keys = dict(played.values_list("day", "pk"))
        for rows in self._lived:
            change.insert(rows, weather_id=keys)
        change.update(self.party, day=self.days[-1])
