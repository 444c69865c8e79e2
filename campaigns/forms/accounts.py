"""The forms for a new account and a new password."""

from typing import Any

from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaigns.accounts import DEMO_PREFIX

PASSWORD_HELP = "Eight characters or more."


class NewAccountForm(auth_forms.UserCreationForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "One word; it may hold digits and @ . + - _"
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        if self.cleaned_data["username"].lower().startswith(DEMO_PREFIX):
            raise ValidationError(
                f"Names that start with “{DEMO_PREFIX}” are kept for samples. Choose another."
            )
        return super().clean_username()


class PasswordChangeForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = "New password again"
        self.fields["new_password2"].help_text = ""
