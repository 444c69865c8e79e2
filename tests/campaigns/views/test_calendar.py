import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.calendars.preview import Preview
from campaigns.forms.calendar import Draft
from campaigns.history.world import calendar_of
from campaigns.journal.words import month_title, year_title
from campaigns.models import Campaign
from tests.campaigns.importers.calendars.files import calendarium_data, donjon
from tests.factories import UserFactory, skip
from tests.weather.calendar.examples import HARVEST, small
from weather.calendar import EARTH, Era, Festival, OwnSeason


@pytest.fixture
def url(campaign):
    return reverse("calendar", args=[campaign.slug])


def typed(campaign, calendar=HARVEST, **more):
    return Draft.of(calendar, 1).data() | {"revision": campaign.revision, "today": 1} | more


def saved():
    return calendar_of(Campaign.objects.get())


@pytest.mark.parametrize("page", ["", "preview/", "import/", "history/"])
def test_a_stranger_finds_nothing(client, campaign, url, page):
    client.force_login(UserFactory())
    assert client.post(url + page, typed(campaign, save=1)).status_code == 404
    assert saved() == EARTH


def test_a_co_gm_saves_a_calendar(client, campaign, url):
    campaign.co_gms.add(co_gm := UserFactory())
    client.force_login(co_gm)
    assertContains(client.post(url, typed(campaign, save=1), follow=True), "Today is 8 Thaw 1021.")
    assert saved() == HARVEST


def test_a_preset_fills_the_editor_at_today_and_saves_nothing(gm_client, party, url):
    skip(party, 4)
    response = gm_client.get(url, {"preset": "harvest"})
    assertContains(response, "<h2>8 Thaw 1021</h2>")
    assertContains(response, "Until you save, it is 5 April 1200, spring.")
    assert saved() == EARTH


def test_a_mistake_is_refused_and_stays_in_the_editor(gm_client, campaign, url):
    response = gm_client.post(url, typed(campaign, save=1, **{"months-0-days": "0"}))
    assertContains(response, "not saved. Deepfrost has no days in any year", status_code=422)
    assertContains(response, 'value="Wolfmoon"', status_code=422)
    assert saved() == EARTH


def test_a_day_played_meanwhile_stops_the_first_save_and_does_not_shift_the_second(
    gm_client, campaign, party, url
):
    form = typed(campaign, save=1)
    skip(party, 2)
    refused = gm_client.post(url, form)
    assert (refused.status_code, saved()) == (409, EARTH)
    gm_client.post(url, form | {"revision": refused.context["revision"]})
    assert saved().label(3) == "10 Thaw 1021"


def test_adding_a_row_saves_nothing_and_keeps_the_pages_revision(gm_client, campaign, party, url):
    form = typed(campaign, change="add months-0")
    skip(party, 1)
    response = gm_client.post(url, form, headers={"HX-Request": "true", "HX-Target": "calendar-editor"})
    assertContains(response, 'value="New month"')
    assertNotContains(response, "<h1>")
    assert (response.context["revision"], saved()) == (form["revision"], EARTH)


def test_the_preview_turns_to_another_month_and_shows_names_as_text(gm_client, campaign, url):
    response = gm_client.post(url + "preview/", typed(campaign, turn_to=-7, **{"months-1-name": "<b>Wolf"}))
    assertContains(response, "<h3>&lt;b&gt;Wolf 1021</h3>")


@pytest.mark.parametrize("field", ["file", "text"])
def test_an_import_opens_in_the_editor_with_its_warnings(gm_client, url, field):
    text = json.dumps(donjon())
    response = gm_client.post(
        url + "import/", {field: text if field == "text" else SimpleUploadedFile("a", text.encode())}
    )
    assertContains(response, "<h2>1 Ash 3</h2>")
    assertContains(response, "four are proposed")
    assert saved() == EARTH


@pytest.mark.parametrize(("data", "cause"), [({}, "Choose a file"), ({"text": "{}"}, "not a calendar")])
def test_a_bad_import_names_the_cause(gm_client, url, data, cause):
    assertContains(gm_client.post(url + "import/", data), cause, status_code=422)


def test_the_preview_lays_a_month_out_under_its_weekdays():
    calendar = small(festivals=(Festival("Wake", 0, 5, in_week=False),), first_weekday=1)
    rows = Preview(calendar, calendar, today=1, shown=1).rows
    assert [[cell and cell.date.day for cell in row.cells] for row in rows] == [
        [None, 1, 2],
        [3, 4, None],
        [5],
        [None, None, 6],
        [7, 8, 9],
        [10, None, None],
    ]


def test_the_preview_counts_a_winter_at_both_ends_of_the_year():
    seasons = Preview(EARTH, EARTH, today=1, shown=1).seasons
    assert seasons[-1] == ("winter", "1 December", 91)
    assert sum(each.days for each in seasons) == 366


