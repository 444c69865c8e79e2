"""A calendar as its editor and the journal show it."""
