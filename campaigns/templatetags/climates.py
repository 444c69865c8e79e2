"""Template filters for a climate's modifiers and shares."""

from django import template

from weather.units import nearest, signed

register = template.Library()
register.filter("modifier", signed)


@register.filter
def share(fraction: float) -> str:
    """A percentage. A rare thing reads "<1%", so that it does not look impossible."""
    percent = nearest(100 * fraction)
    return "<1%" if percent == 0 and fraction > 1e-4 else f"{percent}%"


@register.filter
def modifiers(season: tuple[int, ...]) -> str:
    return " ".join(map(signed, season))
