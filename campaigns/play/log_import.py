"""Saves a planned import of a weather log, as one step for Undo."""

from campaigns.batches import batches
from campaigns.history.journeys import Morning
from campaigns.history.world import World
from campaigns.models import Action, Note, Party, WeatherDay
from campaigns.play.bulk import ReadyRows
from campaigns.play.days import put_in, visit, weather_row
from campaigns.play.exposure import recount
from campaigns.play.log_plan import LogPlan
from campaigns.play.patch import Change
from campaigns.play.start import move_start
from campaigns.play.undo import undoable

_IMPORTING = ": importing a weather log"


def is_log_import(action: Action) -> bool:
    return action.label.endswith(_IMPORTING)


def import_log(*, plan: LogPlan, revision: int) -> None:
    """The plan must come from the same campaign object, for the revision to cover it."""
    party = plan.party
    if not plan.changes_anything:
        return
    notes = [ReadyRows(Note, [vars(note) for note in batch]) for batch in batches(plan.notes)]
    with undoable(party.campaign, revision, f"{party}{_IMPORTING}", party) as change:
        plan.past.save(change)
        if plan.today:
            _remake_today(change, party, plan.today)
        for batch in batches(list(dict.fromkeys(plan.hexes))):
            visit(change, party, batch)
        if plan.future:
            _move_on(change, plan)
        for rows in notes:
            change.insert(rows)


def _remake_today(change: Change, party: Party, today: Morning) -> None:
    hex, day = today.hex, today.day
    if day.played:
        change.update(day.played, event=day.event, **WeatherDay.fields_for(day.weather))
    if hex != party.hex:
        move_start(change, party, hex, weather_row(World(party.campaign), hex, day))
    recount(change, party.campaign, party.day, party.day)


def _move_on(change: Change, plan: LogPlan) -> None:
    party, tomorrows_hex = plan.party, plan.hexes[len(plan.past)]
    change.update(party, journey={})
    if tomorrows_hex != party.hex:
        put_in(change, party, [tomorrows_hex])
    plan.future.save(change)
    change.update(party, day=plan.new_date, hex=plan.hexes[-1])
