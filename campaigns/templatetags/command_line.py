"""`{% command "invite" %}` gives that command as it must be typed on this machine."""

from django import template
from django.conf import settings

from campaigns.command_line import typed

register = template.Library()


@register.simple_tag
def command(arguments: str) -> str:
    """A public server's visitors are not shown its folders."""
    return f"hexcast {arguments}" if settings.PUBLIC_URL else typed(arguments)
