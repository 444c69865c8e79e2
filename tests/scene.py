"""A campaign in which each of the GM's pages has something to show."""

from types import SimpleNamespace

from campaigns.play.characters import add_character
from campaigns.play.notes import add_note
from campaigns.play.own_effects import save_effect
from campaigns.play.parties import form_party
from campaigns.play.today import cross
from tests.factories import act, add_hex, rule, skip
from weather.overland.effects.own import OwnEffect
from weather.overland.sky import Sky


def set_the_scene(party):
    """On day 8, after a week of rain, Ada and Bram owe a check and have crossed into 0102."""
    campaign = party.campaign
    ford, spare = add_hex(campaign, "0102", name="Ford"), add_hex(campaign, "0103")
    form_party(campaign=campaign, revision=campaign.revision, name="Scouts", hex=ford, day=5)
    ada, _ = (act(add_character, party, name=name, health=11) for name in ("Ada", "Bram"))
    rule(party, sky="clear")
    rule(party, first_day=2, days=7, sky="rainy", high_f=60)
    skip(party, 7)
    act(cross, party, route=[ford])
    note = act(add_note, party, day=party.day, text="A heron.", secret=False)
    effect = OwnEffect("Forage −1", skies=(Sky.RAINY,))
    save_effect(campaign=campaign, revision=campaign.revision, effect=effect, instead_of=None)
    region = campaign.regions.create(key=2, name="Outland")
    table = campaign.get_absolute_url()
    ours = f"{table}parties/{party.pk}/"
    pages = {
        "new campaign": "/new/",
        "table": party.get_absolute_url(),
        "hexes": f"{table}hexes/",
        "new hex": f"{table}hexes/new/",
        "hex days": f"{table}hexes/{spare.pk}/",
        "hex": f"{table}hexes/{spare.pk}/edit/",
        "town link": f"{table}hexes/{ford.pk}/town-link/",
        "clock": f"{table}clock/",
        "moving in": f"{table}settings/move-in/",
        "picture": f"{table}map/picture/",
        "settings": f"{table}settings/",
        "delete": f"{table}settings/delete/",
        "effects": f"{table}effects/",
        "effect": f"{table}effects/{effect.key}/",
        "regions": f"{table}regions/",
        "new region": f"{table}regions/new/",
        "region": f"{table}regions/{region.pk}/",
        "rulings": f"{table}rulings/",
        "ruling": f"{table}rulings/new/",
        "note": f"{table}notes/{note.pk}/",
        "parties": f"{table}parties/",
        "new party": f"{table}parties/new/",
        "party": ours,
        "planner": f"{ours}journey/?to=0103",
        "new note": f"{ours}notes/new/?day=3",
        "new character": f"{ours}characters/new/",
        "character": f"{ours}characters/{ada.pk}/",
        "move": f"{ours}characters/{ada.pk}/move/",
        "shelter": f"{ours}shelter/some/",
        "cold and heat": f"{ours}cold-and-heat/",
        **{name: f"{ours}{name}/" for name in ("split", "merge", "link", "checks", "calculators")},
    }
    return SimpleNamespace(pages=pages, ada=ada, ford=ford)
