"""One form for each month, leap rule, festival, season, moon and era."""

from decimal import Decimal
from typing import ClassVar

from django import forms

from campaigns.forms.calendar import fields
from campaigns.forms.calendar.base import Row, Values, chosen_day, date_values
from weather.calendar import Calendar, Era, Festival, Leap, Month, Moon, OwnSeason, SeasonStart, limits
from weather.errors import InputError
from weather.season import SEASONS, Season

# Whether it is a festival, and whether its days have weekdays.
_MONTH_KINDS = {
    "month": ("Month", (False, True)),
    "festival": ("Festival, outside the week", (True, False)),
    "festival_in_week": ("Festival, inside the week", (True, True)),
    "month_outside_week": ("Month, outside the week", (False, False)),
}
_AGE_AND_DATE = ("age", "cycle", "day", "month", "year")


class MonthRow(Row):
    noun, most = "month", limits.MAX_MONTHS
    new: ClassVar[Values] = {"name": "New month", "days": "30", "kind": "month"}
    rare = ("first_weekday", "own_week")

    name = fields.NameField()
    days = forms.IntegerField(min_value=0, max_value=limits.MAX_MONTH_DAYS)
    kind = forms.ChoiceField(choices=[(key, label) for key, (label, _) in _MONTH_KINDS.items()])
    first_weekday = forms.IntegerField(
        label="Always starts on weekday number", required=False, min_value=1, max_value=limits.MAX_WEEKDAYS
    )
    own_week = fields.WeekField(
        label="A week of its own, one name a line", required=False, widget=forms.Textarea(attrs={"rows": 2})
    )

    @classmethod
    def values(cls, part: Month, calendar: Calendar, today: int) -> Values:
        return {
            "name": part.name,
            "days": str(part.days),
            "kind": next(
                key for key, (_, kind) in _MONTH_KINDS.items() if kind == (part.festival, part.in_week)
            ),
            "first_weekday": "" if part.first_weekday is None else str(part.first_weekday + 1),
            "own_week": fields.week_text(part.own_week),
        }

    def part(self) -> Month:
        data = self.cleaned_data
        _, (festival, in_week) = _MONTH_KINDS[data["kind"]]
        first_weekday = data["first_weekday"] and data["first_weekday"] - 1
        return Month(data["name"], data["days"], festival, in_week, first_weekday, data["own_week"])


class LeapRow(Row):
    noun, most = "leap rule", limits.MAX_LEAPS
    new: ClassVar[Values] = {"month": "1", "days": "1", "years": "every 4 years"}

    month = forms.Field()
    days = forms.IntegerField(label="Extra days")
    years = fields.YearRuleField(label="When")

    @classmethod
    def values(cls, part: Leap, calendar: Calendar, today: int) -> Values:
        return {"month": str(part.month + 1), "days": str(part.days), "years": str(part.years)}

    def part(self) -> Leap:
        return Leap(self.cleaned_data["month"] - 1, self.cleaned_data["days"], self.cleaned_data["years"])


class FestivalRow(Row):
    noun, most = "festival", limits.MAX_FESTIVALS
    new: ClassVar[Values] = {"name": "New festival", "day": "1", "month": "1"}
    rare = ("outside_week", "years")

    name = fields.NameField()
    day = fields.DayOfMonthField()
    month = forms.Field()
    outside_week = forms.BooleanField(label="Outside the week: it has no weekday", required=False)
    years = fields.YearRuleField(
        label="Only in some years", required=False, help_text="Such as “every 4 years”."
    )

    @classmethod
    def values(cls, part: Festival, calendar: Calendar, today: int) -> Values:
        return {
            "name": part.name,
            "day": str(part.day),
            "month": str(part.month + 1),
            "outside_week": "" if part.in_week else "on",
            "years": str(part.years or ""),
        }

    def part(self) -> Festival:
        data = self.cleaned_data
        return Festival(data["name"], data["month"] - 1, data["day"], not data["outside_week"], data["years"])


class SeasonRow(Row):
    noun, most = "season", limits.MAX_SEASONS
    new: ClassVar[Values] = {"name": "New season", "season": "summer", "day": "1", "month": ""}

    season = forms.ChoiceField(
        label="Weather", choices=[(each.value, each.value.title()) for each in SEASONS]
    )
    day = fields.DayOfMonthField(label="From day")
    month = forms.Field()
    name = fields.NameField(label="Own name", required=False)

    @classmethod
    def values(cls, part: SeasonStart, calendar: Calendar, today: int) -> Values:
        return {
            "season": part.season.value,
            "day": str(part.day),
            "month": str(part.month + 1),
            "name": part.name,
        }

    def part(self) -> SeasonStart:
        data = self.cleaned_data
        return SeasonStart(Season(data["season"]), data["month"] - 1, data["day"], data["name"])


