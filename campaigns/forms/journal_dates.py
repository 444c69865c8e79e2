"""Reading the dates of the journal's filter, where a date without a year means a day that was played."""

from contextlib import suppress

from django.db.models import Max, Min, QuerySet

from campaigns.models import Party, PartyDay
from weather.calendar import Calendar
from weather.errors import InputError

# Far enough back to reach a leap day, even across a century that skips one.
YEARS_TRIED = range(-9, 3)


class PlayedDates:
    """Reads dates for the journal of `parties`."""

    def __init__(self, calendar: Calendar, today: int, parties: QuerySet[Party]) -> None:
        self.calendar, self.today, self.parties = calendar, today, parties

    def read(self, first: str, last: str) -> tuple[int | None, int | None]:
        """Either may be blank. Without a year, `last` is the next such date after `first`."""
        if not (first or last):
            return None, None
        days = PartyDay.objects.filter(party__in=self.parties.values("pk"))
        latest = self.parties.aggregate(day=Max("day"))["day"]
        ends = self._meanings(last, latest) if last else []
        if not first:
            return None, _best_played(ends, days)
        starts = self._meanings(first, min(latest, max(ends, default=latest)))
        start = _best_played([day for day in starts if not ends or day <= max(ends)] or starts, days)
        if not last:
            return start, None
        return start, self._end_after(start, self._meanings(last, start), latest)

    def _end_after(self, start: int, ends: list[int], latest: int) -> int:
        end = min((day for day in ends if day >= start), default=ends[0])
        far_off = end > max(latest, start + self.calendar.common_year_days // 2)
        if far_off and end not in self.calendar.year_span(start):
            # "9 March" to "2 March" is more likely a slip than a year that nobody has played.
            return max((day for day in ends if day < start), default=end)
        return end

    def _meanings(self, text: str, around: int) -> list[int]:
        """The one day that the text names or, if it has a month and no year, that date in several years."""
        day, year = self.calendar.parse(text, self.today), self.calendar.common_year_days
        # "Today", "+3" and a lone "15" name one day. They are known by moving when read from months later.
        if self._parse(text, day + year // 3) != day:
            return [day]
        days = {day, *(self._parse(text, around + years * year) for years in YEARS_TRIED)}
        return [day for day in days if day is not None]

    def _parse(self, text: str, near: int) -> int | None:
        with suppress(InputError):
            return self.calendar.parse(text, near)
        return None


def _best_played(meanings: list[int], days: QuerySet[PartyDay]) -> int:
    """Of these days, the latest that was played, or else the nearest to the played days."""
    if len(meanings) == 1:
        return meanings[0]
    if played := list(days.filter(day__in=meanings).values_list("day", flat=True)):
        return max(played)
    ends = days.aggregate(Min("day"), Max("day")).values()
    return min(meanings, key=lambda day: min(abs(day - end) for end in ends))
