from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.importers.climates.modifiers import read_table, write_table
from campaigns.importers.tables import read_sheets, read_text
from weather.climate import CODES, builtin
from weather.errors import InputError
from weather.overland.inputs import MODIFIER_RANGE
from weather.season import SEASONS, Season

CFB = dict(zip(SEASONS, [(-1, -3, 2, 1), (0, -2, 1, 0), (3, 1, -4, -1), (1, -5, 4, 2)], strict=True))
WIDE = "-1,-3,2,1,0,-2,1,0,3,1,-4,-1,1,-5,4,2"
LONG = "Cfb,winter,-1,-3,2,1\nCfb,spring,0,-2,1,0\nCfb,summer,3,1,-4,-1\nCfb,autumn,1,-5,4,2\n"
BACKWARDS = "Cfb,winter,1,2,-1,-3\nCfb,spring,0,1,0,-2\nCfb,summer,-1,-4,3,1\nCfb,autumn,2,4,1,-5\n"


def read(text, codes=CODES):
    return read_table(read_text(text), codes)


LAYOUTS = {
    "one line": f"Cfb,{WIDE}",
    "a line a season": "code,season,day,night,precipitation,wind\n" + LONG,
    "a title, empty rows and a footer": f"As played in winter 2024\n\n,,,\nCFB,{WIDE}\n\nFrom page 40",
    "decimal commas": "cfb;" + ";".join(f"{n},0" for n in WIDE.split(",")),
    "copied from a page": "Cfb Mild, with a wet winter −1 −3 +2 +1 +0 −2 +1 0 +3 +1 –4 −1 +1 −5 +4 +2",
    "the code after the name": f"Oceanic (Cfb),{WIDE}",
    "a column of notes": f"Code,Name,Modifiers\nCfb,Zone 51,{WIDE}",
    "a merged code cell": "Cfb,Winter,-1,-3,2,1\n,Spring,0,-2,1,0\n,Summer,3,1,-4,-1\n,Fall,1,-5,4,2",
    "the code as a heading": "Cfb\nWinter -1 -3 2 1\nSpring 0 -2 1 0\nSummer 3 1 -4 -1\nFall 1 -5 4 2",
    "blocks": "Winter\nCfb -1 -3 2 1\nSpring\nCfb 0 -2 1 0\nSummer\nCfb 3 1 -4 -1\nFall\nCfb 1 -5 4 2",
    "spring first": "\tSpring\tSummer\tFall\tWinter\nCfb\t0 -2 1 0\t3 1 -4 -1\t1 -5 4 2\t-1 -3 2 1",
    "modifiers in another order": "Code,Wind,Temperature,Rain\nCfb,1,-1/-3,2,0,0/-2,1,-1,3/1,-4,2,1/-5,4",
    "labelled cells": "Cfb\tT-1/-3 P+2 W+1\tT+0/-2 P+1 W+0\tT+3/+1 P-4 W-1\tT+1/-5 P+4 W+2",
    "a modifier at a time": "code,"
    + ",".join(f"{name} {season}" for name in ("day", "night", "precip", "wind") for season in SEASONS)
    + "\nCfb,-1,0,3,1,-3,-2,1,-5,2,1,-4,4,1,0,-1,2",
    "abbreviated seasons": "Code,"
    + ",".join(f"{season} {name}" for season in ("Spr", "Sum", "Aut", "Win") for name in "DNPW")
    + "\nCfb,0,-2,1,0,3,1,-4,-1,1,-5,4,2,-1,-3,2,1",
    "abbreviated, with spaces": "Code "
    + " ".join(f"{season}_{name}" for season in ("Sp", "Su", "Fa", "Wi") for name in "WPDN")
    + "\nCfb 0 1 0 -2  -1 -4 3 1  2 4 1 -5  1 2 -1 -3",
    "a weather office's words": "Code,Season,Wind,Rainfall,Max,Min\n" + BACKWARDS,
    "a line under Temperature": "Code,Season,Wind,Rain,Temperature\n,,,,Max,Min\n" + BACKWARDS,
    "the low first, under Temperature": "Code,Temperature,,Rain,Wind\n,Low,High\n"
    "Cfb,-3,-1,2,1,-2,0,1,0,1,3,-4,-1,-5,1,4,2",
    "seasons under each modifier": "Code,Day,,,,Night,,,,Rain,,,,Wind\n"
    + ",Winter,Spring,Summer,Fall" * 4
    + "\nCfb,-1,0,3,1,-3,-2,1,-5,2,1,-4,4,1,0,-1,2",
    "one season in an order of its own": "code,winter wind,winter rain,winter day,winter night,"
    + ",".join(f"{season} {name}" for season in SEASONS[1:] for name in ("day", "night", "rain", "wind"))
    + "\nCfb,1,2,-1,-3,0,-2,1,0,3,1,-4,-1,1,-5,4,2",
    "cells labelled in another order": "Cfb\tW+1 P+2 T-1/-3\tW+0 P+1 T0/-2\tW-1 P-4 T+3/+1\tW+2 P+4 T+1/-5",
    "seasons named in the line": "Cfb spring 0 -2 1 0 summer 3 1 -4 -1 fall 1 -5 4 2 winter -1 -3 2 1",
    "remarks above the headings": "World:,Eld,Kept by:,the GM\nCode,Season,Day,Night,Rain,Wind\n" + LONG,
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_reads_alike(text):
    assert read(text) == {"Cfb": CFB}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_in_any_encoding(encoding):
    data = f"Köppen;Saison\n{LONG}".replace(",", ";").replace("\n", "\r\n").encode(encoding)
    assert read_table(read_sheets(data)[0], CODES) == {"Cfb": CFB}


def test_a_line_can_serve_several_codes():
    assert read(f"Dfc/Dfd,{WIDE}") == {"Dfc": CFB, "Dfd": CFB}


def test_a_table_may_give_one_season_only():
    assert read("Aw,summer,5,1,3,0") == {"Aw": {Season.SUMMER: (5, 1, 3, 0)}}


@pytest.mark.parametrize("code", ["Cfb-2", "Winter", "Night-9"])
def test_a_campaigns_own_code_is_read_back_whatever_it_looks_like(code):
    climate = replace(builtin("Cfb").with_modifiers(CFB), code=code)
    assert read(write_table([climate]), [*CODES, code]) == {code: CFB}


@settings(derandomize=True, max_examples=20)
@given(st.lists(st.tuples(*[st.sampled_from(MODIFIER_RANGE)] * 4), min_size=4, max_size=4))
def test_an_exported_table_is_read_back_whole(numbers):
    table = dict(zip(SEASONS, numbers, strict=True))
    text = write_table(builtin(code).with_modifiers(table) for code in CODES)
    assert read(text) == dict.fromkeys(CODES, table)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Cfb,summer,40,0,0,0", "Line 1: The day modifier of Cfb in summer is 40"),
        ("Cfb,summer,1,0.5,0,0", "night modifier .* whole number"),
        (f"Af,{WIDE}\nCfx,{WIDE}", "Line 2: There is no climate “Cfx”"),
        (f"Cfb,{WIDE},7", "17 numbers"),
        ("Cfb,summer,1,,0,0", "3 numbers"),
        (f"{LONG},summer,1,,0,0", "Line 5: It has 3 numbers"),
        ("Cfb,summer,1,(3),0,0", "not a plain number"),
        ("Cfb,summer,1,3-,0,0", "not a plain number"),
        ("Cfb,summer,#DIV/0!,0,0,0", "not a plain number"),
        ("Cfb summer 1 x 0 0", "Line 1: It has 3 numbers, and “x” is not one"),
        ("Cfb summer 1 x 0 0\nAf summer 1 0 0 0", "Line 1: It has 3 numbers"),
        ("Cfb\nsummer 1 x 0 0\nwinter 1 0 0 0", "Line 2: It has 3 numbers"),
        ("Winter\nCfb 1 x 0 0\nAf 1 0 0 0", "Line 2: It has 3 numbers"),
        (LONG.replace("-4", "four"), "Line 3: “four” is not a number"),
        (LONG.replace("-4", "1O"), "Line 3: “1O” is not a number"),
        ("Cfb,summer,?,?,?,?\nAf,summer,1,0,0,0", "Line 1: “.” is not a number"),
        ("Code,Season,Vent,Pluie,Jour,Nuit\n" + LONG, "on line 1, are not understood: “Code, Season, Vent"),
        ("Code,Season,Wind,Wetness,Day,Night\n" + LONG, "on line 1, are not understood"),
        ("Code Season Vent Pluie Jour Nuit\nCfb winter 1 2 -1 -3", "on line 1, are not understood"),
        (f"Code,Thaw,Sun,Harvest,Frost\n{',Day,Night,Rain,Wind' * 4}\nCfb,{WIDE}", "on line 1, are not"),
        (f"Code,{','.join(f'{a} {b}' for a in SEASONS for b in 'VXYZ')}\nCfb,{WIDE}", "on line 1, are not"),
        (f"Code,{','.join(f'{a} {b}' for a in 'VXYZ' for b in 'DNPW')}\nCfb,{WIDE}", "on line 1, are not"),
        ("Cfb,1,0,0,0", "names no season"),
        (WIDE, "names no climate"),
        (f"Cfb,{WIDE}\n{WIDE}", "names no climate"),
        (LONG + "Cfb,summer,1,0,0,0", "Line 5: Cfb in summer is given twice"),
        ("Nothing to see", "No line holds"),
        ("", "No line holds"),
        ("Cfb " + "1 " * 5_000, "over the limit"),
        ("x\n" * 2_001, "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_table_is_refused_by_line_and_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


PIECES = ["Cfb", "as", "(ET)", "winter", "Fall", "wind", "temp", "name", "-1 2 0 3", "40", "1e99", "−", ".5"]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, *',;\t\n "']) | st.text(max_size=2), max_size=40).map("".join))
def test_any_text_gives_modifiers_in_range_or_a_users_mistake(text):
    with suppress(InputError):
        for seasons in read(text).values():
            assert all(number in MODIFIER_RANGE for modifiers in seasons.values() for number in modifiers)
