"""Many days of a party, in camp or on a journey, worked out before the transaction that saves them."""

from collections.abc import Sequence

from campaigns.models import Party, PartyDay, WeatherDay
from campaigns.play.bulk import ReadyRows
from campaigns.play.patch import Change


class ReadyDays:
    """They run from tomorrow, or from `first`.

    `beside` are other parties' days, which are saved first. Weather that they store is not stored again.
    """

    def __init__(self, party: Party, beside: Sequence["ReadyDays"] = (), first: int | None = None) -> None:
        self.party, self._beside = party, list(beside)
        self._first = party.day + 1 if first is None else first
        self._woke: list[int] = []
        self._weather: list[ReadyRows] = []
        self._lived: list[ReadyRows] = []

    def __len__(self) -> int:
        return len(self._woke)

    def add(self, days: Sequence[PartyDay]) -> None:
        """The next batch."""
        hexes = {lived.woke_id for lived in days}
        neighbours = [other for other in self._beside if not hexes.isdisjoint(other._woke)]
        unsaved = (lived.weather for lived in days if lived.weather.pk is None)
        if new := [
            vars(row) for row in unsaved if not any(one._has(row.hex_id, row.day) for one in neighbours)
        ]:
            self._weather.append(ReadyRows(WeatherDay, new))
        # The day's number is the placeholder for its weather's primary key.
        self._lived.append(ReadyRows(PartyDay, [vars(lived) | {"weather_id": lived.day} for lived in days]))
        self._woke += [lived.woke_id for lived in days]

    def _has(self, hex_id: int, day: int) -> bool:
        return 0 <= day - self._first < len(self) and self._woke[day - self._first] == hex_id

    def save(self, change: Change) -> None:
        for rows in self._weather:
            change.insert(rows)
        days = (self._first, self._first + len(self) - 1)
        played = WeatherDay.objects.filter(hex__in=set(self._woke), day__range=days)
        keys = {day: pk for hex, day, pk in played.values_list("hex", "day", "pk") if self._has(hex, day)}
        for rows in self._lived:
            change.insert(rows, weather_id=keys)
