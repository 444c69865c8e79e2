"""Times the import of long weather logs."""

from collections.abc import Iterator

from campaigns.play.campaigns import change_settings
from scripts.benchmarks.tools import CENTURY, DECADE, Figure, new_campaign, upload_seconds
from scripts.staging import add_grassland, log_file
from weather.grid import Position, label_for
from weather.overland.way_to_play import WayToPlay

SIDE, DAYS_A_HEX = 30, 3


def measure() -> Iterator[Figure]:
    yield Figure("Import a log of ten years", f"{_in_one_hex(DECADE):.1f} s", "5 s")
    for way, name in ((WayToPlay.BOOK, "by the book"), (WayToPlay.LIVING, "in living weather")):
        yield Figure(f"The same, with a new hex every third day, {name}", f"{_travelling(way):.1f} s", "5 s")
    yield Figure("Import a log of 100 years", f"{_in_one_hex(CENTURY):.0f} s", "50 s")


def _in_one_hex(days: int) -> float:
    campaign = new_campaign()
    return upload_seconds(campaign, "log-import", log_file(campaign, days))


def _travelling(way: WayToPlay) -> float:
    campaign = new_campaign()
    change_settings(campaign=campaign, revision=campaign.revision, **way.options._asdict())
    add_grassland(campaign, SIDE, SIDE)
    return upload_seconds(campaign, "log-import", log_file(campaign, DECADE, _hex_on))


def _hex_on(number: int) -> str:
    column, row = divmod(number // DAYS_A_HEX % SIDE**2, SIDE)
    return label_for(Position(column + 1, row + 1))
