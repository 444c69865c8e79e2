"""Trials of a real server under load and faults. Run them with `python -m scripts.stress`."""
