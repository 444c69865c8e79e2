"""What the climate pages show."""
