"""The addresses of a party's page for players, and of its JSON."""

from django.urls import path

from campaigns.views import home_screen, players

urlpatterns = [
    path("p/<str:token>/", players.player_page, name="player"),
    path("p/<str:token>/news/", players.poll, name="player-poll"),
    path("p/<str:token>/forecast.json", players.forecast_json, name="player-json"),
    path("p/<str:token>/manifest.webmanifest", home_screen.manifest, name="player-manifest"),
]
