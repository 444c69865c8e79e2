"""The home page, which lists a GM's campaigns, and the pages that make a new one or the sample."""

from django.contrib.auth.decorators import login_required
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import campaigns_of, gm_of
from campaigns.forms.campaigns import NewCampaignForm, chosen_climate
from campaigns.history.world import calendar_of
from campaigns.models import Party
from campaigns.models.keys import new_token
from campaigns.play.campaigns import create_campaign
from campaigns.reader import htmx_of
from campaigns.sample.story import make_sample
from campaigns.views.acting import OK, REFUSED, posted
from weather.errors import InputError
from weather.overland.games import DEFAULT_GAME


@require_safe
@login_required
def home(request: HttpRequest) -> HttpResponse:
    in_play = Prefetch("parties", Party.objects.filter(active=True).select_related("hex"))
    campaigns = campaigns_of(gm_of(request)).prefetch_related(in_play).order_by("name")
    if not campaigns:
        return _new_campaign_page(request, NewCampaignForm(), first=True)
    return render(request, "home/home.html", {"campaigns": [(one, calendar_of(one)) for one in campaigns]})


@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(posted(request), initial={"game": _latest_game(request)})
    if form.is_valid():
        try:
            campaign = create_campaign(owner=gm_of(request), **form.cleaned_data)
            return redirect("moving-in" if "bring" in request.POST else "table", campaign.slug)
        except InputError as error:
            form.add_error(None, str(error))
    return _new_campaign_page(request, form, first=False)


def _new_campaign_page(request: HttpRequest, form: NewCampaignForm, first: bool) -> HttpResponse:
    typed = request.POST or request.GET
    context = {
        "form": form,
        "first": first,
        "bring": "bring" in typed,
        "climate": chosen_climate(typed.get("climate"), typed.get("terrain")),
    }
    fragment = "#climate" if htmx_of(request) else ""
    return render(request, f"home/new.html{fragment}", context, status=REFUSED if form.errors else OK)


@require_POST
@login_required
def open_sample(request: HttpRequest) -> HttpResponse:
    return redirect(make_sample(owner=gm_of(request), seed=new_token(), game=_latest_game(request)))


def _latest_game(request: HttpRequest) -> str:
    latest = campaigns_of(gm_of(request)).order_by("pk").last()
    return latest.game if latest else DEFAULT_GAME
