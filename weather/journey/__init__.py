"""Journeys: what entering a hex costs, what a day earns, the cheapest route, and when it may end."""
