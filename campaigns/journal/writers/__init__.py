"""One module a format, each with `write(journal)`, which gives the file in pieces."""
