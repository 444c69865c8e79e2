"""Where a form is found, when the scene's own pages do not show it. Each sets up, and gives a path."""

from dataclasses import replace
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.urls import reverse
from django.utils import timezone

from campaigns import accounts
from campaigns.access import phones
from campaigns.history.world import calendar_of
from campaigns.models import Battle
from campaigns.play import battles
from campaigns.play.calendar import change_calendar
from campaigns.play.campaigns import change_settings
from campaigns.play.climates import add_climate, set_modifiers
from campaigns.play.clock import set_clock
from campaigns.play.parties import form_party, set_link
from campaigns.play.towns import make_town_link
from campaigns.play.undo import undo
from campaigns.play.webhooks import set_webhook
from scripts.full_campaign.battles import finish_turn, play_turn
from tests.browser.helpers import sign_in
from tests.campaigns.logs.files import bring
from tests.campaigns.pictures.files import add_picture, share
from tests.factories import UserFactory, act, add_hex, make_campaign, rule
from weather.climate import builtin
from weather.overland.inputs import Modifiers
from weather.season import Season

PASSWORD = "seven grey herons"
# It is only stored: the live server runs no sender.
WEBHOOK = "https://discord.com/api/webhooks/1/never-used"


def signed_out(scene):
    UserFactory(username="keeper", password=make_password(PASSWORD))
    scene.page.context.clear_cookies()
    return "/login/"


def own_password(scene):
    sign_in(scene.page, UserFactory(password=make_password(PASSWORD)))
    return "/password/"


def phones_switch(scene):
    phones.turn(on=False)
    sign_in(scene.page, accounts.first_gm())
    return "/phones/"


def invited_newcomer(scene):
    scene.page.context.clear_cookies()
    return accounts.invite().get_absolute_url()


def invited_gm(scene):
    sign_in(scene.page, UserFactory())
    return accounts.invite(scene.campaign).get_absolute_url()


def gms(scene):
    scene.campaign.co_gms.add(UserFactory())
    accounts.invite(scene.campaign)
    return "gms/"


def gms_as_a_co_gm(scene):
    path = gms(scene)
    sign_in(scene.page, scene.campaign.co_gms.get())
    return path


def restoring(scene):
    sign_in(scene.page, UserFactory())
    return "/restore/"


def second_hex(scene):
    """Of a new GM, who has only the one that a campaign starts with."""
    return f"{make_campaign(scene.campaign.owner).get_absolute_url()}hexes/new/"


def revoked_link(scene):
    act(set_link, scene.party, shared=False)
    return scene.pages["link"]


def webhook(page):
    def place(scene):
        set_webhook(subject=scene.party, revision=scene.campaign.revision, address=WEBHOOK, automatic=False)
        return scene.pages[page]

    return place


def clock(days_ago=0):
    def place(scene):
        started = timezone.now() - timedelta(days_ago)
        set_clock(campaign=scene.campaign, revision=scene.campaign.revision, now=started, day=8)
        return scene.pages["clock"]

    return place


def town_off_the_map(scene):
    campaign = scene.campaign
    hex = add_hex(campaign, "0104")
    make_town_link(hex=hex, revision=campaign.revision)
    undo(campaign=campaign, revision=campaign.revision, stack="map")
    return scene.pages["clock"]


def year_ahead(scene):
    return f"hexes/{scene.ford.pk}/year-ahead/"


def map_of_a_new_party(scene):
    campaign = scene.campaign
    party = form_party(campaign=campaign, revision=campaign.revision, name="Newcomers", hex=scene.ford, day=1)
    return f"map/?party={party.pk}&hex=0103"


def picture(page="", shared=False):
    def place(scene):
        add_picture(scene.campaign)
        share(scene.campaign, shared)
        return f"map/picture/{page}"

    return place


def in_the_cold(page):
    def place(scene):
        rule(scene.party, high_f=10, low_f=0)
        return scene.pages[page]

    return place


def in_plain_words(scene):
    change_settings(campaign=scene.campaign, revision=scene.campaign.revision, game="plain")
    return scene.pages["calculators"]


def players(page):
    return lambda scene: scene.party.player_path + page


def edited_climate(scene):
    table = {"Cfb": {Season.WINTER: Modifiers(1, 1, 1, 1)}}
    set_modifiers(campaign=scene.campaign, revision=scene.campaign.revision, table=table)
    return "climates/Cfb/edit/"


def invented_climate(scene):
    climate = replace(builtin("Cfc"), code="Mist", name="Mistmoor")
    add_climate(campaign=scene.campaign, revision=scene.campaign.revision, climate=climate)
    return "climates/Mist/edit/"


def battle_set_up(scene):
    return f"/battles/new/?campaign={scene.campaign.slug}"


def new_battle(scene):
    return _battle(scene, "middle-earth", 1).get_absolute_url()


def battle_settings(scene):
    return f"{new_battle(scene)}settings/"


def battle_in_a_storm(scene):
    battle = _battle(scene, "dystopian-wars", 11)
    play_turn(battle)
    return battle.get_absolute_url()


def battle_with_a_tornado(scene):
    battle = _tied(scene)
    finish_turn(battle)
    return battle.get_absolute_url()


def battle_with_a_choice(scene):
    battle = _tied(scene)
    battles.answer(battle, battle.revision, [6])
    return battle.get_absolute_url()


def _tied(scene):
    battle = _battle(scene, "middle-earth", 3)
    for dice in ([5, 2], [3, 3]):
        battles.play_turn(battle, battle.revision, real_dice=True)
        battles.answer(battle, battle.revision, dice)
    return battle


def _battle(scene, game, opening):
    owner = scene.campaign.owner
    return Battle.objects.create(owner=owner, game=game, opening=opening, seed="forms", width=48, depth=48)


def moving_in_with_a_new_era(scene):
    campaign = scene.campaign
    calendar = replace(calendar_of(campaign), era="AM")
    change_calendar(campaign=campaign, revision=campaign.revision, calendar=calendar)
    return scene.pages["moving in"]


def moving_in_with_a_log(scene):
    bring(scene.party, "Rain", start=0)
    return scene.pages["moving in"]


def moving_in_afresh(scene):
    campaign = make_campaign(scene.campaign.owner)
    add_hex(campaign, "0103")
    return reverse("moving-in", args=[campaign.slug])
