from django.db.models import Max

from campaigns.models import Action, Region
from campaigns.play.revision import writing
from weather.errors import InputError

MAX_REGIONS = 100


def save_region(*, region: Region, revision: int) -> None:
    regions = region.campaign.regions
    with writing(region.campaign, revision):
        if regions.filter(name__iexact=region.name).exclude(pk=region.pk).exists():
            raise InputError(f"There is already a region called {region}. Choose another name.", field="name")
        if region.pk is None:
            if regions.count() >= MAX_REGIONS:
                raise InputError(f"A campaign holds at most {MAX_REGIONS} regions.")
            region.key = regions.aggregate(key=Max("key"))["key"] + 1
        region.save()


def delete_region(*, region: Region, revision: int) -> None:
    campaign = region.campaign
    with writing(campaign, revision):
        if region.hexes.exists():
            raise InputError(f"{region} still has hexes. Move them to another region first.")
        if campaign.rulings.filter(place_key__startswith=f"{region.key}/").exists():
            raise InputError(f"{region} has rulings. Withdraw them first.")
        region.delete()
        # Undoing a stroke of paint could put a hex back into the region.
        campaign.actions.filter(stack=Action.Stack.MAP).delete()
