"""Each stored format can grow, and what was stored before it grew still reads."""

import json
import zlib
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from campaigns.backup import reading, upgrades
from campaigns.backup.layout import VERSION, checksum
from campaigns.backup.writing import write_backup
from campaigns.models import BattleTurn, DiseaseCheck, workings
from campaigns.play import patch, undo
from campaigns.play.restore import restore_campaign
from tests.factories import UserFactory, rule, skip, take_back
from weather.battle.geometry import Point
from weather.battle.middle_earth import Field
from weather.battle.referee import Draft
from weather.battle.turns import as_record, read_draft, read_turn
from weather.errors import InputError
from weather.overland.inputs import Direction, Options, Site
from weather.terrain import Terrain


def as_stored(value):
    return json.loads(json.dumps(value))


def rewrite(action, mend):
    """As a migration would."""
    action.patch = patch.pack([mend(step) for step in patch.unpack(action.patch)])
    action.save()


def test_workings_from_before_a_field_was_added_read_with_its_default(party):
    played = party.days.get().weather
    *_, site, options = played.workings["setting"]
    del site[2:], options[1:]
    setting = played.as_weather().setting
    assert (setting.site, setting.options) == (Site(Terrain.GRASSLAND, site[1]), Options(fronts=True))


def test_a_new_field_of_workings_is_read_by_its_type():
    class Gust(NamedTuple):
        mph: int
        towards: Direction | None = None

    class Grown(NamedTuple):
        site: Site
        gust: Gust | None = None

    grown = Grown(Site(), Gust(30, Direction.NW))
    assert repr(workings._converter.structure(as_stored(grown), Grown)) == repr(grown)
    assert workings._converter.structure(as_stored([Site()]), Grown) == Grown(Site())


def test_workings_from_before_a_part_was_added_leave_it_to_its_default(party, monkeypatch):
    played = party.days.get().weather
    before = played.as_weather()
    monkeypatch.setitem(workings._PARTS, "thunder", workings._PARTS["dawn"])
    assert played.as_weather() == before


def test_a_battle_turn_from_before_a_field_was_added_reads_with_its_default(played):
    @dataclass(frozen=True, kw_only=True)
    class Grown(Field):
        hail: tuple[Point, ...] = ()

    game, record = SimpleNamespace(state_type=Grown), BattleTurn.objects.first().record
    assert as_stored(as_record(read_turn(game, record))) == record | {"state": record["state"] | {"hail": []}}
    record["state"]["hail"] = [[1, 2]]
    assert read_turn(game, record).state.hail[0].y == 2
    assert read_draft({"steps": [], "real_dice": True}) == Draft(real_dice=True)


def test_a_patch_of_version_1_is_undone_and_redone(campaign, party):
    skip(party, 3)
    before = write_backup(campaign)
    for reverse in (undo.undo, undo.redo):
        action = campaign.actions.get()
        action.patch = zlib.compress(json.dumps(patch.unpack(action.patch)).encode())
        action.save()
        take_back(party, reverse=reverse)
    assert write_backup(campaign) == before


def test_a_patch_of_a_later_version_is_refused(campaign, party):
    skip(party, 1)
    campaign.actions.update(patch=b'{"version": 3}\n')
    with pytest.raises(InputError, match="newer Hexcast"):
        take_back(party)


def test_redo_gives_a_column_that_its_patch_predates_the_default(campaign, party):
    def without_route(step):
        return step._replace(rows=[{key: row[key] for key in row.keys() - {"route"}} for row in step.rows])

    skip(party, 2)
    before = write_backup(campaign)
    take_back(party)
    rewrite(campaign.actions.get(), without_route)
    take_back(party, reverse=undo.redo)
    assert write_backup(campaign) == before


def test_rows_that_a_patch_knows_nothing_of_come_back_with_the_row_they_hang_on(campaign, party):
    skip(party, 1)
    party.days.get(day=2).checks.create(traveller=party.key, name="Ada", health=10, roll=9)
    before = write_backup(campaign)
    for _ in range(2):
        take_back(party)
        assert not DiseaseCheck.objects.exists()
        take_back(party, reverse=undo.redo)
        assert write_backup(campaign) == before


def test_a_patch_can_hold_a_row_with_a_date(played):
    before, change = write_backup(played), patch.Change()
    change.delete(played.battles.get())
    patch.apply(patch.unpack(patch.pack(change.steps)))
    assert write_backup(played) == before


def test_a_backup_is_upgraded_through_each_later_version_in_turn(campaign, party, monkeypatch):
    rule(party, sky="rainy")
    data = write_backup(campaign)
    old = json.loads(data)
    del old["notes"], old["parties"][0]["wheels"], old["campaign"]["night_roll"]
    old["rulings"][0]["remark"] = old["rulings"][0].pop("note")

    def rename(document):
        assert document["notes"] == []
        for row in document["rulings"]:
            row["note"] = row.pop("remark")

    added = upgrades.adding({"notes": [], "parties.wheels": False, "campaign.night_roll": False})
    monkeypatch.setattr(upgrades, "UPGRADES", {VERSION + 1: added, VERSION + 2: rename})
    for module in (reading, upgrades):
        monkeypatch.setattr(module, "VERSION", VERSION + 2)
    file = json.dumps(old | {"checksum": checksum(old)}).encode()
    assert write_backup(restore_campaign(data=file, owner=UserFactory())) == data


@pytest.mark.parametrize(
    ("damage", "reason"),
    [({"campaign": 7}, "there are no fields"), ({"version": True}, "altered"), ({"version": 0}, "altered")],
)
def test_an_old_backup_that_is_damaged_is_refused_with_the_reason(campaign, damage, reason):
    old = json.loads(write_backup(campaign)) | {"version": 1} | damage
    with pytest.raises(InputError, match=reason):
        restore_campaign(data=json.dumps(old | {"checksum": checksum(old)}).encode(), owner=campaign.owner)
