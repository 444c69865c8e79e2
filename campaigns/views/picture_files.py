"""Serves the picture's pixels. An address names one version of them, so a browser may keep it for good."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view, party_for_link, party_in
from campaigns.history.picture import (
    PlayersPart,
    file_of,
    part_seen_by,
    part_shown_to,
    part_webp,
    picture_of,
    whole_jpeg,
)
from campaigns.models import Campaign

# For a page that is out of date. Players get the same answer whether or not there is a picture.
NO_PICTURE = 204
CACHE_FOREVER = {"Cache-Control": "private, max-age=31536000, immutable"}


@require_safe
@gm_view
def whole(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if file := file_of(campaign, request.GET.get("file", "")):
        return HttpResponse(whole_jpeg(file), "image/jpeg", headers=CACHE_FOREVER)
    return HttpResponse(status=NO_PICTURE)


@require_safe
@gm_view
def preview(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, picture = party_in(campaign, pk), picture_of(campaign)
    return _part(request, part_seen_by(party, picture) if picture else None)


@require_safe
def players_part(request: HttpRequest, token: str) -> HttpResponse:
    return _part(request, part_shown_to(party_for_link(token)))


def _part(request: HttpRequest, part: PlayersPart | None) -> HttpResponse:
    if part and part.version == request.GET.get("v"):
        return HttpResponse(part_webp(part), "image/webp", headers=CACHE_FOREVER)
    return HttpResponse(status=NO_PICTURE)
