import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import DiseaseCheck
from campaigns.play.parties import form_party, retire
from tests.campaigns.views.browsing import Browser, everything_stored
from tests.factories import act, add_hex, rule, skip

FROM_THE_TABLE = {"HX-Request": "true", "HX-Target": "table"}


def next_day(client, party, revision):
    path = reverse("next-day", args=[party.campaign.slug, party.pk])
    return client.post(path, {"revision": revision}, headers=FROM_THE_TABLE)


def queries_of_next_day(client, party):
    with CaptureQueriesContext(connection) as queries:
        assert next_day(client, party, party.campaign.revision).status_code == 200
    party.campaign.refresh_from_db()
    party.refresh_from_db(fields=["day"])
    return len(queries)


def test_next_day_answers_with_the_table_alone(gm_client, campaign, party):
    answer = next_day(gm_client, party, campaign.revision)
    assert answer.text.strip().startswith('<div id="table"')
    assert answer["HX-Replace-Url"] == party.get_absolute_url()


def test_two_tabs_play_one_day_and_the_second_is_told(gm_client, campaign, party):
    first, second = (next_day(gm_client, party, campaign.revision) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 409)
    assert "another tab" in second.text
    assert [lived.day for lived in party.days.order_by("day")] == [1, 2]


def test_next_day_takes_as_many_queries_in_an_old_campaign_as_in_a_new_one(gm_client, campaign, party):
    add_hex(campaign, "0102")
    when_new = queries_of_next_day(gm_client, party)
    skip(party, 3000)
    assert queries_of_next_day(gm_client, party) == when_new


def test_the_week_ahead_moves_on_by_one_day_and_is_otherwise_the_same(gm, party):
    today = gm.open(party.get_absolute_url())
    tomorrow = today.press("Next day")
    week = ".days > [aria-current] ~ li"
    assert tomorrow.words(f"{week}:not(:last-child)") == today.words(f"{week} + li") != ""


def test_undo_and_redo_name_what_they_do_and_keep_a_note(gm, party):
    first_day = gm.open(party.get_absolute_url())
    second_day = first_day.press("Next day").press("Add note", text="Wolves.")
    undone = second_day.press("Undo The party: on to")
    assert undone.words("h1") == first_day.words("h1")
    assert "Wolves." in undone.text
    assert undone.press("Redo The party: on to").words(".today") == second_day.words(".today")


def test_a_note_for_tomorrow_reaches_the_players_tomorrow(gm, party):
    form = gm.open(party.get_absolute_url()).follow("For another day")
    table = form.press("Save note", day="tomorrow", text="A rider.")
    assert "A rider." in table.words(".note")
    assert "A rider." not in gm.open(party.player_path).text
    table.press("Next day")
    assert "A rider." in gm.open(party.player_path).text


def test_undoing_the_party_at_the_table_leads_to_another(gm, scene):
    formed = gm.open(scene.pages["split"]).press("Split", name="Rearguard", leaving=scene.ada.pk)
    assert "Rearguard" in formed.words(".whereabouts")
    assert "The party" in formed.press("Undo").words(".whereabouts")


def test_an_unknown_hex_can_be_added_on_the_way(gm, party):
    refused = gm.open(party.get_absolute_url()).press("Travel", to="0207")
    arrived = refused.follow("Add a hex").press("Save hex", name="Mill").press("Travel", to="mill")
    assert "0207 Mill" in arrived.words(".whereabouts")


@pytest.mark.parametrize("page", ["table", "checks"])
def test_a_check_takes_typed_dice_and_rolls_the_rest(gm, scene, page):
    refused = gm.open(scene.pages[page]).press("Roll", **{scene.ada.key: "19"})
    assert "from 3 to 18" in refused.error_at(scene.ada.key)
    assert not DiseaseCheck.objects.exists()
    rolled = refused.press("Roll", **{scene.ada.key: "17"})
    assert "Ada rolled 17 against HT 11 and falls ill" in rolled.text
    assert "Bram rolled" in rolled.text
    assert not rolled.words(".urgent")


