"""The forms for a character's figures, for moving one, and for sheltering some."""

from typing import Any

from django import forms

from campaigns.forms.fields import figure_field, temperature_field
from campaigns.forms.parties import MergeForm, characters_field
from campaigns.history.exposure import traveller_of
from campaigns.lengths import NAME_LENGTH
from campaigns.models import Character, Party
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.games.game import Game
from weather.overland.games.gurps import HEALTH
from weather.units import Units


class CharacterForm(forms.Form):
    """Has fields only for the figures that this game uses. A figure that is not sent stays as it is."""

    human = HUMAN
    name = forms.CharField(max_length=NAME_LENGTH, widget=forms.TextInput({"autofocus": True}))

    def __init__(self, data: Any, character: Character, game: Game, units: Units) -> None:
        super().__init__(data, initial={"name": character.name})
        self.character, self.game = character, game
        given = traveller_of(character).person.figures
        for figure in game.figures:
            initial = given.get(figure.name, figure.default)
            self.fields[figure.name] = figure_field(figure, initial, required=figure is HEALTH)
        if game.uses_comfort_zone:
            self.fields["low"] = temperature_field("From", units, character.comfort_low_f)
            self.fields["high"] = temperature_field("Up to", units, character.comfort_high_f)

    def figures(self) -> list[forms.BoundField]:
        return [self[figure.name] for figure in self.game.figures]

    def clean(self) -> dict[str, Any]:
        data, zone = self.cleaned_data, self.character.comfort_zone
        sent = {one.name: data.get(one.name) for one in self.game.figures if one.name in self.data}
        return {
            "name": data.get("name"),
            "health": sent.pop(HEALTH.name, self.character.health),
            "comfort_zone": ComfortZone(data.get("low", zone.low_f), data.get("high", zone.high_f)),
            "figures": sent,
        }


class MoveCharacterForm(MergeForm):
    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(data, party)
        if all(other.day == party.day for other in self.others):
            self.fields["wait"].widget = forms.HiddenInput()


class ShelterSomeForm(forms.Form):
    until_further_notice = forms.BooleanField(
        label="From now on", required=False, help_text="Otherwise it is for today only."
    )

    def __init__(self, data: Any, party: Party) -> None:
        super().__init__(
            data, initial={"until_further_notice": party.sheltered or bool(party.sheltered_characters)}
        )
        today, listed = party.days.get(day=party.day), list(party.characters.all())
        self.fields["characters"] = characters_field("Who has shelter", listed)
        self.initial["characters"] = [one.pk for one in listed if today.shelters(one.key)]
        self.order_fields(["characters"])
