"""Listing battles, starting one, and its settings."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access.battles import battle_view, battles_of, campaign_to_fight_in
from campaigns.access.campaigns import gm_of, gm_view
from campaigns.battles.summary import course, place_and_date
from campaigns.forms.battles.setup import BattleForm, PlaceAndDateForm
from campaigns.history.days import hex_day
from campaigns.history.stories import climate_on
from campaigns.history.world import World
from campaigns.models import Battle, Campaign
from campaigns.play import battles
from campaigns.views.acting import OK, REFUSED, attempt, party_asked, posted
from weather.battle.campaign_day import matching_opening
from weather.battle.games import GAMES
from weather.errors import InputError
from weather.overland.inputs import Storms
from weather.story.thunder import has_thunder

PER_PAGE = 24


@login_required
def every_battle(request: HttpRequest) -> HttpResponse:
    return _list(request, battles_of(gm_of(request)))


@gm_view
def campaign_battles(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    parties = campaign.parties.filter(active=True).select_related("hex")
    return _list(request, campaign.battles.all(), campaign=campaign, parties=parties)


def _list(request: HttpRequest, found: QuerySet[Battle], **context: Any) -> HttpResponse:
    found = found.select_related("campaign", "hex").prefetch_related("turns")
    page = Paginator(found, PER_PAGE).get_page(request.GET.get("page"))
    rows = [(battle, place_and_date(battle), course(battle)) for battle in page]
    return render(request, "battles/list.html", {"page": page, "rows": rows, **context})


@login_required
def new(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.GET.get("game", next(iter(GAMES))))
    if game is None:
        raise Http404
    board, campaign = game.book.board, campaign_to_fight_in(request)
    battle = Battle(
        owner=gm_of(request), campaign=campaign, game=game.key, width=board.width, depth=board.depth
    )
    context = _place_in_campaign(request, battle, campaign) if campaign else {}
    form = BattleForm(posted(request), battle)
    is_placed = campaign is None or battle.hex is not None
    if form.is_valid() and is_placed:
        try:
            battles.start(battle)
            return redirect(battle)
        except InputError as error:
            form.add_error(error.field if error.field in form.fields else None, str(error))
    context |= {"form": form, "game": game, "games": GAMES.values()}
    return render(request, "battles/new.html", context, status=REFUSED if form.is_bound else OK)


def _place_in_campaign(request: HttpRequest, battle: Battle, campaign: Campaign) -> dict[str, Any]:
    """Gives the battle its party, hex and day, and offers the weather that matches them."""
    party = party_asked(request, campaign)
    world = World(campaign)
    where_and_when = PlaceAndDateForm(world, party, request.GET.dict())
    context = {"campaign": campaign, "party": party, "where_and_when": where_and_when}
    if not where_and_when.is_valid():
        return context
    hex, day = where_and_when.cleaned_data["hex"], where_and_when.cleaned_data["day"]
    found, book = hex_day(world, hex, day), battle.rules.book
    weather, thunder = found.weather, has_thunder(found.weather, climate_on(hex, found))
    battle.party, battle.hex, battle.day = party, hex, day
    storms = weather.setting.options.storms is not Storms.NONE
    battle.opening = matching_opening(book, weather.sky, weather.beaufort.force, thunder, storms)
    return {
        **context,
        "weather": weather,
        "thunder": thunder,
        "setting": place_and_date(battle),
        "match": book.weather_at(battle.opening),
    }


@battle_view
def settings(request: HttpRequest, battle: Battle) -> HttpResponse:
    form, status = BattleForm(posted(request), battle), OK
    if form.is_bound:
        fields = list(form.fields)
        status = attempt(
            request, battle, lambda revision: battles.save_settings(battle, revision, fields), form
        ).status
        if status == OK:
            return redirect(battle)
    context = {"battle": battle, "campaign": battle.campaign, "form": form, "game": battle.rules}
    return render(request, "battles/settings.html", context, status=status)


@require_POST
@battle_view
def delete(request: HttpRequest, battle: Battle) -> HttpResponse:
    battles.delete(battle)
    messages.success(request, f"{battle} is deleted.")
    return redirect("campaign-battles", battle.campaign.slug) if battle.campaign else redirect("battles")
