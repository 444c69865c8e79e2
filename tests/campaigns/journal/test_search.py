import sqlite3

import pytest
from django.db import connection

from campaigns.journal.reading import read_entries
from campaigns.journal.selection import Selection
from campaigns.journal.words import lines_of
from campaigns.models import Note
from campaigns.play.notes import add_note
from tests.campaigns.journal.files import json_days
from tests.factories import act, first_party, rule, skip
from weather.units import Units


def found(campaign, search, for_gm=True):
    return [entry.day for entry in read_entries(Selection(campaign, for_gm, search=search))]


def test_a_search_forgives_how_it_is_typed_and_needs_every_word(played):
    act(add_note, first_party(played), day=9, text="Don’t  enter Dûn Eldar, ÄHRENFELD said.", secret=False)
    for search, days in {
        "SILVER ford": [2],
        "silver spy": [2],
        "zofie": [35],
        "don't Dun ährenfeld": [9],
        "“don't enter”": [9],
        '"enter don\'t"': [],
        '"silver. secret"': [],
        "ford sand": [],
        ".* ( %": [],
    }.items():
        assert found(played, search) == days, search


def test_a_search_that_is_narrowed_keeps_its_first_and_last_day(party):
    skip(party, 9)
    Note.objects.bulk_create(Note(party=party, day=day, text="Marched.") for day in (2, 4, 6, 8))
    searched = Selection(party.campaign, for_gm=True, search="marched")
    for span, days in {(4, 6): [4, 6], (None, 4): [2, 4], (7, None): [8], (5, 5): []}.items():
        assert [entry.day for entry in read_entries(searched.within(*span))] == days


@pytest.mark.parametrize("for_gm", [True, False])
def test_battles_and_events_are_searched(played, for_gm):
    assert found(played, '"the ford" against', for_gm) == [3]
    assert found(played, "voices", for_gm) == [17]


def test_players_cannot_search_secret_notes(played):
    assert (found(played, "spy"), found(played, "spy", for_gm=False)) == ([2], [])
    assert found(played, "silver spy", for_gm=False) == []


def test_a_rulings_note_is_found_and_told_once_to_the_gm_where_it_reaches(played):
    red = first_party(played)
    rule(red, first_day=6, days=2, wind_mph=30, note="The witch’s doing")

    assert (found(played, "witch's"), found(played, "witch's", for_gm=False)) == ([6, 7], [])
    lines = lines_of(read_entries(Selection(played, for_gm=True, party=red)), Units.IMPERIAL)
    assert [line.entry.day for line in lines for one in line.remarks if "witch" in one.text] == [6]


def test_players_neither_read_nor_find_a_battle_that_is_only_set_up(played):
    played.battles.get().turns.all().delete()

    assert (found(played, "against"), found(played, "against", for_gm=False)) == ([3], [])
    assert "The ford" in json_days(played, first=3, last=3)[0]["battles"]
    assert not any(entry.battles for entry in read_entries(Selection(played, for_gm=False)))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the limit is SQLite's")
def test_a_search_can_find_more_days_than_sqlite_takes_variables(party):
    skip(party, 59)
    Note.objects.bulk_create(Note(party=party, day=day, text="Marched.") for day in range(1, 61))
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 40)
    try:
        assert len(found(party.campaign, "marched")) == 60
    finally:
        connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)
