"""The journal's filters, which the pages and `export` share."""

from typing import Any

from django import forms

from campaigns.forms.fields import DayField, HexField
from campaigns.history.calendar import hindmost_day
from campaigns.history.world import calendar_of
from campaigns.journal.selection import KINDS, Selection
from campaigns.models import Campaign, Hex, Party


class VisitedHexField(forms.CharField):
    """Answers alike for a hex that the party has not seen and for one that does not exist."""

    def __init__(self, party: Party, **kwargs: Any) -> None:
        super().__init__(max_length=120, **kwargs)
        self.party = party

    def clean(self, value: Any) -> Hex | None:
        if not (text := super().clean(value)):
            return None
        for hex in Hex.objects.filter(visits__party=self.party).order_by("pk"):
            if text.casefold() in (name.casefold() for name in (hex.label, hex.name, str(hex))):
                return hex
        raise forms.ValidationError(f"Your party has not been to {text}. Give a hex’s label or name.")


class FilterForm(forms.Form):
    """With `players_of`, it is that party's players who ask."""

    search = forms.CharField(label="Words in the notes", required=False, max_length=100)
    kind = forms.ChoiceField(
        label="Weather",
        required=False,
        choices=[("", "Any"), *((key, kind.label) for key, kind in KINDS.items())],
    )

    def __init__(self, data: Any, campaign: Campaign, players_of: Party | None = None) -> None:
        super().__init__(data)
        self.campaign, self.players_of = campaign, players_of
        if players_of:
            self.fields["hex"] = VisitedHexField(players_of, required=False)
        else:
            self.fields["party"] = forms.ModelChoiceField(
                campaign.parties.all(), required=False, empty_label="All"
            )
            self.fields["hex"] = HexField(campaign, required=False)
        calendar, today = calendar_of(campaign), players_of.day if players_of else hindmost_day(campaign)
        self.fields["first"] = DayField(calendar, today, label="From", required=False)
        self.fields["last"] = DayField(calendar, today, label="To", required=False)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first is not None and last is not None and last < first:
            self.add_error("last", "The last date is before the first. Swap them, or add the years.")

    def selection(self, *, for_gm: bool) -> Selection:
        """Of a valid form."""
        filters: dict[str, Any] = {"party": self.players_of, **self.cleaned_data}
        return Selection(self.campaign, for_gm, **filters)


class YearAheadForm(forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        self.fields["date"] = DayField(
            calendar_of(campaign), hindmost_day(campaign), label="From", required=False
        )