def test_a_named_day_shows_its_date_on_pages(gm_client, campaign, url):
    gm_client.post(url, typed(campaign, small(festivals=(Festival("Games", 0, 1),)), save=1))
    assertContains(gm_client.get(reverse("table", args=[campaign.slug])), "<h1>Games, 1 Ash 0</h1>")
    assertContains(gm_client.get(reverse("parties", args=[campaign.slug])), "Games, 1 Ash 0")


def test_a_list_fills_the_editor_from_the_partys_today_and_saves_nothing(gm_client, party, url):
    skip(party, 4)
    assertContains(gm_client.post(url + "import/", {"text": "March 40, April 40"}), "<h2>5 April 1200</h2>")
    data = {"text": "Thaw 30, Seedfeast 1, Bloom 30", "week": "Oak, Ash", "date": "2 Bloom 7 DR"}
    response = gm_client.post(url + "import/", data)
    assertContains(response, "<h2>2 Bloom 7 DR</h2>")
    assertContains(response, "Ash · ")
    assert saved() == EARTH


def test_a_mistake_beside_a_list_is_shown_at_its_box(gm_client, url):
    response = gm_client.post(url + "import/", {"text": "Thaw 30, Bloom 30", "date": "2 Reap 7"})
    assert list(response.context["upload"].errors) == ["date"]
    assertContains(response, "Thaw 30, Bloom 30</textarea>", status_code=422)


def test_another_calendar_can_be_chosen_even_if_the_default_one_is_broken(gm_client, url):
    file = calendarium_data()
    file["calendars"][1]["static"]["months"] = []
    response = gm_client.post(url + "import/", {"file": SimpleUploadedFile("a", json.dumps(file).encode())})
    assertContains(response, "has no months", status_code=422)
    chosen = gm_client.post(url + "import/", {"packed": response.context["upload"].packed, "choice": 1})
    assertContains(chosen, "<h2>1 Ash 8 Noon</h2>")


def test_every_way_in_carries_next_and_a_save_goes_there(gm_client, campaign, url):
    onward = "?next=%2Fbring%2F"
    page = gm_client.post(f"{url}import/{onward}", {"text": "Thaw 30, Bloom 30"})
    assertContains(page, f'action="{url}import/{onward}"', count=2)
    assertContains(page, f'action="{url}{onward}"')
    assertContains(page, "?preset=harvest&amp;next=/bring/")
    assert gm_client.post(url + onward, typed(campaign, save=1)).url == "/bring/"


def test_next_cannot_lead_to_another_site(gm_client, campaign, url):
    assert gm_client.post(url + "?next=//example.org/", typed(campaign, save=1)).url == url


def test_a_save_is_undone_and_redone_once_and_apart_from_play(gm_client, campaign, party, url):
    gm_client.post(url, typed(campaign, save=1))
    campaign.refresh_from_db()
    skip(party, 2)
    assertContains(gm_client.get(url), "Undo the change of calendar")
    undo = {"step": "undo", "revision": campaign.revision}
    assert gm_client.post(url + "history/?next=/bring/", undo).url == "/bring/"
    assert saved() == EARTH
    assertContains(gm_client.post(url + "history/", undo, follow=True), "Nothing was done")
    redone = gm_client.post(
        url + "history/", {"step": "redo", "revision": campaign.revision + 1}, follow=True
    )
    assertContains(redone, "Redone: the change of calendar.")
    assertContains(redone, "Today is 10 Thaw 1021.")


def test_saving_an_unchanged_calendar_leaves_nothing_to_undo(gm_client, campaign, url):
    assertNotContains(gm_client.post(url, typed(campaign, EARTH, save=1), follow=True), "Undo the change")


def test_the_table_and_the_preview_use_the_eras_year_and_the_worlds_seasons(gm_client, campaign, url):
    own = (OwnSeason("Wet", 3, 1), OwnSeason("Dry", 1, 1))
    calendar = small(era="Old", eras=(Era("New", -19),), own_seasons=own)
    page = gm_client.post(url, typed(campaign, calendar, save=1), follow=True)
    assertContains(page, "<h3>Ash 20 New</h3>")
    assert page.context["preview"].seasons == [("Dry", "1 Birch", 20), ("Wet", "1 Damson", 20)]
    table = gm_client.get(reverse("table", args=[campaign.slug]))
    assertContains(table, "<h1>1 Ash 20 New</h1>")
    assertContains(table, "Wet ·</span>")


@pytest.mark.parametrize(("title", "expected"), [(month_title, "Ash 1 New"), (year_title, "1 New")])
def test_the_journals_headings_use_the_eras_year(title, expected):
    assert title(1, small(era="Old", eras=(Era("New", 0),))) == expected
