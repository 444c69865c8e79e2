"""The addresses for bringing a campaign, and for importing its weather log."""

from django.urls import path

from campaigns.views.log_import import log_import
from campaigns.views.moving_in import moving_in, play_history

urlpatterns = [
    path("c/<slug:slug>/settings/move-in/", moving_in, name="moving-in"),
    path("c/<slug:slug>/settings/move-in/history/", play_history, name="play-history"),
    path("c/<slug:slug>/journal/import/", log_import, name="log-import"),
]
