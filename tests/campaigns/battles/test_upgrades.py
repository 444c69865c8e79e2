"""Battles that version 1.0.0 stored, each in the middle of a turn."""

import lzma
from pathlib import Path

from campaigns.history.battles import has_begun
from campaigns.models import Battle
from campaigns.play.restore import restore_campaign
from scripts.full_campaign.battles import finish_turn, play_turn
from tests.campaigns.battles.playing import press
from weather.battle.games import GAMES

FOLDER = Path(__file__).parents[2] / "fixtures/upgrades/1.0.0-full"


def test_each_opens_plays_on_and_is_undone_to_its_start(gm_client, campaign):
    for backup in FOLDER.glob("*.backup.json.xz"):
        restore_campaign(data=lzma.decompress(backup.read_bytes()), owner=campaign.owner)
    assert {battle.game for battle in Battle.objects.all()} == set(GAMES)
    for battle in Battle.objects.all():
        assert gm_client.get(battle.get_absolute_url()).context["sheet"].waiting
        finish_turn(battle)
        play_turn(battle)
        while has_begun(battle):
            assert press(gm_client, battle, "undo").status_code == 200
