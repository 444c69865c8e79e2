import re
from itertools import product

import pytest
from django.conf import settings

TEXT = ["ink", "muted", "accent", "info", "good", "warning", "error", "warm", "cold", "wet", "mud", "snow"]
GROUNDS = ["paper", "sheet", "sunken", "accent-wash", "info-wash", "good-wash", "warning-wash", "error-wash"]


@pytest.fixture(params=[0, 1], ids=["light", "dark"])
def colours(request):
    schemes = (settings.ASSETS_DIR / "static/css/tokens.css").read_text("utf-8").split("@media")
    return dict(re.findall(r"--([\w-]+): #(\w{6});", schemes[request.param]))


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_text_colour_meets_wcag_aa_on_every_ground(colours):
    pairs = [*product(TEXT, GROUNDS), ("on-accent", "accent")]
    assert [(text, ground) for text, ground in pairs if contrast(colours[text], colours[ground]) < 4.5] == []


@pytest.mark.parametrize("ground", ["paper", "sheet", "sunken"])
def test_the_edge_of_a_control_can_be_seen(colours, ground):
    assert contrast(colours["rule-strong"], colours[ground]) >= 3
