"""`{% command "invite" %}` gives that command as it must be typed on this machine."""

from django import template

from campaigns.command_line import typed

register = template.Library()
register.simple_tag(typed, name="command")
