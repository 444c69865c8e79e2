"""One request to a webhook, and what its answer means."""

import json
import math
import re
from concurrent.futures import Future
from enum import Enum, auto
from http import HTTPStatus
from http.client import HTTPException
from threading import Thread
from typing import Any, NamedTuple
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request, getproxies

from campaigns import __version__
from campaigns.discord.addresses import DISCORD_ORIGINS, Address

TIME_LIMIT_SECONDS = 10
LONGEST_ANSWER = 64 * 1024
SHORTEST_WAIT, USUAL_WAIT, LONGEST_WAIT = 0.1, 5, 24 * 60 * 60
UNKNOWN_WEBHOOK = 10015  # Discord's code, which tells a webhook that is gone from a message that is.
USER_AGENT = f"DiscordBot (hexcast, {__version__})"


class Outcome(Enum):
    DONE = auto()
    WAIT = auto()
    TRY_AGAIN = auto()
    REFUSED = auto()
    WEBHOOK_GONE = auto()


class Answer(NamedTuple):
    """`failure` is in our own words, since an error's or an answer's might hold the address."""

    outcome: Outcome
    failure: str = ""
    message_id: str = ""
    retry_after: float = 0


NO_ANSWER = Answer(Outcome.TRY_AGAIN, "Discord did not answer in time.")


def start_sending(address: Address, message_id: str | None, embeds: list[Any]) -> Future[Answer]:
    """Posts, or edits this message, or with no embeds deletes it.

    It has a thread of its own, so that the caller can stop waiting: a socket's timeout covers neither looking
    up the host nor an answer that comes a byte at a time.
    """
    method = "POST" if message_id is None else "PATCH" if embeds else "DELETE"
    body = json.dumps({"embeds": embeds, "allowed_mentions": {"parse": []}}).encode() if embeds else None
    headers = {"User-Agent": USER_AGENT, "Content-Type": "application/json"}
    request = Request(address.url(message_id, wait=method == "POST"), body, headers, method=method)
    answer = Future[Answer]()
    Thread(target=lambda: answer.set_result(_send(address, request)), name="webhook", daemon=True).start()
    return answer


def proxies_for(address: Address) -> dict[str, str]:
    """Only Discord is reached through the machine's HTTPS proxy, which sees its host and not the secret."""
    return getproxies() if address.origin in DISCORD_ORIGINS else {}


def _send(address: Address, request: Request) -> Answer:
    # Unlike `urlopen`, this has no handler that follows a redirect.
    opener = OpenerDirector()
    for handler in (ProxyHandler(proxies_for(address)), HTTPHandler(), HTTPSHandler()):
        opener.add_handler(handler)
    try:
        with opener.open(request, timeout=TIME_LIMIT_SECONDS) as response:
            facts = {"retry_after": response.headers["Retry-After"]} | _object_in(
                response.read(LONGEST_ANSWER)
            )
            return _meaning(response.status, facts, is_new=request.method == "POST")
    except TimeoutError:
        return NO_ANSWER
    except (OSError, HTTPException, ValueError):
        return Answer(Outcome.TRY_AGAIN, "Discord could not be reached. Is this machine online?")


def _object_in(body: bytes) -> dict[str, Any]:
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def _meaning(status: int, facts: dict[str, Any], *, is_new: bool) -> Answer:
    match status:
        case _ if status // 100 == 2:
            given = str(facts.get("id") or "")
            return Answer(
                Outcome.DONE, message_id=given if re.fullmatch(r"[\w-]{1,32}", given, re.ASCII) else ""
            )
        case HTTPStatus.TOO_MANY_REQUESTS:
            return Answer(Outcome.WAIT, "Discord asked for a pause (429).", retry_after=_seconds(facts))
        case HTTPStatus.NOT_FOUND if not is_new and facts.get("code") != UNKNOWN_WEBHOOK:
            return Answer(Outcome.DONE)  # Somebody has deleted the message.
        case HTTPStatus.NOT_FOUND | HTTPStatus.UNAUTHORIZED:
            gone = f"Discord does not know this webhook ({status}), so posting has stopped. Paste a new one."
            return Answer(Outcome.WEBHOOK_GONE, gone)
        case HTTPStatus.BAD_REQUEST | HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            hint = "In a forum channel, the address must end in ?thread_id= and a thread’s number."
            return Answer(Outcome.REFUSED, f"Discord refused a post ({status}), which was dropped. {hint}")
        case _ if status // 100 == 3:
            return Answer(
                Outcome.TRY_AGAIN, f"The answer was a redirect ({status}), which is never followed."
            )
    return Answer(Outcome.TRY_AGAIN, f"Discord answered with an error ({status}).")


def _seconds(facts: dict[str, Any]) -> float:
    try:
        asked = float(facts["retry_after"])
    except (TypeError, ValueError, OverflowError):
        return USUAL_WAIT
    return USUAL_WAIT if math.isnan(asked) else min(max(asked, SHORTEST_WAIT), LONGEST_WAIT)
