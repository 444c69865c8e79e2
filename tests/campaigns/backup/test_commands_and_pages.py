import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaigns.backup.writing import write_backup
from campaigns.forms import backups
from campaigns.models import Campaign
from tests.factories import UserFactory


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


def upload(client, data):
    return client.post("/restore/", {"file": SimpleUploadedFile("backup.json", data)})


def test_the_commands_back_up_and_restore_for_another_gm(campaign, tmp_path):
    file, heir = tmp_path / "backup.json", UserFactory()
    run("backup", campaign.slug, "--output", file)
    slug = json.loads(run("restore", file, "--owner", heir.username, "--format", "json"))["campaign"]
    assert heir.campaigns.get().slug == slug
    assert run("backup", slug) == file.read_text()


def test_restoring_names_a_missing_file_or_account(campaign, tmp_path):
    file = tmp_path / "backup.json"
    with pytest.raises(CommandError, match=r"Cannot use .*backup\.json"):
        run("restore", file, "--owner", campaign.owner.username)
    file.write_bytes(write_backup(campaign))
    with pytest.raises(CommandError, match=f"no account named 'nobody'.*{campaign.owner.username}"):
        run("restore", file, "--owner", "nobody")


def test_a_downloaded_backup_can_be_uploaded(gm_client, campaign):
    response = gm_client.get("/c/thornmoor/backup/file/")
    assert response["Content-Disposition"] == 'attachment; filename="thornmoor-backup.json"'
    assert upload(gm_client, response.content).url == "/c/thornmoor-2/journal/"
    assert campaign.owner.campaigns.count() == 2


def test_a_refused_upload_says_why_and_makes_nothing(gm_client, campaign, monkeypatch):
    data = write_backup(campaign)
    assert "cut off" in upload(gm_client, data[:-20]).text
    assert gm_client.post("/restore/").status_code == 422
    monkeypatch.setattr(backups, "LARGEST_UPLOAD_MB", 0)
    assert " restore&#x27; instead" in upload(gm_client, data).text
    assert Campaign.objects.count() == 1


def test_only_a_campaigns_gms_can_back_it_up(client, campaign):
    addresses = ("/c/thornmoor/backup/", "/c/thornmoor/backup/file/")
    assert {client.get(address).status_code for address in (*addresses, "/restore/")} == {302}
    client.force_login(other := UserFactory())
    assert {client.get(address).status_code for address in addresses} == {404}
    campaign.co_gms.add(other)
    assert {client.get(address).status_code for address in addresses} == {200}
