import io
import zipfile

import pytest

from campaigns.importers.tables import Row, read_sheets, read_text
from campaigns.importers.text import MAX_UNPACKED_BYTES, parse_number
from tests.campaigns.importers.maps.files import workbook
from weather.errors import InputError


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
def test_any_separator_gives_the_same_rows(separator):
    text = 'A title, with a comma\n\na/b\n/\n 1 /"x, y\nz"/\n2/3\n'.replace("/", separator)
    assert read_text(text)[1:] == [Row(3, ["a", "b"]), Row(5, ["1", "x, y z"]), Row(7, ["2", "3"])]


def test_decimal_commas_do_not_pass_for_separators():
    assert read_text("1,5;2,5\n3,5;4,5")[0].cells == ["1,5", "2,5"]


def test_excels_separator_line_is_obeyed():
    assert read_text("sep=;\na,b;c") == [Row(2, ["a,b", "c"])]


def test_a_quotation_that_never_ends_is_refused_with_its_line():
    with pytest.raises(InputError, match="Line 2 has a quotation mark"):
        read_text('a,b\n1,"open\n2,shut\n')


def test_more_lines_than_a_sheet_can_have_are_refused():
    with pytest.raises(InputError, match="200,000 rows"):
        read_text("\n" * 2_000_000)


def test_a_workbook_gives_each_sheets_rows_as_text():
    sheets = read_sheets(workbook([["Notes"]], [[], ["a", None, 101, 2.5, 3.0]]))
    assert sheets == [[Row(1, ["Notes"])], [Row(2, ["a", "", "101", "2.5", "3"])]]


def test_a_workbooks_number_is_never_ambiguous():
    [[row]] = read_sheets(workbook([[-1.125]]))
    assert parse_number(row.cell(0)) == -1.125


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(MAX_UNPACKED_BYTES + 1))
    with pytest.raises(InputError, match="100 MB"):
        read_sheets(data.getvalue())


@pytest.mark.parametrize(("data", "cause"), [(b"\xd0\xcf\x11\xe0..", "old"), (b"PK\x03\x04..", "damaged")])
def test_a_workbook_we_cannot_read_says_what_to_save_instead(data, cause):
    with pytest.raises(InputError, match=f"{cause}.*XLSX or CSV"):
        read_sheets(data)


def test_separators_and_lines_inside_quoted_cells_do_not_decide_the_separator():
    note = "\n".join(["Ada; Bram; Cy"] * 9)
    rows = read_text(f'Date,Notes\n1 Thaw,"{note}"\n2 Thaw,"{note}"')
    assert [row.prose(1) for row in rows] == ["Notes", note, note]
