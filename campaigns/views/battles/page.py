"""The battle's page, for those who run it and for those who follow its link."""

from collections.abc import Mapping
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.access.battles import battle_for_link, battle_view
from campaigns.battles.log import markdown_log
from campaigns.battles.sheet import Sheet, sheet_of
from campaigns.battles.summary import place_and_date
from campaigns.forms.battles.board import MarkerForm, NewMarkerForm, TraceForm
from campaigns.forms.battles.dice import AidForm, DiceForm
from campaigns.history.battles import table_of
from campaigns.models import Battle
from campaigns.views.downloads import download_headers
from weather.battle.questions import Roll
from weather.battle.turns import Table

NOTHING_NEW = 204


@require_safe
@battle_view
def show(request: HttpRequest, battle: Battle) -> HttpResponse:
    return render(request, "battles/battle.html", page_context(request, battle))


@require_safe
def watch(request: HttpRequest, token: str) -> HttpResponse:
    battle = battle_for_link(token)
    if request.GET.get("seen") == str(battle.revision):
        return HttpResponse(status=NOTHING_NEW)
    sheet = sheet_of(battle)
    template = "battles/watch.html#battle" if "seen" in request.GET else "battles/watch.html"
    return render(request, template, shared_context(request, sheet, request.path, forms={}))


@require_safe
@battle_view
def download_log(request: HttpRequest, battle: Battle) -> HttpResponse:
    name = f"{slugify(str(battle), allow_unicode=True) or 'battle'}.md"
    return HttpResponse(markdown_log(battle), headers=download_headers(name, "text/markdown; charset=utf-8"))


def page_context(
    request: HttpRequest,
    battle: Battle,
    *,
    problem: str = "",
    typed: Mapping[str, Any] | None = None,
    refused: Mapping[str, Form] | None = None,
) -> dict[str, Any]:
    """After a refusal, shows the `problem` and the `typed` dice, or the `refused` board form."""
    sheet, table = sheet_of(battle), table_of(battle)
    blank = {} if sheet.waiting else board_forms(table)
    forms = {**blank, **(refused or {})}
    return {
        **shared_context(request, sheet, battle.get_absolute_url(), forms),
        "battle": battle,
        "campaign": battle.campaign,
        "setting": place_and_date(battle),
        "problem": problem,
        "invitation": table.invitation,
        "dice_form": dice_form(sheet, typed or {}),
        "watch_path": reverse("watch", args=[battle.token]) if battle.token else None,
    }


def dice_form(sheet: Sheet, typed: Mapping[str, Any]) -> DiceForm | None:
    if sheet.waiting is None or not isinstance(sheet.waiting.question, Roll):
        return None
    return DiceForm(sheet.waiting.question, sheet.waiting.former_values, typed, sheet.revision)


def shared_context(
    request: HttpRequest, sheet: Sheet, page_url: str, forms: Mapping[str, Form]
) -> dict[str, Any]:
    """What both the battle's own page and the opponent's link need."""
    aids, positions = (sheet.now.aids, sheet.now.positions) if sheet.now else ({}, [])
    return {
        "sheet": sheet,
        "page_url": page_url,
        "aid_forms": [AidForm(key, aid, request.GET) for key, aid in aids.items()],
        "places": [(place, place.marker and forms.get(str(place.marker.number))) for place in positions],
        "add_form": forms.get("add"),
        "trace_form": forms.get("trace"),
    }


def board_forms(table: Table[Any], data: Any = None) -> dict[str, Form]:
    """A form for each change that the board allows now: by a marker's number, `add` and `trace`."""
    if table.last is None:
        return {}
    game, board, state = table.game, table.setup.board, table.last.state
    forms: dict[str, Form] = {
        str(marker.number): MarkerForm(data, board, marker, game.book.markers[marker.kind])
        for marker in state.markers
    }
    if kinds := game.addable(state):
        forms["add"] = NewMarkerForm(data, board, kinds)
    if game.outlook(table.setup, state).scene.traceable:
        forms["trace"] = TraceForm(data)
    return forms
