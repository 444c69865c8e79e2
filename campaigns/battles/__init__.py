"""Reading battles: a turn as its page shows it, the board's drawing, and the log."""
