"""The addresses of the journal, the year ahead and backups."""

from django.urls import path

from campaigns.views import backups, journal

urlpatterns = [
    path("c/<slug:slug>/journal/", journal.gm_journal, name="journal"),
    path("c/<slug:slug>/journal/<slug:page>/", journal.gm_journal, name="journal"),
    path("p/<slug:token>/journal/", journal.player_journal, name="player-journal"),
    path("p/<slug:token>/journal/<slug:page>/", journal.player_journal, name="player-journal"),
    path("c/<slug:slug>/hexes/<int:pk>/year-ahead/", journal.year_ahead_page, name="year-ahead"),
    path("c/<slug:slug>/backup/", backups.backup_page, name="backup"),
    path("c/<slug:slug>/backup/file/", backups.backup_file, name="backup-file"),
    path("restore/", backups.restore_page, name="restore"),
]