class OwnSeasonRow(Row):
    noun, most = "season", limits.MAX_SEASONS
    new: ClassVar[Values] = {"name": "New season", "day": "1", "month": ""}

    name = fields.NameField()
    day = fields.DayOfMonthField(label="From day")
    month = forms.Field()

    @classmethod
    def values(cls, part: OwnSeason, calendar: Calendar, today: int) -> Values:
        return {"name": part.name, "day": str(part.day), "month": str(part.month + 1)}

    def part(self) -> OwnSeason:
        data = self.cleaned_data
        return OwnSeason(data["name"], data["month"] - 1, data["day"])


class EraRow(Row):
    noun, most = "era", limits.MAX_ERAS
    new: ClassVar[Values] = {"name": "New era", "day": "1", "month": "1", "year": "1", "first_year": "1"}

    name = fields.NameField()
    day = fields.DayOfMonthField(label="From day")
    month = forms.Field()
    year = fields.YearField()
    first_year = forms.IntegerField(
        label="Which it calls year", required=False, min_value=0, max_value=limits.MAX_YEAR
    )

    @classmethod
    def values(cls, part: Era, calendar: Calendar, today: int) -> Values:
        return {
            "name": part.name,
            "day": str(part.day),
            "month": str(part.month + 1),
            "year": str(part.year),
            "first_year": "" if part.first_year is None else str(part.first_year),
        }

    def part(self) -> Era:
        data = self.cleaned_data
        return Era(data["name"], data["year"], data["month"] - 1, data["day"], data["first_year"])


class MoonRow(Row):
    noun, most = "moon", limits.MAX_MOONS
    new: ClassVar[Values] = {"name": "New moon", "cycle": "28", "day": "1", "month": "1", "year": "1"}
    rare = ("age", "phase_days", "restart_years", "first_year")

    name = fields.NameField()
    cycle = fields.DaysField(label="Cycle, in days")
    day = fields.DayOfMonthField(label="New on day")
    month = forms.Field()
    year = fields.YearField()
    age = fields.DaysField(
        label="Days old on that date", required=False, help_text="A fraction, to place the new moon exactly."
    )
    phase_days = fields.DaysListField(
        label="Days in each phase",
        required=False,
        help_text="Eight numbers with spaces between, from the new moon on. Empty gives equal phases.",
    )
    restart_years = forms.IntegerField(
        label="Start the cycle afresh every so many years", required=False, min_value=1
    )
    first_year = fields.YearField(label="But in those years themselves, count from the year", required=False)
    # The age, cycle and date with which the row was shown.
    age_was_for = forms.CharField(required=False, widget=forms.HiddenInput)

    @classmethod
    def shown(cls, values: Values) -> Values:
        return values | {"age_was_for": "|".join(values.get(name, "") for name in _AGE_AND_DATE)}

    @classmethod
    def submitted(cls, values: Values) -> Values:
        """Clears the age if the cycle or date was retyped and the age was not, since it no longer applies."""
        before = values["age_was_for"]
        is_left_over = before.startswith(f"{values['age']}|") and before != cls.shown(values)["age_was_for"]
        return values | {"age": ""} if is_left_over else values

    @classmethod
    def values(cls, part: Moon, calendar: Calendar, today: int) -> Values:
        new_day = today - int(calendar.moon_age(part, today))
        age = calendar.moon_age(part, new_day)
        return date_values(calendar, new_day) | {
            "name": part.name,
            "cycle": f"{part.cycle:f}",
            "age": f"{age.normalize():f}" if age else "",
            "phase_days": " ".join(f"{days:f}" for days in part.phase_days),
            "restart_years": str(part.restart_years or ""),
            "first_year": "" if part.first_year is None else str(part.first_year),
        }

    def part(self) -> Moon:
        data = self.cleaned_data
        restart_years, first_year = data["restart_years"] or 0, data["first_year"]
        return Moon(data["name"], data["cycle"], Decimal(0), data["phase_days"], restart_years, first_year)

    def placed_in(self, calendar: Calendar) -> Moon:
        age = self.cleaned_data["age"] or Decimal(0)
        try:
            day = chosen_day(self, calendar)
        except InputError as error:
            raise InputError(f"For {self.title}: {error}") from error
        return calendar.with_moon_age(self.part(), day, age)


# By the calendar's name for each list of parts.
ROWS: dict[str, type[Row]] = {
    "months": MonthRow,
    "leaps": LeapRow,
    "festivals": FestivalRow,
    "seasons": SeasonRow,
    "own_seasons": OwnSeasonRow,
    "satellites": MoonRow,
    "eras": EraRow,
}
