"""Delivers stored posts: each webhook's in order, and several webhooks' side by side."""

import time
from collections.abc import Callable
from concurrent import futures
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaigns.discord.addresses import read_address
from campaigns.discord.client import NO_ANSWER, TIME_LIMIT_SECONDS, Answer, Outcome, start_sending
from campaigns.models import Campaign, Post, Webhook
from weather.errors import InputError

TIME_LIMIT = timedelta(seconds=TIME_LIMIT_SECONDS)
# Longer than a request and a wait for the database together. After a kill, sending goes on when it runs out.
LEASE = timedelta(seconds=30)
LONGEST_RETRY_SECONDS = 5 * 60
MOST_AT_ONCE = 16
SECONDS_BETWEEN_STEPS = 0.05
# A request that is cut off may have arrived all the same, so none is begun with less time than this.
LEAST_TIME = timedelta(seconds=1)


class Attempt(NamedTuple):
    webhook: Webhook
    post: Post
    answer: futures.Future[Answer]
    deadline: datetime


def webhooks_with_posts(campaign: Campaign | None = None) -> QuerySet[Webhook]:
    found = Webhook.objects.filter(stopped=False, pk__in=Post.objects.filter(waiting=True).values("webhook"))
    return found.filter(campaign=campaign) if campaign else found


class Sender:
    """It holds no transaction while it waits. A lease on the webhook keeps every other sender off it."""

    def __init__(
        self, now: Callable[[], datetime], campaign: Campaign | None = None, until: datetime | None = None
    ) -> None:
        self._now, self._campaign, self._until = now, campaign, until
        self.attempts: list[Attempt] = []

    def step(self) -> None:
        """Records the attempts that have ended or run out of time, and begins those that are due."""
        for attempt in list(self.attempts):
            if attempt.answer.done() or self._now() >= attempt.deadline:
                answer = attempt.answer.result() if attempt.answer.done() else NO_ANSWER
                self._record(attempt.webhook, attempt.post, answer)
                self.attempts.remove(attempt)
        if self._has_time():
            for pk in list(self._due().values_list("pk", flat=True)[: MOST_AT_ONCE - len(self.attempts)]):
                self._begin(pk)

    def wait(self, seconds: float) -> None:
        """Returns early if an answer comes."""
        if self.attempts:
            futures.wait([one.answer for one in self.attempts], seconds, futures.FIRST_COMPLETED)
        else:
            time.sleep(seconds)

    def finish(self) -> None:
        """Goes on until nothing more can be delivered before `until`."""
        self.step()
        while self._has_work():
            self.wait(SECONDS_BETWEEN_STEPS)
            self.step()

    def _has_work(self) -> bool:
        waiting = webhooks_with_posts(self._campaign)
        in_time = waiting.exclude(due_at__gt=self._until - LEAST_TIME) if self._until else waiting
        return bool(self.attempts) or (self._has_time() and in_time.exists())

    def _has_time(self) -> bool:
        return self._until is None or self._now() + LEAST_TIME <= self._until

    def _due(self) -> QuerySet[Webhook]:
        now = self._now()
        return webhooks_with_posts(self._campaign).exclude(busy_until__gt=now).exclude(due_at__gt=now)

    def _begin(self, pk: int) -> None:
        lease = self._now() + LEASE
        held = Webhook.objects.filter(pk=pk, busy_until=lease)
        if not self._due().filter(pk=pk).update(busy_until=lease) or not (webhook := held.first()):
            return
        if not (post := _next_to_send(webhook)):
            held.update(busy_until=None)
            return
        try:
            # The operator may have taken its origin off the list since it was saved.
            address = read_address(webhook.address)
        except InputError as refusal:
            self._record(webhook, post, Answer(Outcome.TRY_AGAIN, str(refusal)))
            return
        deadline = min(filter(None, (self._now() + TIME_LIMIT, self._until)))
        answer = start_sending(address, post.message_id, post.embeds)
        self.attempts.append(Attempt(webhook, post, answer, deadline))

    def _record(self, webhook: Webhook, post: Post, answer: Answer) -> None:
        """Each statement can be repeated, so a busy database or a kill between two of them loses nothing."""
        now = self._now()
        state: dict[str, Any] = {"busy_until": None, "due_at": None, "failures": 0, "failure": answer.failure}
        match answer.outcome:
            case Outcome.DONE:
                Post.objects.filter(pk=post.pk, message_id=None).update(message_id=answer.message_id)
                _finish(post)
                state["delivered_at"] = now
            case Outcome.REFUSED:
                _finish(post)
            case Outcome.WAIT:
                state["due_at"] = now + timedelta(seconds=answer.retry_after)
            case Outcome.TRY_AGAIN:
                seconds = min(2**webhook.failures, LONGEST_RETRY_SECONDS)
                state |= {"due_at": now + timedelta(seconds=seconds), "failures": webhook.failures + 1}
            case Outcome.WEBHOOK_GONE:
                state["stopped"] = True
        Webhook.objects.filter(pk=webhook.pk, busy_until=webhook.busy_until).update(**state)


def _next_to_send(webhook: Webhook) -> Post | None:
    """The oldest that needs a request. One that was withdrawn before it was posted needs none."""
    while post := webhook.posts.filter(waiting=True).order_by("pk").first():
        if post.message_id or (post.embeds and post.message_id is None):
            return post
        _finish(post)
    return None


def _finish(post: Post) -> None:
    """Leaves it waiting if it has changed since it was read."""
    unchanged = Post.objects.filter(pk=post.pk, version=post.version)
    if post.day is None:
        unchanged.delete()
    else:
        unchanged.update(waiting=False)
