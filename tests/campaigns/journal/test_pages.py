import json
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.journal.formats import FORMATS
from campaigns.journal.pages import PAGES
from campaigns.play import notes
from campaigns.play.parties import form_party, set_link
from campaigns.play.rulings import make_ruling
from campaigns.reader import UNITS_COOKIE
from tests.campaigns.journal.files import csv_rows, text_of
from tests.factories import UserFactory, act, first_party, make_campaign, skip
from weather.calendar import EARTH, Month
from weather.overland.ruling import RuledWeather

JOURNAL = "/c/thornmoor/journal/"
SECRETS = (
    "spy",
    "secret",
    "tomorrow",
    "ruling",
    'label="ruled"',
    "gm ruled",
    "_dice",
    "70 mph",
    "grey band",
    "hidden waste",
    "/c/",
)


@pytest.fixture
def gm(client, played):
    client.force_login(played.owner)
    return client


@pytest.fixture
def link(played):
    return reverse("player-journal", args=[first_party(played).token])


def days_on(response):
    return [line.entry.day for line in response.context["lines"]]


def test_the_list_pages_back_and_forth_through_every_day(gm_client, party):
    skip(party, 69)
    pages = [gm_client.get(JOURNAL)]
    while older := pages[-1].context["earlier"]:
        pages.append(gm_client.get(JOURNAL, {"day": older.day}))
    assert [day for page in pages for day in days_on(page)] == list(range(70, 0, -1))
    assert [page.context["later"] and page.context["later"].day for page in pages] == [None, 70, 40]


@pytest.fixture
def crowd(campaign, party):
    """Nine parties, of which the first has played 20 days and the others 15."""
    skip(party, 19)
    for number in range(8):
        other = form_party(
            campaign=campaign, revision=campaign.revision, name=f"P{number}", hex=party.hex, day=1
        )
        skip(other, 14)


@pytest.mark.parametrize(("room", "sizes"), [(100, [95, 45]), (5, [5, *[9] * 15])])
def test_many_parties_get_fewer_whole_days_to_a_page(gm_client, crowd, monkeypatch, room, sizes):
    monkeypatch.setattr("campaigns.journal.pages.ENTRIES_A_PAGE", room)
    pages = [gm_client.get(JOURNAL)]
    while older := pages[-1].context["earlier"]:
        pages.append(gm_client.get(JOURNAL, {"day": older.day}))
    assert [len(days_on(page)) for page in pages] == sizes

    page, seen = pages[-1], set(days_on(pages[-1]))
    while newer := page.context["later"]:
        page = gm_client.get(JOURNAL, {"day": newer.day})
        seen.update(days_on(page))
    assert seen == set(range(1, 21))


@pytest.mark.parametrize("page", ["month", "year"])
def test_a_month_or_a_year_shows_a_few_parties_at_a_time(gm_client, crowd, page):
    texts = [gm_client.get(f"{JOURNAL}{page}/", {"page": number}).text for number in (1, 2, 3)]
    shown = [[number for number in range(8) if f"<h3>P{number}</h3>" in text] for text in texts]
    assert shown == [[0, 1, 2], [3, 4, 5, 6], [7]]
    assert ['href="?page=2">More parties' in text for text in texts] == [True, False, False]


def test_a_battle_links_to_its_page_for_the_gm_alone(gm, played, link):
    address = played.battles.get().get_absolute_url()
    for page in ("days", "month", "year"):
        assert f'href="{address}"' in gm.get(f"{JOURNAL}{page}/", {"day": 3}).text
        assert address not in gm.get(f"{link}{page}/", {"day": 3}).text


@pytest.mark.parametrize(
    ("filters", "month"),
    [
        ({"search": "ford"}, "April 1021"),
        ({"first": "5 April"}, "April 1021"),
        ({"last": "20 March"}, "March 1021"),
        ({"day": 2, "search": "sang"}, "March 1021"),
        ({"day": 2, "first": "3 April"}, "April 1021"),
        ({"day": 9999}, "April 1021"),
    ],
)
def test_filtering_keeps_the_month_unless_the_dates_leave_it_out(gm, filters, month):
    assert gm.get(f"{JOURNAL}month/", {"day": 33} | filters).context["period"] == month


def test_a_year_that_the_filters_empty_says_so(gm, played):
    skip(first_party(played), 365)
    assert "No day of 1022 passes" in gm.get(f"{JOURNAL}year/", {"day": 400, "search": "ford"}).text


def test_a_month_has_its_feast_days_on_the_page_as_in_a_download(client, db):
    feasts = [Month(name, 1, festival=True, in_week=False) for name in ("Dawn", "Eve", "Feast")]
    months = (feasts[0], Month("Thaw", 30), *feasts[1:], *EARTH.months[1:])
    campaign = make_campaign(calendar=replace(EARTH, months=months, leaps=()).dated(1, "Dawn 5"))
    skip(first_party(campaign), 400)
    client.force_login(campaign.owner)
    markdown = client.get(f"{JOURNAL}download/?format=md").getvalue().decode()

    for day, title, first in ((1, "Thaw 5", 1), (33, "Thaw 5", 1), (368, "Thaw 6", 368)):
        ((table, grid),) = client.get(f"{JOURNAL}month/", {"day": day}).context["months"]
        days = [cell.day for row in grid.rows for cell in row if cell and cell.line]
        assert (table.title, days) == (title, list(range(first, first + 33)))
        assert f"## {title}\n\n### {table.party}\n\n{table.summary}\n" in markdown


def test_paging_keeps_the_filters(gm):
    assert 'href="?hex=0102&amp;day=10"' in gm.get(JOURNAL, {"hex": "0102"}).text


