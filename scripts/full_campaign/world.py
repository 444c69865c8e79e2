"""A world with an imported calendar and map, two hemispheres and climates of its own."""

from dataclasses import replace
from pathlib import Path

from django.contrib.auth.models import User

from campaigns.importers.calendars import read_calendar
from campaigns.importers.maps.values import Choices
from campaigns.models import Campaign
from campaigns.play.campaigns import create_campaign
from campaigns.play.climates import add_climate, set_modifiers
from campaigns.play.map_import import import_map
from campaigns.play.map_plan import plan_import
from campaigns.play.regions import save_region
from weather.climate import builtin
from weather.grid import Layout
from weather.overland.inputs import Modifiers
from weather.season import Season

CALENDAR_FILE = Path(__file__).with_name("calendar.json")
MAP_FILE = Path(__file__).with_name("map.csv")
# It brings a supernatural event in the first month.
SEED = "full-11"


def make_world(owner: User, name: str) -> Campaign:
    calendar = read_calendar(CALENDAR_FILE.read_bytes()).calendar
    campaign = create_campaign(
        owner=owner, name=name, climate="Cfb", calendar=calendar, party_name="Red Company", seed=SEED
    )
    invented = replace(builtin("Cfc"), code="Mistmoor", name="The misty moors")
    add_climate(campaign=campaign, revision=campaign.revision, climate=invented)
    edits = {
        "Cfb": {Season.SPRING: Modifiers(1, -2, 3, 1)},
        "Mistmoor": {Season.SUMMER: Modifiers(0, 0, 4, -3)},
    }
    set_modifiers(campaign=campaign, revision=campaign.revision, table=edits)
    plan = plan_import(campaign, MAP_FILE.read_bytes(), Choices(layout=Layout.FLAT_ODD))
    import_map(campaign=campaign, revision=campaign.revision, plan=plan)
    for region, wind, base_ft in zip(campaign.regions.all(), ("W", "SE"), (200, 1000), strict=True):
        region.campaign, region.prevailing_wind, region.base_elevation_ft = campaign, wind, base_ft
        region.supernatural_table = "Frogs fall with the dew.\nShadows point at the sun."
        save_region(region=region, revision=campaign.revision)
    return campaign
