"""A campaign in living weather that was moved in with its log and picture, and goes on between sessions."""

from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

from django.test import override_settings
from PIL import Image

from campaigns.history.checks import checks_of
from campaigns.history.exposure import travellers_of
from campaigns.history.world import calendar_of
from campaigns.importers.logs.rows import read_log
from campaigns.importers.logs.table import read_table
from campaigns.importers.logs.values import Choices
from campaigns.models import Campaign
from campaigns.play import calendar, characters, clock, days, journeys, painting, parties, picture, webhooks
from campaigns.play.campaigns import change_settings
from campaigns.play.checks import roll_checks
from campaigns.play.hazards import roll_hazards
from campaigns.play.hexes import save_hex
from campaigns.play.log_import import import_log
from campaigns.play.log_planning import plan_log, surroundings_of
from campaigns.play.own_effects import import_effects
from campaigns.play.regions import save_region
from campaigns.play.shelter import shelter_some
from campaigns.play.towns import make_town_link
from campaigns.play.undo import undo
from scripts.full_campaign.story import GM, GREY, RED
from scripts.staging import add_picture, picture_file
from weather.overland.effects.own import OwnEffect, Time
from weather.overland.ground import Ground
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.way_to_play import WayToPlay
from weather.terrain import Terrain

LOG_FILE = Path(__file__).with_name("log.csv")
CLOCKS_SET = datetime(2025, 3, 28, 12, tzinfo=UTC)
# No such host can exist, and no post is sent.
ORIGIN = "https://discord.invalid"
EFFECTS = [
    OwnEffect("Forage −2", skies=(Sky.SNOWY, Sky.RAINY), terrains=(Terrain.GRASSLAND, Terrain.FOREST)),
    OwnEffect("Bowstrings snap", feels_from_f=-90, feels_to_f=20, wind_from_mph=0, wind_to_mph=60),
    OwnEffect("Wolves follow", grounds=(Ground.SNOW, Ground.MUD), time=Time.NIGHT, secret=True),
]


def play_in_living_weather(campaign: Campaign) -> None:
    """Ends in mid-journey, with posts waiting, and with something to redo on all three stacks."""
    gm = GM(campaign)
    _move_in(gm)
    _play_each_game(gm)
    _open_the_table(gm)
    _begin_a_journey(gm)
    _think_again(gm)
    _leave_posts_half_sent(campaign)


def start_a_clock(campaign: Campaign, day: int) -> None:
    rate = {"game_days": 2, "real_days": 3, "hour": 2}
    clock.set_clock(
        campaign=campaign,
        revision=campaign.revision,
        now=CLOCKS_SET,
        day=day,
        time_zone="Europe/Warsaw",
        **rate,
    )


def _move_in(gm: GM) -> None:
    gm.world(change_settings, **WayToPlay.LIVING.options._asdict(), hex_miles=60, paces={"forest": 0.75})
    region = gm.campaign.regions.all()[0]
    region.latitude = 61.5
    gm.do(save_region, region=region)
    add_picture(gm.campaign, picture_file(96, 96), columns=4)
    gm.world(picture.share_picture, shared=True)
    _describe(gm, "A1", "A toll bridge, and the ferryman’s hut.\nHe is a spy.")
    gm.world(import_effects, effects=EFFECTS, replace=False)
    _import_the_log(gm, RED, first_day=-5)


def _describe(gm: GM, label: str, description: str) -> None:
    hex = gm.hex(label)
    hex.description = description
    gm.do(save_hex, hex=hex)


def _import_the_log(gm: GM, name: str, first_day: int) -> None:
    party, choices = gm.party(name), Choices(start=first_day)
    around = surroundings_of(party)
    log = read_log(read_table(LOG_FILE.read_bytes(), choices, around), choices, around)
    gm.do(import_log, plan=plan_log(party, log))


