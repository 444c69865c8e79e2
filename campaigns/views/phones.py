"""The page with the switch that lets phones on the Wi-Fi connect."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns import links
from campaigns.access import phones
from campaigns.views.acting import next_url
from weather.errors import InputError


@login_required
def phones_switch(request: HttpRequest) -> HttpResponse:
    if not phones.may_switch(request.user):
        raise Http404
    if request.method == "POST":
        try:
            phones.turn(on=request.POST.get("turn") == "on")
        except InputError as error:
            messages.error(request, str(error))
        return redirect(request.get_full_path())
    switch = phones.switch()
    context = {"switch": switch, "address": address(request, switch), "back": next_url(request, "")}
    return render(request, "accounts/phones.html", context)


def address(request: HttpRequest, switch: phones.Switch) -> str:
    """Where phones reach Hexcast, or would once they are let in. It is empty if there is no such place."""
    if switch.is_listening:
        url = links.shareable_url(request, "/").removesuffix("/")
        return "" if links.is_local(url) else url
    return links.lan_url(request.get_port())
