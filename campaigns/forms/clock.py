"""The forms for the world clock, and for bringing every party up to a date."""

from typing import Any

from django import forms

from campaigns.forms.fields import DayField
from campaigns.models import WorldClock
from campaigns.models.clock import HOURS, RATES, time_zones
from weather.calendar import Calendar


class ClockForm(forms.Form):
    game_days = forms.IntegerField(label="Game days that pass", min_value=RATES[0], max_value=RATES[-1])
    real_days = forms.IntegerField(label="In how many real days", min_value=RATES[0], max_value=RATES[-1])
    hour = forms.TypedChoiceField(label="At", choices=[(hour, f"{hour:02}:00") for hour in HOURS], coerce=int)
    time_zone = forms.ChoiceField(choices=lambda: [(name, name.replace("_", " ")) for name in time_zones()])

    def __init__(self, data: Any, clock: WorldClock, calendar: Calendar) -> None:
        # The clock may have moved since the page was drawn. A date that the GM left alone follows it.
        if data and "day" in data and data["day"] == data.get("day_shown"):
            data = {**data.dict(), "day": calendar.label(clock.day)}
        super().__init__(data, initial={name: getattr(clock, name) for name in self.base_fields})
        self.fields["day"] = DayField(calendar, clock.day, label="The world’s date today", initial=clock.day)
        if clock.pk is None and data is None:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = True


class BringUpForm(forms.Form):
    def __init__(self, data: Any, calendar: Calendar, day: int) -> None:
        super().__init__(data, prefix="all")
        self.fields["day"] = DayField(calendar, day, label="Up to", initial=day)
