"""Exports a campaign's map as CSV."""

from campaigns.importers.maps.table_writer import write_csv
from campaigns.importers.maps.values import FileHex
from campaigns.models import Campaign, Hex, Region


def map_as_csv(campaign: Campaign) -> bytes:
    regions = campaign.regions.in_bulk()
    hexes = campaign.hexes.order_by("column", "row")
    return write_csv(campaign.grid, (_as_written(hex, regions[hex.region_id]) for hex in hexes))


def _as_written(hex: Hex, region: Region) -> FileHex:
    return FileHex(
        hex.position,
        hex.label,
        word=hex.terrain,
        name=hex.name,
        region=region.name,
        southern=region.southern,
        climate=hex.climate,
        climate_from_land=hex.climate_from_land,
        elevation_ft=hex.elevation_ft,
        mud_prone=hex.mud_prone,
        paved_road=hex.paved_road,
        revealed=hex.revealed,
        description=hex.description,
    )
