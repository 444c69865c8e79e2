"""Rolling the disease checks that travellers owe."""

from collections.abc import Mapping

from campaigns.history.checks import Owed, checks_of
from campaigns.history.exposure import travellers_of
from campaigns.models import DiseaseCheck, Party
from campaigns.play.undo import undoable
from campaigns.play.validation import require_day, require_whole
from weather.dice import expression
from weather.errors import InputError
from weather.overland.games.figures import Figure


def roll_checks(
    *, party: Party, revision: int, day: int, typed: Mapping[str, int | None], health: int | None = None
) -> None:
    """Rolls for everyone who owes a check that day, except those whose total was typed.

    `health` is for a party that lists no characters, and so has no HT or Constitution save of its own.
    """
    require_day(day)
    game = party.campaign.rules
    figure = game.disease.figure
    if health is not None and figure:
        figure._replace(name="health").check(health)
    for key, total in typed.items():
        if total is not None:
            require_whole(total, game.totals, f"The total of {game.dice_name}", key)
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
                    health=_figure_of(one, figure, health),
                    game=game.key,
                    roll=typed.get(who.key)
                    or expression(game.dice).roll(party.campaign.seed, "HT", who.key, day),
                )
                for one in owed
            )
        )


def _figure_of(owed: Owed, figure: Figure | None, typed: int | None) -> int:
    if figure is None:
        return 0
    return typed if typed is not None and owed.unlisted else owed.traveller.person.number(figure)
