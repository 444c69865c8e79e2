"""The pages that list, form, edit, split, merge and retire parties."""

from django.contrib import messages
from django.db.models import F, Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.parties import MergeForm, NewPartyForm, PartyForm, SplitForm
from campaigns.history.table import party_at_the_table
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, Note
from campaigns.play import parties
from campaigns.reader import units_of
from campaigns.views.acting import form_page, posted, press, with_form
from campaigns.views.webhooks import page_with_webhook


@require_safe
@gm_view
def party_list(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    unlived = Note.objects.filter(party__active=False, day__gt=F("party__day"))
    listed = (
        campaign.parties.select_related("hex")
        .prefetch_related("characters", Prefetch("notes", unlived, to_attr="unlived_notes"))
        .order_by("-active", "pk")
    )
    context = {"campaign": campaign, "calendar": calendar_of(campaign), "parties": listed}
    return render(request, "parties/list.html", context | {"several": sum(one.active for one in listed) > 1})


@gm_view
def new_party(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = NewPartyForm(posted(request), party_at_the_table(campaign))

    def save(revision: int) -> str:
        return parties.form_party(
            campaign=campaign, revision=revision, **form.cleaned_data
        ).get_absolute_url()

    return form_page(request, campaign, form, "parties/new.html", save)


@gm_view
def edit_party(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = PartyForm(posted(request), party, units_of(request))

    def save(revision: int) -> str:
        with_form(parties.edit_party, party, form)(revision)
        return reverse("parties", args=[campaign.slug])

    return form_page(request, campaign, form, "parties/edit.html", save, party=party)


@gm_view
def split(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = SplitForm(posted(request), party)

    def save(revision: int) -> str:
        return with_form(parties.split, party, form)(revision).get_absolute_url()

    return form_page(request, campaign, form, "parties/split.html", save, party=party)


@gm_view
def merge(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    form = MergeForm(posted(request), party)

    def save(revision: int) -> str:
        with_form(parties.merge, party, form)(revision)
        messages.success(request, f"{party} has joined {form.cleaned_data['into']}.")
        return str(form.cleaned_data["into"].get_absolute_url())

    return form_page(request, campaign, form, "parties/merge.html", save, party=party)


@require_POST
@gm_view
def retire(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    done = f"{party} has retired. Undo, at the table, brings it back."
    press(request, campaign, lambda revision: parties.retire(party=party, revision=revision), done)
    return redirect("parties", campaign.slug)


@gm_view
def link(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party = party_in(campaign, pk)
    if request.method != "POST" or "discord" in request.POST:
        return page_with_webhook(request, party, "parties/link.html", party=party)
    shared = "revoke" not in request.POST
    done = (
        "Here is the new link. Any older one no longer works." if shared else "The old link no longer works."
    )
    press(
        request,
        campaign,
        lambda revision: parties.set_link(party=party, revision=revision, shared=shared),
        done,
    )
    return redirect(request.path)
