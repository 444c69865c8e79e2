"""The journal: one list of entries, from which every page and file format is made."""
