"""Writing a date as text, such as "14 Harvest 1021"."""

from weather.calendar.eras import Eras
from weather.calendar.names import Names
from weather.calendar.parts import Date


class DateWriter:
    def __init__(self, names: Names, era: str | Eras) -> None:
        self._eras = Eras(era, (), has_year_zero=True) if isinstance(era, str) else era
        # A name that two days share could not be typed back, so those days go by their number.
        self._known_by_name = set(names.lone_days().values())

    def label(self, date: Date) -> str:
        return f"{self.short_label(date)} {self.year_name(date)}"

    def year_name(self, date: Date) -> str:
        year, era = self._eras.year_and_name(date)
        return f"{year_label(year)} {era}" if era else year_label(year)

    def full_label(self, date: Date) -> str:
        if self.short_label(date) != date.festival or date.festival == date.month_name:
            return self.label(date)
        return f"{date.festival}, {self.label(date._replace(festival=None))}"

    def short_label(self, date: Date) -> str:
        if date.festival and (date.festival, date.month, date.day) in self._known_by_name:
            return date.festival
        return f"{date.day} {date.month_name}"


def year_label(year: int) -> str:
    return str(year).replace("-", "−")
