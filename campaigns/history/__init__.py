"""Reads: a hex's days, stored or computed, and what a party has lived through. Nothing here writes."""
