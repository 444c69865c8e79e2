"""For the games' own templates."""

import segno
from django import template
from django.http import QueryDict
from django.utils.safestring import mark_safe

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


@register.simple_tag
def watch_code(url: str) -> str:
    return mark_safe(segno.make(url).svg_inline(scale=4, light="#fff", title="The link, as a QR code"))
