import pytest

from campaigns.chat import MAX_LENGTH, chat_text
from campaigns.history.players import players_view
from campaigns.history.report import Exposure
from tests.factories import make_campaign
from weather.overland.exposure import Streak
from weather.units import Units

pytestmark = pytest.mark.django_db


def chat(*exposures):
    report = players_view(make_campaign().parties.get(), Units.METRIC).report
    return chat_text(report._replace(exposures=list(exposures)), Units.METRIC)


def test_a_few_characters_are_named():
    assert chat(Exposure(Streak("rain", 3), ["Ash", "Birch"])).endswith("Rain day 3 of 7 (Ash, Birch)")


@pytest.mark.parametrize("name", ["Ash of the Long Moor", "🐉" * 12])
def test_too_many_for_one_message_are_counted(name):
    assert chat(Exposure(Streak("rain", 3), [name] * 99)).endswith("Rain day 3 of 7 (99 characters)")


def test_the_last_lines_go_if_it_is_still_too_long():
    text = chat(*(Exposure(Streak("rain", days), ["Ash of the Long Moor"]) for days in range(1, 100)))
    assert MAX_LENGTH - 100 < len(text) <= MAX_LENGTH
    assert text.endswith(")\n…")
