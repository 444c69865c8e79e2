import json
from io import StringIO

import pytest
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command

from campaigns.models import Campaign, DiseaseCheck

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output, stderr=StringIO())
    return output.getvalue()


def demo(*arguments):
    return json.loads(run("demo", "--format=json", *arguments))


def test_the_sample_has_a_varied_map_two_parties_and_a_rolled_check(client):
    made = demo("--days=20")
    campaign = Campaign.objects.get(slug=made["campaign"])
    assert get_user_model().objects.get(username=made["username"]).check_password(made["password"])
    assert client.get(made["player_path"]).status_code == 200
    assert campaign.hexes.count() == 300
    assert {"sea", "forest", "grassland", "desert", "mountains"} <= {
        hex.terrain for hex in campaign.hexes.all()
    }
    assert [party.day for party in campaign.parties.all()] == [20, 14]
    assert [check.party_day.day for check in DiseaseCheck.objects.all()] == [8] * 5


def test_the_same_seed_makes_the_same_journal():
    slugs = [demo("--days=15", "--hexes=40", f"--seed={seed}")["campaign"] for seed in "aab"]
    first, again, other = (run("export", slug, "--format=json") for slug in slugs)
    assert json.loads(first)["days"] == json.loads(again)["days"] != json.loads(other)["days"]


@pytest.mark.parametrize(("days", "hexes"), [(1, 1), (9, 2), (130, 3)])
def test_the_sample_comes_in_any_size(days, hexes):
    campaign = Campaign.objects.get(slug=demo(f"--days={days}", f"--hexes={hexes}")["campaign"])
    assert (campaign.parties.first().day, campaign.hexes.count()) == (days, hexes)


def test_advance_plays_every_party_as_one_step(played):
    before = [party.day for party in played.parties.all()]
    actions = played.actions.count()
    assert len(run("advance", played.slug, "--days=3").splitlines()) == 2
    assert [party.day - 3 for party in played.parties.all()] == before
    assert played.actions.count() == actions + 1


def test_advance_names_the_campaigns_when_given_an_unknown_one(campaign):
    with pytest.raises(CommandError, match="Try one of: thornmoor"):
        run("advance", "nope")
