"""Reads a campaign: a hex's days, stored or computed, and what a party has lived. Nothing here writes."""
