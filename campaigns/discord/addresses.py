"""Which webhook addresses Hexcast will send to, and how one is kept out of what it prints."""

import re
from typing import NamedTuple

from django.conf import settings

from weather.errors import InputError

DISCORD_ORIGINS = {
    f"https://{build}{host}"
    for build in ("", "ptb.", "canary.")
    for host in ("discord.com", "discordapp.com")
}
_ADDRESS = re.compile(
    r"(https?://[^/?#\s]+)((?:/[\w~:-][\w.~:-]*)*)/?(?:\?([\w=&]*))?", re.ASCII | re.IGNORECASE
)
_DISCORD_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+")
_DEFAULT_PORT = re.compile(r"^(https://.*):443$|^(http://.*):80$")
_PARAMETER = re.compile(r"thread_id=(\d+)|wait=\w+")
_HOW_TO_GET_ONE = "In Discord, open the channel’s settings, then Integrations, Webhooks and Copy Webhook URL."


class Address(NamedTuple):
    origin: str
    path: str
    thread: str

    def url(self, message_id: str | None = None, *, wait: bool = False) -> str:
        """Of the webhook, or of one of its messages."""
        query = "&".join(filter(None, ["wait=true" * wait, self.thread and f"thread_id={self.thread}"]))
        message = f"/messages/{message_id}" if message_id else ""
        return f"{self.origin}{self.path}{message}{query and '?'}{query}"


def read_address(text: str) -> Address:
    """Refuses any but Discord's webhooks and the operator's origins. No refusal repeats the address."""
    if not (match := _ADDRESS.fullmatch(text.strip().removeprefix("<").removesuffix(">"))):
        raise _refusal(f"That is not a webhook’s address. {_HOW_TO_GET_ONE}")
    origin, path = _DEFAULT_PORT.sub(r"\1\2", match[1].lower()), match[2]
    if origin in DISCORD_ORIGINS:
        if not _DISCORD_PATH.fullmatch(path):
            raise _refusal(f"That is an address of Discord’s, but not a webhook’s. {_HOW_TO_GET_ONE}")
    elif origin not in settings.WEBHOOK_ORIGINS:
        raise _refusal(
            "Hexcast posts only to Discord’s own https addresses, and to origins that are listed in "
            "HEXCAST_WEBHOOK_ORIGINS."
        )
    thread = ""
    for parameter in filter(None, (match[3] or "").split("&")):
        if not (known := _PARAMETER.fullmatch(parameter)):
            raise _refusal("After its “?”, a webhook’s address can have only thread_id, with a number.")
        thread = known[1] or thread
    return Address(origin, path, thread)


def _refusal(words: str) -> InputError:
    return InputError(words, field="address")


def without_addresses(text: str) -> str:
    return re.sub(r"/webhooks/[^\s'\"]+", "/webhooks/[secret]", text)
