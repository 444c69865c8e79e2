"""The pages that import a weather log."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.access.campaigns import gm_view
from campaigns.forms.log_import import WORD_PREFIX, LogChoicesForm, LogSourceForm
from campaigns.history.world import calendar_of
from campaigns.importers.logs.dates import UndatedError
from campaigns.importers.logs.rows import read_log
from campaigns.importers.logs.table import read_table
from campaigns.importers.logs.values import Choices, Log, Role, Table
from campaigns.models import Campaign, Party
from campaigns.play.log_import import import_log
from campaigns.play.log_plan import LogPlan
from campaigns.play.log_planning import can_take_today, plan_log, surroundings_of
from campaigns.views.acting import OK, REFUSED, next_url, party_asked, posted
from campaigns.views.importing import MAX_WORDS_SHOWN, packed_for_preview, save_import, source_page
from weather.errors import InputError

SOURCE_TEMPLATE = "log_import/source.html"
MAX_ROWS_SHOWN = 200
MAX_TEXTS_SHOWN = 5000
DAYS_SHOWN_AT_EACH_END = 3
_READ_BY_PLAYERS = (Role.WEATHER, Role.SENTENCE, Role.EVENT, Role.NOTE)


@gm_view
def log_import(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    source = LogSourceForm(posted(request), request.FILES or None)
    if not source.is_valid():
        return source_page(request, campaign, source, SOURCE_TEMPLATE)
    party = party_asked(request, campaign)
    preview = _Preview(party, source.cleaned_data["data"], request.POST.dict())
    if not preview.table and "packed" not in request.POST:
        source.add_error(None, preview.form.non_field_errors())
        return source_page(request, campaign, source, SOURCE_TEMPLATE)
    status = OK if (plan := preview.plan) else REFUSED
    if plan and "confirm" in request.POST:
        status = save_import(
            request,
            campaign,
            lambda revision: import_log(plan=plan, revision=revision),
            f"The log is imported: {plan.tally}.",
            changes_anything=plan.changes_anything,
        )
        if status == OK:
            return redirect(next_url(request, party.get_absolute_url()))
    context = preview.context() | {"packed": packed_for_preview(request, preview.data)}
    return render(request, "log_import/preview.html", context, status=status)


class _Preview:
    """Reads as far as it can, so that the GM sees the columns even when the dates are refused."""

    def __init__(self, party: Party, data: bytes, sent: dict[str, Any]) -> None:
        self.party, self.data, self.around = party, data, surroundings_of(party)
        self.table: Table | None = None
        self.plan: LogPlan | None = None
        self.start_was_guessed = False
        self.form = form = LogChoicesForm(sent, self.around.calendar, party.day)
        is_valid = form.is_valid()
        try:
            self.table = read_table(data, form.choices(), self.around)
            form.offer_sheets(self.table)
            if is_valid:
                log = self._read(self.table, form.choices())
                # The choice about today may come from an earlier preview, for which it still could be taken.
                self.plan = plan_log(party, log, can_take_today(party, log) and form.cleaned_data["today"])
                form.offer_guesses(self.plan.log, self.plan.takes_today)
        except InputError as error:
            form.add_error(None, str(error))

    def _read(self, table: Table, choices: Choices) -> Log:
        try:
            return read_log(table, choices, self.around)
        except UndatedError as undated:
            self.start_was_guessed = True
            return read_log(table, replace(choices, start=undated.likely_start), self.around)

    def context(self) -> dict[str, Any]:
        campaign = self.party.campaign
        context = {
            "campaign": campaign,
            "calendar": calendar_of(campaign),
            "party": self.party,
            "parties": list(campaign.parties.filter(active=True)),
            "form": self.form,
            "start_was_guessed": self.start_was_guessed,
            "kept": {} if self.plan else self._choices_not_shown(),
        }
        return (
            context
            | (self._columns(self.table) if self.table else {})
            | (self._days(self.plan) if self.plan else {})
        )

    def _choices_not_shown(self) -> dict[str, Any]:
        """Without a plan the page has no fields for these. Whose rows to read may be what was refused."""
        names = ["today"] if self.form.non_field_errors() else ["today", "rows_of"]
        sent = self.form.data.items()
        return {name: value for name, value in sent if name in names or name.startswith(WORD_PREFIX)}

    def _columns(self, table: Table) -> dict[str, Any]:
        filled = [column for column in table.columns if column.examples]
        return {
            "table": table,
            "columns": [(column, self.form.role_select(table, column)) for column in filled],
            "public": [column for column in filled if column.role in _READ_BY_PLAYERS],
            "secret": [column for column in filled if column.role is Role.SECRET_NOTE],
        }

    def _days(self, plan: LogPlan) -> dict[str, Any]:
        words = sorted(plan.log.words, key=lambda reading: bool(reading.meanings))
        days, end = plan.outcomes, DAYS_SHOWN_AT_EACH_END
        public_texts = list(dict.fromkeys(text for day in plan.log.days for text in day.public_texts))
        return {
            "plan": plan,
            "words": [(reading, self.form.meaning_select(reading)) for reading in words[:MAX_WORDS_SHOWN]],
            "more_words": len(words[MAX_WORDS_SHOWN:]),
            "public_texts": public_texts[:MAX_TEXTS_SHOWN],
            "has_brackets": any(mark in text for text in public_texts for mark in "([{"),
            "more_texts": len(public_texts[MAX_TEXTS_SHOWN:]),
            "first_days": days[:end],
            "days_between": len(days[end:-end]),
            "last_days": days[end:][-end:],
            "contradictions": plan.log.contradictions[:MAX_ROWS_SHOWN],
            "disagreements": plan.disagreements[:MAX_ROWS_SHOWN],
        }
