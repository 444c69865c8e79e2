"""The notes that a GM wrote on rulings, looked up by day and hex. Players never get them."""

from collections import defaultdict

from campaigns.models import Campaign, Ruling


class RulingNotes:
    """The notes on rulings that cover any day from `first` to `last`, read in one query."""

    def __init__(self, campaign: Campaign, first: int, last: int) -> None:
        self._by_day: dict[int, list[Ruling]] = defaultdict(list)
        noted = campaign.rulings.filter(first_day__lte=last, last_day__gte=first).exclude(note="")
        for ruling in noted.only("campaign", "first_day", "last_day", "place_key", "hex_keys", "note"):
            for day in range(max(ruling.first_day, first), min(ruling.last_day, last) + 1):
                self._by_day[day].append(ruling)

    def on(self, day: int, place_key: str, hex_key: str) -> tuple[str, ...]:
        rulings = self._by_day.get(day)
        return tuple(one.note for one in rulings if one.reaches(place_key, hex_key)) if rulings else ()
