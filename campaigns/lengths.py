"""How long users' text may be, for the models and for the importers that fill them."""

LABEL_LENGTH = 20
NAME_LENGTH = 80
NOTE_LENGTH = 10_000
