"""Real dice, typed in: a turn's rolls, and the aids' rolls for single models."""

import re
from collections.abc import Mapping
from itertools import count, takewhile
from secrets import token_hex
from typing import Any

from django import forms

from campaigns.reader import whole_number
from weather.battle.aids import Aid, Result, assign
from weather.battle.geometry import BEARINGS
from weather.battle.questions import Dice, Roll, Values
from weather.errors import InputError

MAX_ROLLS = 60


class DiceForm(forms.Form):
    """A field for each die of a roll, for display only: `typed_values` reads what is posted."""

    bearings = tuple((name, str(bearing)) for name, bearing in BEARINGS.items())

    def __init__(self, roll: Roll, former: Values, typed: Mapping[str, Any], revision: int) -> None:
        initial = {f"value-{index}": value for index, value in enumerate(former)}
        # The browser keeps unsent fields by their ids, and must not carry one roll's dice to another.
        super().__init__(initial={**initial, **typed}, auto_id=f"roll-{revision}-%s")
        fields = (die_field(dice, number) for dice in roll.dice for number in range(1, dice.count + 1))
        self.fields = {f"value-{index}": field for index, field in enumerate(fields)}
        self.roll = roll

    @property
    def each_die(self) -> list[tuple[forms.BoundField, Dice]]:
        return list(zip(self, self.roll.each_die, strict=True))


def die_field(dice: Dice, number: int) -> forms.Field:
    if dice.is_direction:
        return forms.IntegerField(
            label="Direction: degrees from north, or an arrow", min_value=0, max_value=359
        )
    return forms.ChoiceField(
        label=f"{dice.label}, die {number}" if dice.count > 1 else dice.label,
        choices={face: dice.show(face) for face in dice.faces},
        widget=forms.RadioSelect,
    )


def typed_values(data: Mapping[str, Any]) -> list[int]:
    typed = takewhile(bool, (data.get(f"value-{index}", "").strip() for index in count()))
    return [_typed_value(text) for text in typed]


def _typed_value(text: str) -> int:
    if (number := whole_number(text)) is None:
        raise InputError(f"No die shows {text[:20]!r}: give a whole number.")
    return number


class AidForm(forms.Form):
    times = forms.IntegerField(min_value=1, max_value=MAX_ROLLS, initial=1)
    models = forms.IntegerField(label="Models in the squadron", min_value=1, max_value=MAX_ROLLS, initial=3)
    dice = forms.RegexField(
        r"^[0-9 ,]*$",
        label="Or your own dice",
        required=False,
        max_length=4 * MAX_ROLLS,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        error_messages={"invalid": "Give only the dice’s faces, such as 1 3 3."},
    )

    def __init__(self, key: str, aid: Aid, query: Mapping[str, Any]) -> None:
        super().__init__(query if query.get("aid") == key else None, auto_id=f"{key}-%s")
        self.key, self.aid = key, aid
        self.results: list[Result] = []
        self.fields["times"].label = aid.per
        if not aid.picks_model:
            del self.fields["models"]
        if self.is_valid():
            self._roll()

    def _roll(self) -> None:
        faces, luck = [int(face) for face in re.findall(r"\d", self.cleaned_data["dice"])], token_hex()
        try:
            self.results = self.aid.read(faces) if faces else self.aid.throw(self.cleaned_data["times"], luck)
        except InputError as error:
            self.add_error("dice", str(error))
        if self.aid.picks_model:
            self.results = assign(self.results, self.cleaned_data["models"], luck)
