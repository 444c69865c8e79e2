"""Loads a campaign or party for a GM, a players' link or a command, and refuses anyone else."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, Hex, Party, TownLink
from weather.errors import InputError
from weather.matching import caseless, named

Arguments = ParamSpec("Arguments")


def gm_of(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def campaigns_of(gm: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(Q(owner=gm) | Q(pk__in=gm.shared_campaigns.values("pk")))


def gm_view(
    view: Callable[Concatenate[HttpRequest, Campaign, Arguments], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Turns the route's `slug` into a campaign that the signed-in user owns or co-runs."""

    @login_required
    @wraps(view)
    def guarded(
        request: HttpRequest, slug: str, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponseBase:
        return view(request, get_object_or_404(campaigns_of(gm_of(request)), slug=slug), *args, **kwargs)

    return guarded


def require_owner(request: HttpRequest, campaign: Campaign) -> None:
    if campaign.owner_id != request.user.pk:
        raise Http404


def party_in(campaign: Campaign, pk: int | str) -> Party:
    if not str(pk).isdecimal() or len(str(pk)) > 18:
        raise Http404
    return get_object_or_404(campaign.parties.select_related("hex"), pk=pk)


def party_among(parties: Iterable[Party], pk: int) -> Party:
    """Like `party_in`, for a view that has read all of its campaign's parties."""
    for party in parties:
        if party.pk == pk:
            return party
    raise Http404


def party_for_link(token: str) -> Party:
    return get_object_or_404(Party.objects.select_related("campaign", "hex"), token=token)


def party_or_town_for_link(token: str) -> Party | Hex:
    """A town link gives its hex."""
    try:
        return party_for_link(token)
    except Http404:
        town = get_object_or_404(TownLink.objects.select_related("campaign"), token=token)
        if town.hex is None:
            raise
        return town.hex


def revision_for_link(token: str) -> int:
    """One small query for a party and two for a town, since every player's phone asks every few seconds."""
    for links in (Party.objects.all(), TownLink.objects.all()):
        for revision in links.filter(token=token).order_by().values_list("campaign__revision", flat=True):
            return int(revision)
    raise Http404


def campaign_for_command(slug: str) -> Campaign:
    """Whoever can run a command can read the database anyway, so there is no GM to check."""
    campaign = Campaign.objects.filter(slug=slug).first()
    if campaign is None:
        known = ", ".join(Campaign.objects.order_by("slug").values_list("slug", flat=True)[:10])
        cure = f"Try one of: {known}." if known else "There are none yet: make one with 'serve' or 'demo'."
        raise InputError(f"There is no campaign {slug!r}. {cure}")
    return campaign


def party_named(campaign: Campaign, name: str) -> Party:
    """If several have the name, one that is in play is preferred."""
    parties = list(campaign.parties.order_by("-active", "pk"))
    found = named(name, parties, lambda party: [party.name])
    if len({caseless(party.name) for party in found}) > 1:
        raise InputError(
            f"{name!r} could be {' or '.join(map(str, found))}. Spell out the one that you mean."
        )
    if found:
        return found[0]
    raise InputError(f"There is no party {name!r}. Try one of: {', '.join(map(str, parties))}.")
