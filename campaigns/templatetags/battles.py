"""For the games' own templates."""

from django import template
from django.http import QueryDict

from campaigns.forms.battles.movement import MovementForm
from weather.battle.scene import Wind
from weather.units import signed

register = template.Library()


@register.simple_tag
def movement_form(query: QueryDict, wind: Wind) -> MovementForm:
    return MovementForm(query, wind)


@register.filter
def change(inches: float) -> str:
    return signed(int(inches))
