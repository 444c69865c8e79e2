import io
import re
from itertools import combinations
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pypdf import PdfReader
from reportlab import rl_config

from campaigns.history.maps import seen_by
from campaigns.journal import routes
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.route_labels import END_RADIUS, labels_for
from campaigns.journal.route_map import PENS, route_map
from campaigns.journal.selection import Selection
from campaigns.maps.shapes import Shapes
from campaigns.models import Hex
from campaigns.play.days import next_day
from campaigns.play.parties import form_party
from campaigns.play.today import cross
from tests.campaigns.journal.files import exported, pdf_pages
from tests.factories import act, add_hex, rule, skip
from weather.grid import Layout, Position, label_for
from weather.terrain import Terrain
from weather.units import Units

JOURNAL = "/c/thornmoor/journal/"
NAMES = {"0101": "Home", "0103": "The Ford", "0303": "Tower", "0201": "Hidden Lair"}


@pytest.fixture
def land(campaign):
    """Twelve hexes by twelve, by label. All are grassland but 0201, a swamp."""
    region = campaign.regions.get()
    Hex.objects.bulk_create(
        Hex(
            campaign=campaign, region=region, column=at.column, row=at.row, label=label_for(at), climate="Cfb"
        )
        for at in (Position(column, row) for column in range(1, 13) for row in range(1, 13))
        if at != (1, 1)
    )
    for label, name in NAMES.items():
        campaign.hexes.filter(label=label).update(name=name)
    campaign.hexes.filter(label="0201").update(terrain="swamp")
    return {hex.label: hex for hex in campaign.hexes.all()}


@pytest.fixture
def walker(party, land):
    """Leaves 0101 on day 1, and is in 0303 on day 4. On day 3 it crosses 0203 without a stop."""
    walk(party, land, "0102", "0103")
    act(cross, party, route=[land["0203"], land["0303"]])
    skip(party, 1)
    return party


def walk(party, land, *labels):
    for label in labels:
        act(next_day, party, to=land[label])


def another(campaign, land, name, start, *labels):
    party = form_party(campaign=campaign, revision=campaign.revision, name=name, hex=land[start], day=1)
    walk(party, land, *labels)
    return party


def points(land, *labels):
    return [Shapes(land[label].campaign.grid).centre(land[label].position) for label in labels]


def drawn_for(campaign, for_gm=True, **filters):
    return route_map(Selection(campaign, for_gm, **filters))


def test_the_line_follows_the_party_and_its_camps_are_where_it_slept(campaign, walker, land):
    (line,) = drawn_for(campaign).lines
    assert line.strokes == [points(land, "0101", "0102", "0103", "0203", "0303")]
    assert [line.start, line.end] == points(land, "0101", "0303")
    assert line.camps == points(land, "0102", "0103", "0303")
    assert line.summary.startswith("From 0101 Home to 0303 Tower, by way of The Ford: 4 hexes, ")


def test_a_party_that_never_moved_gets_no_map(gm_client, campaign, party, land):
    skip(party, 3)
    assert not any("journal-route" in gm_client.get(f"{JOURNAL}{page}/").text for page in ("month", "year"))
    assert "The route" not in " ".join(pdf_pages(exported(campaign, "pdf")))
    another(campaign, land, "Scouts", "0505", "0506")
    assert [line.party for line in drawn_for(campaign).lines] == ["Scouts"]


def test_the_filters_hold_for_the_map(gm_client, campaign, walker, land):
    scouts = another(campaign, land, "Scouts", "0909", "0910")
    assert drawn_for(campaign, first=2, last=2).lines[0].strokes == [points(land, "0102", "0103")]
    assert drawn_for(campaign, first=4) is None
    for page in ("month", "year"):
        shown = gm_client.get(f"{JOURNAL}{page}/", {"party": scouts.pk}).context["route"]
        assert [line.party for line in shown.drawn.lines] == ["Scouts"]
    assert "Scouts" not in pdf_pages(exported(campaign, "pdf", party=walker))[1]


def test_days_that_are_filtered_out_leave_a_gap(campaign, walker, land):
    for day, wind_mph in ((1, 70), (2, 5), (3, 70)):
        rule(walker, first_day=day, wind_mph=wind_mph)
    (line,) = drawn_for(campaign, kind="stormy").lines
    assert line.strokes == [points(land, "0101", "0102"), points(land, "0103", "0203", "0303")]


def test_a_stretch_that_is_walked_again_is_drawn_once(campaign, party, land):
    walk(party, land, *["0102", "0101"] * 2)
    (line,) = drawn_for(campaign).lines
    assert line.strokes == [points(land, "0101", "0102")]
    assert line.summary.startswith("From 0101 Home and back: 4 hexes")


@pytest.mark.parametrize("layout", Layout)
def test_the_terrain_is_cropped_to_the_route_and_fills_the_frame(campaign, land, layout):
    campaign.layout = layout
    scouts = another(campaign, land, "Scouts", "0606", "0607")
    drawn, centre = drawn_for(campaign, party=scouts), Shapes(layout).centre
    x, y, width, height = drawn.plate.box
    reaching = {
        at
        for at in (centre(hex.position) for hex in land.values())
        if abs(at[0] - x - width / 2) < width / 2 + 30 and abs(at[1] - y - height / 2) < height / 2 + 30
    }
    assert drawn.terrains.keys() == reaching
    assert 30 < len(reaching) < 70


