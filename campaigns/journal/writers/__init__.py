"""One module for each download format. Its `write(journal)` returns the file as chunks of bytes."""
