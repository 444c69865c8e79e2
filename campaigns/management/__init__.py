"""The `hexcast` commands, and what they share: arguments, output, the database and the web server."""
