"""A whole campaign as one JSON file. docs/backups.md describes the format."""
