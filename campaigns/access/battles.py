"""Loads a battle for a GM who may run it or for its opponent's link, or answers 404."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from campaigns.access.campaigns import Arguments, campaigns_of, gm_of
from campaigns.models import Battle, Campaign


def battles_of(gm: User) -> QuerySet[Battle]:
    """A GM's own battles outside any campaign, and every battle of the campaigns that they run."""
    return Battle.objects.filter(Q(campaign=None, owner=gm) | Q(campaign__in=campaigns_of(gm)))


def battle_view(
    view: Callable[Concatenate[HttpRequest, Battle, Arguments], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Turns the route's `pk` into a battle that the signed-in user may run."""

    @login_required
    @wraps(view)
    def guarded(
        request: HttpRequest, pk: int, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponseBase:
        battles = battles_of(gm_of(request)).select_related("campaign", "hex")
        return view(request, get_object_or_404(battles, pk=pk), *args, **kwargs)

    return guarded


def campaign_to_fight_in(request: HttpRequest) -> Campaign | None:
    slug = request.GET.get("campaign")
    return get_object_or_404(campaigns_of(gm_of(request)), slug=slug) if slug else None


def battle_for_link(token: str) -> Battle:
    return get_object_or_404(Battle, token=token)
