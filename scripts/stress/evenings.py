"""A trial in which a GM types real dice every day, and opens the table and the map after each ruling."""

import re
from collections.abc import Iterator

from django.urls import reverse

from campaigns.models import Campaign
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import import_hexes, memory_mb, new_campaign, press, signed_in
from scripts.visitor import Visitor
from weather.overland.rolls import Totals, roll_dice

HEXES = 100
MOST_GROWTH = 1.2
DAYS_CORRECTED = 20


def run(rig: Rig) -> Iterator[Row]:
    campaign, evenings = new_campaign(), rig.sizes.evenings
    import_hexes(rig.install, campaign, HEXES)
    with rig.install.serving() as server:
        gm, memory = signed_in(campaign.owner, server.port), []
        for _ in range(evenings):
            play_an_evening(gm, campaign)
            memory.append(memory_mb(server, "VmRSS"))
        early, late = memory[evenings // 10 - 1], memory[-1]
        yield Row(
            f"{evenings:,} evenings of typed dice and a map of {HEXES} hexes",
            f"{early:.0f} MB after {evenings // 10:,}, and {late:.0f} MB after all",
            late <= MOST_GROWTH * early,
        )
        with rig.install.serving() as second:
            yield corrected_elsewhere(gm, gm.at(second.port), campaign)


def play_an_evening(gm: Visitor, campaign: Campaign) -> None:
    party = campaign.parties.get()
    type_dice(gm, campaign, "today", roll_dice("typed", party.day).totals)
    assert gm.get(party.get_absolute_url()).status == 200
    drawn_map(gm, campaign)
    assert press(gm, "next-day", party, revision_of(campaign)).status == 200


def corrected_elsewhere(here: Visitor, elsewhere: Visitor, campaign: Campaign) -> Row:
    """One server has the map in its caches while the other corrects past days, and undoes that."""
    before = drawn_map(here, campaign)
    type_dice(elsewhere, campaign, f"-{DAYS_CORRECTED}", Totals(2, 2, 2), DAYS_CORRECTED + 1)
    corrected = drawn_map(here, campaign)
    agree = corrected == drawn_map(elsewhere, campaign) != before
    elsewhere.post(reverse("undo", args=[campaign.slug]), {"revision": revision_of(campaign)})
    restored = drawn_map(here, campaign) == before
    return Row(
        "A second server corrects those dice, and undoes it",
        f"the first one’s map {'follows' if agree and restored else 'does not follow'} both",
        agree and restored,
    )


def type_dice(gm: Visitor, campaign: Campaign, first_day: str, totals: Totals, days: int = 1) -> None:
    fields = {
        **{f"{roll}_dice": total for roll, total in totals._asdict().items()},
        "first_day": first_day,
        "days": days,
        "hex": campaign.parties.get().hex.label,
        "reach": "climate",
        "confirmed": "",
        "revision": revision_of(campaign),
    }
    assert gm.post(reverse("ruling-new", args=[campaign.slug]), fields).status == 302


def drawn_map(gm: Visitor, campaign: Campaign) -> list[str]:
    """The drawings on the map's page, but for its icons, which a passing message may add to."""
    page = gm.get(f"{reverse('map', args=[campaign.slug])}?layer=temperature")
    assert page.status == 200
    return re.findall(r'<svg(?! class="icon").*?</svg>', page.text, re.DOTALL)


def revision_of(campaign: Campaign) -> int:
    campaign.refresh_from_db(fields=["revision"])
    return campaign.revision
