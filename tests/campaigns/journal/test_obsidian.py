import io
import re
from pathlib import PurePosixPath
from zipfile import ZipFile

import yaml

from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.selection import Selection
from campaigns.play import days, notes
from tests.campaigns.logs.files import VALE, bring
from tests.factories import act, add_hex, make_campaign, skip
from weather.units import Units


def vault(campaign, for_gm=True, units=Units.IMPERIAL):
    [data] = FORMATS["zip"].write(journal_of(Selection(campaign, for_gm), units))
    with ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path).decode() for path in archive.namelist()}


def properties(note):
    return yaml.safe_load(note.split("---\n")[1])


def test_it_has_a_note_for_each_month_and_hex_and_every_link_leads_to_one(campaign, party):
    skip(party, 28)
    act(days.next_day, party, to=add_hex(campaign, "0102", name="Ford"))
    skip(party, 2)
    files = vault(campaign, units=Units.METRIC)
    assert [path.removeprefix("Thornmoor weather/") for path in files] == [
        "Months/1200-04 April.md",
        "Months/1200-05 May.md",
        "Hexes/0101.md",
        "Hexes/0102 Ford.md",
        "Thornmoor weather.md",
    ]
    april, may, _, ford, _ = files.values()
    assert set(re.findall(r"\[\[(.+?)]]", "".join(files.values()))) == {
        PurePosixPath(path).stem for path in files
    }
    assert properties(april)["hexes"] == ["[[0101]]", "[[0102 Ford]]"]
    assert properties(may)["previous"] == "[[1200-04 April]]"
    hottest_f = max(campaign.weather_days.filter(day__gt=30).values_list("high_f", flat=True))
    assert properties(may)["high_c"] == Units.METRIC.degrees(hottest_f)
    assert "- [[1200-04 April]]: 1 day\n- [[1200-05 May]]: 2 days" in ford


def test_users_text_stays_text_in_names_properties_and_notes(campaign, party):
    party.name = 'A: "b", [c] #d'
    party.save()
    for label in ("../x|y", "X y", "CON"):
        act(days.next_day, party, to=add_hex(campaign, label))
    act(notes.add_note, party, day=1, text="The lair", secret=True)
    bring(party, "Rain [[loud]] #tag", start=5)
    files = vault(campaign)
    assert [PurePosixPath(path).stem for path in files if "/Hexes/" in path] == [
        "0101",
        "x y",
        "X y (2)",
        "_CON",
    ]
    april = files["Thornmoor weather/Months/1200-04 April.md"]
    assert properties(april)["parties"] == [party.name]
    assert r"Rain \[\[loud\]\] \#tag" in april
    assert "The lair" in april
    assert "The lair" not in "".join(vault(campaign, for_gm=False).values())


def test_feast_days_take_no_months_number(db):
    assert "Thornmoor weather/Months/1021-02 Bloom.md" in vault(make_campaign(calendar=VALE))
