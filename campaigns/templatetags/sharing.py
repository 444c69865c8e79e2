"""The template tag that shows a secret link with its QR code."""

from urllib.parse import urlsplit

import segno
from django import template
from django.conf import settings
from django.http.request import split_domain_port
from django.template import RequestContext
from django.utils.safestring import mark_safe

from campaigns.links import shareable_url

register = template.Library()


@register.inclusion_tag("partials/share_link.html", takes_context=True)
def share_link(context: RequestContext, path: str, label: str) -> dict[str, object]:
    """A secret link for another device: as text to copy, and as a QR code."""
    url = shareable_url(context.request, path)
    # Scanners need dark on light, whatever the page's colours.
    code = segno.make(url, error="m").svg_inline(omitsize=True, border=3, dark="#000", light="#fff")
    local = split_domain_port(urlsplit(url).netloc)[0] in settings.LOOPBACK_HOSTS
    return {"url": url, "label": label, "code": mark_safe(code), "only_this_machine": local}
