import json

import pytest

from campaigns.backup.writing import write_backup
from campaigns.play import undo
from campaigns.play.characters import add_character, edit_character
from campaigns.play.hazards import roll_hazards
from campaigns.play.parties import merge, move_character, split
from campaigns.play.restore import restore_campaign
from campaigns.play.shelter import shelter_some
from campaigns.play.today import set_shelter
from tests.campaigns.games.playing import another_party, choose, freeze, report_of
from tests.campaigns.journal.files import json_days
from tests.campaigns.views.browsing import Browser, everything_stored
from tests.factories import UserFactory, act, rule, take_back
from weather.errors import InputError
from weather.overland.chill import HUMAN


def rolls_of(party):
    hazards = report_of(party).hazards
    return hazards.rolled if hazards else []


def test_a_mild_day_shows_nothing(gm, party, company):
    rule(party, high_f=60, low_f=50)
    assert gm.open(party.get_absolute_url()).words(".hazards") == ""
    assert gm.client.get(f"{party.player_path}forecast.json").json()["cold_and_heat"] is None


def test_the_gm_and_the_players_see_who_rolls_against_what_and_why(gm, party, company):
    freeze(party)
    act(add_character, another_party(party), name="Stranger", health=10)
    for page in (gm.open(party.get_absolute_url()), Browser().open(party.player_path)):
        shown = page.words(".hazards")
        assert "By day Bram: 9 or less every 30 minutes cold: HT 9 Ada: 12 or less" in shown
        assert "By night Bram: 7 or less every 30 minutes cold: HT 9, feels −20 °F (−2)" in shown
        assert "Water 2 quarts each" in shown
        assert "Stranger" not in shown
    facts = gm.client.get(f"{party.player_path}forecast.json").json()["cold_and_heat"]
    assert [(one["names"], one["number"], one["minutes"]) for one in facts["night"]] == [
        (["Bram"], 7, 30),
        (["Ada"], 10, 30),
    ]


def test_one_press_rolls_for_everyone_and_can_be_undone(gm, party, company):
    freeze(party)
    page = gm.open(party.get_absolute_url()).press("Roll by night", hours=3)
    rolls = rolls_of(party)
    assert [(one.name, len(one.totals), one.night) for one in rolls] == [("Ada", 6, True), ("Bram", 6, True)]
    assert [one.lost for one in rolls] == [
        sum(total > ht for total in one.totals) for one, ht in zip(rolls, (10, 7), strict=True)
    ]
    assert rolls[1].outcome in page.words(".hazards")
    assert str(rolls[0]) in Browser().open(f"{party.player_path}journal/").text
    page = page.press("Undo")
    assert rolls_of(party) == []
    page.press("Roll by night", hours=3)
    assert rolls_of(party) == rolls


def test_dice_are_typed_for_some_and_others_are_left_out(gm, party, company):
    freeze(party)
    ada, bram = company
    page = gm.open(party.get_absolute_url()).follow("Type dice")
    page = page.press("Roll", hours=2, **{ada.key: "12, 13 18 3", f"out-{bram.key}": True})
    assert (
        "Ada, 2 hours of cold by day: failed 2 of 4 (12 or less), 2 FP lost. Dice: 12, 13, 18, 3" in page.text
    )
    assert len(rolls_of(party)) == 1


@pytest.mark.parametrize(
    ("typed", "cause"), [("9 19", "3 to 18"), ("9 9 9", "takes 2"), ("nine", "whole numbers")]
)
def test_impossible_dice_stay_in_their_field(gm, party, company, typed, cause):
    freeze(party)
    page, key = gm.open(party.get_absolute_url()).follow("Type dice"), company[1].key
    before = everything_stored()
    page = page.press("Roll", hours=1, **{key: typed})
    assert cause in page.error_at(key)
    assert (page.value_of(key), everything_stored()) == ([typed], before)


def test_a_day_has_only_so_many_hours(gm, party):
    freeze(party)
    page = gm.open(party.get_absolute_url()).press("Roll by day", hours=20).press("Roll by night", hours=5)
    assert "already rolled for 20" in page.error_at("hours")
    assert page.value_of("hours") == ["5"]


def test_a_roll_from_an_outdated_page_says_so_though_the_cold_has_gone(gm, party):
    freeze(party)
    page = gm.open(party.get_absolute_url())
    rule(party, high_f=60, low_f=50)
    assert "Nothing was done" in page.press("Roll by day").words(".notice.error")


