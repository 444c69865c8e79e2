"""Template tags for the icons in static/icons.svg."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from weather.calendar import MoonPhase
from weather.overland.inputs import Direction

register = template.Library()


@register.simple_tag
def icon(name: str, label: str = "", **attributes: str) -> SafeString:
    """One symbol of static/icons.svg, with an optional `class`. Without a label it is decoration."""
    role = format_html('role="img" aria-label="{}"', label) if label else mark_safe('aria-hidden="true"')
    classes = f"icon {attributes.get('class', '')}".strip()
    return format_html(
        '<svg class="{}" {}><use href="{}#{}"></use></svg>', classes, role, static("icons.svg"), name
    )


@register.simple_tag
def moon_icon(moon: MoonPhase, *, labelled: bool = False) -> SafeString:
    return icon(f"moon-{moon.eighth}", f"{moon.moon}: {moon.name}" if labelled else "")


@register.simple_tag
def wind_arrow(wind_from: Direction) -> SafeString:
    return icon("arrow", "", **{"class": f"rotate-{wind_from.heading}"})
