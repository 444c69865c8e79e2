"""The pages that add, edit, move, shelter and remove a party's characters."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.characters import CharacterForm, MoveCharacterForm, ShelterSomeForm
from campaigns.models import Campaign, Character
from campaigns.play.characters import add_character, edit_character, remove_character
from campaigns.play.parties import move_character
from campaigns.play.shelter import shelter_some
from campaigns.reader import units_of
from campaigns.views.acting import form_page, posted, press, with_form


def character_view(
    view: Callable[[HttpRequest, Campaign, Character], HttpResponse],
) -> Callable[..., HttpResponseBase]:
    """Loads the route's character. Its address names its party, so a move, split or merge outdates it."""

    @gm_view
    @wraps(view)
    def guarded(request: HttpRequest, campaign: Campaign, pk: int, character_pk: int) -> HttpResponse:
        party = party_in(campaign, pk)
        character = get_object_or_404(Character, pk=character_pk, party__campaign=campaign)
        if character.party_id != party.pk:
            messages.info(request, f"{character} is in {character.party} now. Nothing more was changed.")
            return redirect("parties", campaign.slug)
        character.party = party
        return view(request, campaign, character)

    return guarded


@gm_view
def new_character(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = CharacterForm(posted(request), Character(), campaign.rules, units_of(request))

    def save(revision: int) -> str:
        messages.success(request, f"{with_form(add_character, party, form)(revision)} has joined {party}.")
        return request.path if "another" in request.POST else reverse("parties", args=[campaign.slug])

    return form_page(request, campaign, form, "parties/character.html", save, party=party)


@character_view
def change_character(request: HttpRequest, campaign: Campaign, character: Character) -> HttpResponse:
    form = CharacterForm(posted(request), character, campaign.rules, units_of(request))

    def save(revision: int) -> str:
        edit_character(character=character, revision=revision, **form.cleaned_data)
        return reverse("parties", args=[campaign.slug])

    context = {
        "party": character.party,
        "character": character,
        "several": campaign.parties.filter(active=True).count() > 1,
    }
    return form_page(request, campaign, form, "parties/character.html", save, **context)


@character_view
def move(request: HttpRequest, campaign: Campaign, character: Character) -> HttpResponse:
    party = character.party
    form = MoveCharacterForm(posted(request), party)

    def save(revision: int) -> str:
        move_character(character=character, revision=revision, **form.cleaned_data)
        messages.success(request, f"{character} has joined {form.cleaned_data['into']}.")
        return reverse("parties", args=[campaign.slug])

    return form_page(request, campaign, form, "parties/move.html", save, party=party, character=character)


@gm_view
def shelter(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = ShelterSomeForm(posted(request), party)

    def save(revision: int) -> str:
        with_form(shelter_some, party, form)(revision)
        return party.get_absolute_url()

    return form_page(request, campaign, form, "parties/shelter.html", save, party=party)


@require_POST
@character_view
def drop_character(request: HttpRequest, campaign: Campaign, character: Character) -> HttpResponse:
    done = f"{character} has left {character.party}. Undo, at the table, brings them back."
    press(request, campaign, lambda revision: remove_character(character=character, revision=revision), done)
    return redirect("parties", campaign.slug)
