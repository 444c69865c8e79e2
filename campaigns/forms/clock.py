"""The forms for the world clock, and for bringing every party up to a date."""

from typing import Any

from django import forms

from campaigns.forms.fields import DayField
from campaigns.history.clock import days_beyond_everyone, town_posts_after
from campaigns.models import Campaign, WorldClock
from campaigns.models.clock import HOURS, MOST_DAYS_UNASKED, RATES, time_zones
from campaigns.play.days import LONGEST_SKIP, count_days
from weather.calendar import Calendar


class MovesToday(forms.Form):
    """A form whose `day` can move the world's today. Undo cannot take back what players then see."""

    campaign: Campaign

    def ask_about_going_back(self, day: int) -> None:
        if posts := town_posts_after(self.campaign, day):
            self._ask(
                day, f"This takes the town back, and deletes {posts:,} of its posts from Discord for good."
            )

    def ask_about_a_jump(self, day: int, beyond: int) -> None:
        """One that is over the limit is refused instead, in `play`."""
        if beyond < (days := days_beyond_everyone(self.campaign, day)) <= LONGEST_SKIP:
            self._ask(
                day,
                f"That jumps {count_days(days)}, past every party. They will all live on to it, and players "
                "will see its weather, with any hidden rulings.",
            )

    def _ask(self, day: int, outcome: str) -> None:
        if self.data.get(self.add_prefix("agreed")) != str(day):
            self.add_error("day", f"{outcome} Check the date.")
            # A tick that was sent was for another date.
            box = forms.CheckboxInput({"value": day}, check_test=lambda _: False)
            self.fields["agreed"] = forms.BooleanField(label="Yes, use this date", required=False, widget=box)


class ClockForm(MovesToday):
    game_days = forms.IntegerField(label="Game days that pass", min_value=RATES[0], max_value=RATES[-1])
    real_days = forms.IntegerField(label="In how many real days", min_value=RATES[0], max_value=RATES[-1])
    hour = forms.TypedChoiceField(label="At", choices=[(hour, f"{hour:02}:00") for hour in HOURS], coerce=int)
    time_zone = forms.ChoiceField(choices=lambda: [(name, name.replace("_", " ")) for name in time_zones()])

    def __init__(self, data: Any, clock: WorldClock, calendar: Calendar) -> None:
        self.campaign = clock.campaign
        # The clock may have moved since the page was drawn. A date that the GM left alone follows it.
        if data and "day" in data and data["day"] == data.get("day_shown"):
            data = {**data.dict(), "day": calendar.label(clock.day)}
        super().__init__(data, initial={name: getattr(clock, name) for name in self.base_fields})
        self.fields["day"] = DayField(calendar, clock.day, label="The world’s date today", initial=clock.day)
        if clock.pk is None and data is None:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = True

    def clean(self) -> None:
        if (day := self.cleaned_data.get("day")) is not None:
            self.ask_about_going_back(day)
            self.ask_about_a_jump(day, beyond=0)


class BringUpForm(MovesToday):
    def __init__(self, data: Any, campaign: Campaign, calendar: Calendar, day: int) -> None:
        super().__init__(data, prefix="all")
        self.fields["day"] = DayField(calendar, day, label="Up to", initial=day)
        self.campaign = campaign

    def clean(self) -> None:
        if (day := self.cleaned_data.get("day")) is not None:
            self.ask_about_a_jump(day, beyond=MOST_DAYS_UNASKED)
