import itertools
import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.importers.logs.words import HIGHS_F, WINDS_MPH
from campaigns.journal.reading import read_entries
from campaigns.journal.selection import Selection
from campaigns.models import Note, PartyDay, Visit, WeatherDay
from campaigns.play import days, notes, rulings, undo
from campaigns.play.log_import import import_log
from campaigns.play.revision import StaleError
from campaigns.play.start import start_in
from tests.campaigns.logs.files import VALE, bring, plan
from tests.factories import act, add_hex, first_party, make_campaign, rule, skip, take_back, weather_on
from weather.errors import InputError
from weather.overland.day import Carry
from weather.overland.ground import ground_after
from weather.overland.inputs import Modifiers, Options, Setting
from weather.overland.logged import Logged, logged_day
from weather.overland.rolls import roll_dice
from weather.overland.sky import FAIR, Sky
from weather.units import Units


@pytest.fixture
def campaign(db):
    return make_campaign(calendar=VALE)


def log_of(first, *rows, headings="Weather"):
    return "\n".join(
        [f"Date\t{headings}", *(f"{VALE.label(first + n)}\t{row}" for n, row in enumerate(rows) if row)]
    )


def journal(campaign):
    return list(read_entries(Selection(campaign, for_gm=True)))


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (WeatherDay, PartyDay, Visit, Note)]


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := StringIO()), stderr=StringIO())
    return out.getvalue()


def maybe(strategy):
    return st.none() | strategy


@settings(max_examples=300)
@given(
    st.builds(
        Logged,
        sky=maybe(st.sampled_from(Sky)),
        high_f=maybe(st.integers(20, 90)),
        low_f=maybe(st.integers(0, 40)),
        wind_mph=maybe(st.integers(0, 5)),
        highs_f=maybe(st.sampled_from(list(HIGHS_F.values()))),
        winds_mph=maybe(st.sampled_from(list(WINDS_MPH.values()))),
        described=st.booleans(),
    ).filter(lambda one: None in (one.high_f, one.low_f) or one.low_f <= one.high_f),
    st.integers(0, 1000),
    st.integers(-6, 6),
)
def test_a_day_is_rolled_to_fit_its_row(logged, seed, modifier):
    setting = Setting(Modifiers(modifier, modifier - 2, 1, 0), options=Options(exact_temperatures=True))
    day = logged_day(Carry(), roll_dice(seed), setting, logged)
    assert logged.agrees_with(day, Units.IMPERIAL)
    assert day.low_f <= day.high_f
    assert day.ruling is None
    for name in ("high_f", "low_f", "wind_mph"):
        assert getattr(logged, name) in (None, getattr(day, name))
    if logged.sky and not list(logged.contradictions(Units.IMPERIAL)):
        assert day.sky is logged.sky


def test_a_past_log_becomes_played_days_that_lead_into_a_new_campaigns_first(campaign, party):
    before = weather_on(party, 1)
    bring(party, log_of(-9, "Mild, sunny", "", *["Cold, heavy snow"] * 8))
    entries = journal(campaign)
    assert [entry.day for entry in entries] == list(range(-9, 2))
    assert [entry.recorded for entry in entries] == [True, False, *[True] * 8, False]
    assert entries[2].sentence == "Cold, heavy snow"
    assert [entry.weather.ground for entry in entries[3:]] == ["snow"] * 8
    assert party.days.get(day=0).streaks == {party.key: ["snow", 8]}
    today = weather_on(party, 1)
    assert today._replace(dawn=before.dawn, next_dawn=before.next_dawn) == before
    assert (party.day, campaign.rulings.count(), entries[2].ruling) == (1, 0, None)


def test_a_past_log_leaves_a_played_campaigns_days_alone(campaign, party):
    skip(party, 3)
    weather, lived, *_ = stored()
    bring(party, log_of(-7, *["Heavy snow"] * 8))
    assert (stored()[0][:4], stored()[1][:4]) == (weather, lived)


def test_a_log_after_today_moves_the_party_through_its_hexes_and_play_goes_on(campaign, party):
    ford = add_hex(campaign, "0102", "Dfb", name="Ford")
    rows = ("Rain\t102", "Rain\t", "Rain\tAtlantis", "", "Sun\t0101", "Rain\tford")
    planned = bring(party, log_of(2, *rows, headings="Weather\tHex"))
    party.refresh_from_db()
    assert (party.day, party.hex) == (7, ford)
    assert "“Atlantis”" in planned.warnings[0]
    assert [entry.hex.label for entry in journal(campaign)] == ["0101", *["0102"] * 4, "0101", "0102"]
    assert [len(entry.route) for entry in journal(campaign)] == [2, 0, 0, 0, 2, 2, 0]
    act(days.next_day, party)
    sequence = [weather_on(party, day, ford) for day in range(2, 9)]
    for yesterday, today in itertools.pairwise(sequence):
        assert today.dawn == ground_after(yesterday.dawn, yesterday.sky, yesterday.high_f, True)
        assert today.yesterday == yesterday.results


