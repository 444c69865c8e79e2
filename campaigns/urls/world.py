"""The addresses of the home page, and of a campaign's hexes, regions, effects and settings."""

from django.urls import include, path

from campaigns.views import clock, hexes, home, own_effects, settings, towns

campaign = [
    path("hexes/", hexes.hexes, name="hexes"),
    path("hexes/new/", hexes.edit_hex, name="hex-new"),
    path("hexes/<int:pk>/", hexes.hex_page, name="hex"),
    path("hexes/<int:pk>/edit/", hexes.edit_hex, name="hex-edit"),
    path("hexes/<int:pk>/delete/", hexes.remove_hex, name="hex-delete"),
    path("hexes/<int:pk>/town-link/", towns.town_link, name="town-link"),
    path("clock/", clock.clock_page, name="clock"),
    path("settings/", settings.settings, name="settings"),
    path("settings/delete/", settings.delete, name="campaign-delete"),
    path("effects/", own_effects.effects, name="effects"),
    path("effects/game/", own_effects.choose_game, name="game"),
    path("effects/new/", own_effects.edit, name="effect-new"),
    path("effects/import/", own_effects.import_set, name="effects-import"),
    path("effects/export.csv", own_effects.export_set, name="effects-export"),
    path("effects/<slug:key>/", own_effects.edit, name="effect"),
    path("effects/<slug:key>/delete/", own_effects.remove, name="effect-delete"),
    path("regions/", settings.regions, name="regions"),
    path("regions/new/", settings.edit_region, name="region-new"),
    path("regions/<int:pk>/", settings.edit_region, name="region"),
    path("regions/<int:pk>/delete/", settings.remove_region, name="region-delete"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("new/", home.new_campaign, name="campaign-new"),
    path("sample/", home.open_sample, name="sample"),
    path("c/<slug:slug>/", include(campaign)),
]
