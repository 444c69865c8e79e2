"""Starting a battle, and changing its settings."""

from typing import Any, ClassVar

from django import forms

from campaigns.forms.fields import DayField, HexField
from campaigns.history.battles import has_begun
from campaigns.history.world import World
from campaigns.models import Battle, Party
from campaigns.models.battle import LARGEST_BOARD, NAMES, SMALLEST_BOARD


class PlaceAndDateForm(forms.Form):
    """Where and when in a campaign a battle is fought."""

    def __init__(self, world: World, party: Party, data: Any) -> None:
        super().__init__({"hex": party.hex.label, "day": world.calendar.label(party.day), **data})
        self.fields["hex"] = HexField(world.campaign)
        self.fields["day"] = DayField(world.calendar, party.day, label="Date")


def side_field(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=SMALLEST_BOARD, max_value=LARGEST_BOARD)


class BattleForm(forms.ModelForm[Battle]):
    """Once a battle has begun, only its names can change."""

    width = side_field("Width, inches")
    depth = side_field("Depth, inches")
    opening = forms.TypedChoiceField(label="Opening weather", coerce=int, empty_value=None, required=False)
    ruled_out = forms.MultipleChoiceField(
        label="Results to roll again", widget=forms.CheckboxSelectMultiple, required=False
    )
    options = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple, required=False)

    class Meta:
        model = Battle
        fields = (*NAMES, "width", "depth", "opening", "ruled_out", "options")
        labels: ClassVar = {
            "south_player": "South player",
            "north_player": "North player",
            "name": "The battle’s name (optional)",
        }

    def __init__(self, data: Any, battle: Battle) -> None:
        super().__init__(data, instance=battle)
        game = battle.rules
        self._offer("opening", [("", "Roll for it"), *game.openings().items()])
        self._offer("ruled_out", [(name, name.capitalize()) for name in game.book.weather])
        self._offer("options", list(game.book.options.items()))
        self.has_begun = has_begun(battle)
        if self.has_begun:
            self.fields = {name: self.fields[name] for name in NAMES}

    def _offer(self, name: str, choices: list[tuple[Any, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices
