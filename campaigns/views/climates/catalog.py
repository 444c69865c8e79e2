"""The pages that show the built-in climates, for any GM."""

from collections.abc import Mapping

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.climates.drawing import sample_chart, thumbnail, year_chart
from campaigns.forms.settings import WAYS
from campaigns.reader import units_of
from campaigns.views.acting import REFUSED
from weather.climate import CODES, Climate, builtin, parse_code
from weather.climate.catalog import source
from weather.climate.months import season_means
from weather.climate.outcome import outcomes, season_outcome
from weather.errors import InputError
from weather.overland.inputs import Storms
from weather.overland.way_to_play import WayToPlay
from weather.season import SEASONS

_BUILT_IN = {code: builtin(code) for code in CODES}


def climate_or_404(code: str, climates: Mapping[str, Climate]) -> Climate:
    try:
        return climates[parse_code(code, climates)]
    except InputError as error:
        raise Http404 from error


@login_required
@require_safe
def climate_list(request: HttpRequest) -> HttpResponse:
    cards = [{"climate": climate, "picture": thumbnail(climate)} for climate in _BUILT_IN.values()]
    return render(request, "climates/list.html", {"cards": cards})


@login_required
@require_safe
def climate_page(request: HttpRequest, code: str) -> HttpResponse:
    climate = climate_or_404(code, _BUILT_IN)
    position = CODES.index(climate.code)
    context = {
        "climate": climate,
        "chart": year_chart(climate, units_of(request)),
        "source": source(climate.code),
        "lenders": sorted(set(source(climate.code).borrowed.values())),
        "real": [season_means(climate.months, season) for season in SEASONS],
        "book": outcomes(climate),
        "living": outcomes(climate, natural=True, drifting=True, storms=Storms.TRUE),
        "previous": builtin(CODES[position - 1]),
        "next": builtin(CODES[(position + 1) % len(CODES)]),
    }
    return render(request, "climates/climate.html", context)


@login_required
@require_safe
def comparison(request: HttpRequest) -> HttpResponse:
    """A fragment, for the form that makes a campaign."""
    try:
        climate = builtin(parse_code(request.GET.get("climate", "")))
    except InputError:
        return render(request, "climates/comparison.html", status=REFUSED)
    chart = sample_chart(climate, units_of(request))
    modes = [
        {
            "title": WAYS[way][0],
            "days": days,
            "seasons": [(season, season_outcome(climate, season, natural=natural)) for season in SEASONS],
        }
        for way, natural, days in (
            (WayToPlay.BOOK, False, chart.book_days),
            (WayToPlay.LIVING, True, chart.natural_days),
        )
    ]
    return render(request, "climates/comparison.html", {"climate": climate, "chart": chart, "modes": modes})
