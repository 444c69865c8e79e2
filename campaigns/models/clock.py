"""A campaign's world clock, and the real moments at which its days fall due."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.db import models

from campaigns.models.campaign import Campaign
from weather.calendar.limits import MAX_DAY_NUMBER
from weather.errors import InputError

RATES = range(1, 31)
HOURS = range(24)
MOST_DAYS_UNASKED = 30


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})


class WorldClock(models.Model):
    """It moves `day` on by `game_days` every `real_days`, at `hour` in its time zone.

    `due_on` is the local date on which it next does, or None while it is paused. It is a date and not a
    moment, so that a change to summer time, or of the hour, neither repeats a day nor loses one.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    day = models.IntegerField()
    game_days = models.PositiveSmallIntegerField(default=1)
    real_days = models.PositiveSmallIntegerField(default=1)
    hour = models.PositiveSmallIntegerField(default=6)
    time_zone = models.CharField(max_length=64, default="UTC")
    due_on = models.DateField(null=True)
    paused_because = models.TextField(blank=True, default="")

    def __str__(self) -> str:
        return f"The clock of {self.campaign}"

    def check_settings(self) -> None:
        """The time zone is left to `zone`, since a backup may name one that only its own machine knows."""
        for name, allowed, what in (
            ("day", range(-MAX_DAY_NUMBER, MAX_DAY_NUMBER + 1), "The clock’s day"),
            ("game_days", RATES, "The number of game days"),
            ("real_days", RATES, "The number of real days"),
            ("hour", HOURS, "The hour"),
        ):
            if not isinstance(value := getattr(self, name), int) or value not in allowed:
                limits = f"from {allowed[0]:,} to {allowed[-1]:,}"
                raise InputError(f"{what} is a whole number {limits}.", field=name)

    @property
    def zone(self) -> ZoneInfo:
        if self.time_zone not in time_zones():
            raise InputError(
                f"This machine knows no time zone “{self.time_zone}”. Choose another.", field="time_zone"
            )
        return ZoneInfo(self.time_zone)

    def first_due_after(self, now: datetime) -> date:
        """The `due_on` of a clock that starts now."""
        return self._latest_date(now) + timedelta(self.real_days)

    def days_owed(self, now: datetime) -> int:
        """The game days that have fallen due, and are not yet played."""
        return self._times_due(now) * self.game_days

    def must_ask(self, now: datetime) -> bool:
        return self.days_owed(now) > MOST_DAYS_UNASKED

    def due_once_caught_up(self, now: datetime) -> date | None:
        return self.due_on and self.due_on + timedelta(self._times_due(now) * self.real_days)

    def _times_due(self, now: datetime) -> int:
        if self.due_on is None:
            return 0
        return max(0, (self._latest_date(now) - self.due_on).days // self.real_days + 1)

    def _latest_date(self, now: datetime) -> date:
        """The latest whose hour has come. An hour that comes twice counts the first time."""
        today = now.astimezone(self.zone).date()
        moment = datetime.combine(today, time(self.hour), self.zone).astimezone(UTC)
        return today if moment <= now else today - timedelta(1)
