"""The pages that write, edit and delete a note."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.notes import DatedNoteForm, NoteForm
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, Note, Party
from campaigns.play.notes import add_note, delete_note, edit_note
from campaigns.reader import whole_number
from campaigns.views.acting import form_page, next_url, posted, press, with_form


@gm_view
def new_note(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, day = party_in(campaign, pk), whole_number(request.GET.get("day", ""))
    form = DatedNoteForm(posted(request), party, party.day if day is None else day)
    back = _back(request, party)

    def save(revision: int) -> str:
        with_form(add_note, party, form)(revision)
        messages.success(request, "The note is saved.")
        return back

    return form_page(request, campaign, form, "table/note.html", save, party=party, back=back)


@gm_view
def change_note(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    note = _note_in(campaign, pk)
    form = NoteForm(posted(request), initial={"text": note.text, "secret": note.secret})
    back = _back(request, note.party)

    def save(revision: int) -> str:
        edit_note(note=note, revision=revision, **form.cleaned_data)
        messages.success(request, "The note is saved.")
        return back

    date = calendar_of(campaign).label(note.day)
    return form_page(
        request, campaign, form, "table/note.html", save, party=note.party, date=date, back=back, note=note
    )


@require_POST
@gm_view
def remove_note(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    note = _note_in(campaign, pk)
    press(
        request, campaign, lambda revision: delete_note(note=note, revision=revision), "The note is deleted."
    )
    return redirect(_back(request, note.party))


def _back(request: HttpRequest, party: Party) -> str:
    return next_url(request, party.get_absolute_url())


def _note_in(campaign: Campaign, pk: int) -> Note:
    note = get_object_or_404(Note, pk=pk, party__campaign=campaign)
    note.party.campaign = campaign
    return note
