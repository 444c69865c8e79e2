"""Saves a planned import of a map."""

from django.db.models import F

from campaigns.batches import BATCH, batches
from campaigns.importers.maps import remembered
from campaigns.models import Action, Campaign, Hex
from campaigns.play.hexes import settle_map
from campaigns.play.map_plan import Plan
from campaigns.play.revision import writing
from campaigns.play.start import remake_first_day


def import_map(*, campaign: Campaign, revision: int, plan: Plan) -> None:
    """Saves a plan. It must come from `plan_import` on this campaign object, for the revision to cover it."""
    with writing(campaign, revision):
        for region in plan.regions:
            region.save()
        if plan.changed:
            _update(plan.changed, fields=list(plan.changes))
        if plan.start:
            plan.start.save()
        Hex.objects.bulk_create([hex for hex in plan.new if hex is not plan.start], batch_size=BATCH)
        campaign.layout = plan.layout.value
        if plan.remembered:
            campaign.map_choices = remembered.to_json(plan.remembered)
        campaign.save(update_fields=["layout", "map_choices"])
        settle_map(campaign)
        if plan.unplayed:
            remake_first_day(campaign)
        # Undoing an older brush stroke would overwrite the import.
        campaign.actions.filter(stack=Action.Stack.MAP).delete()


def _update(hexes: list[Hex], fields: list[str]) -> None:
    if "label" in fields:
        # Two hexes may swap labels, which are unique at every step.
        for batch in batches(hexes):
            Hex.objects.filter(pk__in=[hex.pk for hex in batch]).update(label=F("key"))
    # An upsert is many times quicker than bulk_update.
    Hex.objects.bulk_create(hexes, BATCH, update_conflicts=True, unique_fields=["id"], update_fields=fields)
