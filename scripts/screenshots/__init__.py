"""Remakes the pictures of the README and the manual, by clicking through a first evening."""
