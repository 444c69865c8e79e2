"""Measures whole commands, start-up included, at a usual size and at ten times that."""

from collections.abc import Iterator

from scripts.stress.metering import Metered, run_metered
from scripts.stress.rig import Rig, Row
from scripts.stress.staging import map_file, new_campaign

TENFOLD = 10


def run(rig: Rig) -> Iterator[Row]:
    days, hexes = rig.sizes.usual_days, rig.sizes.usual_hexes
    usual, large = measure(rig, days, hexes), measure(rig, TENFOLD * days, TENFOLD * hexes)
    for name, one in usual.items():
        ten = large[name]
        yield Row(
            f"`{name}`, from {days:,} days and {hexes:,} hexes to ten times both",
            f"{one.cpu_seconds:.1f} → {ten.cpu_seconds:.1f} s of processor time; "
            f"{one.peak_mb:.0f} → {ten.peak_mb:.0f} MB",
            ten.cpu_seconds <= TENFOLD * one.cpu_seconds and ten.peak_mb <= TENFOLD * one.peak_mb,
        )


def measure(rig: Rig, days: int, hexes: int) -> dict[str, Metered]:
    campaign = new_campaign()
    (rig.install.folder / "map.csv").write_bytes(map_file(hexes))
    commands = {
        "import-map": ["map.csv", "--campaign", campaign.slug],
        "advance": [campaign.slug, "--days", str(days)],
        "export": [campaign.slug, "--format", "csv", "--output", "journal.csv"],
        "backup": [campaign.slug, "--output", "backup.json"],
        "restore": ["backup.json", "--owner", campaign.owner.username],
    }
    used = {name: run_metered(rig.install, name, *arguments) for name, arguments in commands.items()}
    for name, metered in used.items():
        if metered.result.returncode:
            raise RuntimeError(f"{name} failed: {metered.result.stderr}")
    return used
