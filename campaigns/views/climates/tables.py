"""The import and export of a whole table of climates' modifiers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_safe

from campaigns.access.campaigns import gm_view
from campaigns.forms.climates import TableForm
from campaigns.history.world import climates_of
from campaigns.importers.climates.modifiers import write_table
from campaigns.models import Campaign
from campaigns.play.climates import set_modifiers
from campaigns.views.acting import OK, posted
from campaigns.views.downloads import download_headers
from campaigns.views.importing import save_import, source_page


@gm_view
def import_table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    climates = climates_of(campaign)
    form = TableForm(posted(request), request.FILES or None, climates)
    if not form.is_valid():
        return source_page(request, campaign, form, "climates/import.html")
    read = [climates[code].with_modifiers(changes) for code, changes in form.table.items()]
    changed, status = [climate for climate in read if climate != climates[climate.code]], OK
    if "confirmed" in request.POST:
        status = save_import(
            request,
            campaign,
            lambda revision: set_modifiers(campaign=campaign, revision=revision, table=form.table),
            f"Changed {len(form.table)} climate{pluralize(len(form.table))}.",
            changes_anything=bool(changed),
        )
        if status == OK:
            return redirect("campaign-climates", campaign.slug)
    context = {
        "campaign": campaign,
        "read": read,
        "warnings": form.warnings,
        "changes": [(each, zip(each.table, climates[each.code].table, strict=True)) for each in changed],
        "text": write_table(changed),
    }
    return render(request, "climates/import_preview.html", context, status=status)


@gm_view
@require_safe
def export_table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    table = write_table(climates_of(campaign).values())
    return HttpResponse(table, headers=download_headers(f"{campaign.slug}-climates.csv", "text/csv"))
