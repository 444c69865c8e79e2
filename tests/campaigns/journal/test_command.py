import io
import json

import pytest
from django.core.management import CommandError, call_command

from campaigns.management.output import deliver
from tests.campaigns.journal.files import csv_rows
from tests.factories import first_party, skip


def export(*arguments):
    out, errors = io.StringIO(), io.StringIO()
    call_command("export", "thornmoor", *map(str, arguments), stdout=out, stderr=errors)
    return out.getvalue(), errors.getvalue()


def days(*arguments):
    return json.loads(export("--format", "json", *arguments)[0])["days"]


def test_it_takes_the_filters_units_and_edition_of_the_page(played):
    filters = ("--party", "red company", "--hex", "Łęczyca", "--from", "2 March", "--to", "3 March 1021")
    (row,) = days(*filters, "--weather", "rainy", "--search", "ferryman", "--units", "metric", "--players")
    assert (row["date"], row["high_c"]) == ("2 March 1021", 1)
    assert "wind_dice" not in row


def test_a_party_is_named_loosely_unless_two_are_alike(played):
    played.parties.filter(name="Grey Band").update(name="Dûn’s Band")
    assert {row["party"] for row in days("--party", "dun's  band")} == {"Dûn’s Band"}
    played.parties.filter(name="Red Company").update(name="Dün’s Band")
    with pytest.raises(CommandError, match="could be Dün’s Band or Dûn’s Band"):
        export("--party", "duns band")


def test_the_players_edition_of_several_parties_is_pointed_out(played):
    assert "every party’s route" in export("--players")[1]
    assert "every party’s route" not in export("--players", "--party", "Grey Band")[1]


def test_without_a_party_today_is_that_of_the_one_furthest_behind(played):
    skip(first_party(played), 1)
    assert {row["day"] for row in days("--from", "today", "--to", "today")} == {8}


def test_the_ending_of_the_output_chooses_the_format(campaign, tmp_path):
    export("--output", tmp_path / "a.PDF")
    export("--output", tmp_path / "a.txt")
    assert (tmp_path / "a.PDF").read_bytes().startswith(b"%PDF")
    assert len(csv_rows((tmp_path / "a.txt").read_bytes())) == 1


def test_the_year_ahead_starts_when_asked(played):
    rows = days("--year-ahead", "0102", "--from", "12 April 1021")
    assert (len(rows), rows[0]["wind_mph"]) == (365, 70)


def test_an_empty_journal_is_pointed_out(campaign):
    assert "No played day matches" in export("--search", "dragon")[1]


def test_a_mistake_is_named_and_writes_nothing(played, tmp_path):
    for arguments, complaint in [
        (("--party", "Blue"), "no party 'Blue'. Try one of: Red Company, Grey Band"),
        (("--hex", "0505"), "--hex: There is no hex 0505"),
        (("--from", "40 March"), "--from: "),
        (("--from", "9 March", "--to", "2 March"), "--to: The last date is before the first"),
        (("--year-ahead", "0101", "--players"), "for the GM only"),
        (("--year-ahead", "0101", "--weather", "wet"), "no filter but --from"),
        (("--output", tmp_path), "is a folder"),
        (("--output", tmp_path / "missing" / "a.csv"), r"Cannot use .*a\.csv"),
    ]:
        with pytest.raises(CommandError, match=complaint):
            export("--output", tmp_path / "a.csv", *arguments)
    assert not list(tmp_path.iterdir())


def test_an_interrupted_file_leaves_the_old_one_whole(tmp_path):
    def interrupted():
        yield b"half"
        raise KeyboardInterrupt

    (path := tmp_path / "a.csv").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        deliver(interrupted(), path, None)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
