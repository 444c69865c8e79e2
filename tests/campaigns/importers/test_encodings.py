"""Whatever reads a file names an encoding that had to be guessed."""

import json
from io import StringIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse
from pytest_django.asserts import assertContains

from campaigns.importers.calendars import read_calendar
from tests.campaigns.importers.calendars.files import donjon

NAMED = "The file was read as Windows-1250. If names look wrong, save it as UTF-8"
MAP = "Hex;Terrain;Name\n0101;forest;Plzeň\n0102;hills;Győr\n".encode("cp1250")


def said(tmp_path, data, *command):
    path, errors = tmp_path / "file", StringIO()
    path.write_bytes(data)
    call_command(*command, str(path), stdout=StringIO(), stderr=errors)
    return errors.getvalue()


def upload(client, campaign, route, data):
    return client.post(reverse(route, args=[campaign.slug]), {"file": SimpleUploadedFile("file", data)})


def test_a_maps_preview_and_command(gm_client, campaign, tmp_path):
    preview = upload(gm_client, campaign, "map-import", MAP)
    assertContains(preview, NAMED)
    assertContains(preview, "Names: Plzeň, Győr.")
    assert NAMED in said(tmp_path, MAP, "import_map", "--check")


def test_a_calendar(tmp_path):
    data = json.dumps(donjon() | {"weekdays": ["Pondělí", "Středa", "Čtvrtek"]}, ensure_ascii=False)
    assert "Středa" in read_calendar(data.encode("cp1250")).calendar.weekdays
    assert NAMED in said(tmp_path, data.encode("cp1250"), "import_calendar", "--check")


def test_a_table_of_climates(gm_client, campaign):
    data = "Podnebí pro Plzeň a střední Čechy\nCfb;summer;1;1;1;1\n".encode("cp1250")
    assertContains(upload(gm_client, campaign, "climate-import", data), NAMED)


def test_a_file_of_dice(tmp_path):
    data = "# Počasí pro Plzeň a střední Čechy\n7 11 4\n".encode("cp1250")
    assert NAMED in said(tmp_path, data, "roll", "--modifiers=0,0,0,0", "--dice")
