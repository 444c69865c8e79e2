def test_the_download_page_says_why_there_is_no_spreadsheet(gm_client, campaign, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    response = gm_client.get(f"/c/{campaign.slug}/journal/download/", {"format": "xlsx"})
    assert response.status_code == 422
    assert "put together in the temporary folder" in response.text
