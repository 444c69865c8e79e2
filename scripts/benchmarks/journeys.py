"""Times a journey's plan on a huge map, Next day along one, and the players' page during one."""

from collections.abc import Iterator
from statistics import median

from django.urls import reverse

from campaigns.models import Campaign, Hex, Party
from campaigns.play.campaigns import change_settings
from campaigns.play.journeys import plan_journey, set_out
from campaigns.play.parties import edit_party
from scripts.benchmarks.map import with_a_world
from scripts.benchmarks.tools import (
    Figure,
    click,
    gm_client,
    new_campaign,
    player_client,
    processor_seconds,
    queries_of,
    sample_party,
    seconds,
    visit,
)
from weather.overland.way_to_play import WayToPlay

PLANNED_DAYS = 30
JOURNEYS, DAYS_OF_EACH = 5, 16


def measure() -> Iterator[Figure]:
    campaign = with_a_world(new_campaign(200), 100)
    for way in WayToPlay:
        yield from _plan(campaign, way)
    yield _next_day()


def _plan(campaign: Campaign, way: WayToPlay) -> Iterator[Figure]:
    """From one corner to the other, so that the search covers the map. The pace is set to make it 30 days."""
    party, far = campaign.parties.get(), _furthest_land(campaign)
    change_settings(campaign=campaign, revision=campaign.revision, hex_miles=6, **way.options._asdict())
    miles = plan_journey(_sailing(party, 100), far).level_miles / PLANNED_DAYS
    while (days := len(plan_journey(_sailing(party, miles), far).leaving_in(0).days)) > PLANNED_DAYS + 2:
        miles *= 1.1
    # A seed of its own, so that nothing is remembered.
    change_settings(campaign=campaign, revision=campaign.revision, seed=f"plan {way}")

    plan = visit(
        gm_client(), reverse("journey", args=[campaign.slug, party.pk]), {"to": far.label}, htmx=True
    )
    case = f"about {days} days across 10,000 hexes, {way}"
    yield Figure(
        f"A plan of {case}, first and again", f"{seconds(plan):.2f} s, {seconds(plan):.2f} s", "0.5 s"
    )
    campaign.hexes.update(revealed=True)
    set_out(party=party, revision=campaign.revision, to=far)
    page = visit(player_client(), reverse("player", args=[party.token]), htmx=True)
    yield Figure(
        f"The players' page on that journey, {way}, all of it known",
        f"{min(seconds(page), seconds(page)):.2f} s",
    )


def _sailing(party: Party, miles: float) -> Party:
    means = {"miles_a_day": miles, "boat_miles": miles}
    edit_party(
        party=party, revision=party.campaign.revision, name="Us", wheels=False, keeps_to_road=True, **means
    )
    return party


def _furthest_land(campaign: Campaign) -> Hex:
    here = campaign.parties.all()[0].hex.position
    land = campaign.hexes.exclude(terrain="sea").order_by("pk")
    return max(land, key=lambda hex: campaign.grid.distance(here, hex.position))


def _next_day() -> Figure:
    """Two samples take turns. One crosses its map and back, and the other stays in camp."""
    going, staying = sample_party(), sample_party()
    rounds = []
    for _ in range(JOURNEYS):
        going.refresh_from_db()
        set_out(party=going, revision=going.campaign.revision, to=_furthest_land(going.campaign))
        rounds += [
            [processor_seconds(click(party)) for party in (going, staying)] for _ in range(DAYS_OF_EACH)
        ]
    on_the_way, in_camp = (median(times) for times in zip(*rounds, strict=True))
    measured = f"{on_the_way / in_camp:.2f} times as long, {queries_of(click(going))} queries"
    return Figure("Next day on a journey against in camp, the sample", measured, "1.2 times")
