"""Finding the month or festival that typed words name."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from weather.calendar.parts import Festival, Month
from weather.calendar.words import Words, is_number, spelling


class Place(NamedTuple):
    """What a name stands for: a whole month if `day` is None, and otherwise that day of it."""

    name: str
    month: int
    day: int | None


class Names:
    """`split` turns a name into the words by which it is looked up."""

    def __init__(
        self,
        months: tuple[Month, ...],
        festivals: tuple[Festival, ...],
        split: Callable[[str], Words] = spelling,
    ) -> None:
        self.split = split
        places = [Place(month.name, index, None) for index, month in enumerate(months)]
        places += [Place(month.name, index, 1) for index, month in enumerate(months) if month.is_feast_day]
        places += [Place(festival.name, festival.month, festival.day) for festival in festivals]
        self._places: dict[Words, list[Place]] = defaultdict(list)
        for place in dict.fromkeys(places):
            self._places[split(place.name)].append(place)

    def exactly(self, name: Words) -> list[Place]:
        return self._places.get(name, [])

    def month(self, name: Words) -> Place | None:
        return next((place for place in self.exactly(name) if place.day is None), None)

    def lone_days(self) -> dict[Words, Place]:
        """Festivals whose name alone says which day is meant."""
        lone = {}
        for name, places in self._places.items():
            days = [place for place in places if place.day]
            if len(days) == 1 and name and not is_number(name[0]):
                lone[name] = days[0]
        return lone

    def within(self, text: Words) -> Iterator[tuple[list[Place], Words]]:
        """For each whole name in the text, longest first, its places and the words around it."""
        for size in range(len(text), 0, -1):
            for start in range(len(text) - size + 1):
                name = text[start : start + size]
                if name in self._places and not all(map(is_number, name)):
                    yield self._places[name], text[:start] + text[start + size :]

    def abbreviated(self, letters: Words) -> list[Place]:
        """Places that the letters abbreviate: "sheaf f" for Sheaf Feast or, if none starts so, "fea"."""
        if not letters:
            return []
        matches = [
            (start, place)
            for name, places in self._places.items()
            for start in range(len(name) - len(letters) + 1)
            if all(map(str.startswith, name[start:], letters))
            for place in places
        ]
        return [place for start, place in matches if start == 0] or [place for _, place in matches]
