"""Times the preview, import and undo of large maps."""

import gzip
import math
from collections.abc import Callable, Iterator

from campaigns.models import Action, Campaign
from campaigns.play.painting import step_history
from campaigns.play.undo import redo, undo
from scripts.benchmarks.tools import Figure, new_campaign, seconds, upload_seconds

TERRAINS = ("Water Ocean", "Flat Swamp", "Flat Farmland", "Flat Forest Mixed", "Hills", "Mountains")


def measure() -> Iterator[Figure]:
    _send(new_campaign(), islands(2, 2))  # Loads the code, which would flatter the ratio.
    small = _send(new_campaign(), islands(40, 25))
    campaign = new_campaign()
    preview = upload_seconds(campaign, "map-import", islands(100, 100), preview=True)
    first = _send(campaign, islands(100, 100))
    again = _send(campaign, islands(100, 100, drift=2))
    vast = new_campaign()
    largest = _send(vast, islands(200, 200))
    undone, redone = _step(vast, undo), _step(vast, redo)
    keyed = _send(vast, key(200, 200))
    key_undone = _step(vast, undo)
    yield Figure("Preview a Worldographer map of 10,000 hexes", f"{preview:.1f} s")
    yield Figure("Import it", f"{first:.1f} s", "5 s")
    yield Figure("Import it again, with most hexes changed", f"{again:.1f} s", "5 s")
    yield Figure("That import against one of 1,000 hexes", f"{first / small:.1f} times", "10 times")
    yield Figure("Import 40,000 hexes", f"{largest:.1f} s", "20 s")
    yield Figure("Undo that import, and redo it", f"{undone:.1f} s and {redone:.1f} s")
    yield Figure("Import a key to all 40,000, and undo it", f"{keyed:.1f} s and {key_undone:.1f} s")


def _step(campaign: Campaign, step: Callable[..., Action]) -> float:
    campaign.refresh_from_db()
    return seconds(lambda: step_history(campaign=campaign, revision=campaign.revision, step=step))


def _send(campaign: Campaign, data: bytes) -> float:
    return upload_seconds(campaign, "map-import", data)


def islands(wide: int, high: int, drift: int = 0) -> bytes:
    """A .wxx file."""
    names = "\t".join(f"{name}\t{number}" for number, name in enumerate(TERRAINS))
    columns = ("\n".join(_tile(column + drift, row) for row in range(high)) for column in range(wide))
    tiles = "".join(f"<tilerow>\n{column}\n</tilerow>" for column in columns)
    xml = (
        f'<map hexOrientation="COLUMNS"><terrainmap>{names}</terrainmap>'
        f'<tiles tilesWide="{wide}" tilesHigh="{high}">{tiles}</tiles></map>'
    )
    return gzip.compress(xml.encode("utf-16"))


def key(wide: int, high: int) -> bytes:
    places = ((column, row) for column in range(wide) for row in range(high))
    return "".join(
        f"{x:02}.{y:02} A cairn of {x + 2} stones, {y + 2} feet high.\n" for x, y in places
    ).encode()


def _tile(column: int, row: int) -> str:
    height = max(0, math.sin(column / 7) + math.cos(row / 5) + math.sin((column + row) / 3) / 2 + 0.4)
    return f"{math.ceil(height / 3 * 5)}\t{height * 3000:.0f}\t0\t0\t0\tZ"
