"""Saves a planned import of a weather log, as one step for Undo."""

from campaigns.batches import batches
from campaigns.models import Action, Note, WeatherDay
from campaigns.play.bulk import ReadyRows
from campaigns.play.days import put_in, visit
from campaigns.play.exposure import recount
from campaigns.play.log_plan import LogPlan
from campaigns.play.patch import Change
from campaigns.play.undo import undoable

_IMPORTING = ": importing a weather log"


def is_log_import(action: Action) -> bool:
    return action.label.endswith(_IMPORTING)


def import_log(*, plan: LogPlan, revision: int) -> None:
    """The plan must come from the same campaign object, for the revision to cover it."""
    party = plan.party
    if not (plan.hexes or plan.notes):
        return
    notes = [ReadyRows(Note, [vars(note) for note in batch]) for batch in batches(plan.notes)]
    with undoable(party.campaign, revision, f"{party}{_IMPORTING}", party) as change:
        plan.past.save(change)
        if plan.carries_on:
            _carry_on(change, plan)
        for batch in batches(list(dict.fromkeys(plan.hexes))):
            visit(change, party, batch)
        if plan.future:
            _move_on(change, plan)
        for rows in notes:
            change.insert(rows)


def _carry_on(change: Change, plan: LogPlan) -> None:
    party = plan.party
    if plan.first_day:
        change.update(party.days.get(day=party.day).weather, **WeatherDay.fields_for(plan.first_day))
    recount(change, party.campaign, party.day, party.day)


def _move_on(change: Change, plan: LogPlan) -> None:
    party, tomorrows_hex = plan.party, plan.hexes[len(plan.past)]
    change.update(party, journey={})
    if tomorrows_hex != party.hex:
        put_in(change, party, [tomorrows_hex])
    plan.future.save(change)
    change.update(party, day=plan.new_date, hex=plan.hexes[-1])
