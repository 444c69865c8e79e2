"""The pages for the built-in climates and for a campaign's own."""
