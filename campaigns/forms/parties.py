"""The forms for parties and their characters."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.forms.clock import MovesToday
from campaigns.forms.fields import DayField, HexField, MeasureField
from campaigns.history.clock import clock_of
from campaigns.history.world import calendar_of
from campaigns.lengths import NAME_LENGTH
from campaigns.models import Character, Party
from campaigns.play.parties import MILES_A_DAY
from weather.units import Units


class NewPartyForm(MovesToday):
    name = forms.CharField(max_length=NAME_LENGTH)

    def __init__(self, data: Any, beside: Party) -> None:
        super().__init__(data)
        calendar = calendar_of(beside.campaign)
        self.fields["hex"] = HexField(beside.campaign, label="Starts in hex", initial=beside.hex.label)
        self.fields["day"] = DayField(calendar, beside.day, label="Starts on", initial=beside.day)
        self.campaign = beside.campaign

    def clean(self) -> None:
        """Without a clock, the world's today is that of the party furthest behind."""
        day = self.cleaned_data.get("day")
        if day is not None and not clock_of(self.campaign):
            self.ask_about_going_back(day)


class PartyForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)
    miles_a_day = forms.Field()
    wheels = forms.BooleanField(label="Has wheels", required=False, help_text="Mud and snow stop them.")
    keeps_to_road = forms.BooleanField(
        label="Keeps to the road", required=False, help_text="Where it is paved, mud does not slow them."
    )

    def __init__(self, data: Any, party: Party, units: Units) -> None:
        super().__init__(
            data, initial={name: getattr(party, name) for name in ("name", "wheels", "keeps_to_road")}
        )
        self.fields["miles_a_day"] = MeasureField(
            label=f"Normal {units.distance_unit} a day",
            shown=units.far,
            stored=units.to_miles,
            limits=MILES_A_DAY,
            stored_value=party.miles_a_day,
        )
        self.fields["boat_miles"] = MeasureField(
            label=f"By boat, {units.distance_unit} a day",
            help_text="Leave it empty for no boat. Without one, a journey cannot cross the sea.",
            shown=units.far,
            stored=units.to_miles,
            limits=MILES_A_DAY,
            stored_value=party.boat_miles or None,
            required=False,
        )

    def clean_boat_miles(self) -> float | None:
        """An empty field takes the boat away. A request without the field leaves it."""
        return (self.cleaned_data["boat_miles"] or 0) if "boat_miles" in self.data else None


def characters_field(label: str, listed: Iterable[Character]) -> forms.TypedMultipleChoiceField:
    # A model field would send the posted numbers to the database, however large.
    characters = {str(character.pk): character for character in listed}
    return forms.TypedMultipleChoiceField(
        label=label,
        choices=[(pk, character.name) for pk, character in characters.items()],
        coerce=characters.get,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class SplitForm(forms.Form):
    name = forms.CharField(label="Name of the new party", max_length=NAME_LENGTH)

    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data)
        if listed := party.characters.all():
            self.fields["leaving"] = characters_field("Who goes", listed)
        if journey := party.under_way:
            self.fields["leave_the_journey"] = forms.BooleanField(
                label="They leave the journey",
                help_text=f"Otherwise both parties go on to {journey.legs[-1].label}.",
                required=False,
            )


class PartyChoiceField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, party: Party) -> str:
        return f"{party}: {party.hex}, {calendar_of(party.campaign).label(party.day)}"


class MergeForm(forms.Form):
    into = forms.Field()
    wait = forms.BooleanField(
        label="Let the earlier party wait",
        required=False,
        help_text="If their dates differ, it lives the days between where it is: nobody lives a day twice.",
    )

    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data)
        self.others = party.campaign.parties.filter(active=True).exclude(pk=party.pk).select_related("hex")
        self.fields["into"] = PartyChoiceField(self.others, label="Joins", empty_label=None)
