import pytest
from django.core.management import call_command
from django.urls import reverse

from campaigns.history.days import hex_day
from campaigns.history.world import World
from campaigns.models import Battle
from campaigns.play import battles
from campaigns.play.parties import retire, split
from tests.campaigns.battles.playing import make_battle, press, state_of
from tests.factories import act, add_hex, first_party, make_campaign
from weather.battle.campaign_day import matching_opening
from weather.battle.games import GAMES
from weather.errors import InputError

NEW = reverse("battle-new")
FORM = {"south_player": "Ann", "north_player": "Bo", "width": 60, "depth": 44}


def test_a_battle_starts_on_its_own_with_its_games_board(gm_client):
    assert gm_client.get(NEW, {"game": "middle-earth"}).context["form"]["width"].value() == 48
    ruled_out = ["snow", "fog", "cloudy", "normal", "windy", "storm"]
    gm_client.post(
        f"{NEW}?game=warhammer-fantasy", {**FORM, "ruled_out": ruled_out, "options": ["intensity"]}
    )
    battle = Battle.objects.get()
    press(gm_client, battle, "play")
    assert (battle.campaign, battle.setup.options, state_of(battle).weather) == (None, {"intensity"}, "rain")
    assert "Ann against Bo" in gm_client.get(reverse("battles")).text


@pytest.mark.parametrize(
    "mistake",
    [
        {"width": 11},
        {"depth": 99999},
        {"north_player": "ann"},
        {"south_player": "A" * 25},
        {"opening": 13},
        {"ruled_out": list(GAMES["dystopian-wars"].book.weather)},
    ],
)
def test_a_mistake_is_shown_at_its_field_and_starts_nothing(gm_client, mistake):
    response = gm_client.post(NEW, {**FORM, **mistake})
    assert (response.status_code, list(response.context["form"].errors)) == (422, list(mistake))
    assert not Battle.objects.exists()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"width": 11}, "Width: .* equal to 12"),
        ({"south_player": "A" * 25}, "South player: .* at most 24"),
        ({"south_player": "Ann  Lée", "north_player": "ANN LÉE"}, "Both players"),
        ({"game": "chess"}, "Game: "),
        ({"opening": 13}, "no opening weather 13"),
        ({"options": ["intensity"]}, "has a setting"),
        ({"ruled_out": list(GAMES["dystopian-wars"].book.weather)}, "leave at least one"),
        ({"day": 2 * 10**9}, "day"),
    ],
)
def test_a_script_is_refused_as_the_form_is(battle, mistake, message):
    with pytest.raises(InputError, match=message):
        battles.start(Battle(**{"owner": battle.owner, "game": battle.game, **FORM, **mistake}))
    before = list(Battle.objects.values())
    vars(battle).update(mistake)
    with pytest.raises(InputError, match=message):
        battles.save_settings(battle, battle.revision, list(mistake))
    assert (len(before), list(Battle.objects.values())) == (1, before)


def test_a_script_cannot_start_a_battle_with_another_campaigns_party(campaign):
    stranger = first_party(make_campaign(name="Elsewhere"))
    battle = Battle(owner=campaign.owner, campaign=campaign, party=stranger, game="middle-earth", **FORM)
    with pytest.raises(InputError, match="its own campaign"):
        battles.start(battle)


def test_a_script_cannot_change_the_board_of_a_battle_that_has_begun(cloudy):
    cloudy.width = 12
    with pytest.raises(InputError, match="only its names"):
        battles.save_settings(cloudy, cloudy.revision, ["width"])


@pytest.mark.parametrize("game", GAMES.values())
def test_a_partys_day_offers_its_matching_weather(gm_client, campaign, party, game):
    url = f"{NEW}?campaign={campaign.slug}&party={party.pk}&game={game.key}"
    day = hex_day(World(campaign), party.hex, party.day).weather
    offered = gm_client.get(url).context["form"]["opening"].value()
    assert offered == matching_opening(game.book, day.sky, day.beaufort.force)
    gm_client.post(url, {**FORM, "opening": offered})
    battle = campaign.battles.get()
    assert (battle.party, battle.hex, battle.day, battle.opening) == (party, party.hex, party.day, offered)
    assert "Ann against Bo" in gm_client.get(reverse("campaign-battles", args=[campaign.slug])).text


def test_a_campaigns_battle_appears_in_its_journal(gm_client, campaign, party, tmp_path):
    gm_client.post(f"{NEW}?campaign={campaign.slug}&party={party.pk}", FORM)
    call_command("export", campaign.slug, "--format", "md", "--output", str(tmp_path / "journal.md"))
    assert "Ann against Bo" in (tmp_path / "journal.md").read_text(encoding="utf-8")


def test_a_battle_may_be_fought_in_another_hex_on_another_date(gm_client, campaign, party):
    hex, date = add_hex(campaign, "0202", "EF"), World(campaign).calendar.label(party.day + 3)
    gm_client.post(NEW, FORM, query_params={"campaign": campaign.slug, "hex": "0202", "day": date})
    assert campaign.battles.values_list("hex", "day").get() == (hex.pk, party.day + 3)


@pytest.mark.parametrize("mistake", [{"hex": "9999"}, {"day": "whenever"}, {"day": "1 April 99999999"}])
def test_an_unknown_hex_or_date_starts_nothing(gm_client, campaign, mistake):
    response = gm_client.post(NEW, FORM, query_params={"campaign": campaign.slug, **mistake})
    assert list(response.context["where_and_when"].errors) == list(mistake)
    assert not Battle.objects.exists()


def test_the_board_can_change_until_the_battle_begins_and_names_always(gm_client, battle):
    press(gm_client, battle, "settings", **FORM)
    press(gm_client, battle, "play")
    press(gm_client, battle, "settings", **{**FORM, "width": 12, "south_player": "Cy"})
    assert (battle.width, battle.south_player) == (60, "Cy")


def test_a_battle_can_be_deleted(gm_client, campaign):
    press(gm_client, make_battle(campaign.owner), "play")
    gm_client.post(reverse("battle-delete", args=[Battle.objects.get().pk]))
    assert not Battle.objects.exists()


def test_a_battle_that_names_no_party_goes_to_one_in_play(gm_client, campaign, party):
    in_play = act(split, party, name="Those who stay")
    act(retire, party)
    gm_client.post(NEW, FORM, query_params={"campaign": campaign.slug})
    assert campaign.battles.get().party == in_play
