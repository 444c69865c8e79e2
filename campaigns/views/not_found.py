"""The 404 page. For a campaign's own GMs it leads back into the campaign; anyone else gets the plain one."""

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.defaults import page_not_found

from campaigns.access.campaigns import campaigns_of

# By the word after the campaign's slug in an address: the route of the list to go back to, and its name.
LISTS = {
    "parties": ("parties", "parties"),
    "notes": ("journal", "journal"),
    "rulings": ("rulings", "rulings"),
    "hexes": ("hexes", "hexes"),
    "regions": ("regions", "regions"),
    "climates": ("campaign-climates", "climates"),
}


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    slug = request.resolver_match and request.resolver_match.kwargs.get("slug")
    if not (slug and isinstance(request.user, User)):
        return page_not_found(request, exception)
    if not (campaign := campaigns_of(request.user).filter(slug=slug).first()):
        return page_not_found(request, exception)
    section = request.path_info.removeprefix(f"/c/{slug}/").partition("/")[0]
    route, name = LISTS.get(section, ("table", "table"))
    context = {"campaign": campaign, "route": route, "name": name}
    return render(request, "404_in_campaign.html", context, status=404)
