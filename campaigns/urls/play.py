"""The addresses of the table page, parties, characters, notes, rulings and undo."""

from django.urls import URLPattern, URLResolver, include, path

from campaigns.views import (
    calculators,
    characters,
    checks,
    hazards,
    journeys,
    notes,
    parties,
    rulings,
    table,
    webhooks,
)

party = [
    path("", parties.edit_party, name="party"),
    path("next/", table.next_day, name="next-day"),
    path("journey/", journeys.planner, name="journey"),
    path("journey/head/", journeys.head_for, name="head-for"),
    path("journey/on/", journeys.play_on, name="play-on"),
    path("journey/camp/", journeys.camp, name="camp"),
    path("journey/stop/", journeys.stop, name="stop-journey"),
    path("rule/", rulings.quick_ruling, name="quick-ruling"),
    path("travel/", table.travel, name="travel"),
    path("start/", table.start_here, name="start-here"),
    path("skip/", table.skip, name="skip"),
    path("cross/", table.cross, name="cross"),
    path("cross/<int:hex_pk>/", table.count_as_the_day, name="count-as-the-day"),
    path("shelter/", table.shelter, name="shelter"),
    path("shelter/some/", characters.shelter, name="shelter-some"),
    path("cold-and-heat/", hazards.page, name="hazards"),
    path("cold-and-heat/roll/", hazards.roll, name="roll-hazards"),
    path("note/", table.note_today, name="note-today"),
    path("notes/new/", notes.new_note, name="note-new"),
    path("calculators/", calculators.calculators, name="calculators"),
    path("checks/", checks.checks_page, name="checks"),
    path("checks/roll/", checks.roll, name="roll-checks"),
    path("link/", parties.link, name="party-link"),
    path("post/", webhooks.post_from_the_table, name="party-post"),
    path("split/", parties.split, name="split"),
    path("merge/", parties.merge, name="merge"),
    path("retire/", parties.retire, name="retire"),
    path("characters/new/", characters.new_character, name="character-new"),
    path("characters/<int:character_pk>/", characters.change_character, name="character"),
    path("characters/<int:character_pk>/move/", characters.move, name="character-move"),
    path("characters/<int:character_pk>/remove/", characters.drop_character, name="character-remove"),
]

campaign: list[URLPattern | URLResolver] = [
    path("", table.table_page, name="table"),
    path("undo/", table.undo_or_redo, {"redo": False}, name="undo"),
    path("redo/", table.undo_or_redo, {"redo": True}, name="redo"),
    path("parties/", parties.party_list, name="parties"),
    path("parties/new/", parties.new_party, name="party-new"),
    path("parties/<int:pk>/", include(party)),
    path("notes/<int:pk>/", notes.change_note, name="note-edit"),
    path("notes/<int:pk>/delete/", notes.remove_note, name="note-delete"),
    path("rulings/", rulings.rulings, name="rulings"),
    path("rulings/new/", rulings.new_ruling, name="ruling-new"),
    path("rulings/<int:pk>/withdraw/", rulings.withdraw, name="ruling-withdraw"),
]

urlpatterns = [path("c/<slug:slug>/", include(campaign))]
