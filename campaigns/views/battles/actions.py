"""The buttons of a battle's page."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access.battles import battle_view
from campaigns.forms.battles.dice import typed_values
from campaigns.history.battles import table_of
from campaigns.models import Battle
from campaigns.play import battles
from campaigns.play.revision import StaleError
from campaigns.reader import htmx_of
from campaigns.views.acting import OK, REFUSED, STALE, attempt, revision_of
from campaigns.views.battles.page import board_forms, page_context
from weather.battle.edits import Editor
from weather.battle.turns import Turn
from weather.errors import InputError


@require_POST
@battle_view
def play(request: HttpRequest, battle: Battle) -> HttpResponse:
    real_dice = "real_dice" in request.POST
    return _press(request, battle, lambda revision: battles.play_turn(battle, revision, real_dice=real_dice))


@require_POST
@battle_view
def answer(request: HttpRequest, battle: Battle) -> HttpResponse:
    return _press(
        request, battle, lambda revision: battles.answer(battle, revision, typed_values(request.POST))
    )


@require_POST
@battle_view
def throw(request: HttpRequest, battle: Battle) -> HttpResponse:
    return _press(request, battle, lambda revision: battles.throw(battle, revision))


@require_POST
@battle_view
def undo(request: HttpRequest, battle: Battle) -> HttpResponse:
    return _press(request, battle, lambda revision: battles.undo(battle, revision))


@require_POST
@battle_view
def add_marker(request: HttpRequest, battle: Battle) -> HttpResponse:
    return _submit(
        request, battle, "add", lambda editor, form: editor.add(form.cleaned_data["kind"], form.point)
    )


@require_POST
@battle_view
def move_marker(request: HttpRequest, battle: Battle, number: int) -> HttpResponse:
    def move(editor: Editor[Any], form: Any) -> Turn[Any]:
        return editor.move(number, form.point, form.cleaned_data.get("size"))

    return _submit(request, battle, str(number), move)


@require_POST
@battle_view
def remove_marker(request: HttpRequest, battle: Battle, number: int) -> HttpResponse:
    return _edit(request, battle, lambda editor: editor.remove(number))


@require_POST
@battle_view
def trace(request: HttpRequest, battle: Battle) -> HttpResponse:
    return _submit(request, battle, "trace", lambda editor, form: editor.trace(form.cleaned_data["legs"]))


@require_POST
@battle_view
def take_spiral(request: HttpRequest, battle: Battle) -> HttpResponse:
    return _edit(request, battle, lambda editor: editor.trace([]))


@require_POST
@battle_view
def share(request: HttpRequest, battle: Battle) -> HttpResponse:
    battles.share(battle)
    return _respond(request, battle)


@require_POST
@battle_view
def stop_sharing(request: HttpRequest, battle: Battle) -> HttpResponse:
    battles.stop_sharing(battle)
    return _respond(request, battle)


def _press(request: HttpRequest, battle: Battle, act: Callable[[int], None]) -> HttpResponse:
    """A refusal is shown beside the buttons, where the player is looking."""
    try:
        act(revision_of(request))
    except InputError as error:
        battle.refresh_from_db()
        if isinstance(error, StaleError):
            return _respond(request, battle, STALE, problem=str(error))
        return _respond(request, battle, REFUSED, problem=str(error), typed=request.POST.dict())
    return _respond(request, battle)


def _edit(request: HttpRequest, battle: Battle, edit: Callable[[Editor[Any]], Turn[Any]]) -> HttpResponse:
    return _press(request, battle, lambda revision: battles.edit_board(battle, revision, edit))


def _submit(
    request: HttpRequest, battle: Battle, name: str, edit: Callable[[Editor[Any], Any], Turn[Any]]
) -> HttpResponse:
    form = board_forms(table_of(battle), request.POST).get(name)
    if form is None or revision_of(request) != battle.revision:
        return _respond(request, battle, STALE, problem=str(StaleError()))

    def act(revision: int) -> None:
        battles.edit_board(battle, revision, lambda editor: edit(editor, form))

    status = attempt(request, battle, act, form).status
    return _respond(request, battle, status, refused={} if status == OK else {name: form})


def _respond(request: HttpRequest, battle: Battle, status: int = OK, **refusal: Any) -> HttpResponse:
    from_htmx = bool(htmx_of(request))
    if status == OK and not from_htmx:
        return redirect(battle)
    template = "battles/battle.html#battle" if from_htmx else "battles/battle.html"
    return render(request, template, page_context(request, battle, **refusal), status=status)
