"""The pages that download a backup and restore one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_of, gm_view
from campaigns.backup.writing import write_backup
from campaigns.forms.backups import RestoreForm
from campaigns.models import Campaign
from campaigns.play.restore import NEW_LINKS, restore_campaign
from campaigns.views.acting import OK, REFUSED, posted
from campaigns.views.downloads import download_headers
from weather.errors import InputError


@gm_view
def backup_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return render(request, "backups/backup.html", {"campaign": campaign})


@require_safe
@gm_view
def backup_file(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    try:
        data = write_backup(campaign)
    except InputError as error:
        messages.error(request, str(error))
        return redirect("backup", campaign.slug)
    return HttpResponse(data, headers=download_headers(f"{campaign.slug}-backup.json", "application/json"))


@login_required
def restore_page(request: HttpRequest) -> HttpResponse:
    form = RestoreForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            campaign = restore_campaign(data=form.cleaned_data["file"], owner=gm_of(request), tell_apart=True)
        except InputError as error:
            form.add_error("file", str(error))
        else:
            messages.success(request, f"{campaign} is restored. {NEW_LINKS}")
            return redirect("journal", campaign.slug)
    return render(request, "backups/restore.html", {"form": form}, status=REFUSED if form.is_bound else OK)
