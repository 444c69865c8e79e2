"""One module for each `hexcast` command."""
