from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaigns.access.campaigns import gm_view, party_in
from campaigns.forms.notes import NoteForm
from campaigns.history.world import calendar_of
from campaigns.models import Campaign, Note, Party
from campaigns.play.notes import add_note, delete_note, edit_note
from campaigns.reader import whole_number
from campaigns.views.acting import form_page, next_url, posted, press


@gm_view
def new_note(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    party, form = party_in(campaign, pk), NoteForm(posted(request))
    asked = whole_number(request.GET.get("day", ""))
    day = party.day if asked is None else asked
    if not party.days.filter(day=day).exists():
        raise Http404

    def save(revision: int) -> str:
        add_note(party=party, revision=revision, day=day, **form.cleaned_data)
        return _back(request, party)

    date = calendar_of(campaign).label(day)
    return form_page(
        request, campaign, form, "table/note.html", save, party=party, date=date, back=_back(request, party)
    )


@gm_view
def change_note(request: HttpRequest, campaign: Campaign, pk: int) -> HttpResponse:
    note = _note_in(campaign, pk)
    form = NoteForm(posted(request), initial={"text": note.text, "secret": note.secret})
    back = _back(request, note.party)

    def save(revision: int) -> str:
        edit_note(note=note, revision=revision, **form.cleaned_data)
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
