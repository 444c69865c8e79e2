"""How long users' text may be, for the models and for the importers that fill them."""

import re

LABEL_LENGTH = 20
NAME_LENGTH = 80
NOTE_LENGTH = 10_000
DESCRIPTION_LENGTH = 20_000
EVENTS_LENGTH = 20_000

# PostgreSQL takes no NUL, and no database takes half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
