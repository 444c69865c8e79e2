"""Builds the full address of a link that is to be shared with another device."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def shareable_url(request: HttpRequest, path: str) -> str:
    """The full address of a page, as someone on another device must write it."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if settings.LAN_URL and split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS:
        return f"{settings.LAN_URL}{path}"
    return request.build_absolute_uri(path)
