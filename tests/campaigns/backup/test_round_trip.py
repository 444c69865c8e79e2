import json
import re
from pathlib import Path

import pytest
from django.apps import apps
from PIL import Image

from campaigns.backup import writing
from campaigns.backup.layout import CAMPAIGN, SECTIONS
from campaigns.backup.writing import write_backup
from campaigns.importers.picture import read_picture
from campaigns.models import Campaign, MapPicture, WorldClock
from campaigns.play import notes
from campaigns.play.parties import merge, split
from campaigns.play.restore import restore_campaign
from campaigns.play.rulings import make_ruling
from tests.campaigns.journal.files import json_days
from tests.campaigns.pictures.files import saved
from tests.factories import UserFactory, act, first_party, skip
from weather.errors import InputError
from weather.overland.ruling import RuledWeather

MODELS_LEFT_OUT = {"Action", "Invitation", "Post", "TownLink", "Webhook"}
FIELDS_LEFT_OUT = {
    "Campaign": {"slug", "owner", "co_gms", "revision", "has_webhooks"},
    "WorldClock": {"due_on", "paused_because"},
    "Party": {"token"},
    "Battle": {"owner", "token", "revision"},
}


def restored(campaign):
    return restore_campaign(data=write_backup(campaign), owner=UserFactory())


def test_every_model_and_field_is_backed_up_or_left_out_on_purpose():
    backed_up = {section.model: {field.name for field in section.fields} for section in (CAMPAIGN, *SECTIONS)}
    for model in apps.get_app_config("campaigns").get_models():
        if model.__name__ not in MODELS_LEFT_OUT:
            fields = {field.name for field in (*model._meta.fields, *model._meta.many_to_many)}
            kept = fields - {"id", "campaign"} - FIELDS_LEFT_OUT.get(model.__name__, set())
            assert backed_up.get(model) == kept, f"Add {model.__name__} to campaigns/backup/layout.py"


def test_a_restored_campaign_backs_up_to_the_same_bytes(played):
    file = played.picture_files.create(**read_picture(saved(Image.new("RGB", (60, 40), "teal")))._asdict())
    MapPicture.objects.create(
        campaign=played, file=file, layout=played.layout, left=0, top=0, right=3, bottom=2
    )
    WorldClock.objects.create(campaign=played, day=40, hour=18, time_zone="Europe/Oslo")
    first = write_backup(played)
    assert all(json.loads(first)[section.name] for section in SECTIONS)
    assert write_backup(restored(played)) == first


def test_a_restored_campaign_has_the_same_journal_secrets_and_future(played):
    copy = restored(played)
    for campaign in (played, copy):
        skip(first_party(campaign), 30)
    for for_gm in (True, False):
        assert json_days(copy, for_gm=for_gm) == json_days(played, for_gm=for_gm)
    assert json_days(copy, first=43, last=43)[0]["wind_mph"] == 70


def test_the_newer_of_two_rulings_still_wins(campaign):
    for high_f in (80, 50, 65):
        make_ruling(
            campaign=campaign,
            hex=campaign.hexes.get(),
            revision=campaign.revision,
            first_day=2,
            weather=RuledWeather(high_f=high_f),
        )
    copy = restored(campaign)
    skip(first_party(copy), 1)
    assert json_days(copy)[1]["high_f"] == 65


def test_parties_that_split_and_merged_are_restored(played):
    red = first_party(played)
    scouts = act(split, red, name="Scouts", leaving=[red.characters.first()])
    skip(scouts, 2)
    act(merge, scouts, into=red, wait=True)
    copy = restored(played)
    assert [party.name for party in copy.parties.all()] == ["Red Company", "Grey Band", "Scouts"]
    assert write_backup(copy) == write_backup(played)


def test_a_backup_holds_no_link_or_account_and_says_so(played):
    played.battles.update(token="battle-link")
    text = write_backup(played).decode()
    for private in ("battle-link", played.owner.username, *(party.token for party in played.parties.all())):
        assert f'"{private}"' not in text
    assert json.loads(text)["left_out"] == ["passwords", "links", "accounts", "the undo stack"]


def test_restoring_makes_a_new_campaign_with_new_links(played):
    copy = restored(played)
    assert (copy.slug, copy.battles.get().owner) == ("thornmoor-2", copy.owner)
    assert first_party(copy).token not in (None, first_party(played).token)
    assert Campaign.objects.count() == 2


def write_during_backup(monkeypatch, party, times):
    read, remaining = writing._document, iter(range(times))

    def interrupted(campaign):
        document = read(campaign)
        if next(remaining, None) is not None:
            act(notes.add_note, party, day=1, text="Meanwhile", secret=False)
        return document

    monkeypatch.setattr(writing, "_document", interrupted)


def test_a_backup_starts_again_if_a_gm_writes_meanwhile(campaign, party, monkeypatch):
    write_during_backup(monkeypatch, party, times=1)
    assert b"Meanwhile" in write_backup(campaign)


def test_a_backup_of_a_campaign_that_never_holds_still_is_refused(campaign, party, monkeypatch):
    write_during_backup(monkeypatch, party, times=writing.ATTEMPTS)
    with pytest.raises(InputError, match="kept changing"):
        write_backup(campaign)


def test_the_manual_lists_every_field():
    lines = (Path(__file__).resolve().parents[3] / "docs" / "formats.md").read_text("utf-8").splitlines()
    listed = [re.findall(r"`(\w+)`", line) for line in lines]
    for section in (CAMPAIGN, *SECTIONS):
        assert [section.name, *section.field_names.split()] in listed


def test_a_gms_restored_campaigns_each_get_a_name_of_their_own(campaign):
    data = write_backup(campaign)
    names = [restore_campaign(data=data, owner=campaign.owner, tell_apart=True).name for _ in range(2)]
    assert names == ["Thornmoor (2)", "Thornmoor (3)"]
