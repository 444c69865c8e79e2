"""Turns hexes' positions and values into the paths and marks of an SVG map, without reading the database."""
