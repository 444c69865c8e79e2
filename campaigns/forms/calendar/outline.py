"""The parts of the editor that a calendar has only one of: today's date, the era and the week."""

from dataclasses import replace
from typing import Any

from django import forms

from campaigns.forms.calendar import fields
from campaigns.forms.calendar.base import MonthAwareForm, Values, chosen_day, date_values
from weather.calendar import Calendar
from weather.calendar.limits import MAX_WEEKDAYS


class OutlineForm(MonthAwareForm):
    day = fields.DayOfMonthField()
    month = forms.Field()
    year = fields.YearField()
    era = fields.NameField(required=False, widget=forms.TextInput(attrs={"placeholder": "such as AD"}))
    has_year_zero = forms.BooleanField(label="There is a year 0 between −1 and 1", required=False)
    weekdays = fields.WeekField(
        required=False,
        widget=forms.Textarea(attrs={"rows": 7}),
        help_text="One name a line; none for no weeks.",
    )
    week_restarts = forms.BooleanField(label="Every month starts on the first weekday", required=False)
    week_year = fields.YearField(label="The year")
    first_weekday = forms.Field()

    def __init__(self, data: Values, month_names: list[str]) -> None:
        super().__init__(data, None, month_names)
        weekdays = fields.weekday_names(data.get("weekdays", ""))[:MAX_WEEKDAYS]
        self.fields["first_weekday"] = fields.numbered_choice("Begins on", list(weekdays), lists="weekdays")
        self.fields["first_weekday"].required = False

    @staticmethod
    def values(calendar: Calendar, today: int) -> Values:
        year = calendar.date(today).year
        first_weekday = calendar.first_weekday + calendar.years.week_days_before(calendar.counted_year(year))
        return date_values(calendar, today) | {
            "era": calendar.era,
            "has_year_zero": "on" if calendar.has_year_zero else "",
            "weekdays": fields.week_text(calendar.weekdays),
            "week_restarts": "on" if calendar.week_restarts else "",
            "week_year": str(year),
            "first_weekday": str(first_weekday % len(calendar.weekdays) + 1) if calendar.weekdays else "",
        }

    def settings(self) -> dict[str, Any]:
        return {
            name: self.cleaned_data[name] for name in ("era", "has_year_zero", "weekdays", "week_restarts")
        }

    def anchored(self, calendar: Calendar, today: int) -> Calendar:
        """The calendar with its week and today's date where this form puts them."""
        year, weekday = self.cleaned_data["week_year"], self.cleaned_data["first_weekday"] or 1
        calendar = calendar.with_year_beginning_on(calendar.counted_year(year), weekday - 1)
        return replace(calendar, offset=calendar.offset + chosen_day(self, calendar) - today)
