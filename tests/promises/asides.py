"""What a GM does between acts of play: things that are on no undo stack, work on the map, Undo and Redo."""

from contextlib import suppress

from hypothesis import strategies as st

from campaigns.models import Action, Battle, Hex, Note, Region
from campaigns.play import hexes, notes, painting, parties, regions, undo
from campaigns.play.campaigns import change_settings
from tests.factories import act
from tests.promises.evenings import OPTIONS, make_move, moves, pick, small
from weather.errors import InputError
from weather.grid import Position

NAMES = ["Inn", "INN", "Road", "The party"]
UNSTACKED = ["note", "reword", "strike", "battle", "rename", "link", "option"]
ON_THE_MAP = ["grid", "paint", "erase", "add hex", "edit hex", "delete hex", "add region", "delete region"]


def of_kinds(kinds):
    return st.tuples(st.sampled_from(kinds), small, small)


def mixed(*kinds):
    return st.lists(st.one_of(*kinds), min_size=12, max_size=24)


evenings_of_parties = mixed(
    moves,
    of_kinds(["split", "merge", "form", "retire", "enlist", "next"]),
    of_kinds(UNSTACKED),
    of_kinds(["note", "battle", "rename"]),
    of_kinds(["undo", "undo", "redo"]),
)
evenings_on_the_map = mixed(
    of_kinds(ON_THE_MAP), of_kinds(["undo map", "redo map", "battle", "travel", "undo", "redo", "option"])
)


def step(campaign, stack, reverse):
    if stack == Action.Stack.MAP:
        return painting.step_history(campaign=campaign, revision=campaign.revision, step=reverse)
    return reverse(campaign=campaign, revision=campaign.revision)


def do(campaign, kind, who, what):
    party = pick(campaign.parties.filter(active=True), who)
    asides = _unstacked(campaign, party, what) | _on_the_map(campaign, who, what) if kind != "rule" else {}
    with suppress(InputError):
        asides[kind]() if kind in asides else make_move(campaign, kind, who, what)
    campaign.refresh_from_db()


def _unstacked(campaign, party, number):
    at, note = {"revision": campaign.revision}, pick(Note.objects.filter(party__campaign=campaign), number)
    if note:
        note.party.campaign = campaign
    day, odd, option = party.day + number % 4 - 1, bool(number % 2), OPTIONS[number % len(OPTIONS)]
    pace = {"miles_a_day": 10 + number, "wheels": odd, "keeps_to_road": odd}
    fought = {"party": party, "hex": campaign.hexes.latest("pk"), "day": day, "width": 48, "depth": 48}
    return {
        "note": lambda: act(notes.add_note, party, day=day, text=f"For {party.key}", secret=number > 8),
        "reword": lambda: note and notes.edit_note(note=note, text=f"{note.text}!", secret=note.secret, **at),
        "strike": lambda: note and notes.delete_note(note=note, **at),
        "battle": lambda: Battle.objects.create(
            owner=campaign.owner, campaign=campaign, game="middle-earth", **fought
        ),
        "rename": lambda: act(parties.edit_party, party, name=NAMES[number % len(NAMES)], **pace),
        "link": lambda: act(parties.set_link, party, shared=odd),
        "option": lambda: change_settings(campaign=campaign, **at, **{option: not getattr(campaign, option)}),
        "retire": lambda: act(parties.retire, party),
        "undo": lambda: step(campaign, Action.Stack.PLAY, undo.undo),
        "redo": lambda: step(campaign, Action.Stack.PLAY, undo.redo),
    }


def _on_the_map(campaign, which, number):
    at, hex, region = {"revision": campaign.revision}, pick(campaign.hexes, which), campaign.regions.last()
    blank, newest = {"region": region, "climate": "Dfb"}, campaign.hexes.latest("pk")
    field, value = [("terrain", "sea"), ("terrain", "hills"), ("climate", "Af"), ("region", region)][
        number % 4
    ]
    grid = {"layout": campaign.grid, "first": Position(1, 1), "columns": 2 + number % 3, "rows": 3}

    def edit_hex():
        hex.name, hex.terrain = f"Hex {campaign.revision}", ["forest", "sea"][number % 2]
        hexes.save_hex(hex=hex, **at)

    return {
        "grid": lambda: painting.add_grid(campaign=campaign, **at, **grid, **blank),
        "paint": lambda: painting.paint(campaign=campaign, hexes=[hex], field=field, value=value, **at),
        "erase": lambda: painting.erase(campaign=campaign, hexes=[*{hex, newest}], **at),
        "add hex": lambda: hexes.save_hex(
            hex=Hex(campaign=campaign, label=f"030{number % 4 + 1}", **blank), **at
        ),
        "edit hex": edit_hex,
        "delete hex": lambda: hexes.delete_hex(hex=newest, **at),
        "add region": lambda: regions.save_region(region=Region(campaign=campaign, name=f"R{number}"), **at),
        "delete region": lambda: regions.delete_region(region=region, **at),
        "undo map": lambda: step(campaign, Action.Stack.MAP, undo.undo),
        "redo map": lambda: step(campaign, Action.Stack.MAP, undo.redo),
    }
