"""Tools for developing Hexcast, each run as `python -m scripts.NAME`. They are not installed with it."""