def test_heat_goes_on_rising_from_one_stretch_to_the_next(party):
    choose(party.campaign, "5e")
    rule(party, high_f=105, low_f=80)
    made = [act(roll_hazards, party, hours=2, typed={party.key: [7, 7]})[0] for _ in range(2)]
    assert [one.outcome for one in made] == ["no Exhaustion", "1 level of Exhaustion"]
    assert report_of(party).hazards.day[0][0].target.startswith("DC 9 ")


def test_shelter_spares_them(party, company):
    freeze(party)
    act(shelter_some, party, characters=company[:1], until_further_notice=False)
    with pytest.raises(InputError, match="does not roll"):
        act(roll_hazards, party, hours=1, typed={company[0].key: [9]})
    assert [one.name for one in act(roll_hazards, party, hours=1)] == ["Bram"]
    act(set_shelter, party, today=True, until_further_notice=False)
    with pytest.raises(InputError, match="Nobody has to roll"):
        act(roll_hazards, party, hours=1)


def test_plain_words_roll_nothing(party):
    choose(party.campaign, "plain")
    freeze(party)
    with pytest.raises(InputError, match="Nobody has to roll"):
        act(roll_hazards, party, hours=1)


def test_rolls_stay_as_they_were_made_and_are_in_the_backup(party, company):
    campaign = party.campaign
    freeze(party)
    told = "\n".join(map(str, act(roll_hazards, party, hours=4)))
    edit_character(
        character=company[0], revision=campaign.revision, name="Adah", health=3, comfort_zone=HUMAN
    )
    rule(party, high_f=70, low_f=60)
    choose(campaign, "5e")
    copy = restore_campaign(data=write_backup(campaign), owner=UserFactory())
    assert [json_days(one, for_gm=False)[0]["cold_and_heat"] for one in (campaign, copy)] == [told, told]
    assert copy.game == "5e"
    assert json.loads(write_backup(copy)) == json.loads(write_backup(campaign))


def test_rolls_follow_their_characters_and_come_back_with_undo(party, company):
    campaign, (ada, bram) = party.campaign, company
    freeze(party)
    hers, his = act(roll_hazards, party, hours=4)
    scouts = act(split, party, name="Scouts", leaving=[ada])
    assert (rolls_of(party), rolls_of(scouts)) == ([his], [hers])
    move_character(character=bram, revision=campaign.revision, into=scouts)
    assert (rolls_of(party), rolls_of(scouts)) == ([], [hers, his])
    act(merge, scouts, into=party)
    assert rolls_of(party) == [hers, his]
    with pytest.raises(InputError, match="already rolled for 4"):
        act(roll_hazards, party, hours=21)
    take_back(party, 3)
    assert rolls_of(party) == [hers, his]
    take_back(party, 2, undo.redo)
    scouts.refresh_from_db()
    assert (rolls_of(party), rolls_of(scouts)) == ([], [hers, his])


def test_a_party_without_characters_shares_its_roll_when_it_splits(party):
    freeze(party)
    [roll] = act(roll_hazards, party, hours=4)
    scouts = act(split, party, name="Scouts")
    assert [str(one) for part in (party, scouts) for one in rolls_of(part)] == [str(roll)] * 2
    act(merge, scouts, into=party)
    assert [one.lost for one in rolls_of(party)] == [roll.lost] * 2


def test_a_party_of_a_hundred_does_not_swamp_the_table(gm, party):
    for number in range(100):
        party.characters.create(name=f"Soldier {number}", health=6 + number % 12)
    freeze(party)
    act(roll_hazards, party, hours=12)
    page = gm.open(party.get_absolute_url())
    assert len(page.html.select(".hazards :is(li, dd > p)")) <= 18
    assert "8 more, none harder" in page.words(".hazards")
    assert "Soldier 99" in Browser().open(party.player_path).words(".hazards")


def test_the_next_stretch_is_offered_the_hours_of_the_last_until_tomorrow(gm, party, company):
    freeze(party, days=2)
    page = gm.open(party.get_absolute_url()).press("Roll by night", hours=1).press("Roll by night")
    assert [one.hours for one in rolls_of(party)] == [1] * 4
    page.press("Next day").press("Roll by night")
    party.refresh_from_db()
    assert [one.hours for one in rolls_of(party)] == [4] * 2


def test_chat_gives_the_targets_and_leaves_out_the_sheltered(gm, party, company):
    freeze(party)
    act(shelter_some, party, characters=[party.characters.get(name="Ada")], until_further_notice=False)
    facts = gm.client.get(f"{party.player_path}forecast.json").json()
    assert facts["text"].splitlines()[-2:] == [
        "Cold by night: Bram, 7 or less every 30 minutes",
        "Water: 2 quarts each",
    ]
    assert "Ada" not in facts["text"] + str(facts["effects"])
