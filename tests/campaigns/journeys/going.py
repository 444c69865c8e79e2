from campaigns.play import days, journeys, parties
from tests.factories import act


def at(party, label):
    return party.campaign.hexes.get(label=label)


def set_out(party, to, via="", **more):
    act(journeys.set_out, party, to=at(party, to), via=[at(party, one) for one in via.split()], **more)


def wakings(party, count):
    """Presses Next day. Gives each morning's hex, with any miles carried."""
    mornings = []
    for _ in range(count):
        act(days.next_day, party)
        party.refresh_from_db(fields=["hex", "journey"])
        carried = party.under_way and party.under_way.carried
        mornings.append(party.hex.label + (f"+{carried:g}" if carried else ""))
    return " ".join(mornings)


def equip(party, **means):
    usual = {"name": party.name, "miles_a_day": 24, "wheels": False, "keeps_to_road": True}
    act(parties.edit_party, party, **usual | means)
