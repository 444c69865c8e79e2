"""Rolling the disease checks that travellers owe."""

from collections.abc import Mapping

from campaigns.history.checks import checks_of
from campaigns.history.exposure import travellers_of
from campaigns.models import DiseaseCheck, Party
from campaigns.models.party import HEALTH_RANGE, ROLL_RANGE
from campaigns.play.undo import undoable
from campaigns.play.validation import require_day, require_whole
from weather.dice import expression
from weather.errors import InputError


def roll_checks(
    *, party: Party, revision: int, day: int, typed: Mapping[str, int | None], health: int | None = None
) -> None:
    """Rolls for everyone who owes a check that day, except those whose 3d6 total was typed.

    `health` is for a party that lists no characters, and so has no HT of its own.
    """
    require_day(day)
    if health is not None:
        require_whole(health, HEALTH_RANGE, "HT", "health")
    for key, total in typed.items():
        if total is not None:
            require_whole(total, ROLL_RANGE, "The total of 3d6", key)
    with undoable(party.campaign, revision, f"{party}: disease check", party) as change:
        owed = [one for checks in checks_of(party, travellers_of(party), day, day) for one in checks.owed]
        if not owed:
            raise InputError("Nobody owes a disease check on that day.")
        change.create(
            *(
                DiseaseCheck(
                    party_day=one.lived,
                    traveller=(who := one.traveller).key,
                    name=who.name,
                    health=health if health and one.unlisted else who.health,
                    roll=typed.get(who.key)
                    or expression("3d6").roll(party.campaign.seed, "HT", who.key, day),
                )
                for one in owed
            )
        )