def test_a_party_without_characters_gives_its_ht_with_the_roll(gm, party):
    rule(party, days=7, sky="rainy", high_f=60)
    stopped = gm.open(party.get_absolute_url()).press("Skip", days="6")
    rolled = stopped.press("Roll", health="14", **{party.key: "13"})
    assert "rolled 13 against HT 14 and stays well" in rolled.text


def test_a_skip_can_stop_at_a_ruled_day(gm, party):
    rule(party, first_day=3, wind_mph=70)
    stopped = gm.open(party.get_absolute_url()).press("Skip", days="90", stop_early=True)
    assert "2 days passed" in stopped.text
    assert "Windiest70 mph" in stopped.words(".tally")


def test_the_pace_of_a_party_shows_in_its_march(gm, scene):
    gm.open(scene.pages["party"]).press("Save party", miles_a_day="40")
    assert "of the usual 40" in gm.open(scene.pages["table"]).words(".today")


def test_the_calculators_start_from_today_and_work_as_a_plain_form(gm, party):
    rule(party, wind_mph=20)
    opened = gm.open(party.get_absolute_url()).follow("Open the calculators")
    assert opened.value_of("wind") == ["20"]
    assert opened.press("Work out", seconds="3").words("#answer-drift") == "Drift 30 yd"


class TestARulingOnAPlayedDay:
    @pytest.fixture
    def preview(self, gm, party):
        self.before = everything_stored()
        return gm.open(party.get_absolute_url()).follow("Set weather").press("Set it", high_f="123")

    def test_is_shown_before_anything_changes(self, preview):
        assert preview.words("h1") == "This changes 1 played day"
        assert "123°" in preview.words("td:last-child")
        assert everything_stored() == self.before

    def test_can_be_changed_again(self, preview):
        assert preview.press("Change it").value_of("high_f") == ["123"]
        assert everything_stored() == self.before

    def test_is_listed_and_can_be_withdrawn(self, gm, party, preview):
        ruled = preview.press("Confirm")
        assert "123°" in ruled.words(".today")
        withdrawn = ruled.follow("Journal").follow("Rulings").press("Withdraw").press("Confirm")
        assert "No rulings yet" in withdrawn.text
        assert everything_stored()["WeatherDay"] == self.before["WeatherDay"]


def test_a_crossed_hex_offers_its_own_reroll(gm, scene):
    form = gm.open(scene.pages["table"]).follow("Re-roll")
    assert (form.value_of("hex"), form.value_of("reroll")) == (["0101"], ["on"])


class TestCopyForChat:
    def test_gives_the_day_in_the_readers_units(self, campaign, party):
        rule(party, sky="rainy", high_f=50, low_f=41, wind_mph=20)
        page = Browser(campaign.owner, units="°C").open(party.get_absolute_url())
        heading, readings, sentence, *rest = page.html.find(id="chat").text.splitlines()
        assert heading == f"**{page.words('h1')}** · The party · 0101"
        assert readings.startswith("**Downpour** · Rainy, 10 °C / 5 °C, wind ")
        assert readings.endswith(" 32 km/h")
        assert sentence == f"> {page.words('.read-aloud')}"
        assert any(line.startswith("Effects: Travel ×") for line in rest)

    def test_lets_no_name_format_the_message_or_ping_anyone(self, gm, campaign, party):
        campaign.parties.update(name="@everyone ||*x*||")
        chat = gm.open(party.get_absolute_url()).words("#chat")
        assert "@\u200beveryone \\|\\|\\*x\\*\\|\\|" in chat

    def test_holds_no_secret_note(self, gm, party):
        page = gm.open(party.get_absolute_url()).press("Add note", text="A spy.", secret=True)
        assert "A spy." in page.text
        assert "A spy." not in page.words("#chat")


def test_the_table_tab_returns_to_the_party_that_was_on_show(gm, campaign, party):
    scouts = form_party(campaign=campaign, revision=campaign.revision, name="Scouts", hex=party.hex, day=1)
    skip(party, 2)
    for shown in (scouts, party):
        back = gm.open(shown.get_absolute_url()).follow("Map").follow("Table")
        assert back.words(".party-switch [aria-current]") == shown.name
    gm.open(scouts.get_absolute_url())
    act(retire, scouts)
    assert gm.open(campaign.get_absolute_url()).words(".whereabouts strong") == party.name