def test_a_played_day_stays_and_the_row_that_disagrees_is_shown(campaign, party):
    rule(party, sky="clear", days=2)
    act(days.next_day, party)
    played = [weather_on(party, day) for day in (1, 2)]
    planned = bring(party, log_of(1, "Clear\t", "Rain\tWet through", "Rain\t", headings="Weather\tNotes"))
    assert [one.logged.where for one in planned.disagreements] == ["row 3"]
    assert [weather_on(party, day) for day in (1, 2)] == played
    assert [(note.day, note.text) for note in party.notes.all()] == [(2, "Wet through")]


def test_a_day_that_another_party_played_there_is_shared(played):
    behind, ahead = sorted(played.parties.filter(active=True), key=lambda party: party.day)
    skip(ahead, 3)
    row = ahead.days.get(day=ahead.day).weather
    log = f"Hex,High °F\n{row.hex.label},{row.high_f + 9}"
    planned = bring(behind, log, start=ahead.day)
    assert len(planned.disagreements) == 1
    assert behind.days.get(day=ahead.day).weather == row


def test_undo_takes_it_all_back_and_redo_brings_it_again(campaign, party):
    add_hex(campaign, "0102")
    before = stored()
    bring(party, log_of(-2, *["Snow\t0102\tA note"] * 7, headings="Weather\tHex\tNotes"))
    after = stored()
    take_back(party)
    assert (stored(), party.day, party.hex.label) == (before, 1, "0101")
    take_back(party, reverse=undo.redo)
    assert (stored(), party.day) == (after, 4)


def test_undo_keeps_a_note_that_was_written_since_on_an_imported_day(campaign, party):
    bring(party, log_of(-2, "Snow"))
    note = act(notes.add_note, party, day=-1, text="Mine", secret=True)
    take_back(party)
    assert [entry.secret_notes for entry in journal(campaign)] == [("Mine",)]
    take_back(party, reverse=undo.redo)
    assert Note.objects.get(pk=note.pk).day == -1


def test_a_ruling_overrules_a_recorded_day_until_it_is_withdrawn(campaign, party):
    bring(party, log_of(2, "Thunder\t61\t9", headings="Weather\tHigh °F\tWind mph"))
    recorded = weather_on(party, 2)
    assert journal(campaign)[1].headline.thunder
    ruling = rule(party, sky="clear")
    assert (weather_on(party, 2).sky, weather_on(party, 2).high_f) == ("clear", 61)
    assert journal(campaign)[1].sentence != "Thunder"
    rulings.withdraw_ruling(ruling=ruling, revision=campaign.revision, confirmed=True)
    assert weather_on(party, 2) == recorded


def test_words_that_name_no_rain_or_thunder_get_none(campaign, party):
    bring(party, log_of(2, *["Warm"] * 40, *["Hot, rain"] * 40))
    entries = journal(campaign)[1:]
    assert {entry.weather.sky for entry in entries[:40]} <= FAIR
    assert not any(entry.headline.thunder or entry.weather.beaufort > 5 for entry in entries)


def test_a_mistyped_year_is_named(party):
    with pytest.raises(InputError, match=r"100 years.*between row 2 \(1 Thaw 102\) and row 3"):
        plan(party, "Date,Weather\n1 Thaw 102,Rain\n2 Thaw 1021,Rain")
    assert (
        "360 days between row 2" in plan(party, "Date,Sky\n9 Bloom 1020,Rain\n9 Bloom 1021,Rain").warnings[0]
    )


def test_an_outdated_plan_saves_nothing(campaign, party):
    planned, revision = plan(party, log_of(2, "Rain")), campaign.revision
    act(days.next_day, party)
    with pytest.raises(StaleError):
        import_log(plan=planned, revision=revision)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_our_own_journal_imports_back_and_keeps_its_secrets(campaign, party, tmp_path, format):
    act(days.next_day, party, to=add_hex(campaign, "0102"))
    skip(party, 40)
    act(notes.add_note, party, day=3, text="=Public\nlines", secret=False)
    act(notes.add_note, party, day=3, text="The lair", secret=True)
    run("export", campaign.slug, "--format", format, "--output", file := tmp_path / f"journal.{format}")
    other = make_campaign(calendar=VALE.starting_on(-41), seed="other", climate="BWh")
    add_hex(other, "0102")
    run("import_log", file, "--campaign", other.slug)

    def told(entry):
        weather = entry.weather._replace(ground=None, travel_factor=None, night_wind_from=None)
        return entry.hex, weather, entry.sentence, entry.headline.thunder, entry.notes, entry.secret_notes

    assert list(map(told, journal(other)[:-1])) == list(map(told, journal(campaign)))
    assert "The lair" not in run("export", other.slug, "--format", "json", "--players")

    before = stored()
    again = json.loads(run("import_log", file, "--campaign", campaign.slug, "--format", "json"))
    assert (again["warnings"], stored()) == ([], before)


