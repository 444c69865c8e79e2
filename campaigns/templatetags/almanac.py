"""Template filters for figures in the reader's units and for dates, and the hidden fields of forms."""

from collections.abc import Mapping

from django import template
from django.template import RequestContext
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.history.exposure import traveller_of
from campaigns.models import Character
from weather.calendar import Calendar
from weather.overland.games.game import Game
from weather.overland.logged import Logged
from weather.overland.ruling import RuledWeather
from weather.overland.why import ruling_text
from weather.story.headline import Headline
from weather.units import Units, nearest

register = template.Library()


@register.simple_tag(takes_context=True)
def write_fields(context: RequestContext, revision: int) -> SafeString:
    """The hidden fields of every form that writes."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="revision" value="{}">'
        '<input type="hidden" name="page_units" value="{}">',
        context["csrf_token"],
        revision,
        context["units"],
    )


@register.filter
def degrees(degrees_f: float, units: Units) -> str:
    return units.bare_degrees(degrees_f)


@register.filter
def temperature(degrees_f: float, units: Units) -> str:
    return units.temperature(degrees_f)


@register.filter
def speed(mph: float, units: Units) -> str:
    return units.speed(mph)


@register.filter
def distance(miles: float, units: Units) -> str:
    return units.distance(miles)


@register.filter
def distance_figure(miles: float, units: Units) -> str:
    return units.distance(miles).split()[0]


@register.filter
def height(feet: float, units: Units) -> str:
    return units.height(feet)


@register.filter
def dated(day: int, calendar: Calendar) -> str:
    return calendar.full_label(day)


@register.filter
def short_dated(day: int, calendar: Calendar) -> str:
    return calendar.short_label(day)


@register.filter
def on_day(headlines: Mapping[int, Headline], day: int) -> Headline:
    return headlines[day]


@register.filter
def in_words(ruled: RuledWeather, units: Units) -> str:
    return ruling_text(ruled, units)


@register.filter
def as_logged(logged: Logged, units: Units) -> str:
    return "; ".join(filter(None, (logged.words, ruling_text(logged.figures, units))))


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"


@register.filter
def speed_figure(mph: float, units: Units) -> int:
    return nearest(units.far(mph))


@register.simple_tag
def degrees_between(low_f: int, high_f: int, units: Units) -> str:
    return units.degrees_between(low_f, high_f)


@register.simple_tag
def figures_of(character: Character, game: Game, units: Units) -> str:
    """The figure that the game always uses, and any other that is not the default."""
    person, (low_f, high_f) = traveller_of(character).person, character.comfort_zone
    shown = [
        person.words(one) for one in game.figures if one is game.disease.figure or one.name in person.figures
    ]
    zone = [f"{units.bare_degrees(low_f)} to {units.temperature(high_f)}"] if game.uses_comfort_zone else []
    return " · ".join([*shown[:1], *zone, *shown[1:]])
