import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from campaigns.models import Battle
from campaigns.play import battles
from campaigns.play.revision import StaleError
from tests.campaigns.battles.playing import answer, make_battle, press, state_of, stored, type_turn
from weather.battle.games import GAMES


def test_one_button_plays_a_turn_without_javascript(gm_client, battle):
    response = gm_client.post(reverse("battle-play", args=[battle.pk]), {"revision": 0}, follow=True)
    assert response.redirect_chain == [(battle.get_absolute_url(), 302)]
    assert "Play turn 2" in response.text


def test_a_double_tap_plays_one_turn(gm_client, battle):
    taps = [gm_client.post(reverse("battle-play", args=[battle.pk]), {"revision": 0}) for _ in range(2)]
    assert [tap.status_code for tap in taps] == [302, 409]
    assert battle.turns.count() == 1


def test_two_taps_that_loaded_the_battle_together_play_one_turn(battle):
    twin = Battle.objects.get(pk=battle.pk)
    battles.play_turn(battle, 0, real_dice=False)
    with pytest.raises(StaleError):
        battles.play_turn(twin, 0, real_dice=False)
    assert battle.turns.count() == 1


def test_a_choice_names_its_player_and_survives_a_reload(gm_client, cloudy):
    press(gm_client, cloudy, "play", real_dice="yes")
    answer(gm_client, cloudy, 1, 6)
    page = gm_client.get(cloudy.get_absolute_url()).text
    assert "Bo moves the weather by 5" in page
    assert "Down to 2: maelstrom" in page
    answer(gm_client, cloudy, 12)
    assert state_of(cloudy).weather == "hurricane"


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ((7, 1), "this die has no 7"),
        (("x", 1), "give a whole number"),
        ((4,), "takes 2 dice"),
        (("9" * 5000, 1), "No die"),
    ],
)
def test_an_impossible_die_is_explained_and_changes_nothing(gm_client, cloudy, values, message):
    press(gm_client, cloudy, "play", real_dice="yes")
    before = stored(cloudy)
    response = answer(gm_client, cloudy, *values)
    assert (response.status_code, stored(cloudy)) == (422, before)
    assert message in response.text


def test_an_illegal_choice_is_explained_and_changes_nothing(gm_client, cloudy):
    press(gm_client, cloudy, "play", real_dice="yes")
    answer(gm_client, cloudy, 1, 6)
    before = stored(cloudy)
    assert "do not allow that choice" in answer(gm_client, cloudy, 7).text
    assert stored(cloudy) == before


@pytest.mark.parametrize("route", ["answer", "throw", "undo", "spiral"])
def test_a_button_that_the_page_does_not_offer_changes_nothing(gm_client, battle, route):
    assert (press(gm_client, battle, route).status_code, stored(battle)) == (422, (0, None, []))


def test_typed_and_rolled_dice_mix_in_one_turn(gm_client, battle):
    press(gm_client, battle, "play", real_dice="yes")
    answer(gm_client, battle, 5, 6)
    press(gm_client, battle, "throw")
    assert "How many squalls" in gm_client.get(battle.get_absolute_url()).text
    press(gm_client, battle, "play")
    assert (state_of(battle).weather, battle.draft) == ("storm", None)


def test_undoing_and_playing_again_gives_the_same_turn(gm_client, battle):
    press(gm_client, battle, "play")
    first = state_of(battle)
    press(gm_client, battle, "undo")
    assert not battle.turns.exists()
    press(gm_client, battle, "play")
    assert state_of(battle) == first


def test_undo_takes_back_an_answer_then_the_turn_under_way_then_an_edit_then_the_turn(gm_client, cloudy):
    press(gm_client, cloudy, "marker-remove", 1)
    press(gm_client, cloudy, "play", real_dice="yes")
    answer(gm_client, cloudy, 1, 6)
    assert "Use these dice" in press(gm_client, cloudy, "undo").text
    assert "Play turn 2" in press(gm_client, cloudy, "undo").text
    assert "Cloud 1" in press(gm_client, cloudy, "undo").text
    assert len(state_of(cloudy).markers) == 1
    for roll in ["Place cloud 1", "How many clouds", "The wind’s point", "Opening weather"]:
        assert press(gm_client, cloudy, "undo").context["sheet"].waiting.question.label == roll
    assert "Play turn 1" in press(gm_client, cloudy, "undo").text


def offered(response):
    return [field.value() for field in response.context["dice_form"]]


