"""The pages and buttons of battles."""
