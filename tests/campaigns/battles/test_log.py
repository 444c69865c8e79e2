from django.urls import reverse
from markdown_it import MarkdownIt

from campaigns.battles.summary import battle_summary
from tests.campaigns.battles.playing import make_battle, press, type_turn


def download(client, battle):
    return client.get(reverse("battle-log", args=[battle.pk]))


def test_the_log_has_each_turns_dice_choices_positions_and_rules(gm_client, cloudy):
    type_turn(gm_client, cloudy, (1, 3), (9,), (4,))
    response = download(gm_client, cloudy)
    assert response["Content-Disposition"] == 'attachment; filename="ann-against-bo.md"'
    assert {
        "## Turn 1: Pleasant",
        "## Turn 2: Raining",
        "- Weather roll (typed): Ann: 1; Bo: 3",
        "- Bo moves the weather by 2 (chosen): Up to 9: raining",
        "- Cloud 1: 10″ from west, 23″ from north",
        "- Sight: Nobody sees beyond range band 2.",
    } <= set(response.text.splitlines())


def test_names_stay_text_in_the_log_and_on_the_page(gm_client, campaign):
    battle = make_battle(campaign.owner, "middle-earth", south_player="<i>*Ann*</i>", north_player="[Bo](x)")
    assert "<i>" not in press(gm_client, battle, "play").text
    html = MarkdownIt().render(download(gm_client, battle).text)
    assert "<h1>&lt;i&gt;*Ann*&lt;/i&gt; against [Bo](x)</h1>" in html
    assert [tag for tag in ["<i>", "<em>", "<a "] if tag in html] == []


def test_a_battle_is_summed_up_in_a_line(gm_client, battle):
    assert battle_summary(battle) == "Ann against Bo, Dystopian Wars. Not begun."
    type_turn(gm_client, battle, (6, 6), (1,))
    type_turn(gm_client, battle, (1, 4))
    type_turn(gm_client, battle, (2, 2))
    battle.name = "Cape Wrath"
    summary = "Cape Wrath: Ann against Bo, Dystopian Wars. 3 turns: hurricane, then raining."
    assert battle_summary(battle) == summary
