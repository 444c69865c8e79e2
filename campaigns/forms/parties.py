"""The forms for parties and their characters."""

from typing import Any

from django import forms

from campaigns.forms.fields import DayField, HexField, MeasureField, temperature_field
from campaigns.forms.table import health_field
from campaigns.history.world import calendar_of
from campaigns.lengths import NAME_LENGTH
from campaigns.models import Character, Party
from campaigns.play.parties import MILES_A_DAY
from weather.overland.chill import HUMAN, ComfortZone
from weather.units import Units


class NewPartyForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)

    def __init__(self, data: Any, beside: Party) -> None:
        super().__init__(data)
        calendar = calendar_of(beside.campaign)
        self.fields["hex"] = HexField(beside.campaign, label="Starts in hex", initial=beside.hex.label)
        self.fields["day"] = DayField(calendar, beside.day, label="Starts on", initial=beside.day)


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


class CharacterForm(forms.Form):
    human = HUMAN
    name = forms.CharField(max_length=NAME_LENGTH, widget=forms.TextInput({"autofocus": True}))

    def __init__(self, data: Any, character: Character, units: Units) -> None:
        super().__init__(data, initial={"name": character.name})
        self.fields["health"] = health_field(initial=character.health)
        self.fields["low"] = temperature_field("From", units, character.comfort_low_f)
        self.fields["high"] = temperature_field("Up to", units, character.comfort_high_f)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "low" in data and "high" in data:
            data["comfort_zone"] = ComfortZone(data.pop("low"), data.pop("high"))
        return data


class SplitForm(forms.Form):
    name = forms.CharField(label="Name of the new party", max_length=NAME_LENGTH)

    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data)
        # A model field would send the posted numbers to the database, however large.
        if characters := {str(character.pk): character for character in party.characters.all()}:
            self.fields["leaving"] = forms.TypedMultipleChoiceField(
                label="Who goes",
                choices=[(pk, character.name) for pk, character in characters.items()],
                coerce=characters.get,
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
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
        others = party.campaign.parties.filter(active=True).exclude(pk=party.pk).select_related("hex")
        self.fields["into"] = PartyChoiceField(others, label="Joins", empty_label=None)
