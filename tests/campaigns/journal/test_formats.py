import io
import json
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from pypdf import PdfReader

from campaigns.escaping import as_markdown
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import journal_of
from campaigns.journal.selection import Selection
from campaigns.play import notes
from campaigns.play.parties import form_party
from campaigns.play.rulings import make_ruling
from tests.campaigns.journal.files import csv_rows, exported, json_days, pdf_pages, sheet_of, text_of
from tests.campaigns.logs.files import VALE, bring
from tests.factories import act, first_party, make_campaign
from weather.errors import InputError
from weather.overland.row import roll_columns, weather_columns
from weather.overland.ruling import RuledWeather
from weather.units import Units

AWKWARD = '=SUM(A1) | <b>bold</b> & "so", on\n# Not a heading\n\n1. *Nor* a [list](x) ==or== $5\n---'

each_format = pytest.mark.parametrize("ending", FORMATS)
render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render


def note(party, text):
    act(notes.add_note, party, day=1, text=text, secret=False)


def warnings_of(campaign, ending):
    journal = journal_of(Selection(campaign, for_gm=True), Units.IMPERIAL)
    return b"".join(FORMATS[ending].write(journal)), journal.warnings


@each_format
def test_the_players_edition_has_nothing_secret(played, ending):
    gm, players = (text_of(exported(played, ending, for_gm=flag), ending).lower() for flag in (True, False))
    assert "ferryman wants silver" in players
    for secret in ("spy", "secret", "ruling"):
        assert secret in gm
        assert secret not in players
    assert not [word for word in ("_dice", "_result", "†", "tomorrow", "70 mph") if word in players]


@each_format
def test_a_journal_of_no_days_is_still_a_file(campaign, ending):
    assert text_of(exported(campaign, ending, first=99), ending).strip()


def test_json_has_the_keys_of_roll(campaign):
    day = campaign.weather_days.get().as_weather()
    (row,) = json_days(campaign)
    assert row.items() >= (roll_columns(day) | weather_columns(day)).items()
    assert (row["party"], row["hex"], row["note"]) == ("The party", "0101", "")


def test_a_metric_reader_gets_metric_figures_in_every_format(campaign):
    ruled = RuledWeather(high_f=20, wind_mph=20)
    make_ruling(
        campaign=campaign,
        hex=campaign.hexes.get(),
        revision=campaign.revision,
        first_day=1,
        weather=ruled,
        confirmed=True,
    )
    files = {ending: exported(campaign, ending, units=Units.METRIC) for ending in FORMATS}
    metric = {"high_c": -7, "wind_kmh": 32, "feels_high_c": -23}
    imperial = {"high_f": 20, "wind_mph": 20, "feels_high_f": -10}
    assert json.loads(files["json"])["days"][0].items() >= (metric | imperial).items()
    assert dict(zip(*sheet_of(files["xlsx"]).values, strict=True)).items() >= metric.items()
    (row,) = csv_rows(files["csv"])
    assert {key: int(row[key]) for key in metric} == metric
    assert not imperial.keys() & row.keys()
    for text in (text_of(files[ending], ending) for ending in ("md", "pdf")):
        assert all(figure in text for figure in ("−7 °C", "32 km/h", "−23"))
        assert "°F" not in text
        assert "mph" not in text


def test_csv_opens_in_excel_with_text_as_text(campaign, party):
    note(party, AWKWARD)
    data = exported(campaign, "csv")
    assert data.startswith(b"\xef\xbb\xbfday,date,")
    assert data.endswith(b"\r\n")
    assert [row["note"] for row in csv_rows(data)] == [f"'{AWKWARD}"]


def test_xlsx_has_typed_cells_and_a_frozen_header(campaign, party):
    note(party, AWKWARD + "\x07")
    sheet = sheet_of(exported(campaign, "xlsx"))
    cells = {heading.value: cell for heading, cell in zip(*sheet.rows, strict=True)}
    assert [cells[name].data_type for name in ("high_f", "sheltered", "hex", "note")] == ["n", "b", "s", "s"]
    assert (cells["hex"].value, cells["note"].value, sheet.freeze_panes) == ("0101", AWKWARD + " ", "C2")


def test_xlsx_warns_of_notes_too_long_for_a_cell(campaign, party):
    for _ in range(4):
        note(party, "x" * 10_000)
    assert "cut short" in warnings_of(campaign, "xlsx")[1][0]


def test_markdown_shows_notes_and_names_as_they_were_typed(campaign, party):
    note(party, AWKWARD)
    campaign.hexes.update(name="A | B")
    html = render(exported(campaign, "md").decode())
    assert html.count("<td>") == html.count("<th>")
    assert "<td>0101 A | B</td>" in html
    assert AWKWARD in unescape(html).replace("<br />", "").replace("</p>\n<p>", "\n\n")
    assert "<b>" not in html


@given(st.text(alphabet="ab1 \\`*_[]()<>|#~$^&;=%!-+.:/", min_size=1).filter(str.strip))
def test_any_text_survives_markdown(text):
    html = render(f"x {as_markdown(text)}").removeprefix("<p>x ").removesuffix("</p>\n")
    assert "<" not in html
    assert unescape(html) == " ".join(text.split())


def test_the_pdf_has_a_title_page_the_route_a_year_and_its_months(played):
    data, warnings = warnings_of(played, "pdf")
    title, route, year, *rest = pdf_pages(data)
    assert "Thornmoor A weather journal 1 March 1021 to 9 April 1021" in title
    assert "Red Company From 0101 to 0102 Łęczyca: 1 hex, 1 March 1021." in route
    assert "The year 1021" in year
    for words in (
        "HOTTEST DAY",
        "April 1021",
        "0101 → 0102 Łęczyca",
        "Ἀθηνᾶ rolled",
        "Борис rolled",
        "The ford",
    ):
        assert words in " ".join([year, *rest])
    assert [item.title for item in PdfReader(io.BytesIO(data)).outline[2]][-1] == "April 1021, Red Company"
    assert warnings == []


def test_the_pdf_prints_markup_as_text_and_warns_of_letters_that_it_lacks(db):
    campaign = make_campaign(name="<i>" + "W" * 77, party_name="R&D 龍")
    note(first_party(campaign), "<b>bold</b> &amp; <br>\n" + "long " * 1_900 + "end")
    data, (warning,) = warnings_of(campaign, "pdf")
    text = text_of(data, "pdf")
    assert all(words in text for words in ("<b>bold</b> &amp; <br>", "long end", "R&D □", "U+9F8D"))
    assert "lacks 龍" in warning


def test_the_pdf_prints_a_logs_words_whatever_their_length_and_letters(db):
    campaign = make_campaign(calendar=VALE)
    bring(first_party(campaign), f"Date\tWeather\n{VALE.label(2)}\tRain 龍 <b> {'long ' * 1_900}end")
    data, (warning,) = warnings_of(campaign, "pdf")
    text = text_of(data, "pdf")
    assert all(words in text for words in ("Rain □ <b> long", "long end"))
    assert "lacks 龍" in warning


def test_a_pdf_of_over_25_years_asks_for_a_narrower_range(campaign, party):
    form_party(campaign=campaign, revision=campaign.revision, name="Heirs", hex=party.hex, day=26 * 365)
    with pytest.raises(InputError, match=r"25 years.*narrower range"):
        exported(campaign, "pdf")
    assert exported(campaign, "pdf", first=365).startswith(b"%PDF")
