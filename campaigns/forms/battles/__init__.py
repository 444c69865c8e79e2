"""The forms of battles."""
