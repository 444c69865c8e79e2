"""The manual in the app, and the shell that leads to it."""

from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.contrib.staticfiles import finders
from django.test import Client

from campaigns.manual.pages import address_of, page_names
from campaigns.manual.parts import PART_OF_ROUTE, PARTS
from tests.campaigns.views.routes import every_route, values_for
from tests.campaigns.views.test_routes import shared_campaign

ADDRESSES = [address_of(f"{name}.md") for name in page_names()]


@pytest.fixture(scope="module")
def manual():
    """Read with no account and no database."""
    return {address: BeautifulSoup(Client().get(address).text, "html.parser") for address in ADDRESSES}


@pytest.fixture
def every_page(played):
    client, values = Client(), values_for(shared_campaign(played))
    client.force_login(played.owner)
    answers = {route: client.get(route.path(values)) for route in every_route()}
    return {
        route: BeautifulSoup(answer.text, "html.parser")
        for route, answer in answers.items()
        if answer.status_code == 200 and not answer.streaming and b"<main" in answer.content
    }


def leads_somewhere(manual, address):
    path, anchor = urlsplit(address).path, urlsplit(address).fragment
    return path in manual and (not anchor or manual[path].find(id=anchor) is not None)


def test_every_link_and_picture_of_the_manual_is_there(manual):
    links = [
        (at, link["href"]) for at, page in manual.items() for link in page.select("main :is(article, nav) a")
    ]
    inner = [(at, link) for at, link in links if not urlsplit(link).scheme]
    assert inner
    assert [(at, link) for at, link in inner if not leads_somewhere(manual, urljoin(at, link))] == []
    pictures = [picture for page in manual.values() for picture in page.select("main img")]
    assert [one for one in pictures if not finders.find(one["src"].removeprefix("/static/"))] == []
    assert [one for one in pictures if not one["alt"]] == []


def test_the_front_page_leads_to_every_other(manual):
    assert {urlsplit(link["href"]).path for link in manual["/help/"].select("main a")} >= set(ADDRESSES) - {
        "/help/"
    }


def test_a_page_that_the_manual_lacks_is_not_found(client):
    assert client.get("/help/nothing/").status_code == 404


def test_each_part_that_a_page_links_to_is_there(manual):
    assert [part for part in PARTS if not leads_somewhere(manual, address_of(part))] == []
    assert PART_OF_ROUTE.keys() <= {route.name for route in every_route()}


def test_every_page_links_to_its_own_part_and_has_ten_links_at_most_above_it(every_page):
    assert len(every_page) > 60
    assert sorted({route.name for route in every_page} - PART_OF_ROUTE.keys()) == []
    for route, page in every_page.items():
        assert page.find("a", string="Help")["href"] == address_of(PART_OF_ROUTE[route.name])
        assert len(page.h1.find_all_previous("a")) <= 10, route
