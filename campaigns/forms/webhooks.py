"""The form for a party's or a town's Discord webhook."""

from typing import Any

from django import forms

from campaigns.forms.fields import choices_of
from campaigns.models import Webhook
from weather.units import Units

WHEN = {"always": "Each new day, by itself", "button": "Only when I press a button"}
# With "off", a browser would still fill in the GM's own password.
NO_AUTOFILL = {"autocomplete": "one-time-code"}


class WebhookForm(forms.Form):
    # A password field is never filled in again by the server, and does not show on a shared screen.
    address = forms.CharField(label="Webhook URL", widget=forms.PasswordInput(NO_AUTOFILL))
    when = forms.ChoiceField(label="Post", choices=WHEN, widget=forms.RadioSelect)
    units = forms.ChoiceField(label="The channel’s units", choices=choices_of(Units))

    def __init__(self, data: Any, webhook: Webhook | None, units: Units) -> None:
        when = "button" if webhook and not webhook.automatic else "always"
        super().__init__(data, initial={"when": when, "units": webhook.units if webhook else units.value})
        self.fields["address"].required = webhook is None
        self.fields["address"].help_text = (
            f"It is saved ({webhook}), and is never shown again. Leave this empty to keep it."
            if webhook
            else "In Discord: the channel’s settings → Integrations → Webhooks → Copy Webhook URL."
        )

    @property
    def settings(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {"address": given["address"], "units": given["units"], "automatic": given["when"] == "always"}