def _play_each_game(gm: GM) -> None:
    figures = {"survival_arctic": 13, "wetness": "wet", "constitution_save": -1, "armour": "heavy"}
    gm.play(RED, characters.add_character, name="Ἀθηνᾶ", health=12, figures=figures)
    gm.play(RED, characters.add_character, name="Борис", health=9)
    gm.world(parties.form_party, name=GREY, hex=gm.hex("A1"), day=1)
    gm.rule("A1", 2, RuledWeather(sky=Sky.RAINY, high_f=60, low_f=50), days=7)
    gm.rule("A1", 9, RuledWeather(high_f=-5, low_f=-30))
    gm.world(days.advance_all, days=8)
    for game, name in (("plain", GREY), ("5e", RED)):
        gm.world(change_settings, game=game)
        party = gm.party(name)
        day = checks_of(party, travellers_of(party), 1, party.day)[0].owed[0][0].day
        gm.play(name, roll_checks, day=day, typed={})
    first, second = gm.party(RED).characters.all()
    for game, night in (("gurps", False), ("5e", True)):
        gm.world(change_settings, game=game)
        gm.play(RED, roll_hazards, hours=3, night=night, typed={first.key: [4]})
    gm.play(RED, shelter_some, characters=[second], until_further_notice=True)


def _open_the_table(gm: GM) -> None:
    town = gm.do(make_town_link, hex=gm.hex("A1"))
    town.campaign = gm.campaign
    with override_settings(WEBHOOK_ORIGINS={ORIGIN}):
        for number, subject in enumerate((gm.party(RED), town, gm.party(GREY))):
            address = f"{ORIGIN}/api/webhooks/{number}/fixture"
            gm.do(webhooks.set_webhook, subject=subject, address=address)
    gm.do(webhooks.set_webhook, subject=gm.party(GREY), units="metric", automatic=False)
    gm.do(webhooks.send_test, subject=gm.party(GREY))
    start_a_clock(gm.campaign, day=gm.party(RED).day)
    gm.world(calendar.change_calendar, calendar=calendar_of(gm.campaign).starting_on(3))


def _begin_a_journey(gm: GM) -> None:
    means = {"miles_a_day": 40, "boat_miles": 70, "wheels": False, "keeps_to_road": True}
    gm.play(RED, parties.edit_party, name=RED, **means)
    gm.play(RED, journeys.set_out, to=gm.hex("D2"), via=[gm.hex("C1")], wait=1)
    gm.play(RED, days.next_day)
    gm.play(RED, days.next_day)
    gm.world(clock.catch_up, now=CLOCKS_SET + timedelta(4))
    gm.play(RED, days.next_day)


def _think_again(gm: GM) -> None:
    _describe(gm, "B2", "A watchtower.")
    # Its transparency gives the stored file a note.
    Image.new("RGBA", (64, 48), "#8c6a3d80").save(png := BytesIO(), "PNG")
    add_picture(gm.campaign, png.getvalue(), columns=3)
    for _ in range(2):
        gm.world(painting.step_history, step=undo)
    gm.world(calendar.change_calendar, calendar=calendar_of(gm.campaign).starting_on(40))
    gm.world(calendar.step_history, step=undo)
    before = gm.campaign.actions.count()
    gm.rule(gm.party(RED).hex.label, gm.party(RED).day, RuledWeather(high_f=-5, low_f=-30), radius=0)
    gm.play(RED, roll_hazards, hours=2)
    gm.play(RED, parties.split, name="Outriders", leaving=gm.party(RED).characters.all()[:1])
    gm.play("Outriders", journeys.stop_journey)
    _import_the_log(gm, GREY, first_day=gm.party(GREY).day + 1)
    gm.world(clock.catch_up, now=CLOCKS_SET + timedelta(7))
    gm.play(RED, journeys.play_on)
    for _ in range(gm.campaign.actions.count() - before):
        gm.world(undo)


def _leave_posts_half_sent(campaign: Campaign) -> None:
    """As the sender would: one post has arrived, the next is being tried again, and one webhook is gone."""
    party, _, gone = campaign.webhooks.all()
    party.posts.filter(pk=party.posts.earliest("pk").pk).update(waiting=False, message_id="100")
    party.delivered_at, party.due_at, party.busy_until = (CLOCKS_SET + timedelta(minutes=n) for n in range(3))
    party.failures, party.failure = 2, "Discord answered with an error (500)."
    party.save()
    gone.stopped = True
    gone.save()
