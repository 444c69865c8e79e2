"""What the calendar editor shows."""