def test_dice_that_are_taken_back_are_offered_again_in_their_order(gm_client, cloudy):
    before = stored(cloudy)[1:]
    assert [offered(press(gm_client, cloudy, "undo")) for _ in range(3)] == [[3, 3, 1, 0], [1], [2]]
    assert [offered(answer(gm_client, cloudy, face)) for face in (2, 1)] == [[1], [3, 3, 1, 0]]
    answer(gm_client, cloudy, 3, 3, 1, 0)
    assert stored(cloudy)[1:] == before


def test_dice_that_no_longer_fit_their_roll_are_not_offered(gm_client, cloudy):
    for _ in range(4):
        press(gm_client, cloudy, "undo")
    answer(gm_client, cloudy, 5, 6)
    answer(gm_client, cloudy, 2)
    assert offered(answer(gm_client, cloudy, 1)) == [None] * 5


def test_back_from_a_choice_keeps_the_dice_typed_before_roll_all(gm_client, campaign):
    battle = make_battle(campaign.owner, "middle-earth", opening=6)
    type_turn(gm_client, battle, (2, 1))
    press(gm_client, battle, "play", real_dice="yes")
    answer(gm_client, battle, 5, 4)
    answer(gm_client, battle, 6)
    press(gm_client, battle, "play")
    assert [offered(press(gm_client, battle, "undo")) for _ in range(2)] == [[6], [5, 4]]


def test_a_turn_stored_while_a_second_whirlpool_was_asked_for_plays_on(gm_client, cloudy):
    press(gm_client, cloudy, "marker-remove", 1)
    press(gm_client, cloudy, "marker-add", across=5, side="west", inward=5, end="south", kind="whirlpool")
    steps = [
        {"name": "weather", "label": "Weather roll", "values": [1, 6], "shown": "", "source": "typed"},
        {"name": "number", "label": "Bo moves it", "values": [2], "shown": "", "source": "chosen"},
    ]
    Battle.objects.update(draft={"steps": steps, "real_dice": True})
    assert "Play turn 2" in gm_client.get(cloudy.get_absolute_url()).text
    press(gm_client, cloudy, "play")
    assert [marker.at for marker in state_of(cloudy).markers] == [(36, 24)]


def test_a_stored_turn_is_read_and_never_played_again(gm_client, battle, monkeypatch):
    press(gm_client, battle, "play")
    log = gm_client.get(reverse("battle-log", args=[battle.pk])).text
    Battle.objects.update(seed="another")
    monkeypatch.setattr(type(battle.rules), "play", None)
    assert gm_client.get(reverse("battle-log", args=[battle.pk])).text == log


def test_a_battle_holds_only_so_many_turns(gm_client, cloudy, monkeypatch):
    monkeypatch.setattr(battles, "MAX_TURNS", 1)
    assert "start another" in press(gm_client, cloudy, "play").text


@pytest.mark.parametrize(
    ("game", "weather"), [(game, name) for game in GAMES.values() for name in game.book.weather]
)
def test_every_weather_has_a_page(gm_client, campaign, game, weather):
    battle = make_battle(campaign.owner, game.key, opening=game.book.usual_total(weather))
    page = press(gm_client, battle, "play").text
    assert weather.removesuffix("s") in page.lower()
    assert "In force" in page


def test_only_the_log_of_a_long_battle_has_every_turn(gm_client, campaign, django_assert_num_queries):
    battle = make_battle(campaign.owner, "middle-earth", opening=1)
    for revision in range(20):
        battles.play_turn(battle, revision, real_dice=False)
    with django_assert_num_queries(5):
        page = gm_client.get(battle.get_absolute_url()).text
    assert ("Turn 8: calm" in page, "Turn 7: calm" in page, "in the log" in page) == (True, False, True)
    assert gm_client.get(reverse("battle-log", args=[battle.pk])).text.count("## Turn") == 20


@pytest.mark.parametrize(
    "damage", [{"opening": 13}, {"ruled_out": ["hail"]}, {"options": 3}, {"draft": {"steps": 1}}]
)
def test_damaged_settings_do_not_validate(battle, damage):
    battle.full_clean()
    vars(battle).update(damage)
    with pytest.raises(ValidationError):
        battle.full_clean()


@pytest.mark.parametrize(
    "damage", [{"weather": "hail"}, {"markers": [{}]}, {"wind_point": 9}, {"turn": None}]
)
def test_a_damaged_turn_does_not_validate(cloudy, damage):
    turn = cloudy.turns.get()
    turn.full_clean()
    turn.record["state"].update(damage)
    with pytest.raises(ValidationError, match="damaged"):
        turn.full_clean()
