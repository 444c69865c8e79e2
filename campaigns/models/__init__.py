"""The database models. A `day` is always a day number, which the campaign's calendar turns into a date."""

from campaigns.models.action import Action
from campaigns.models.battle import Battle, BattleTurn
from campaigns.models.campaign import Campaign
from campaigns.models.clock import WorldClock
from campaigns.models.invitation import Invitation
from campaigns.models.party import Character, DiseaseCheck, Note, Party, PartyDay, Visit
from campaigns.models.picture import MapPicture, PictureFile
from campaigns.models.ruling import Ruling
from campaigns.models.town_link import TownLink
from campaigns.models.weather_day import WeatherDay
from campaigns.models.webhook import Post, Webhook
from campaigns.models.world import CampaignClimate, Hex, Region

__all__ = [
    "Action",
    "Battle",
    "BattleTurn",
    "Campaign",
    "CampaignClimate",
    "Character",
    "DiseaseCheck",
    "Hex",
    "Invitation",
    "MapPicture",
    "Note",
    "Party",
    "PartyDay",
    "PictureFile",
    "Post",
    "Region",
    "Ruling",
    "TownLink",
    "Visit",
    "WeatherDay",
    "Webhook",
    "WorldClock",
]
