"""Walks every route as everyone who might try it."""

from copy import deepcopy
from typing import NamedTuple

import pytest
from django.db import connection, transaction
from django.test import Client

from campaigns import accounts
from campaigns.play import battles
from scripts.small_campaign import small_campaign
from tests.campaigns.views.routes import AUDIENCE, AUDIENCE_OF_A_POST, EVERYONE, every_route, values_for
from tests.factories import UserFactory

ROUTES = list(every_route())
ROWS = {"parties", "characters", "notes", "hexes", "cross", "regions", "rulings", "battles"}
GUESSED_LINKS = dict.fromkeys(["p", "watch", "join"], "a-good-guess")


class Answer(NamedTuple):
    outcome: str
    wrote: bool


def shared_campaign(campaign):
    campaign.co_gms.add(UserFactory())
    accounts.invite(campaign)
    battles.share(campaign.battles.get())
    return campaign


@pytest.fixture
def ours(played):
    return shared_campaign(played)


def outcome_of(response):
    if response.get("Location", "").startswith("/login/?next="):
        return "asked to sign in"
    named = {403: "forbidden", 404: "not found", 405: "wrong method"}
    return named.get(response.status_code, "let in" if response.status_code < 500 else "failed")


class Visitor:
    """What a request writes, to the database or to the cookies, is forgotten before the next."""

    def __init__(self, user):
        self.client = Client()
        if user:
            self.client.force_login(user)
        self.cookies = self.client.cookies

    def ask(self, method, path, **data):
        self.client.cookies, verbs = deepcopy(self.cookies), set()

        def note_verb(execute, sql, *arguments):
            verbs.add(sql.split()[0])
            return execute(sql, *arguments)

        with transaction.atomic(), connection.execute_wrapper(note_verb):
            response = self.client.post(path, data) if method == "POST" else self.client.get(path, data)
            response.getvalue()
            transaction.set_rollback(True)
        return Answer(outcome_of(response), wrote=bool(verbs & {"INSERT", "UPDATE", "DELETE"}))

    def ask_both_ways(self, path, campaign):
        """Leaves out a method that the route does not take."""
        form = {"revision": campaign.revision, "day": 8}
        answers = {"GET": self.ask("GET", path), "POST": self.ask("POST", path, **form)}
        taken = {method: answer for method, answer in answers.items() if answer != ("wrong method", False)}
        assert taken, path
        return taken


def test_every_route_has_an_audience():
    assert {route.name for route in ROUTES} == set(AUDIENCE)


@pytest.mark.usefixtures("short_sample")
@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_a_route_lets_in_only_its_audience_and_no_get_writes(ours, role):
    user = {"owner": ours.owner, "co-GM": ours.co_gms.get(), "another GM": UserFactory()}.get(role)
    visitor = Visitor(user)
    values = values_for(ours) | (GUESSED_LINKS if role == "stranger" else {})
    for route in ROUTES:
        is_link = GUESSED_LINKS.keys() & route.parameters
        refusal = "not found" if user or is_link else "asked to sign in"
        for method, answer in visitor.ask_both_ways(route.path(values), ours).items():
            if role in (AUDIENCE_OF_A_POST if method == "POST" else AUDIENCE)[route.name]:
                assert answer.outcome == "let in", (method, route)
                assert method == "POST" or not answer.wrote, route
            else:
                assert answer == (refusal, False), (method, route)


def assert_not_found(campaign, strange_values):
    """With one strange value at a time, among the campaign's own."""
    owner, values = Visitor(campaign.owner), values_for(campaign)
    for route in ROUTES:
        for parameter in strange_values.keys() & route.parameters:
            path = route.path(values | {parameter: strange_values[parameter]})
            for method, answer in owner.ask_both_ways(path, campaign).items():
                assert answer == ("not found", False), (method, path)


def test_a_row_of_another_campaign_is_not_found_under_ones_own(ours):
    theirs = values_for(shared_campaign(small_campaign(UserFactory())))
    assert_not_found(ours, {row: theirs[row] for row in ROWS})
    for page in ["", "map/", "rulings/new/"]:
        path = f"/c/{ours.slug}/{page}"
        assert Visitor(ours.owner).ask("GET", path, party=theirs["parties"]).outcome == "not found"


def test_an_id_too_large_for_the_database_is_not_found(ours):
    assert_not_found(ours, dict.fromkeys(ROWS, 10**30))
