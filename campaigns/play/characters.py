"""Adding, editing and removing a party's characters."""

from campaigns.history.exposure import party_days_on
from campaigns.models import Character, Party
from campaigns.models.party import HEALTH_RANGE
from campaigns.play.days import require_active
from campaigns.play.exposure import set_travellers
from campaigns.play.undo import undoable
from campaigns.play.validation import require_name, require_whole
from weather.errors import InputError
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.games import FIGURES, check_figures
from weather.overland.games.figures import Figures
from weather.overland.ruling import TYPED_TEMPERATURES_F

MAX_CHARACTERS = 100


def add_character(
    *,
    party: Party,
    revision: int,
    name: str,
    health: int,
    comfort_zone: ComfortZone = HUMAN,
    figures: Figures | None = None,
) -> Character:
    """Adds a character. On the day that a party first lists any, they inherit the party's streak."""
    require_active(party)
    character = Character(party=party, figures=_with({}, figures), **_fields(name, health, comfort_zone))
    with undoable(party.campaign, revision, f"{party}: adding {name}", party) as change:
        require_room_for(party, 1)
        change.create(character)
        today = party.days.get(day=party.day)
        change.update(today, inherits=today.inherits | {character.key: today.source_of(party.key)})
        set_travellers(change, today, [*(key for key in today.streaks if key != party.key), character.key])
    return character


def edit_character(
    *,
    character: Character,
    revision: int,
    name: str,
    health: int,
    comfort_zone: ComfortZone,
    figures: Figures | None = None,
) -> None:
    """Figures that are not named stay as they are, and one that is None goes back to its default."""
    party = character.party
    with undoable(party.campaign, revision, f"{party}: editing {character}", party) as change:
        change.update(
            character, figures=_with(character.figures, figures), **_fields(name, health, comfort_zone)
        )


def remove_character(*, character: Character, revision: int) -> None:
    party = character.party
    with undoable(party.campaign, revision, f"{party}: removing {character}", party) as change:
        change.delete(character)
        if character.key in party.sheltered_characters:
            change.update(
                party,
                sheltered_characters=[key for key in party.sheltered_characters if key != character.key],
            )
        for lived in party_days_on(party.campaign, party.day):
            others = [key for key in lived.streaks if key != character.key]
            if lived.party_id == party.pk and party.key not in others and not party.characters.exists():
                source = lived.source_of(character.key)
                change.update(lived, inherits=lived.inherits | {party.key: source})
                set_travellers(change, lived, [*others, party.key])
            elif character.key in lived.streaks:
                set_travellers(change, lived, others)


def require_room_for(party: Party, newcomers: int) -> None:
    if newcomers and (total := party.characters.count() + newcomers) > MAX_CHARACTERS:
        raise InputError(
            f"A party lists at most {MAX_CHARACTERS} characters, and {party} would have {total}. "
            "Split some off first."
        )


def _with(stored: Figures, given: Figures | None) -> Figures:
    figures = {name: value for name, value in {**stored, **(given or {})}.items() if value is not None}
    check_figures(figures)
    return {name: value for name, value in figures.items() if value != FIGURES[name].default}


def _fields(name: str, health: int, comfort_zone: ComfortZone) -> dict[str, object]:
    low_f, high_f = comfort_zone
    require_name(name)
    require_whole(health, HEALTH_RANGE, "HT", "health")
    coldest, hottest = TYPED_TEMPERATURES_F
    for field, degrees_f in (("low", low_f), ("high", high_f)):
        require_whole(degrees_f, range(coldest, hottest + 1), "Each end of a comfort zone, in °F,", field)
    if low_f >= high_f:
        raise InputError("The top of the comfort zone must be above its bottom.", field="high")
    return {"name": name, "health": health, "comfort_low_f": low_f, "comfort_high_f": high_f}
