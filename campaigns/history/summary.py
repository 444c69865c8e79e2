"""Sums up a run of a party's days, to show after a skip."""

from typing import NamedTuple

from django.db.models import Count, Max, Min, Q

from campaigns.models import Party, PartyDay, WeatherDay
from weather.overland.ground import Ground
from weather.overland.sky import WET
from weather.overland.wind import STORMY_FORCE, STORMY_MPH

MAX_EVENTS = 10


class Summary(NamedTuple):
    first: int
    last: int
    days: int
    hottest_f: int
    coldest_f: int
    windiest_mph: int
    storms: int
    wet: int
    mud: int
    snow: int
    checks_due: int
    events: list[WeatherDay]


def summary_since(party: Party, day: int) -> Summary | None:
    """The summary of the party's days after this one, or None if there are none."""
    lived = party.days.filter(day__gt=day)
    figures = lived.aggregate(
        first=Min("day"),
        last=Max("day"),
        days=Count("pk"),
        hottest_f=Max("weather__high_f"),
        coldest_f=Min("weather__low_f"),
        windiest_mph=Max("weather__wind_mph"),
        storms=Count("pk", filter=Q(weather__wind_mph__gte=STORMY_MPH)),
        wet=Count("pk", filter=Q(weather__sky__in=WET)),
        mud=Count("pk", filter=Q(weather__ground=Ground.MUD)),
        snow=Count("pk", filter=Q(weather__ground=Ground.SNOW)),
        checks_due=Count("pk", filter=Q(check_due=True)),
    )
    eventful = lived.exclude(weather__event="").select_related("weather").order_by("-day")[:MAX_EVENTS]
    return Summary(**figures, events=[one.weather for one in eventful][::-1]) if figures["days"] else None


def reasons_to_stop(lived: PartyDay) -> list[str]:
    """What on this day needs the GM, so that a skip can end there."""
    return list(_reasons(lived))


def is_news(lived: PartyDay, yesterday: PartyDay) -> bool:
    """Whether this day needs the GM for anything that was not the same yesterday, such as a long ruling."""
    before = _reasons(yesterday)
    return any(before.get(reason) != cause for reason, cause in _reasons(lived).items())


def _reasons(lived: PartyDay) -> dict[str, object]:
    weather = lived.weather.as_weather()
    causes = {
        "a disease check": lived.check_due and (lived.day,),
        f"a wind of force {weather.beaufort.force}": weather.beaufort.force >= STORMY_FORCE,
        "a ruled day": weather.ruling,
        "a supernatural event": lived.weather.event,
    }
    return {reason: cause for reason, cause in causes.items() if cause}
