"""The journal's filters, which the pages and `export` share."""

from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.forms.fields import DayField, HexField
from campaigns.forms.journal_dates import PlayedDates
from campaigns.history.calendar import hindmost_day
from campaigns.history.hexes import find_hex_among
from campaigns.history.table import party_at_the_table
from campaigns.history.world import calendar_of
from campaigns.journal.selection import KINDS, Selection
from campaigns.models import Campaign, Hex, Party
from weather.errors import InputError


class VisitedHexField(forms.CharField):
    """Gives the same error for an unvisited hex as for a missing one, so that players learn nothing."""

    def __init__(self, party: Party, **kwargs: Any) -> None:
        super().__init__(max_length=120, **kwargs)
        self.party = party

    def clean(self, value: Any) -> Hex | None:
        if not (text := super().clean(value)):
            return None
        with as_form_error():
            if hex := find_hex_among(Hex.objects.filter(visits__party=self.party), text):
                return hex
        raise forms.ValidationError(f"Your party has not been to {text}. Give a hex’s label or name.")


class FilterForm(forms.Form):
    """The journal's filters. `players_of` is the party whose players are asking, or None for a GM.

    With no party chosen, "today" is `today`, or else the day of the party at the table.
    """

    search = forms.CharField(
        label="Words in the notes",
        required=False,
        max_length=100,
        help_text="And in every other remark on a day",
    )
    kind = forms.ChoiceField(
        label="Weather",
        required=False,
        choices=[("", "Any"), *((key, kind.label) for key, kind in KINDS.items())],
    )

    def __init__(
        self, data: Any, campaign: Campaign, players_of: Party | None = None, today: int | None = None
    ) -> None:
        super().__init__(data)
        self.campaign, self.players_of, self.today = campaign, players_of, today
        if players_of:
            self.fields["hex"] = VisitedHexField(players_of, required=False)
        else:
            self.fields["party"] = forms.ModelChoiceField(
                campaign.parties.all(), required=False, empty_label="All"
            )
            self.fields["hex"] = HexField(campaign, required=False)
        self.fields["first"] = forms.CharField(label="From", required=False)
        self.fields["last"] = forms.CharField(label="To", required=False)

    def clean(self) -> None:
        """The dates are read last, as they depend on the party and on each other."""
        typed = {name: text for name in ("first", "last") if (text := self.cleaned_data.pop(name, ""))}
        if not typed:
            return
        dates = self._dates()
        for name, text in typed.items():
            try:
                dates.calendar.parse(text, dates.today)
            except InputError as error:
                self.add_error(name, str(error))
        if self.errors.keys() & typed:
            return
        first, last = dates.read(typed.get("first", ""), typed.get("last", ""))
        for name, day in (("first", first), ("last", last)):
            if day is not None:
                self.cleaned_data[name] = day
                if (label := dates.calendar.label(day)) != typed[name]:
                    self[name].help_text = f"Read as {label}"
        if first is not None and last is not None and last < first:
            self.add_error("last", "The last date is before the first. Swap them, or add the years.")

    def _dates(self) -> PlayedDates:
        calendar, parties = calendar_of(self.campaign), self.campaign.parties.all()
        if party := self.players_of or self.cleaned_data.get("party"):
            return PlayedDates(calendar, party.day, parties.filter(pk=party.pk))
        today = party_at_the_table(self.campaign).day if self.today is None else self.today
        return PlayedDates(calendar, today, parties)

    def selection(self, *, for_gm: bool) -> Selection:
        """The days that the filters select. The form must be valid."""
        filters: dict[str, Any] = {"party": self.players_of, **self.cleaned_data}
        return Selection(self.campaign, for_gm, **filters)


class YearAheadForm(forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        self.fields["date"] = DayField(
            calendar_of(campaign), hindmost_day(campaign), label="From", required=False
        )
