"""Drawing maps: plain positions and values in, the makings of an SVG out. Nothing here reads the database."""