def test_the_command_checks_without_saving_and_takes_corrections(campaign, tmp_path):
    (file := tmp_path / "log.csv").write_text("Sky,Warmth,Diary\ndreich,7,Left\nSun,21,\n")
    arguments = [
        file,
        "--campaign",
        campaign.slug,
        "--format=json",
        "--column=high=B",
        "--word=Dreich=drizzly",
    ]
    with pytest.raises(CommandError, match="--from: The log has no dates"):
        run("import_log", *arguments)
    arguments += ["--from=tomorrow", "--temperatures=metric"]
    before, checked = stored(), json.loads(run("import_log", *arguments, "--check"))
    assert stored() == before
    assert [[day[key] for key in ("date", "hex", "sky", "high_f", "note")] for day in checked["days"]] == [
        ["11 Bloom 1021", "0101", "drizzly", 45, "Left"],
        ["12 Bloom 1021", "0101", "clear", 70, ""],
    ]
    assert json.loads(run("import_log", *arguments)) == checked
    assert first_party(campaign).day == 3
    with pytest.raises(CommandError, match="Cannot read --column 'tide=B'"):
        run("import_log", *arguments, "--column=tide=B")


def test_the_reference_log_reads(shared, party):
    outcomes = plan(party, (shared / "faults/files/21-weather-log.csv").read_bytes()).outcomes
    assert [VALE.label(one.logged.day) for one in outcomes] == [f"{day} Thaw 1021" for day in (1, 2, 3)]
    assert (outcomes[0].weather.sky, outcomes[2].weather.sky) == ("flurry", "rainy")
    assert outcomes[1].weather.wind_mph in WINDS_MPH["windy"]


def test_recorded_days_are_marked_in_print_and_survive_a_backup(campaign, party, tmp_path):
    bring(party, log_of(-1, "Fog, cool"))
    printed = run("export", campaign.slug, "--format", "md")
    assert printed.count("‡") == printed.count("Foggy ‡") + printed.count("‡ marks a day recorded") == 2
    run("backup", campaign.slug, "--output", file := tmp_path / "backup.json")
    copy = json.loads(run("restore", file, "--owner", campaign.owner.username, "--format", "json"))[
        "campaign"
    ]
    assert run("export", copy, "--format", "md").splitlines()[1:] == printed.splitlines()[1:]


@pytest.mark.parametrize("hex", ["0101", "0102"])
def test_a_new_campaign_can_take_today_from_the_log_and_undo_that(campaign, party, hex):
    add_hex(campaign, "0102")
    log = log_of(-1, *[f"Blizzard\t10\t{hex}"] * 4, headings="Weather\tHigh °F\tHex")
    assert len(plan(party, log).disagreements) == 1
    assert plan(party, log, take_today=None).takes_today == (hex == "0102")
    before = stored()
    assert bring(party, log, take_today=True).tally == "4 days recorded"
    entries = journal(campaign)
    assert {(one.hex.label, one.weather.high_f, one.recorded, one.route) for one in entries} == {
        (hex, 10, True, ())
    }
    assert all(one.weather.low_f < 10 for one in entries)
    assert party.days.get(day=2).streaks == {party.key: ["snow", 4]}
    assert [visit.hex.label for visit in party.visits.all()] == [hex]
    take_back(party)
    assert stored() == before
    skip(party, 1)
    with pytest.raises(InputError, match="only on a campaign’s first day"):
        plan(party, log, take_today=True)


def test_the_party_is_where_the_log_left_it_unless_the_gm_has_placed_it(campaign, party):
    ford, tower = add_hex(campaign, "0102"), add_hex(campaign, "0103")
    log = log_of(-1, "Rain\t0102", headings="Weather\tHex")
    assert plan(party, log, take_today=None).today.hex == ford
    act(start_in, party, to=tower)
    assert plan(party, log, take_today=None).today.hex == tower
    assert "every day is in 0103" in plan(party, log_of(0, "Rain")).warnings[0]


def test_a_log_brought_before_its_hexes_says_how_to_mend_that(campaign, party):
    log = log_of(0, "Rain\t0102", headings="Weather\tHex")
    assert "bring the hex key first" in bring(party, log).warnings[0]
    add_hex(campaign, "0102")
    assert "undo that import first: row 2" in plan(party, log).warnings[0]


def test_a_logs_words_stay_text_in_chat(client, party):
    bring(party, "Weather\n@everyone **rain**", start=2)
    assert "> @\u200beveryone \\*\\*rain" in client.get(f"{party.player_path}forecast.json").json()["text"]


def test_last_rows_with_no_weather_do_not_move_the_party(party):
    bring(party, "Date,Weather,GM,Hex\n11 Bloom,Rain,,\n12 Bloom,,,\n20 Bloom,,the ritual,0101\n21 Bloom,,,")
    party.refresh_from_db()
    assert party.day == 2
    assert list(party.notes.values_list("day", "text", "secret")) == [(11, "the ritual", True)]
