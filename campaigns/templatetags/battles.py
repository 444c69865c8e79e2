"""Template tags for a battle's dice, and for the movement table of Dystopian Wars."""

from django import template
from django.http import QueryDict

from campaigns.forms.battles.movement import MovementForm
from weather.battle.questions import Dice
from weather.battle.scene import Wind
from weather.units import signed

register = template.Library()


@register.simple_tag
def movement_form(query: QueryDict, wind: Wind) -> MovementForm:
    return MovementForm(query, wind)


@register.filter
def meaning(dice: Dice, face: int) -> str:
    return dice.meanings.get(face, "")


@register.filter
def change(inches: float) -> str:
    return signed(int(inches))
