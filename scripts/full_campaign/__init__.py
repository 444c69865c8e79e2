"""Campaigns that hold everything Hexcast can store, for the upgrade fixtures."""

from django.contrib.auth.models import User

from campaigns.models import Invitation
from campaigns.play.campaigns import change_settings
from scripts.full_campaign.battles import fight_battles
from scripts.full_campaign.living import play_in_living_weather, start_a_clock
from scripts.full_campaign.story import play_by_the_book, play_everything
from scripts.full_campaign.world import make_world

PASSWORD = "only for the fixtures"


def fill_database() -> None:
    owner = User.objects.create_user("gm", password=PASSWORD)
    everything, by_the_book = (make_world(owner, name) for name in ("Saltmarch", "Plainsong"))
    play_everything(everything)
    play_by_the_book(by_the_book)
    without_fronts = make_world(owner, "Stillwater")
    change_settings(campaign=without_fronts, revision=without_fronts.revision, fronts=False, game="plain")
    start_a_clock(without_fronts, day=1)
    play_in_living_weather(make_world(owner, "Windward"))
    fight_battles(everything.parties.all()[0], by_the_book.parties.all()[1])
    everything.co_gms.add(User.objects.create_user("co-gm"))
    Invitation.objects.create(campaign=everything)
    Invitation.objects.create()
