"""The template tags that show a secret link with its QR code, and lead to the switch for phones."""

import segno
from django import template
from django.contrib.auth.models import User
from django.template import RequestContext
from django.utils.safestring import mark_safe

from campaigns.access import phones
from campaigns.links import is_local, shareable_url
from campaigns.reader import htmx_of
from weather.units import Units

register = template.Library()


@register.inclusion_tag("partials/share_link.html", takes_context=True)
def share_link(context: RequestContext, path: str, label: str) -> dict[str, object]:
    """A secret link for another device: as text to copy, and as a QR code."""
    url = shareable_url(context.request, path)
    # Scanners need dark on light, whatever the page's colours.
    code = segno.make(url, error="m").svg_inline(omitsize=True, border=3, dark="#000", light="#fff")
    return {
        "url": url,
        "label": label,
        "code": mark_safe(code),
        "only_this_machine": is_local(url),
        "switch": phones.switch() if phones.is_offered() else None,
        "may_switch": phones.may_switch(context.request.user),
        "page": htmx_of(context.request).current_url_abs_path or context.request.get_full_path(),
    }


@register.filter
def opening_in(path: str, units: Units) -> str:
    """A players' address that starts a new reader in these units."""
    return path if units is Units.IMPERIAL else f"{path}?units={units}"


@register.filter
def has_let_phones_in(user: User) -> bool:
    """The switch is read first, so that pages make no query for it while it is off."""
    switch = phones.switch()
    return (switch.is_on or switch.awaits_restart) and phones.may_switch(user)