def test_the_month_turns_to_the_next_one_that_has_a_matching_day(gm):
    march = gm.get(f"{JOURNAL}month/", {"day": 5})
    assert (march.context["period"], march.context["earlier"]) == ("March 1021", None)
    assert march.context["later"] == ("April 1021", 32)
    assert [table.party for table, _ in march.context["months"]] == ["Red Company", "Grey Band"]
    assert gm.get(f"{JOURNAL}month/", {"search": "ford"}).context["later"] is None


@pytest.mark.parametrize("page", ["days", "month"])
def test_a_page_takes_the_same_queries_at_any_age(gm_client, party, page):
    counts = []
    for days in (60, 1_200):
        skip(party, days)
        with CaptureQueriesContext(connection) as queries:
            gm_client.get(f"{JOURNAL}{page}/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_looking_back_changes_nothing(gm):
    with CaptureQueriesContext(connection) as queries:
        assert {gm.get(f"{JOURNAL}{page}/", {"day": 3}).status_code for page in PAGES} == {200}
    assert not [query for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]


def test_a_wrong_filter_is_explained_and_a_wrong_day_is_ignored(gm):
    for filters in ({"hex": "0505"}, {"first": "40 March"}, {"party": "9" * 30}, {"kind": "hail"}):
        response = gm.get(JOURNAL, filters)
        assert (response.status_code, list(response.context["form"].errors)) == (422, list(filters))
    assert "No such day" in gm.get(JOURNAL, {"search": "dragon"}).text
    assert [days_on(gm.get(JOURNAL, {"day": day}))[0] for day in ("x", "9" * 30, "9999999999", "-5")] == [
        40,
        40,
        40,
        1,
    ]
    assert (
        gm.get(f"{JOURNAL}week/").status_code == gm.get(f"{JOURNAL}download/?format=doc").status_code == 404
    )


def test_a_note_is_text_on_every_page(gm_client, party):
    act(notes.add_note, party, day=1, text="<b>bold</b>", secret=False)
    for page in ("days", "month", "year"):
        text = gm_client.get(f"{JOURNAL}{page}/").text
        assert "&lt;b&gt;bold" in text
        assert "<b>" not in text


def test_a_metric_reader_sees_metric_figures(gm_client, campaign):
    ruled = RuledWeather(high_f=20, wind_mph=20)
    make_ruling(
        campaign=campaign,
        hex=campaign.hexes.get(),
        revision=campaign.revision,
        first_day=1,
        weather=ruled,
        confirmed=True,
    )
    gm_client.cookies[UNITS_COOKIE] = "metric"
    assert all(figure in gm_client.get(JOURNAL).text for figure in ("−7 °C", "32 km/h", "−23 °C"))
    assert csv_rows(gm_client.get(f"{JOURNAL}download/?format=csv").getvalue())[0]["high_c"] == "-7"


def test_a_download_follows_the_filters_and_the_edition(gm):
    response = gm.get(f"{JOURNAL}download/", {"format": "json", "edition": "players", "search": "ferryman"})
    assert response["Content-Disposition"] == 'attachment; filename="thornmoor-journal-players.json"'
    (row,) = json.loads(response.getvalue())["days"]
    assert (row["day"], "secret_note" in row) == (2, False)


def test_the_page_asks_for_a_narrower_pdf_and_passes_on_a_warning(gm_client, campaign, party):
    form_party(campaign=campaign, revision=campaign.revision, name="龍", hex=party.hex, day=26 * 365)
    refused = gm_client.get(f"{JOURNAL}download/?format=pdf")
    assert (refused.status_code, "narrower range" in refused.text) == (422, True)
    asked = {"format": "pdf", "party": campaign.parties.last().pk, "warn": 1}
    warned = gm_client.get(f"{JOURNAL}download/", asked)
    assert "font lacks 龍" in warned.text
    file = gm_client.get(f"{JOURNAL}download/{warned['Refresh'].removeprefix('0; url=')}")
    assert file.getvalue().startswith(b"%PDF")
    assert "font lacks" not in gm_client.get(JOURNAL).text


def test_no_players_page_or_download_holds_a_secret(client, played, link):
    prying = {"edition": "gm", "party": played.parties.last().pk, "day": 2}
    texts = [client.get(f"{link}{page}/", prying).text for page in PAGES]
    for ending in FORMATS:
        texts.append(text_of(client.get(f"{link}download/", prying | {"format": ending}).getvalue(), ending))
    assert sum("ferryman wants silver" in text for text in texts) == 3 + len(FORMATS)
    assert not [secret for secret in SECRETS for text in texts if secret in text.lower()]


def test_players_cannot_tell_an_unseen_hex_from_none(client, link):
    unseen, none = (
        client.get(link, {"hex": hex}).context["form"].errors["hex"][0] for hex in ("0909", "0808")
    )
    assert unseen.replace("0909", "0808") == none
    assert [days_on(client.get(link, {"hex": hex}))[0] for hex in ("leczyca", "102")] == [40, 40]


def test_a_revoked_link_opens_no_journal(client, played, link):
    act(set_link, first_party(played), shared=False)
    assert client.get(link).status_code == client.get(f"{link}download/?format=csv").status_code == 404


def test_only_a_campaigns_gms_read_its_journal_and_its_future(client, campaign, party):
    ahead = reverse("year-ahead", args=[campaign.slug, party.hex_id])
    addresses = (JOURNAL, f"{JOURNAL}download/?format=csv", ahead, f"{ahead}?format=csv")
    assert {client.get(address).status_code for address in addresses} == {302}
    client.force_login(other := UserFactory())
    assert {client.get(address).status_code for address in addresses} == {404}
    campaign.co_gms.add(other)
    assert {client.get(address).status_code for address in addresses} == {200}
    assert client.get(ahead, {"date": "never"}).status_code == 422
