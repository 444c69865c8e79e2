"""The forms for the GM's own effects: editing one, and importing a set."""

from collections.abc import Mapping
from dataclasses import asdict
from enum import StrEnum
from typing import Any

from django import forms

from campaigns.forms.campaigns import climate_choices
from campaigns.forms.errors import as_form_error
from campaigns.forms.fields import choices_of, temperature_field, wind_field
from campaigns.forms.uploads import SourceForm
from campaigns.importers.own_effects import read_effects_table
from weather.climate import Climate
from weather.overland.effects.own import TEXT_LENGTH, OwnEffect, Time
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.terrain import Terrain
from weather.units import Units

TIMES = [(Time.ANY.value, "Day or night"), (Time.DAY.value, "By day"), (Time.NIGHT.value, "By night")]


def _any_of(label: str, kind: type[StrEnum]) -> forms.TypedMultipleChoiceField:
    return forms.TypedMultipleChoiceField(
        label=label,
        required=False,
        choices=choices_of(kind),
        coerce=kind,
        widget=forms.CheckboxSelectMultiple,
    )


class OwnEffectForm(forms.Form):
    text = forms.CharField(
        label="Effect", max_length=TEXT_LENGTH, help_text="One line, as the table will show it: Forage −2."
    )
    skies = _any_of("Sky", Sky)
    grounds = _any_of("Ground", Ground)
    terrains = _any_of("Terrain", Terrain)
    time = forms.TypedChoiceField(
        label="Time", required=False, choices=TIMES, coerce=Time, empty_value=Time.ANY
    )
    secret = forms.BooleanField(label="Keep it from players", required=False)

    def __init__(self, data: Any, effect: OwnEffect | None, units: Units) -> None:
        stored, self.units = asdict(effect) if effect else {}, units
        super().__init__(
            data, initial={name: stored[name] for name in stored.keys() & self.base_fields.keys()}
        )
        for end, words in (("from", "at least"), ("to", "at most")):
            feels = temperature_field(f"Feels {words}", units, stored.get(f"feels_{end}_f"))
            wind = wind_field(units, stored.get(f"wind_{end}_mph"))
            feels.required, wind.label = False, f"Wind {words} ({units.speed_unit})"
            if units is Units.METRIC:
                wind.help_text = "Rounding may move it by 1."
            self.fields |= {f"feels_{end}_f": feels, f"wind_{end}_mph": wind}

    def clean(self) -> None:
        if self.has_valid_conditions:
            for fault in self.effect.faults(self.units):
                if fault.field not in self.errors:
                    self.add_error(fault.field, str(fault))

    @property
    def has_valid_conditions(self) -> bool:
        return self.errors.keys() <= {"text"}

    @property
    def effect(self) -> OwnEffect:
        """Its text may still be empty."""
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in self.cleaned_data.items()
        }
        values["text"] = " ".join(values.get("text", "").split())
        return OwnEffect(**values)


class OddsClimateForm(forms.Form):
    def __init__(self, climates: Mapping[str, Climate], code: str) -> None:
        super().__init__(initial={"climate": code})
        self.fields["climate"] = forms.ChoiceField(
            label="How often, in", choices=climate_choices(climates.values())
        )


class EffectsSourceForm(SourceForm):
    """Cleans to the `data` and the `found` effects."""

    file = forms.FileField(label="Effects file", required=False, help_text="CSV or XLSX.")

    def clean(self) -> dict[str, Any]:
        source = super().clean()
        with as_form_error():
            return source and source | {"found": read_effects_table(source["data"])}
