"""The addresses of battles and of the opponent's link."""

from django.urls import include, path

from campaigns.views.battles import actions, page, setup

one_battle = [
    path("", page.show, name="battle"),
    path("log.md", page.download_log, name="battle-log"),
    path("settings/", setup.settings, name="battle-settings"),
    path("delete/", setup.delete, name="battle-delete"),
    path("play/", actions.play, name="battle-play"),
    path("answer/", actions.answer, name="battle-answer"),
    path("throw/", actions.throw, name="battle-throw"),
    path("undo/", actions.undo, name="battle-undo"),
    path("markers/", actions.add_marker, name="battle-marker-add"),
    path("markers/<int:number>/", actions.move_marker, name="battle-marker"),
    path("markers/<int:number>/remove/", actions.remove_marker, name="battle-marker-remove"),
    path("trace/", actions.trace, name="battle-trace"),
    path("spiral/", actions.take_spiral, name="battle-spiral"),
    path("link/", actions.share, name="battle-link"),
    path("link/revoke/", actions.stop_sharing, name="battle-link-revoke"),
]

urlpatterns = [
    path("battles/", setup.every_battle, name="battles"),
    path("battles/new/", setup.new, name="battle-new"),
    path("battles/<int:pk>/", include(one_battle)),
    path("c/<slug:slug>/battles/", setup.campaign_battles, name="campaign-battles"),
    path("watch/<str:token>/", page.watch, name="watch"),
]
