"""The charts on the climate pages."""
