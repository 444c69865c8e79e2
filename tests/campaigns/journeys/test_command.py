import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.backup.writing import write_backup
from tests.campaigns.journeys.going import set_out
from tests.campaigns.maps.worlds import paint
from tests.factories import rule, take_back


def run(*arguments):
    out = StringIO()
    call_command(
        arguments[0],
        "thornmoor",
        *arguments[1:],
        stdout=out,
        stderr=out if "json" not in arguments else StringIO(),
    )
    return out.getvalue()


def test_a_plan_changes_nothing_and_going_plays_it_as_one_step(campaign, party):
    paint(campaign, "0102", terrain="forest")
    rule(party, first_day=2, sky="foggy")
    set_out(party, "0108", wait=5)
    before = write_backup(campaign)
    plan = json.loads(run("journey", "--to", "103", "--format", "json"))
    assert write_backup(campaign) == before
    assert plan["route"] == [{"hex": "0102", "cost_miles": 48}, {"hex": "0103", "cost_miles": 24}]
    assert plan["days"][1] == {"date": "2 April 1200", "hex": "0101", "travel_factor": 0.5, "miles": 12}

    assert (
        json.loads(run("journey", "--to", "103", "--party", "the PARTY", "--go", "--format", "json")) == plan
    )
    *travelled, last = json.loads(run("export", "--format", "json"))["days"]
    keys = ("date", "hex", "travel_factor")
    assert [[day[key] for key in keys] for day in travelled] == [
        [day[key] for key in keys] for day in plan["days"]
    ]
    assert (last["date"], last["hex"]) == (plan["arrives"], "0103")
    campaign.refresh_from_db()
    take_back(party)
    assert write_backup(campaign) == before


def test_the_text_gives_the_route_and_the_arrival(party):
    text = run("journey", "--to", "0101", "--via", "0103")
    assert "The party: 0101 → 0102 → 0103 → 0102 → 0101" in text
    assert "Arrives in 0101 on 5 April 1200, after 4 days. The weather costs 0 days." in text


def test_a_mistake_is_named(party):
    with pytest.raises(CommandError, match="There is no hex Atlantis"):
        run("journey", "--to", "0103", "--via", "Atlantis", "--go")


def test_advance_goes_along_and_tells_of_a_journey_that_has_stopped(campaign, party):
    set_out(party, "0108")
    assert "3 April 1200, 0103" in run("advance", "--days", "2")
    campaign.refresh_from_db()
    paint(campaign, "0106", terrain="hills")
    assert "journey has stopped. 0106 was grassland, and is now hills." in run("advance")
