"""A battle in one line of text, for lists and the journal."""

from itertools import groupby

from campaigns.history.world import calendar_of
from campaigns.models import Battle
from weather.battle.turns import read_turn

MAX_SPELLS = 6


def battle_summary(battle: Battle) -> str:
    """A battle in a line of plain text. Prefetch `turns` when summing up many."""
    name = f"{battle.name}: " if battle.name else ""
    return f"{name}{battle.sides}, {battle.rules.book.name}. {course(battle)}"


def place_and_date(battle: Battle) -> str:
    """Where and when in its campaign a battle is fought."""
    if battle.campaign is None or battle.day is None:
        return ""
    date = calendar_of(battle.campaign).full_label(battle.day)
    return f"{battle.hex}, {date}" if battle.hex else date


def course(battle: Battle) -> str:
    states = [read_turn(battle.rules, row.record).state for row in battle.turns.all()]
    if not states:
        return "Not begun."
    spells = [weather for weather, _ in groupby(state.weather for state in states)]
    if len(spells) > MAX_SPELLS:
        spells[MAX_SPELLS - 1 : -1] = ["…"]
    turns = states[-1].turn
    length = {0: "Weather", 1: "1 turn"}.get(turns, f"{turns} turns")
    return f"{length}: {', then '.join(spells)}."
