"""Times a battle's next turn, early and late in a game."""

from collections.abc import Iterator
from statistics import median

from django.urls import reverse

from campaigns.history.battles import table_of
from campaigns.models import Battle
from campaigns.play.battles import MAX_TURNS
from scripts.benchmarks.tools import Figure, gm, gm_client, seconds
from weather.battle.turns import as_record


def measure() -> Iterator[Figure]:
    for turns in (6, MAX_TURNS - 1):
        yield Figure(f"A battle's next turn and its page, after {turns} turns", _next_turn(turns), "100 ms")


def _next_turn(turns: int) -> str:
    battle = Battle.objects.create(owner=gm(), game="dystopian-wars", seed="benchmark", width=72, depth=48)
    for _ in range(turns):
        turn = table_of(battle).play_unattended()
        battle.turns.create(number=turn.number, record=as_record(turn))
    client = gm_client()

    def press(button: str) -> float:
        battle.refresh_from_db()
        url, data = reverse(button, args=[battle.pk]), {"revision": battle.revision}
        return seconds(lambda: client.post(url, data, headers={"HX-Request": "true"}))

    times = []
    for _ in range(11):
        times.append(press("battle-play"))
        press("battle-undo")
    return f"{median(times) * 1000:.0f} ms"
