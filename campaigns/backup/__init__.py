"""A whole campaign as one JSON file. docs/formats.md describes the format."""
