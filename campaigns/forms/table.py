"""The small forms of the table page, the GM's main page of play: travel, skip, dice and checks."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.forms.errors import as_form_error
from campaigns.forms.fields import HexesField, HexField, choices_of, figure_field, total_field
from campaigns.history.checks import Owed
from campaigns.history.hexes import route_through
from campaigns.importers.dice import read_totals
from campaigns.models import Campaign, Hex, Party
from campaigns.play.days import LONGEST_SKIP
from weather.dice import expression
from weather.errors import InputError
from weather.overland.common_weather import CommonWeather
from weather.overland.games.game import Game


class TravelForm(forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        attributes = {"list": "known-hexes", "autocomplete": "off"}
        self.fields["to"] = HexField(
            campaign, label="Hex to wake in tomorrow", widget=forms.TextInput(attributes)
        )


class SkipForm(forms.Form):
    days = forms.IntegerField(label="Days to skip", min_value=1, max_value=LONGEST_SKIP, initial=7)
    stop_early = forms.BooleanField(
        label="Stop at the first day that needs me",
        help_text="A disease check, a wind of force 7 or more, a ruled day or a supernatural event.",
        required=False,
    )
    in_camp = forms.BooleanField(label="Stay in camp, and keep the journey for later", required=False)


class CrossForm(forms.Form):
    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data)
        self.party = party
        self.fields["route"] = HexesField(
            party.campaign,
            label="Hexes crossed today",
            help_text="The last one, or several with spaces between. The straight way is filled in.",
        )

    def clean_route(self) -> list[Hex]:
        with as_form_error():
            return route_through(self.party.hex, self.cleaned_data["route"])


class QuickRulingForm(forms.Form):
    """Today's three totals in one line, or one of the common kinds of weather."""

    dice = forms.CharField(
        label="Today’s dice",
        max_length=40,
        required=False,
        widget=forms.TextInput({"placeholder": "7 11 4", "data-key": "d", "autocomplete": "off"}),
    )
    kind = forms.ChoiceField(choices=choices_of(CommonWeather), required=False)

    def __init__(self, data: Any, day: int) -> None:
        # With the day in its id, dice that were typed and not used do not wait in the next day's field.
        super().__init__(data, auto_id=f"%s-{day}")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        if kind := self.cleaned_data["kind"]:
            return {"weather": CommonWeather(kind)}
        try:
            return {"weather": read_totals(self.cleaned_data["dice"])}
        except InputError as error:
            raise forms.ValidationError({"dice": str(error)}) from error


class CheckForm(forms.Form):
    """One day's disease checks. The app rolls for whoever is left blank."""

    def __init__(self, data: Any, party: Party, day: int, owed: Sequence[Owed]) -> None:
        super().__init__(data, auto_id=f"check-{day}-%s")
        self.day = day
        game, figure = party.campaign.rules, party.campaign.rules.disease.figure
        alone = [one.traveller.key for one in owed] == [party.key]
        for one in owed:
            traveller, label = one.traveller, one.traveller.name
            if figure and one.unlisted:
                self.fields["health"] = figure_field(figure, traveller.person.number(figure), required=True)
                label = game.dice_name if alone else f"{label}, {game.dice_name}"
            elif figure:
                label += f", {traveller.person.words(figure)}"
            self.fields[traveller.key] = _roll_field(label, game)
        if figure and "health" in self.fields and not alone:
            whose = ", ".join(one.traveller.name for one in owed if one.unlisted)
            self.fields["health"].label = f"{whose}, {figure.label}"


def _roll_field(label: str, game: Game) -> forms.Field:
    if game.total_names:
        choices = [("", "Leave it to chance"), *game.total_names.items()]
        return forms.TypedChoiceField(
            label=label, choices=choices, coerce=int, empty_value=None, required=False
        )
    field = total_field(label, expression(game.dice).count, expression(game.dice).sides)
    field.widget.attrs["placeholder"] = "auto"
    return field