def test_the_longest_routes_get_a_line_each_with_dashes_and_a_number_of_its_own(campaign, walker, land):
    another(campaign, land, "Idlers", "1201", "1202")
    for column in range(4, 3 + len(PENS)):
        another(campaign, land, f"Band {column}", f"0{column}01", f"0{column}09")
    lines = drawn_for(campaign).lines
    assert len({line.pen.dashes for line in lines}) == len({line.number for line in lines}) == len(PENS)
    page = pdf_pages(exported(campaign, "pdf"))[1]
    assert "6 longest routes of 7" in page
    assert "Idlers" not in page


def test_players_get_the_hexes_of_their_own_map(campaign, walker, land):
    scouts = another(campaign, land, "Scouts", "0401", "0402")
    campaign.hexes.filter(label="0302").update(revealed=True)

    def seen(*parties):
        return {at for one in parties for at in points(land, *(hex.label for hex in seen_by(one)))}

    assert drawn_for(campaign, for_gm=False, party=walker).terrains.keys() == seen(walker)
    assert drawn_for(campaign, for_gm=False).terrains.keys() == seen(walker, scouts)
    assert drawn_for(campaign, for_gm=False, first=3).terrains.keys() == seen(walker)


def test_unseen_hexes_change_no_byte_of_what_players_get(client, campaign, walker, land, monkeypatch):
    monkeypatch.setattr(rl_config, "invariant", 1)
    scouts = another(campaign, land, "Scouts", "0401", "0402")
    link = reverse("player-journal", args=[walker.token])

    def own():
        pages = [client.get(f"{link}{page}/").text for page in ("month", "year")]
        assert all("journal-route" in page and "Scouts" not in page for page in pages)
        tokenless = [re.sub(r"\b\w{64}\b", "", page) for page in pages]
        return tokenless, client.get(f"{link}download/?format=pdf").getvalue()

    before, everyones, gms = own(), exported(campaign, "pdf", for_gm=False), exported(campaign, "pdf")
    unseen, dice = campaign.hexes.filter(visits=None), Random(1)
    for hex in unseen.filter(column__lt=7, row__lt=7):
        hex.terrain, hex.name = dice.choice(list(Terrain)), f"龍 {hex.label}"
        hex.save()
    unseen.filter(row__in=(2, 5)).delete()
    add_hex(campaign, "0001", terrain="sea")
    assert exported(campaign, "pdf", for_gm=False) == everyones
    assert exported(campaign, "pdf") != gms
    campaign.hexes.filter(visits__party=scouts).update(terrain="mountains", name="Eyrie")
    assert own() == before


def test_names_stay_text_and_missing_letters_are_warned_of(gm_client, campaign, walker):
    campaign.hexes.filter(label="0201").update(name="<b>R&D</b> 龍")
    campaign.parties.update(name="<i>Band")
    page = gm_client.get(f"{JOURNAL}month/").text
    assert "&lt;b&gt;R&amp;D&lt;/b&gt; 龍</text>" in page
    assert "<i>Band" not in page
    journal = journal_of(Selection(campaign, for_gm=True), Units.IMPERIAL)
    data = b"".join(FORMATS["pdf"].write(journal))
    assert all(words in pdf_pages(data)[1] for words in ("<b>R&D</b> □", "<i>Band"))
    assert "lacks 龍" in journal.warnings[0]
    assert not PdfReader(io.BytesIO(data)).pages[1].images


def test_labels_keep_apart_and_camps_go_when_they_do_not_fit(campaign, walker, land):
    for name in ("Scouts", "Porters"):
        another(campaign, land, name, "0101", "1212")
    campaign.hexes.update(name="A long name of a place that goes on and on")
    drawn = drawn_for(campaign)
    large, small = labels_for(drawn, 600, 600, 13), labels_for(drawn, 150, 150, 13)
    assert (bool(large.camps), small.camps) == (True, [])
    assert 2 < len(large.names) <= 12
    for (ax, ay), (bx, by) in combinations([one.at for one in large.ends], 2):
        assert max(abs(ax - bx), abs(ay - by)) > 1.8 * END_RADIUS * 13
    for (ax, ay), (bx, by) in combinations([one.at for one in large.names], 2):
        assert abs(ax - bx) > 160 or abs(ay - by) > 13


@pytest.mark.parametrize("for_gm", [True, False])
def test_a_long_route_takes_the_queries_of_a_short_one(campaign, walker, monkeypatch, for_gm):
    with CaptureQueriesContext(connection) as short:
        before = drawn_for(campaign, for_gm)
    skip(walker, 60)
    monkeypatch.setattr(routes, "BATCH", 2)
    with CaptureQueriesContext(connection) as long:
        assert drawn_for(campaign, for_gm) == before
    assert len(short) == len(long) == 4
