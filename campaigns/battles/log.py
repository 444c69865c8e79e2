"""A battle as a Markdown file."""

from collections.abc import Iterator

from campaigns.battles.sheet import TurnSheet, turn_sheet
from campaigns.battles.summary import place_and_date
from campaigns.escaping import as_markdown
from campaigns.models import Battle
from weather.battle.turns import read_turn


def markdown_log(battle: Battle) -> str:
    facts = [
        f"{battle.rules.book.name}, on a board of {battle.width} × {battle.depth}″",
        f"South edge: {battle.south_player}",
        f"North edge: {battle.north_player}",
    ]
    if battle.campaign:
        facts.append(f"{battle.campaign}: {place_and_date(battle)}")
    if battle.opening is not None:
        facts.append(f"Opening weather picked: {battle.rules.openings()[battle.opening]}")
    elif battle.ruled_out:
        facts.append(f"Ruled out: {', '.join(battle.ruled_out)}")
    blocks = [f"# {as_markdown(str(battle))}", bullets(facts)]
    for row in battle.turns.all():
        blocks += turn_blocks(turn_sheet(battle, read_turn(battle.rules, row.record)))
    return "\n\n".join(blocks) + "\n"


def turn_blocks(turn: TurnSheet) -> Iterator[str]:
    yield f"## {as_markdown(turn.title)}: {turn.outlook.headline}"
    sentences = [f"{turn.outlook.detail.rstrip('.')}.", turn.outlook.trigger, *turn.news]
    yield as_markdown(" ".join(filter(None, sentences)))
    sections = {
        "Dice and choices": [f"{step.label} ({step.source}): {step.shown}" for step in turn.steps],
        "On the board": [f"{place.name}: {place.where}" for place in (*turn.positions, *turn.bends)],
        "In force": [f"{rule.topic}: {rule.text}" for rule in turn.rules],
    }
    for heading, lines in sections.items():
        if lines:
            yield f"### {heading}"
            yield bullets(lines)


def bullets(lines: list[str]) -> str:
    return "\n".join(f"- {as_markdown(line)}" for line in lines)
